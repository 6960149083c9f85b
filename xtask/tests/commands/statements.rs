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
fn a_counterexample_within_the_stated_limits_lists_no_guess() {
    let folder = fares();
    folder.write("Solution.java", "class Solution { public long solution(int[] a, int b) { int sum = 0; for (int own : a) sum += Math.min(own, b); return sum; } }");
    judge(&folder, "README.md", "Solution.java", &[])
        .exits(1)
        .says("from the listed limits alone")
        .never_says("guess");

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
        .says("it may break these items");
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
        ("Solution.java", "long solution(int[] fares, long cap)"),
        ("a.cpp", "long long solution(vector<int> fares, long long cap)"),
    ] {
        folder.xtask(&["practice", "README.md", file, "--once"]).exits(1).says("sample: solution(");
        assert!(folder.read(file).contains(signature), "{}", folder.read(file));
        assert!(folder.read(file).contains("Replace them with the site's own"));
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

/// A statement with these `items` and this `table`, beside functions that return `mine` and `other`.
fn statement(items: &str, table: &str, mine: &str, other: &str) -> Folder {
    let folder = Folder::new();
    folder.write("README.md", format!("## 제한사항\n{items}\n## 입출력 예\n{table}\n"));
    let columns: Vec<&str> = table.lines().next().unwrap().split('|').collect();
    let parameters = columns[..columns.len() - 1].join(", ");
    for (file, result) in [("mine.py", mine), ("other.py", other)] {
        folder.write(file, format!("def solution({parameters}):\n    return {result}\n"));
    }
    folder
}

#[test]
#[ignore = "needs Python"]
fn a_bug_is_found_whatever_the_examples_happen_to_share() {
    for (items, table, mine, other) in [
        (
            "2 ≤ a의 길이 ≤ 50\n2 ≤ a[i]의 길이 ≤ 50\na의 원소는 0 또는 1입니다.\n물을 줍니다.",
            "a|result\n[[1,0,1],[0,0,1],[1,1,0]]|5\n[[0,0,1],[1,0,0],[0,1,1]]|4",
            "sum(sum(row[:len(a)]) for row in a)",
            "sum(map(sum, a))",
        ),
        (
            "1 ≤ a의 길이 ≤ 500\n1 ≤ a[i] ≤ 1,000\n답이 있는 경우만 주어집니다.",
            "a|result\n[2, 5, 9]|9\n[1, 3, 4, 8]|8",
            "a[-1]",
            "max(a)",
        ),
        (
            "a의 길이 = 2\n1 ≤ a[0] ≤ 600\n0 ≤ a[1] ≤ 90,000",
            "a|result\n[30, 900]|30\n[7, 0]|0",
            "a[1] // a[0] if a[1] < 50000 else -1",
            "a[1] // a[0]",
        ),
        (
            "책의 수는 1권 이상 2,000권 이하입니다.\n책별 쪽수는 0쪽 이상 9,000쪽 이하입니다.",
            "a|result\n[4, 0, 7, 1, 5]|17",
            "sum(own % 256 for own in a)",
            "sum(a)",
        ),
    ] {
        let folder = statement(items, table, mine, other);
        let report = judge(&folder, "README.md", "mine.py", &["--json"]).exits(1).json();
        assert_eq!(report["verdict"], "WA", "{items}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_right_function_passes_however_its_statement_was_saved() {
    let footnote = r##"<li>1 ≤ n ≤ 50<sup id="fnref1"><a href="#fn1">2</a></sup></li>"##;
    for (items, table, function, said) in [
        (footnote, "n|result\n2|2", "list(range(51))[n]", "n = 50 (its limit)"),
        ("n은 0이 아닌 -10 이상 10 이하의 정수입니다.", "n|result\n2|3", "6 // n", "n = 10"),
        ("<p><img src=\"a.png\"></p>\n- 0<n<100", "n|result\n2|4", "2 * n", "n = 99"),
        ("1 ≤ n ≤ 9", "n|result\n2|[2]\n3|아래 설명 참고", "[n]", "example 2 is left out"),
    ] {
        let folder = statement(items, table, function, function);
        judge(&folder, "README.md", "mine.py", &[]).exits(0).says(said);
    }

    let folder = statement("1 ≤ k ≤ 9", "s|k|result\n\"a b\"|2|5", "len(s) + k", "len(s) + k");
    folder.write("statement.txt", folder.read("README.md").replace('|', "    "));
    judge(&folder, "statement.txt", "mine.py", &[]).exits(0);
    folder.replace("mine.py", "(s, k)", "(k, s)");
    judge(&folder, "README.md", "mine.py", &[]).exits(2).says("other.py takes (s, k)");
    folder.replace("other.py", "(s, k)", "(k, s)");
    judge(&folder, "README.md", "mine.py", &[]).exits(0).says("matched by name: k, s");
}

#[test]
#[ignore = "needs Python"]
fn a_generator_of_my_own_is_the_only_source_of_inputs() {
    let items = "s의 길이는 1 이상 26 이하입니다.\n같은 글자는 한 번만 나옵니다.";
    let folder = statement(items, "s|result\n\"QWE\"|3", "len(s)", "len(set(s))");
    judge(&folder, "README.md", "mine.py", &[]).exits(1);
    folder.write("gen.py", "import sys\nprint(repr('ABCDEFG'[:1 + int(sys.argv[1]) % 7]))");
    judge(&folder, "README.md", "mine.py", &["--generator", "gen.py"]).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn baekjoonhubs_lone_sample_is_a_case_and_its_link_chooses_the_site() {
    let folder = Folder::new();
    folder.write("input.txt", "1 2\n");
    folder.write("output.txt", "3\n");
    folder.write("a.py", "import sys\nprint(sum(map(int, sys.stdin.read().split())))");
    let site_and_verdict = |link: &str| {
        folder.write("README.md", format!("# 두 수\n\n[문제 링크]({link}) \n"));
        let report = folder.xtask(&["judge", ".", "a.py", "--json"]).json();
        [report["site"].clone(), report["verdict"].clone()]
    };
    assert_eq!(site_and_verdict("https://www.acmicpc.net/problem/99999"), ["boj", "AC"]);
    assert_eq!(site_and_verdict("https://swexpertacademy.com/main/code/problem"), ["swea", "CE"]);
    folder.write("input.txt", "");
    folder.xtask(&["judge", ".", "a.py", "--site", "boj"]).exits(2);
}
