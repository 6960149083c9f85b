//! Naming the cause of a failure: a loop, a recursion, a variable with no value, or a mask.

use crate::support::{run, Folder, Output, XTASK};

fn judged(file: &str, source: &str) -> Output {
    Folder::doubling().judge(file, source, &["--time-limit", "1"]).exits(1)
}

fn java(members: &str, body: &str) -> String {
    format!("import java.util.*; public class Main {{\n{members}\npublic static void main(String[] a) throws Exception {{ int n = new Scanner(System.in).nextInt();\n{body}\n}} }}")
}

#[test]
#[ignore = "needs Java and g++"]
fn a_loop_that_is_never_left_is_named_and_nothing_inside_it() {
    let allocating = "while (n > 0) {\nint[] row = new int[1000];\nn += row[n];\n}";
    judged("Main.java", &java("", allocating))
        .says("stuck in the loop at Main.java:4")
        .never_says("of the time");
    let growing = "List<int[]> all = new ArrayList<>();\nwhile (n > 0) {\nfor (int i = 0; i < 999; i++)\nall.add(new int[4]);\n}";
    judged("Main.java", &java("", growing))
        .says("stuck in the loop at Main.java:5")
        .never_says("Main.java:7");
    let calling = "#include <cstdio>\nvolatile int sum;\nvoid add() {\nfor (int i = 0; i < 99; i++) sum = sum ^ i;\n}\nint main() { int j = 0;\nfor (int i = 0; i < 3; j ^= 1)\nadd();\n}";
    judged("a.cpp", calling).says("stuck in the loop at a.cpp:7");
    let recursing = "volatile int calls;\nvoid go(int n) {\nif (n > 9) return;\ngo(n);\ncalls = n;\n}\nint main() {\nfor (int i = 0; i < 3; i++)\ngo(i);\n}";
    judged("a.cpp", recursing).says("recursion of `go`").never_says("loop");
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn an_endless_recursion_names_its_function() {
    let python = "def half(n):\n    return n // 2\ndef down(n):\n    return down(half(n)) + 1\nprint(down(3))";
    let cpp = "#include <cstdio>\nvolatile int calls;\nint down(int n) {\nint below = n == 99 ? 0 : down(n / 2);\nreturn calls = below + 1;\n}\nint main() { printf(\"%d\", down(3)); }";
    let java =
        java("static int down(int n) { return down(n / 2) + 1; }", "System.out.println(down(n));");
    for (file, source, line) in [("a.py", python, 3), ("a.cpp", cpp, 3), ("Main.java", &java, 2)] {
        judged(file, source).says(&format!("recursion of `down` at {file}:{line}"));
    }
    judged("a.py", "def down(n):\n    return down(n - 1) // n\nprint(1 // 0)")
        .never_says("recursion");
}

#[test]
#[ignore = "needs g++"]
fn a_variable_with_no_value_gets_the_line_that_reads_it() {
    let source = "#include <iostream>\nint main() { int n; std::cin >> n;\nlong long s;\nfor (int i = 0; i < n; i++) s += n * 7;\nstd::cout << s; }";
    judged("a.cpp", source).says("`s` may be read before it has a value, at a.cpp:");
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn the_bug_behind_a_debug_print_or_an_opened_file_is_reported_too() {
    let folder = Folder::doubling_in_python();
    let python = "n = int(input())\nprint('n is', n)\nprint(2 * n if n < 900 else 3 * n)";
    let java = java(
        "",
        "System.out.println(\"n is \" + n);\nSystem.out.println(n < 900 ? 2 * n : 3 * n);",
    );
    let cpp = "#include <cstdio>\nint main() { int n = 0;\nfreopen(\"input.txt\", \"r\", stdin);\nscanf(\"%d\", &n);\nprintf(\"%d\", n < 900 ? 2 * n : 3 * n); }";
    for (file, source, mask, lines) in [
        ("a.py", python, "a.py:2 prints what is not part", [2, 3]),
        ("Main.java", &java, "Main.java:4 prints what is not part", [4, 5]),
        ("a.cpp", cpp, "a.cpp:3 opens the file input.txt", [3, 5]),
    ] {
        let report = folder.judge(file, source, &["--json"]).exits(1).says(mask).json();
        let then = &report["then"];
        assert_eq!(
            [&then["input"], &then["expected"], &then["actual"]],
            ["900\n", "1800", "2700"],
            "{report}"
        );
        let edited =
            Vec::from_iter(report["fixes"].as_array().unwrap().iter().map(|fix| &fix["line"]));
        assert_eq!(edited, [&lines[0], &lines[1]], "{report}");
    }
    let report =
        folder.judge("a.py", python, &["--no-fix"]).says("a copy without that still gets WA");
    let kept = report.stdout.lines().find_map(|line| line.strip_prefix("kept in:")).unwrap();
    assert_eq!(folder.read(kept.trim()), "900\n");
}

#[test]
#[ignore = "needs Python"]
fn a_print_that_some_inputs_need_is_no_debug_print() {
    let source = "n = int(input())\nif n < 500:\n    print(1000)\nprint(n + n)";
    let folder = Folder::doubling_in_python();
    folder.replace("correct.py", "2 * int(input())", "max(1000, 2 * int(input()))");
    folder.write("sample_1.in", "600\n");
    folder.write("sample_1.out", "1200\n");

    folder.judge("a.py", source, &["--no-fix"]).exits(1).never_says("not part of the answer");
}

#[test]
#[ignore = "needs Python and Java"]
fn the_loop_that_is_named_is_the_outermost_that_still_goes_round() {
    let in_a_case = "def f(n):\n    while n > 0:\n        for k in sorted(range(9999)):\n            n += 0\nt = int(input())\nwhile t > 0:\n    f(t)\n    t -= 1";
    judged("a.py", in_a_case).says("stuck in the loop at a.py:2");
    let steps_back = "for (int i = 0; i < n; i++) {\nboolean[][] seen = new boolean[99][99];\nif (!seen[i][i]) i--;\n}";
    judged("Main.java", &java("", steps_back))
        .says("stuck in the loop at Main.java:4")
        .never_says("of the time");
    let hoards = "static int go(int n) {\nint[][] seen = new int[999][999];\nfor (int d = 0; d < 4; d++) seen[0][0] += go(n);\nreturn seen[1][1]; }";
    judged("Main.java", &java(hoards, "go(n);")).says("recursion of `go`").never_says("loop");
}

#[test]
#[ignore = "needs Python and g++"]
fn the_replay_is_of_the_bug_behind_a_file_however_that_is_opened() {
    let folder = Folder::doubling_in_python();
    let cpp = |opening: &str| {
        format!("#include <cstdio>\n#define OPEN freopen(\"in.txt\", \"r\", stdin)\nint main() {{ int n = 0;\n{opening}\nscanf(\"%d\", &n);\nprintf(\"%d\", n < 900 ? 2 * n : 3 * n); }}")
    };
    let python = "with open('in.txt') as file:\n    n = int(file.read())\nprint(2 * n if n < 900 else 3 * n)";
    for (file, source) in [
        ("a.cpp", cpp("if (freopen(\"in.txt\", \"r\", stdin) == NULL) return 0;")),
        ("a.cpp", cpp("FILE *file = OPEN;")),
        ("a.py", python.into()),
    ] {
        let report = folder.judge(file, source, &["--no-fix"]).says("expected: 1800").stdout;
        let replay = report.lines().find_map(|line| line.strip_prefix("replay:")).unwrap();
        let command = replay.replace("cargo xtask", XTASK);
        run(folder.command("sh").args(["-c", &command]), "").exits(0).says("2700");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_time_out_that_printing_causes_is_put_down_to_it() {
    let source = "import sys\nn = int(input())\nseen = list(range(2000))\nfor i in range(n):\n    print(seen, file=sys.stderr)\nprint(n)";
    let folder = Folder::problem("200000\n", "200000\n");
    let judge = |source: &str| folder.judge("a.py", source, &["--time-limit", "1"]).exits(1);
    judge(source).says("it is printing that goes over the limit, at a.py:5");
    judge(&source.replace("seen,", "seen,\n          ").replace("print(n)", "while n: pass"))
        .never_says("it is printing");
}

#[test]
#[ignore = "needs g++"]
fn a_crash_names_the_sites_stack_or_its_exception() {
    let folder = Folder::doubling();
    let large = "#include <cstdio>\nint main() { volatile int a[1000][1000]; int n; scanf(\"%d\", &n); a[n][n] = n; printf(\"%d\", 2 * a[n][n]); }";
    folder.judge("a.cpp", large, &["--site", "swea"]).exits(1).says("stack is only 1 MB");
    let throws = "#include <vector>\nint main() {\nreturn std::vector<int>(2).at(5); }";
    folder
        .judge("a.cpp", throws, &["--site", "swea"])
        .says("(SIGABRT), std::out_of_range: ")
        .says("at a.cpp:3")
        .never_says("stack is only");
}
