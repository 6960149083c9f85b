use runner::Language::{self, Cpp, Java, Python, Rust, C};

use crate::{SlipKind, Syntax, Watched};

fn parse(language: Language, text: &str) -> Syntax {
    Syntax::parse(language, text).unwrap()
}

/// As the body of a function, where the language needs one.
fn program(language: Language, body: &str) -> String {
    match language {
        Java => format!("class A {{ static void main() {{ int x, y, n;\n{body}\n}} }}"),
        C | Cpp => format!("int main() {{ int x, y, n;\n{body}\n}}"),
        Rust => format!("fn main() {{ let (x, y, n) = (0, 0, 0);\n{body}\n}}"),
        _ => format!("x = y = n = 0\n{body}\n"),
    }
}

#[test]
fn each_kind_of_slip_has_the_edit_that_undoes_it() {
    for (language, wrong, right) in [
        (Python, "if x < n: pass", "if x <= n: pass"),
        (Python, "print(a[x][y], x - y)", "print(a[y][x], y - x)"),
        (
            Python,
            "for i in range(n):\n    x += 1\n    print(x)",
            "for i in range(n):\n    x += 1\nprint(x)",
        ),
        (Python, "x = (x) % 4", "x = (x + 1) % 4"),
        (Python, "x, y = 0, len(n)", "x, y = 0, len(n) - 1"),
        (Python, "w = 3\nprint(h)", "h = 3\nprint(h)"),
        (Cpp, "f(x + dx[n]);\ng(y + dy[n]);", "f(y + dx[n]);\ng(x + dy[n]);"),
        (Cpp, "a[x][y] = 1;", "a[y][x] = 1;"),
        (Cpp, "f(a[x][n], a[n][x], y);", "f(a[x][y], a[y][x], y);"),
        (Cpp, "f(x + 1);", "f(x);"),
        (Cpp, "int dx[] = {0, 1, 0, 1};", "int dx[] = {0, 1, 0, -1};"),
        (Cpp, "int a[1001];", "int a[10001];"),
        (Cpp, "a[x] == 1;", "a[x] = 1;"),
        (
            C,
            "int s = 0; s += x; printf(\"%d %d\", x, s);",
            "long long s = 0; s += x; printf(\"%d %lld\", x, s);",
        ),
        (Java, "if (s == \"a\") f();", "if (s.equals(\"a\")) f();"),
        (Java, "int most = -101;", "int most = -1000000000;"),
        (Java, "int s = 0; s += x;", "long s = 0; s += x;"),
        (Java, "if (x <= n && y <= n) f();", "if (x < n && y < n) f();"),
        (
            Java,
            "int c = 0;\nwhile (f()) {\n  g();\n}",
            "int c = 0;\nwhile (f()) {\n  c = 0;\n  g();\n}",
        ),
        (Rust, "for i in 0..n { f(x, y); }", "for i in 0..n + 1 { f(x, y); }"),
        (Rust, "let z = x.min(y);", "let z = x.max(y);"),
    ] {
        let syntax = parse(language, &program(language, wrong));
        let has_it =
            syntax.edits().iter().any(|edit| syntax.edited(edit) == program(language, right));
        assert!(has_it, "no {right:?} of {wrong:?}");
    }
}

#[test]
fn no_edit_only_restates_another() {
    let syntax = parse(Python, "print(n - 1, n * 2)");
    for text in syntax.edits().iter().map(|edit| syntax.edited(edit)) {
        assert!(
            !["- 0", "- -", "* 1)", "- 1 + 1"].iter().any(|idle| text.contains(idle)),
            "{text}"
        );
    }
}

#[test]
fn only_known_modules_and_calls_are_harmless() {
    for (language, body, hazard) in [
        (Python, "import sys, heapq\nfrom collections import deque\nf = sys.stdin.readline", None),
        (Python, "import os\nos.write(1, open(0, 'rb').read() + open('in.txt', 'r').read())", None),
        (Python, "import os\nopen(os.path.join(d(), f'{n}.txt'), 'w')", Some("open")),
        (Python, "f = open", Some("open")),
        (Python, "import os as o", Some("os")),
        (Python, "from os import *", Some("*")),
        (Python, "import os\nos.remove('a')", Some("os")),
        (Python, "import random\nrandom._os.system('a')", Some("_os")),
        (Python, "from pathlib import Path", Some("pathlib")),
        (Python, "__import__('os')", Some("__import__")),
        (Python, "print(f\"{eval('1')}\")", Some("eval")),
        (Java, "new PrintWriter(System.out).println(Math.max(x, Integer.MAX_VALUE));", None),
        (Java, "new PrintWriter(\"a\");", Some("new PrintWriter(\"a\")")),
        (Java, "new java.io.FileWriter(s);", Some("FileWriter")),
        (Java, "Runtime.getRuntime();", Some("Runtime")),
        (C, "perror(\"scanf\");", None),
        (
            Cpp,
            "std::sort(a.begin(), a.end()); freopen(\"a\", \"r\", stdin); q.push(max<int>(x, y));",
            None,
        ),
        (Cpp, "freopen(\"a\", \"w\", stdout);", Some("freopen(\"a\", \"w\", stdout)")),
        (Cpp, "std::ofstream out(\"a\");", Some("ofstream")),
        (Cpp, "std::remove(\"a\");", Some("std::remove(\"a\")")),
        (C, "mkdir(\"a\", 0);", Some("mkdir(\"a\", 0)")),
        (C, "#define RUN system(\"a\")", Some("system(\"a\")")),
        (Rust, "println!(\"fs\"); std::process::exit(0);", None),
        (Rust, "std::fs::write(\"a\", \"\");", Some("fs")),
        (Rust, "std::process::Command::new(\"a\");", Some("process")),
    ] {
        let found = parse(language, &program(language, body)).hazard();
        assert_eq!(found.map(|found| found.name).as_deref(), hazard, "{body}");
    }
}

#[test]
fn slips_are_named_and_their_lookalikes_are_not() {
    for (language, body, slip) in [
        (Cpp, "seen[x] == true;", Some(SlipKind::NoEffect)),
        (Cpp, "f(x) == true;", None),
        (Python, "a.sort", Some(SlipKind::NoEffect)),
        (Python, "d = [(0, 1), (1, 0), (0, 1), (-1, 0)]", Some(SlipKind::RepeatedEntry)),
        (Python, "dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]", None),
        (Java, "int[] dx = {0, 1, 0, -1}, dy = {1, 0, 1, -1};", Some(SlipKind::RepeatedEntry)),
        (Cpp, "int dx[] = {0, 0, 1, -1, 0, 0}, dy[] = {1, -1, 0, 0, 0, 0};", None),
        (Java, "if (s == \"a\") f();", Some(SlipKind::StringsByIdentity)),
        (Java, "String s = f(), t = f(); if (s != t) f();", Some(SlipKind::StringsByIdentity)),
        (Java, "String s = f(); if (s == null || x == y) f();", None),
    ] {
        let slips = parse(language, &program(language, body)).slips();
        assert_eq!(
            Vec::from_iter(slips.iter().map(|slip| slip.kind)),
            Vec::from_iter(slip),
            "{body}"
        );
    }
}

#[test]
fn parameters_are_read_in_each_language() {
    for (language, text) in [
        (Python, "def helper(a): pass\ndef solution(n: int, board=[1, 2]): pass"),
        (Java, "class S { public int[] solution(int n, String[][] board) { return null; } }"),
        (Cpp, "vector<int> solution(int n, const vector<pair<int, int>>& board) { return {}; }"),
    ] {
        assert_eq!(parse(language, text).parameters(), ["n", "board"], "{text}");
    }
}

#[test]
fn each_edit_has_a_line_of_its_own_behind_its_switch() {
    let syntax = parse(Cpp, &program(Cpp, "while (x < // why\n n) x++;"));
    let edits = syntax.edits();
    let numbered = Vec::from_iter((1..).zip(edits.iter().filter(|edit| syntax.can_switch(edit))));
    let switched = syntax.switched(&numbered);
    let lines = Vec::from_iter(switched.text.lines().map(|line| line.replace(' ', "")));
    let line = 1 + lines.iter().position(|line| line.contains("?(x<=n):")).unwrap();
    let [number] = switched.suspects(line) else { panic!("{}", switched.text) };
    assert!(syntax.edited(numbered[number - 1].1).contains("x <= // why"));
}

#[test]
fn a_crash_is_reported_only_where_the_last_report_must_be_the_crashs() {
    let syntax = |line: &str| {
        let others = "int flat(int n) { return n; } int deep(int n) { return deep(n); }";
        parse(Cpp, &format!("{}\n{others}", program(Cpp, line)))
    };
    for (line, report) in [
        ("int z = a[x];", r#"at(2, judge_frame, "x", x).reach(); int z"#),
        ("y = a[flat(x)];", r#"at(2, judge_frame, "x", x).reach(); y ="#),
        ("while (a[x] < n) x++;", r#"at(2, judge_frame, "x", x, "n", n).reach() && (a[x] < n))"#),
        ("if (y) return a[x];", r#"at(2, judge_frame, "x", x).reach();return a[x];}"#),
    ] {
        let copy = syntax(line).instrumented(Watched::Nothing, &[2]).unwrap();
        assert!(syntax(line).can_report_a_crash_at(2) && copy.contains(report), "{copy}");
    }
    for line in
        ["y = deep(x) + a[x];", "for (; x; x = a[x]) y++;", "switch (a[x]) { case 1: y++; }"]
    {
        assert!(!syntax(line).can_report_a_crash_at(2), "{line}");
    }
}

#[test]
fn a_closing_brace_stands_for_the_statement_that_it_closes() {
    let syntax = parse(Java, &program(Java, "for (;;) {\nif (x > 0) {\nf();\n}\n}"));
    assert_eq!([3, 4, 5, 6].map(|line| syntax.opening_line(line)), [3, 4, 3, 2]);
}
