//! A problem's own programs can be wrong too.

use crate::support::Folder;

const RIGHT: &str = "print(2 * int(input()))";
const WRONG: &str = "print(3 * int(input()))";

#[test]
#[ignore = "needs Python"]
fn a_checkers_own_fault_is_no_verdict() {
    let read = "import sys\noutput, answer = (open(path).read() for path in sys.argv[2:4])\n";
    let with = |checker: &str, source: &str| {
        let folder = Folder::doubling();
        folder.write("checker.py", checker);
        folder.judge("a.py", source, &[])
    };
    with("", WRONG).exits(2).says("is empty");
    with(&format!("{read}if output.strip() != answer.strip():\n    fail()"), WRONG)
        .exits(2)
        .says("NameError");
    with(&format!("{read}assert int(output) == int(answer)"), WRONG).exits(1).says("WA");
    with(&format!("{read}assert int(output) == int(answer)"), "print('six')").exits(1).says("WA");
    let with_result =
        format!("{read}open(sys.argv[4], 'w').write('fine')\nassert int(output) == int(answer)");
    with(&with_result, RIGHT).exits(0);
    let with_helper = format!("{read}def solution(text):\n    return int(text)\nassert solution(output) == solution(answer)");
    with(&with_helper, WRONG).exits(1).says("WA");
}

#[test]
#[ignore = "needs Python, g++ and Node.js"]
fn helpers_in_other_languages_are_programs_with_all_of_their_runtime() {
    let cpp = "#include <fstream>\nusing namespace std;
        int main(int, char** argv) { ifstream solution(argv[3]); ifstream out(argv[2]); int a, b; solution >> a; out >> b; return a != b; }";
    let js = "const [output, answer] = process.argv.slice(3, 5).map((path) => require('fs').readFileSync(path, 'utf8'));
        console.assert(true); if (+output !== +answer) process.exitCode = 1;";
    for (file, checker) in [("checker.cpp", cpp), ("checker.js", js)] {
        let folder = Folder::doubling_among("1, 2, 600");
        folder.write(file, checker);
        folder.judge("a.py", RIGHT, &["--random", "10"]).exits(0);
        folder
            .judge(
                "a.py",
                "n = int(input())\nprint(2 * n + (n > 500))",
                &["--random", "20", "--no-fix"],
            )
            .exits(1)
            .says("WA");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_trusted_solution_is_named_given_time_and_not_blamed_for_an_illegal_input() {
    let folder = Folder::doubling_in_python();
    folder
        .judge("a.py", "n = int(input())\nprint(6)", &["--no-fix"])
        .exits(1)
        .says("the expected answer is that of the trusted solution correct.py");

    folder.write("sample_2.in", "-1\n");
    folder.write("correct.py", "n = int(input())\nassert n > 0\nprint(2 * n)");
    folder.write("validator.py", "assert int(input()) > 0");
    folder.judge("a.py", RIGHT, &[]).exits(2).says("this input is illegal");
}

#[test]
fn no_file_of_a_folder_is_silently_misread() {
    let source = "fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap(); println!(\"{}\", 2 * n.trim().parse::<i32>().unwrap()); }";
    let folder = Folder::doubling();
    for (file, text) in [
        ("testcase2.txt", "4"),
        ("testcase2_output.txt", "8"),
        ("input1.txt", "5"),
        ("output1.txt", "10"),
    ] {
        folder.write(file, text);
    }
    folder.write("metadata.yaml", "timeLimitMS: 3000\ncolour: red\n");
    folder
        .judge("a.rs", source, &[])
        .exits(0)
        .says("cases: 3 in")
        .says("limit 3000 ms")
        .says("unknown key colour");
    folder.write("more/7.in", "7");
    folder.write("more/7.out", "15");
    folder.judge("a.rs", source, &["--cases", "more/7.in"]).exits(1).says("expected: 15");
    folder.judge("a.rs", source, &["--tolerance", "1e9"]).exits(0).says("did you mean 1e-9");
    folder.write("checker_a.py", "pass");
    folder.judge("a.rs", source, &[]).exits(0).says("checker_a.py");
    folder.write("interactor.py", "pass");
    folder.judge("a.rs", source, &[]).exits(2).says("interactive problems are not supported");
}

#[test]
fn different_bytes_are_different_answers_and_none_steers_the_terminal() {
    let prints = |bytes: &str| {
        format!("fn main() {{ std::io::Write::write_all(&mut std::io::stdout(), b\"{bytes}\").unwrap() }}")
    };
    let folder = Folder::problem("", "가");
    folder.judge("a.rs", prints(r"\xB3\xAA"), &[]).exits(1).says("WA");

    let name = if cfg!(windows) { "a.rs" } else { "a\x1B[2J.rs" };
    let source = prints(r"\x1B[2J\xC2\x9B");
    folder
        .judge(name, &source, &[])
        .exits(1)
        .says("u{1b}[2J")
        .never_says("\x1B")
        .never_says("\u{9B}");
    let json = folder.judge(name, &source, &["--json"]).exits(1).never_says("\u{9B}").json();
    assert_eq!(json["actual"], "\x1B[2J\u{9B}");
    folder
        .xtask(&["show", ".", "--program", name])
        .exits(0)
        .never_says("\x1B")
        .never_says("\u{9B}");
    folder.xtask(&["judge", ".", "gone\x1B[2J.py"]).exits(2).never_says("\x1B");
}

#[test]
#[ignore = "needs Python"]
fn a_second_judging_reuses_answers_until_the_trusted_solution_changes() {
    let folder = Folder::new();
    let asked = folder.write("asked.log", "");
    // A program that names a whole path is never remembered.
    let parts = Vec::from_iter(asked.split('/'));
    let trusted =
        format!("n = int(input())\nopen('/'.join({parts:?}), 'a').write('.')\nprint(2 * n)");
    folder.write("correct.py", &trusted);
    folder.write("generator.py", "import sys\nprint(sys.argv[1])");
    folder.write("a.py", "print(2 * int(input()))");
    let runs_of_a_judging = |status: i32| {
        folder.write("asked.log", "");
        folder.xtask(&["judge", ".", "a.py", "--random", "100", "--no-fix"]).exits(status);
        folder.read("asked.log").len()
    };
    assert_eq!(runs_of_a_judging(0), 100);
    // One input in five is new, unless the same seed is drawn twice running.
    assert_eq!(runs_of_a_judging(0).max(runs_of_a_judging(0)), 20);
    folder.write("correct.py", trusted.replace("2 * n", "3 * n"));
    runs_of_a_judging(1);
}
