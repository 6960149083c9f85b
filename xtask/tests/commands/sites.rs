//! Each site's own rules.

use crate::support::Folder;

const ON_SWEA: [&str; 3] = ["--site", "swea", "--no-fix"];

#[test]
#[ignore = "needs Python"]
fn a_function_has_the_time_of_programmers_unless_the_problem_or_the_user_says_otherwise() {
    let folder = Folder::doubling();
    let judge = |options: &[&str]| {
        folder.judge("a.py", "def solution(n):\n    return 2 * n", options).exits(0)
    };
    judge(&[]).says("(limit 10000 ms)").says("site: Programmers, since this is a function");
    judge(&["--site", "boj"]).says("(limit 5000 ms, ours").never_says("Programmers");
    assert_eq!(judge(&["--json"]).json()["site"], "programmers");

    folder.write(
        "metadata.yaml",
        "externalLink: https://school.programmers.co.kr/learn/1\ntimeLimitMs: 3000",
    );
    judge(&[]).says("(limit 3000 ms").never_says("since this is a function");
    folder.judge("a.py", "", &["--site", "jungol"]).exits(2).says("boj, programmers, swea");
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn swea_refuses_what_its_compilers_do() {
    let folder = Folder::doubling();
    let java = |class: &str, declare: &str| {
        format!("public class {class} {{ public static void main(String[] a) {{ {declare} n = new java.util.Scanner(System.in).nextInt(); System.out.println(2 * n); }} }}")
    };
    let cpp = |body: &str| {
        format!("#include <cstdio>\n#include <utility>\nint main() {{ int n; scanf(\"%d\", &n); {body} }}")
    };
    for (file, source, refusal) in [
        ("a.py", "import sys\nprint(2 * int(input()))".into(), "a.py:1: SWEA refuses `import sys`"),
        ("Main.java", java("Main", "int"), "runs the class Solution"),
        ("Solution.java", java("Solution", "var"), "var"),
        ("a.cpp", cpp("auto [a, b] = std::make_pair(n, n); printf(\"%d\", a + b);"), "17"),
    ] {
        folder.judge(file, &source, &ON_SWEA).exits(1).says("CE").says(refusal);
        folder.judge(file, &source, &[]).exits(0);
    }
    folder.judge("Solution.java", java("Solution", "int"), &ON_SWEA).exits(0).says("limit 2000 ms");
}

#[test]
#[ignore = "needs Java and g++"]
fn swea_has_a_stack_of_one_megabyte() {
    let java = "class Solution { static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String[] a) { System.out.println(depth(new java.util.Scanner(System.in).nextInt())); } }";
    let cpp = "#include <cstdio>\nint depth(int n) { volatile int one = 1; return n ? depth(n - 1) + one : 0; }
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\", depth(n)); }";
    for (file, source) in [("Solution.java", java), ("a.cpp", cpp)] {
        Folder::problem("2000\n", "2000\n").judge(file, source, &ON_SWEA).exits(0);
        let deep = Folder::problem("900000\n", "900000\n");
        let report = deep.judge(file, source, &ON_SWEA).exits(1).says("stack is only 1 MB");
        report.never_says("those calls end").says(&format!("{file} --site swea"));
        deep.judge(file, source, &[]).exits(0);
    }
}
