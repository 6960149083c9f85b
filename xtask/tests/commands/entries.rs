//! Whether a file is a program or a function.

use crate::support::Folder;

fn function_problem() -> Folder {
    Folder::problem("[1, 2], \"ab\"\n", "5\n")
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_program_that_has_a_solution_in_it_is_still_a_program() {
    let python = "def solution(n):\n    return 2 * n\nn = int(input())\nprint(f\"{solution(n)}\")";
    let cpp = "#include <iostream>\n#include <vector>\nusing namespace std;\nint main() { int n; cin >> n; vector<int> solution(n); cout << 2 * solution.size(); }";
    let java = "public class Main { static int solution(int n) { return 0; }
        public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";
    for (file, source) in [("a.py", python), ("a.cpp", cpp), ("Main.java", java)] {
        Folder::doubling().judge(file, source, &[]).exits(0).never_says("as a function");
    }
    let swea = "def solution(n):\n    return 2 * n\nfor tc in range(1, int(input()) + 1):\n    print(f\"#{tc} {solution(int(input()))}\")";
    Folder::problem("2\n3\n4\n", "#1 6\n#2 8\n").judge("a.py", swea, &[]).exits(0);
}

#[test]
#[ignore = "needs Python and g++"]
fn a_function_that_mentions_input_is_still_a_function() {
    let unused =
        "import sys\ninput = sys.stdin.readline\ndef solution(a, s):\n    return sum(a) + len(s)";
    let open = "def open(a):\n    return sum(a)\ndef solution(a, s):\n    return open(a) + len(s)";
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;
        int solution(vector<int> a, string s) { stringstream in(s); string t; getline(in, t); return a[0] + a[1] + t.size(); }
        int main() { cout << solution({7, 7}, \"x\"); }";
    for (file, source) in [("a.py", unused), ("b.py", open), ("a.cpp", cpp)] {
        function_problem().judge(file, source, &[]).exits(0).says("was called as a function");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_user_has_the_last_word() {
    let both = "def solution(n):\n    return 2 * n\nif __name__ == '__main__':\n    print(input())";
    let folder = Folder::doubling();
    assert_wrong(&folder, "a.py", both, "3");
    assert_eq!(
        folder.judge("a.py", both, &["--entry", "function", "--json"]).exits(0).json()["entry"],
        "function"
    );
    folder
        .judge("a.py", "def solution(n):\n    return 2 * n", &["--entry", "stdin"])
        .exits(1)
        .says("WA");
    folder
        .judge("a.py", "print(6)", &["--entry", "function"])
        .exits(2)
        .says("defines no `solution`");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_value_of_another_kind_is_another_answer() {
    let list = Folder::problem("[1]\n", "[1]\n");
    assert_wrong(&list, "a.py", "def solution(a):\n    return set(a)", "{1}");
    let huge = Folder::problem("[1]\n", "9007199254740993\n");
    assert_wrong(
        &huge,
        "a.py",
        "def solution(a):\n    return 9007199254740992.0",
        "9007199254740992.0",
    );
    let number = Folder::problem("[3]\n", "6\n");
    assert_wrong(
        &number,
        "a.js",
        "function solution(a) { return Int32Array.of(6) }",
        "Int32Array(1) [ 6 ]",
    );
}

#[track_caller]
fn assert_wrong(folder: &Folder, file: &str, source: &str, actual: &str) {
    let report = folder.judge(file, source, &["--json"]).exits(1).json();
    assert_eq!([&report["verdict"], &report["actual"]], ["WA", actual]);
}

#[test]
fn a_rust_function_is_called_with_owned_or_borrowed_arguments() {
    let owned = "pub fn solution(a: Vec<i64>, s: String) -> usize { a.iter().sum::<i64>() as usize + s.len() }";
    let borrowed = "fn solution<'a>(a: &'a [u8], s: &str) -> u8 { a[0] + a[1] + s.len() as u8 }\nfn main() { println!(\"{}\", solution(&[7, 7], \"x\")); } // at home";
    for source in [owned, borrowed] {
        function_problem().judge("a.rs", source, &[]).exits(0).says("was called as a function");
    }
    let nested = Folder::problem(
        "[[\"뱀\\\"\", \"\"], []], true, -1.5\n",
        "[\"뱀\\\"\", \"\", \"true -1.5\"]\n",
    );
    let source = "fn solution(a: &mut Vec<Vec<&str>>, b: bool, c: f64) -> [String; 3] { [a[0][0].into(), a[0][1].into(), format!(\"{b} {c}\")] }";
    nested.judge("a.rs", source, &[]).exits(0);
    function_problem()
        .judge("a.rs", "fn solution(a: u8, s: &str) -> u8 { a }", &[])
        .exits(1)
        .says("the arguments do not fit the parameters of solution: expected u8");
}

#[test]
fn a_function_in_c_is_said_to_be_unsupported() {
    let source = "int solution(int a[], size_t a_len, const char* s) { return 5; }";
    function_problem()
        .judge("a.c", source, &[])
        .exits(2)
        .says("functions are not called in this language");
}

#[test]
fn a_file_on_grid_common_is_told_to_be_bundled() {
    let folder = Folder::new();
    let own = include_str!("programs/snake.rs");
    let judge = |source: &str| {
        crate::support::xtask(["judge", "snake", &folder.write("Main.rs", source), "--random", "0"])
            .exits(0)
    };
    judge(&format!("{own}\nuse grid_common::Pos;"))
        .says("a judge cannot compile")
        .says("cargo xtask bundle snake --file");
    judge(own).never_says("bundle");
}
