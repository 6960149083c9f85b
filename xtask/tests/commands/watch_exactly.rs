//! Watching shows every store, and ends on the state that the program itself ends on.

use crate::support::{repository, Folder, Output};

fn watch(file: &str, source: &str, input: &str, options: &[&str]) -> Output {
    let folder = Folder::new();
    folder.write("1.in", input);
    folder.write(file, source);
    folder.xtask(&[&["show", ".", "1.in", "--program", file], options].concat()).exits(0)
}

/// The cells of the last frame, without their marks.
fn last_board(output: &Output) -> Vec<Vec<String>> {
    let frames = output.stdout.rsplit_once("\nanswer:").unwrap().0;
    let rows = frames.rsplit_once("\nstep ").unwrap().1.lines().skip(1);
    let rows = rows.map(|row| {
        row.replace(['(', ')'], " ").split_whitespace().map(String::from).collect::<Vec<_>>()
    });
    rows.filter(|row| !row.is_empty()).collect()
}

/// What the program itself prints to stdout, as its answer.
fn printed_board(output: &Output) -> Vec<Vec<String>> {
    let rows = output.stdout.rsplit_once("\nanswer:").unwrap().1.lines();
    rows.map(|row| row.split_whitespace().map(String::from).collect()).collect()
}

fn steps(output: &Output) -> usize {
    output.stdout.lines().filter(|line| line.starts_with("step ")).count()
}

fn java(members: &str, body: &str) -> String {
    format!("import java.util.*; public class Main {{\n{members}\npublic static void main(String[] args) {{ Scanner in = new Scanner(System.in);\n{body}\n}} }}")
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn a_simulation_ends_on_the_board_that_the_program_prints() {
    let input = std::fs::read_to_string(repository().join("puyo/samples/sample-1.in")).unwrap();
    for (file, answer, print) in [
        ("mine.py", "print(chains)", "for row in field: print(*row)"),
        (
            "mine.cpp",
            "cout << chains << \"\\n\";",
            "for (auto& row : field) { for (char cell : row) cout << cell << ' '; cout << '\\n'; }",
        ),
        (
            "Main.java",
            "System.out.println(chains);",
            "for (char[] row : field) System.out.println(new String(row).replace(\"\", \" \"));",
        ),
    ] {
        let source =
            std::fs::read_to_string(repository().join("xtask/benches/puyo").join(file)).unwrap();
        let output = watch(file, &source.replace(answer, print), &input, &["--watch", "field"]);
        assert_eq!(last_board(&output), printed_board(&output), "{file}");
        assert_eq!(last_board(&output).len(), 12, "{file}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_table_is_drawn_as_far_as_it_was_written_and_a_store_in_a_return_is_a_step() {
    let source = "#include <cstdio>\n#include <cstring>\nint dp[1001][1001];
int ways(int r, int c) { if (dp[r][c] != -1) return dp[r][c];
if (r == 0 || c == 0) return dp[r][c] = 1;
int& known = dp[r][c];
return known = (ways(r - 1, c) + ways(r, c - 1)) % 10; }
int main() { memset(dp, -1, sizeof dp); ways(25, 22);
for (int r = 0; r < 26; r++, puts(\"\")) for (int c = 0; c < 23; c++) printf(\"%d \", dp[r][c]); }";
    let output = watch("a.cpp", source, "", &["--watch", "dp"]).says("26×23 of 1001×1001");
    assert_eq!(last_board(&output), printed_board(&output));
    // The declaration, the fill, and every cell but the corner.
    assert_eq!(steps(&output), 2 + 26 * 23 - 1);
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn a_long_run_says_what_it_leaves_out_and_still_ends_on_the_last_state() {
    let python = "a = [[0] * 4 for _ in range(2)]\nfor k in range(30001):\n    a[k % 2][k % 4] += 1\nfor row in a: print(*row)";
    let cpp = "#include <cstdio>\nint main() { int n = 2, a[n][4];\nfor (int r = 0; r < 2; r++) for (int c = 0; c < 4; c++) a[r][c] = 0;\nfor (int k = 0; k < 30001; k++) a[k % 2][k % 4]++;\nfor (int r = 0; r < 2; r++) printf(\"%d %d %d %d\\n\", a[r][0], a[r][1], a[r][2], a[r][3]); }";
    let java = java("", "int[][] a = new int[2][4];\nfor (int k = 0; k < 30001; k++) a[k % 2][k % 4]++;\nfor (int[] r : a) System.out.println(r[0] + \" \" + r[1] + \" \" + r[2] + \" \" + r[3]);");
    for (file, source) in [("a.py", python), ("a.cpp", cpp), ("Main.java", &java)] {
        let output = watch(file, source, "", &["--watch", "a"]).says("changes are left out");
        assert_eq!(
            last_board(&output),
            [["7501", "0", "7500", "0"], ["0", "7500", "0", "7500"]],
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn rows_that_are_one_list_change_together_and_a_flat_array_stands_beside_the_table() {
    watch("a.py", "a = [[0] * 4] * 2\na[0][1] = 5", "", &[]).says("0 (5) 0 0\n 0 (5) 0 0\n");
    let search = "a = [2, 4, 6]\nlo, hi = 0, 2\nwhile lo < hi:\n    mid = (lo + hi) // 2\n    lo = mid + 1\na[lo] = 6";
    watch("a.py", search, "", &["--watch", "lo,hi,mid,a"])
        .says("3 5 2 2 1\n")
        .says(" 0 1 2\na 2 4 (6)\n");
}

#[test]
#[ignore = "needs Python and Java"]
fn a_variable_is_its_declaration() {
    let python = "total = 7\ndef tally(k):\n    total = 100\n    total += k\ntally(1)";
    watch("a.py", python, "", &["--watch", "total"])
        .says("total (line 1) total (line 3)")
        .says("2 4 7 101\n");
    let java = java(
        "static int n = 1; static void twice(int n) { n *= 2; }\nstatic void next() { n++; }",
        "next(); twice(5);",
    )
    .replace("static void twice", "\nstatic void twice");
    watch("Main.java", &java, "", &["--watch", "n"])
        .says("n (line 2) n (line 3)")
        .says("2 3 2 10\n");
}

#[test]
#[ignore = "needs Java and g++"]
fn ordinary_code_compiles_when_it_is_instrumented() {
    let cpp = "#include <iostream>\nusing namespace std;\n#define rep(i, n) for (int i = 0; i < (n); i++)\nint map[9], s;\nint main() { rep(i, 3) cin >> map[i];\nrep(i, 3)\ns += map[i];\n}";
    watch("a.cpp", cpp, "4 0 2", &["--watch", "s"]).says("0 7 4\n 1 7 4\n 2 7 6\n");
    let marked = "#include <algorithm>\nusing namespace std;\nint count;\nint main() { ::count = 2;\n::count++; }";
    watch("a.cpp", marked, "", &["--watch", "count"]).says("0 4 2\n 1 5 3\n");
    let body = "int s = 0;\nouter: for (int i = 0; i < 3; i++)\nif (i == 1) continue outer; else s = switch (i) { case 0 -> s + 4; default -> s + 2; };";
    let java = java(
        "static class Cell { int x = 2; }",
        &format!("{body}\nCell cur = new Cell(); s += cur.x;"),
    );
    watch("Main.java", &java, "", &["--watch", "s"]).says("1 6 4\n 2 6 6\n 3 7 8\n");
    let board = java.replace(
        "s += cur.x;",
        "int[][] a = new int[2][4]; for (int r = 1; r < 2; r++) a[r][cur.x] = s;",
    );
    watch("Main.java", &board, "", &[]).says("(r=1, cur=Cell(x=2), s=6)");
}

#[test]
#[ignore = "needs Java and g++"]
fn structs_are_written_out_and_boxed_numbers_are_cells() {
    let cpp = "#include <queue>\n#include <tuple>\nusing namespace std;\nstruct Node { int x, y; Node* next; };
int main() { queue<Node> q; queue<tuple<int, char>> t;\nq.push({1, 2, 0});\nt.emplace(3, 'c'); }";
    watch("a.cpp", cpp, "", &["--watch", "q,t"])
        .says("[(x=1, y=2, next=<?>)] [(3, c)]")
        .says("in q, each <?> is a value that cannot be written out");
    let boxed = java("", "Integer[] a = new Integer[3];\na[1] = 4;");
    watch("Main.java", &boxed, "", &[]).says("null ( 4) null\n");
    let list = java("", "List<Integer> a = new ArrayList<>(Arrays.asList(1, 2));\na.set(1, 4);");
    watch("Main.java", &list, "", &[]).says("1 (4)\n");
}

#[test]
#[ignore = "needs Python and g++"]
fn a_store_of_the_value_that_was_there_is_a_step() {
    let python = "def top(boss, x):\n    boss[x] = 0\nboss = [0, 0]\ntop(boss, 1)";
    let cpp = "int boss[2];\nint top(int boss[], int x) { return boss[x] = 0; }\nint main() { top(boss, 1); }";
    for (file, source) in [("a.py", python), ("a.cpp", cpp)] {
        let output = watch(file, source, "", &["--watch", "boss"]).says("step 1: boss, line 2");
        assert_eq!(steps(&output.says("0 (0)\n")), 2, "{file}");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_copy_that_fails_or_differs_is_said_to() {
    let clash = "int judge_watch;\nint main() { judge_watch = 1; }";
    watch("a.cpp", clash, "", &[])
        .says("our copy that reports them does not compile")
        .never_says("error");
    let varies = "import os\nx = 1\nprint(os.getpid())";
    watch("a.py", varies, "", &[]).says("the watched copy printed or ended otherwise");
}

#[test]
#[ignore = "needs Java"]
fn beside_its_fix_a_replay_opens_on_the_edited_line_with_the_same_board() {
    let folder = Folder::new();
    let right = std::fs::read_to_string(repository().join("xtask/benches/puyo/Main.java")).unwrap();
    let line = 1 + right.lines().position(|line| line.contains(">= 4")).unwrap();
    let wrong = folder.write("Main.java", right.replace(">= 4", "> 4"));
    let fixed = folder.write("fixed/Main.java", right);
    let show = ["show", "puyo", "sample-1", "--program", &wrong];
    let output = crate::support::xtask([&show[..], &["--fixed", &fixed]].concat()).exits(0);
    let output = output.says("- if (group.size() > 4) {\n+ if (group.size() >= 4) {");
    let openings: Vec<&str> =
        output.stdout.rsplitn(3, &format!("about to run line {line}: ")).take(2).collect();
    let board = |opening: &str| opening.lines().skip(1).take(12).collect::<String>();
    assert_eq!(board(openings[0]), board(openings[1]));
    assert!(board(openings[0]).contains("R  R  Y"), "{}", openings[0]);
}

#[test]
#[ignore = "needs Python, Java and g++"]
fn a_set_changes_under_any_name_and_a_sort_is_one_step() {
    let python = "def visit(own):\n    own.add(7)\ndef key(x):\n    y = -x\n    return y\nseen = {1}\nvisit(seen)\na = [1, 2, 3]\na.sort(key=key)";
    let cpp = "#include <bits/stdc++.h>\nvoid visit(std::set<int>& own) { own.insert(7); }\nbool after(int x, int y) {\nint gap = x - y;\nreturn gap > 0; }\nint main() { std::set<int> seen = {1};\nvisit(seen);\nstd::vector<int> a = {1, 2, 3};\nstd::sort(a.begin(), a.end(), after); }";
    let java = java(
        "static void visit(Set<Integer> own) { own.add(7); }",
        "\n\nSet<Integer> seen = new TreeSet<>(Arrays.asList(1));\nvisit(seen);\nInteger[] a = {1, 2, 3};\nArrays.sort(a, (x, y) -> {\nint gap = y - x;\nreturn gap; });",
    );
    for (file, source) in [("a.py", python), ("a.cpp", cpp), ("Main.java", &java)] {
        let output = watch(file, source, "", &["--watch", "seen,a"]);
        let rows = output.stdout.lines().skip(1).take_while(|row| !row.is_empty());
        let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace())));
        let lines = Vec::from_iter(rows.iter().map(|row| row[1]));
        assert_eq!(lines, ["6", "2", "8", "9"], "{}", output.stdout);
        assert!(rows[2][3].starts_with('7'), "{}", output.stdout);
        output.says("[0]=3 [2]=1");
    }
}

#[test]
#[ignore = "needs Java and g++"]
fn a_variable_that_is_declared_again_has_no_value_yet() {
    let body = "for (int t = 7; t < 9; t++) {\nint sum;\nsum = t; }";
    let cpp = format!("\n\nint main() {{\n{body} }}");
    for (file, source) in [("a.cpp", cpp), ("Main.java", java("", body))] {
        let output = watch(file, &source, "", &["--watch", "sum"]);
        output.says("sum\n 0 6 7\n 1 5\n 2 6 8\n");
    }
}
