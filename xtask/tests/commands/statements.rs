//! Judging and practising from a statement alone.

use crate::support::{repository, Folder};

fn fares() -> Folder {
    Folder::copy_of(&repository().join("docs/examples/fares"))
}

fn judge(folder: &Folder, problem: &str, file: &str, more: &[&str]) -> crate::support::Output {
    let options = ["--trusted", "other.py", "--seed", "1", "--random", "30", "--no-fix"];
    folder.xtask(&[&["judge", problem, file], &options[..], more].concat())
}

#[test]
#[ignore = "needs Python and Java"]
fn a_counterexample_within_the_stated_limits_has_no_caveat() {
    let folder = fares();
    folder.write("Solution.java", "class Solution { public long solution(int[] a, int b) { int sum = 0; for (int own : a) sum += Math.min(own, b); return sum; } }");
    judge(&folder, "README.md", "Solution.java", &[])
        .exits(1)
        .says("WA wrong answer")
        .never_says("guess")
        .never_says("beware");

    folder.write(
        "right.py",
        "def solution(x, y):\n    return sum(own if own < y else y for own in x)",
    );
    let report = judge(&folder, ".", "right.py", &["--json"]).exits(0).json();
    assert_eq!(
        report["largest"][0],
        serde_json::json!({ "name": "len(fares)", "value": 100_000, "limit": 100_000 })
    );
    assert_eq!(
        [&report["site"], &report["guessed"]],
        [&serde_json::json!("programmers"), &false.into()]
    );
}

#[test]
#[ignore = "needs Python"]
fn an_item_that_is_not_understood_is_listed_as_text_and_puts_a_failure_in_doubt() {
    let folder = fares();
    folder.replace(
        "README.md",
        "</ul>",
        "<li>요금의 합은 짝수입니다. &lt;b&gt;&#27;[2J&#10;cap: 1 &lt;= cap</li></ul>",
    );
    let shown = judge(&folder, "README.md", "mine.py", &[])
        .exits(1)
        .says("disagree")
        .says("listed below as unread");
    shown.says("요금의 합은 짝수입니다. <b>").never_says("\u{1b}");

    let report = judge(&folder, "README.md", "mine.py", &["--json"]).exits(1).json();
    assert_eq!(report["unread"].as_array().unwrap().len(), 1);
    let written = report["generator"].as_str().unwrap();
    judge(&folder, "README.md", "mine.py", &["--generator", written])
        .exits(1)
        .says("WA wrong answer");
}

#[test]
#[ignore = "needs Python"]
fn pasted_limits_are_read_by_the_same_table() {
    let folder = Folder::problem("[3, 9], 5\n", "8\n");
    folder.write("other.py", fares().read("other.py"));
    let limits = "fares의 길이는 1 이상 700 이하입니다.\n요금은 항상 오릅니다.";
    judge(&folder, ".", "other.py", &["--limits", limits])
        .exits(0)
        .says("len(fares) = 700 (its limit)")
        .says("요금은 항상 오릅니다.");
}

#[test]
fn practice_writes_the_statements_signature_and_a_huge_file_is_refused() {
    let folder = fares();
    folder.replace("README.md", "<code>cap</code> ≤ 10<sup>9", "<code>cap</code> ≤ 10<sup>12");
    for (file, signature) in [
        ("a.py", "def solution(fares, cap):"),
        ("Solution.java", "solution(int[] fares, long cap)"),
        ("a.cpp", "solution(vector<int> fares, long long cap)"),
    ] {
        folder.xtask(&["practice", "README.md", file, "--once"]).exits(1).says("solution([");
        assert!(folder.read(file).contains(signature), "{}", folder.read(file));
    }
    folder.write("huge.html", "<p>가</p>".repeat(110_000));
    folder.xtask(&["judge", "huge.html", "a.py"]).exits(2).says("over 1 MiB");
}

#[test]
#[ignore = "needs Python"]
fn a_statements_function_is_called_even_if_its_file_could_read_the_example() {
    let folder = Folder::new();
    folder.write("README.md", "제한사항\n1 ≤ n ≤ 9\n입출력 예\nn\tresult\n3\t\"odd\"\n");
    let function = "def solution(n):\n    return 'odd' if n % 2 else 'even'\n";
    folder.write("other.py", function);
    folder.write(
        "a.py",
        format!("{function}if __name__ == '__main__':\n    print(solution(int(input())))"),
    );
    judge(&folder, "README.md", "a.py", &[]).exits(0).says("was called as a function");
}
