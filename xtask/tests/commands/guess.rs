//! Counterexamples from the samples alone.

use crate::support::{run, Folder, XTASK};

const COUNTS_WALLS: &str =
    "n, m = map(int, input().split())\nprint(sum(input().count('#') for _ in range(n)))";
const SWAPS_THE_SIZES: &str = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\nprint(sum(row[:n].count('#') for row in rows))";

fn walls() -> Folder {
    let folder = Folder::problem("3 3\n#..\n.#.\n#.#\n", "4\n");
    folder.write("sample_2.in", "4 2\n#.\n..\n##\n.#\n");
    folder.write("sample_2.out", "4\n");
    folder.write("blog.py", COUNTS_WALLS);
    folder
}

fn each_case(body: &str) -> String {
    format!("best = 0\nfor tc in range(1, int(input()) + 1):\n    input()\n    values = list(map(int, input().split()))\n    {body}\n    print(f'#{{tc}} {{best}}')")
}

#[test]
#[ignore = "needs Python"]
fn samples_and_a_blogs_solution_give_a_small_counterexample() {
    let folder = walls();
    let judge = |options: &[&str]| {
        folder.judge("a.py", SWAPS_THE_SIZES, &[&["--trusted", "blog.py"], options].concat())
    };
    judge(&[]).exits(0).says("add --guess");
    let before = folder.files();
    let report = judge(&["--guess", "--json"]).exits(1).json();
    assert_eq!(report["guessed"], true);
    assert!(report["input"].as_str().unwrap().starts_with("3 4\n"), "{report}");
    assert_eq!(folder.files(), before);

    judge(&["--guess", "--no-fix"])
        .exits(1)
        .says("check that the statement allows it")
        .says("rows of")
        .says("--generator");
    let with_draft =
        judge(&["--generator", report["generator"].as_str().unwrap(), "--json", "--no-fix"]);
    assert_eq!(with_draft.exits(1).json()["guessed"], false);
}

#[test]
#[ignore = "needs Python"]
fn what_a_guess_lacks_or_drops_is_said() {
    let folder = walls();
    folder.judge("a.py", COUNTS_WALLS, &["--guess", "--random", "20"]).exits(0).says("unchecked");
    folder.write("validator.py", "n, m = map(int, input().split())\nassert n >= m");
    folder
        .judge("a.py", SWAPS_THE_SIZES, &["--guess", "--trusted", "blog.py", "--random", "50"])
        .exits(0)
        .says("inputs were dropped");

    let nothing = Folder::problem("", "1");
    nothing
        .judge("a.py", "print(1)", &["--guess", "--trusted", "a.py"])
        .exits(2)
        .says("fit no shape");
}

#[test]
#[ignore = "needs Python"]
fn a_board_with_a_diagonal_is_drawn_square() {
    let folder = Folder::problem("4 4\n1000\n0110\n0010\n1001\n", "6\n");
    let counts_ones = COUNTS_WALLS.replace('#', "1");
    folder.write("blog.py", &counts_ones);
    let options = ["--guess", "--trusted", "blog.py", "--random", "30"];
    folder
        .judge("a.py", &counts_ones, &options)
        .exits(0)
        .says("30 generated")
        .never_says("dropped");
}

#[test]
#[cfg(unix)]
fn guessing_needs_no_python() {
    let folder = Folder::problem("3\n", "3\n");
    std::os::unix::fs::symlink("/bin/cat", folder.path("correct.exe")).unwrap();
    let mut judge = folder.command(XTASK);
    judge.args(["judge", ".", "correct.exe", "--guess", "--random", "20"]).env("PATH", "");
    run(&mut judge, "").exits(0).says("20 generated");
}

#[test]
#[ignore = "needs Python"]
fn one_failing_case_is_reported_alone_and_carried_state_with_its_cause() {
    let folder =
        Folder::problem("4\n2\n1 5\n3\n9 2 4\n2\n7 -3\n2\n-4 -6\n", "#1 5\n#2 9\n#3 7\n#4 -4\n");
    let report =
        folder.judge("a.py", each_case("best = max(0, *values)"), &["--json"]).exits(1).json();
    assert_eq!(
        [&report["input"], &report["expected"], &report["actual"]],
        ["1\n2\n-4 -6\n", "#1 -4", "#1 0"]
    );

    let carried = folder.judge(
        "a.py",
        each_case("best = max(best, *values) if tc > 1 else max(values)"),
        &[],
    );
    carried.exits(1).says("cases 2 and 3 of the 4").says("state is carried");

    // A count and a line for each item, which is still one case.
    let sorting = Folder::problem("3\n3\n1\n2\n", "1\n2\n3\n");
    let report = sorting
        .judge("a.py", "for _ in range(int(input())):\n    print(input())", &["--json"])
        .exits(1)
        .json();
    assert_eq!(report["input"], "3\n3\n1\n2\n");
}

#[test]
#[ignore = "needs Python"]
fn a_pasted_table_is_cases_and_enough_to_guess_from() {
    let folder = Folder::new();
    folder.write("blog.py", "def solution(numbers, k):\n    return sum(n >= k for n in numbers)");
    let strict = "def solution(numbers, k):\n    return sum(n > k for n in numbers)";
    for table in [
        "numbers\tk\tresult\r\n[1, 5, 7]\t4\t2\r\n[2, 9]\t3\t1\r\n",
        "| numbers | k | return |\n|---|---|---|\n| [1, 5, 7] | 4 | 2 |\n| [2, 9] | 3 | 1 |",
    ] {
        folder.write("table.md", table);
        folder.judge("a.py", strict, &["--cases", "table.md"]).exits(0).says("cases: 2 in");
    }
    folder
        .judge("a.py", strict, &["--cases", "table.md", "--trusted", "blog.py", "--guess"])
        .exits(1)
        .says("n >= k");
}

#[test]
#[ignore = "needs Python"]
fn an_ac_that_proves_little_says_so() {
    let folder = Folder::problem("3\n", "NO\n");
    folder.write("correct.py", "print('YES' if int(input()) == 0 else 'NO')");
    folder.write("generator.py", "import random\nprint(random.randint(1, 10 ** 6))");
    folder.judge("a.py", "print('NO')", &["--random", "40"]).exits(0).says("have the same answer");
}

#[test]
#[ignore = "needs Python"]
fn an_earlier_counterexample_runs_first_until_it_is_forgotten() {
    let folder = Folder::doubling_in_python();
    folder.write("a.py", "n = int(input())\nprint(2 * n + (n > 500))");
    let judge =
        |options: &[&str]| folder.xtask(&[&["judge", ".", "a.py", "--no-fix"], options].concat());
    judge(&["--random", "0"]).exits(0);
    judge(&[]).exits(1);
    judge(&["--random", "0"]).exits(1).says("of an earlier judging").says("--forget");
    judge(&["--random", "0", "--seed", "1"]).exits(0);
    // Its legality is that of the problem as it is now.
    folder.write("validator.py", "assert int(input()) <= 500");
    judge(&["--random", "0"]).exits(0);
    std::fs::remove_file(folder.path("validator.py")).unwrap();
    judge(&["--random", "0", "--forget"]).exits(0);
    judge(&["--random", "0"]).exits(0);

    let folder = walls();
    folder.write("a.py", SWAPS_THE_SIZES);
    let judge = |options: &[&str]| {
        folder
            .xtask(&[&["judge", ".", "a.py", "--trusted", "blog.py", "--no-fix"], options].concat())
    };
    judge(&["--guess"]).exits(1);
    judge(&[]).exits(0);
    assert_eq!(judge(&["--guess", "--random", "0", "--json"]).exits(1).json()["guessed"], true);
}
