//! What only the largest inputs show, and what an AC covers.

use crate::support::{repository, run, Folder, XTASK};

const FORMAT: &str = "N: 1 <= N <= 100,000\nN numbers A: 1 <= A <= 1,000,000\n";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))";
/// As a 32-bit sum would.
const WRAPS: &str = "input()\nprint(sum(map(int, input().split())) % 2 ** 32)";
const FEW: [&str; 3] = ["--random", "10", "--no-fix"];

fn sums() -> Folder {
    let folder = Folder::problem("3\n1 2 3\n", "6\n");
    folder.write("correct.py", SUM);
    folder
}

#[test]
#[ignore = "needs Python"]
fn a_format_file_leads_to_an_overflow_and_an_ac_names_its_sizes() {
    let folder = sums();
    folder.write("format.txt", FORMAT);
    folder.judge("a.py", WRAPS, &FEW).exits(1).says("N = 100,000").says("modulo 2^32");
    folder.judge("a.py", SUM, &FEW).exits(0).says("N = 100,000 (its limit)").never_says("untested");
    folder.judge("a.py", WRAPS, &[&FEW[..], &["--no-extremes"]].concat()).exits(0);

    folder.write("format.txt", FORMAT.replace("N numbers", "M numbers"));
    folder.judge("a.py", SUM, &FEW).exits(2).says("line 2, column 1: M is not");
}

#[test]
#[ignore = "needs Python"]
fn limits_are_given_as_the_statement_writes_them() {
    let folder = sums();
    let judge = |source: &str, limits: &str| {
        folder.judge("a.py", source, &[&FEW[..], &["--guess", "--limits", limits]].concat())
    };
    folder.judge("a.py", WRAPS, &[&FEW[..], &["--guess"]].concat()).exits(0).says("--limits");
    judge(WRAPS, "1 ≤ N ≤ 100,000, 1 ≤ Ai ≤ 10^6").exits(1).says("WA").says("N = 100,000");
    judge(SUM, "5 ≤ N ≤ 9").exits(2).says("sample_1").says("the fields are");
    judge(SUM, "1 ≤ N, A, B, C ≤ 9").exits(2).says("no field for B");
}

#[test]
#[ignore = "needs Python"]
fn without_a_trusted_solution_inputs_run_for_crashes() {
    let folder = Folder::problem("3\n1 2 3\n", "6\n");
    folder.write("format.txt", FORMAT);
    folder.judge("a.py", WRAPS, &FEW).exits(0).says("answers unchecked");
    let small_table =
        format!("table = [0] * 1001\n{}", SUM.replace("input()\n", "table[int(input())]\n"));
    folder.judge("a.py", small_table, &FEW).exits(1).says("RE runtime error").says("a.py:2");
}

#[test]
#[ignore = "needs g++"]
fn a_validator_run_backwards_gives_the_largest_input() {
    let folder = Folder::problem("2\n", "2\n");
    folder.write("testlib.h", include_str!("programs/testlib.h"));
    folder.write(
        "validator.cpp",
        "#include \"testlib.h\"\nint main(int argc, char** argv) { registerValidation(argc, argv);
            inf.readInt(1, 54321, \"N\"); inf.readEoln(); inf.readEof(); }",
    );
    let echo = |kind: &str| {
        format!("#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%d\", ({kind})n); }}")
    };
    folder.write("correct.c", echo("int"));
    let report = folder.judge("a.c", echo("short"), &["--no-fix", "--json"]).exits(1).json();
    let input: i32 = report["input"].as_str().unwrap().trim().parse().unwrap();
    assert!((32_768..=54_321).contains(&input), "{report}");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_validators_token_is_never_empty() {
    let folder = Folder::problem("ab\n", "2\n");
    folder.write("testlib.h", include_str!("programs/testlib.h"));
    folder.write(
        "validator.cpp",
        "#include \"testlib.h\"\nint main(int argc, char** argv) { registerValidation(argc, argv);
            while (!inf.seekEof()) { inf.readToken(\"[a-z]{0,5000}\", \"s\"); inf.readEoln(); }
            inf.readEof(); }",
    );
    let needs_a_word = "print(len(input().split()[0]))";
    folder.judge("a.py", needs_a_word, &[]).exits(0).says("5,000 (its limit)");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_at_the_limits_stands_if_a_second_trusted_solution_gives_it() {
    let folder = Folder::problem("2\n", "2\n");
    let echo = "print(int(input()))";
    folder.write("correct_a.py", "print(int(input()) % 54321)");
    let at_the_limits = ["--limits", "1 <= N <= 54321", "--random", "5", "--no-fix"];
    folder.judge("a.py", echo, &at_the_limits).exits(1).says("54321");

    folder.write("correct_b.py", "print(input())");
    folder.judge("b.py", echo, &at_the_limits).exits(0);
    folder.judge("c.py", "print(min(int(input()), 54320))", &at_the_limits).exits(1);
}

#[test]
#[ignore = "needs Java and Node.js"]
fn a_runtime_is_not_failed_for_the_memory_that_it_starts_with() {
    let folder = Folder::problem("2\n", "2\n");
    folder.write("metadata.yaml", "memoryLimitMb: 4");
    let java = "class Main { public static void main(String[] a) { System.out.println(2); } }";
    folder.judge("Main.java", java, &[]).exits(0);
    folder.judge("a.js", "console.log(2)", &[]).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn a_guess_that_proves_nothing_gives_no_ac() {
    let folder = sums();
    folder.write("correct.py", "assert input() == '3' and input() == '7 100 53'\nprint(160)");
    folder.write("sample_1.in", "3\n7 100 53\n");
    folder.write("sample_1.out", "160\n");
    folder.judge("a.py", SUM, &["--guess", "--random", "20"]).exits(2).says("nothing is proved");
    sums()
        .judge("a.py", SUM, &["--guess", "--random", "20", "--trusted", "a.py"])
        .exits(0)
        .says("the judged program itself");
}

#[test]
#[ignore = "needs Python"]
fn a_problem_is_found_by_its_number() {
    let folder = Folder::new();
    folder.add("all/boj/11659", &repository().join("docs/examples/rooms"));
    let mut judge = folder.command(XTASK);
    judge.args(["judge", "11659", "all/boj/11659/mine.py", "--no-fix"]);
    run(judge.env("GRID_JUDGE_PROBLEMS", folder.path("all")), "").exits(1).says("WA");
}
