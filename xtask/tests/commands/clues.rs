//! Evidence for bugs that no lab lists.

use crate::support::{xtask, Folder};

#[test]
#[ignore = "needs Python"]
fn a_change_that_cures_the_input_and_the_users_own_debugging() {
    let folder = Folder::new();
    let source = include_str!("programs/puyo.py").replace("== '.' or seen", "in '.G' or seen");
    let source =
        folder.write("a.py", format!("import sys\nprint('mine', file=sys.stderr)\n{source}"));
    let report = xtask(["judge", "puyo", &source, "--seed", "1", "--json"]).exits(1).json();
    assert!(report["clues"].to_string().contains("once G is renamed"), "{report}");
    assert_eq!((&report["mistake"], &report["stderr"]), (&serde_json::Value::Null, &"mine".into()));
}

#[test]
#[ignore = "needs Python"]
fn noise_chance_and_what_a_function_printed() {
    let folder = Folder::problem("1", "1");
    folder
        .judge("a.py", "print('n is', input(), end='\\n1')", &[])
        .exits(1)
        .says("the right one as the last line");
    folder
        .judge("a.py", "import random\nprint(random.random())", &[])
        .exits(1)
        .says("changes between runs");
    folder
        .judge("a.py", "def solution(n):\n    print('n is', n)\n    return 2", &[])
        .exits(1)
        .says("printed: n is 1");
    folder.judge("a.py", "def solution(n):\n    print(n)", &[]).exits(1).says("returned nothing");
}

#[test]
#[ignore = "needs g++"]
fn sanitizers_and_warnings_name_the_users_line() {
    let folder = Folder::problem("3", "1");
    for (line, finding) in [
        ("printf(\"%d\", n * 2000000000);", "signed integer overflow"),
        (
            "int* a = new int[n](); printf(\"%d\", a[n] * 0 + n + (a[n] == 12345));",
            "heap-buffer-overflow",
        ),
    ] {
        let source =
            format!("#include <cstdio>\nint main() {{ int n; scanf(\"%d\", &n);\n{line}\n}}");
        folder.judge("a.cpp", source, &[]).exits(1).says("WA").says(finding).says("at a.cpp:3: ");
    }
    folder
        .judge("a.cpp", "int f() {\n}\nint main() { f(); }", &[])
        .exits(1)
        .says("a.cpp:2:1: no return statement");
}

#[test]
fn rust_runs_again_with_overflow_checks() {
    let source = "fn main() {\nlet n = std::hint::black_box(200_u8);\nprintln!(\"{}\", n + n) }";
    Folder::problem("", "400")
        .judge("a.rs", source, &[])
        .exits(1)
        .says("WA")
        .says("attempt to add with overflow")
        .says("at a.rs:3: ");
}

#[test]
#[ignore = "needs Python"]
fn a_near_relative_of_a_known_mistake_is_called_close() {
    let source = Folder::new();
    let partial = include_str!("programs/sichuan.py")
        .replace("return 'IMPOSSIBLE'", "return order or 'IMPOSSIBLE'");
    xtask(["judge", "sichuan", &source.write("a.py", partial), "--seed", "1"])
        .exits(1)
        .says("close to a solution that prints the order so far when it is stuck, which gives ");
}
