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
