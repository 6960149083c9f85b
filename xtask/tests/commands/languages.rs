//! Each language as a judge runs it.

use crate::support::{xtask, Folder};

/// To show that it was compiled, called and fed correctly, the program answers `m`, `n` and the last row, which is wrong even on the smallest board.
#[track_caller]
fn assert_called(file: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    let report = xtask([
        "judge",
        "sichuan",
        &folder.write(file, source),
        "--random",
        "0",
        "--no-fix",
        "--json",
    ])
    .exits(1)
    .json();
    let words: Vec<&str> =
        report["input"].as_str().expect("it should run").split_whitespace().collect();
    assert_eq!(
        report["actual"],
        [words[0], words[1], words[words.len() - 1]].join(" "),
        "{report}"
    );
}

#[track_caller]
fn assert_does_not_compile(file: &str, source: &str) {
    let folder = Folder::new();
    xtask(["judge", "sichuan", &folder.write(file, source)])
        .exits(1)
        .says("CE compile error")
        .says(file);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    assert_called(
        "a.c",
        r#"#include <stdio.h>
        int main(void) { int m, n; char row[101]; scanf("%d %d", &m, &n); for (int i = 0; i < m; i++) scanf("%s", row); printf("%d %d %s\n", m, n, row); }"#,
    );
    assert_called(
        "a.cpp",
        r#"#include <bits/stdc++.h>
        using namespace std;
        #define int long long
        string solution(int m, int n, vector<string> board) { printf("debug"); cout << "more"; return to_string(m) + " " + to_string(n) + " " + board.back(); }
        signed main() { cout << solution(1, 2, {"BB"}); }"#,
    );
    assert_does_not_compile("a.cpp", "int main() { oops }");

    let folder = Folder::problem("1", "1");
    folder.write("lib/one.h", "#include \"inner.h\"");
    folder.write("lib/inner.h", "const int ONE = 1;");
    for source in [
        "#include <cstdio>\nint fill(int n) { volatile char cell[99] = {}; return n ? fill(n - 1) + cell[n % 99] : 1; }\nint main() { volatile char a[12 << 20]; a[9] = 0; printf(\"%d\", fill(1000000) + a[9]); }",
        "#include <set>\n#include <cstdio>\nint main() { printf(\"%d\", std::set<int>{2}.contains(2)); }",
        "#include <iterator>\n#include <cstdio>\nusing namespace std;\nint size = 1;\nint main() { printf(\"%d\", size); }",
        "#include <cstdio>\n#include \"lib/one.h\"\nint main() {\n#ifdef BOJ\nprintf(\"%d\", ONE);\n#endif\n}",
        "#include <cstdio>\n#include <sys/mman.h>\nint main() { putchar(*(char*)mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0)); }",
    ] {
        folder.judge("a.cpp", source, &[]).exits(0);
    }
    let flagged = "#include <cstdio>\nint main() { printf(\"%d\", N); }";
    folder.judge("a.cpp", flagged, &["--flags", "-DN=1"]).exits(0);
    folder.judge("a.cpp", flagged, &["--flags", "-DN=2"]).exits(1).says("actual: 2");
    folder
        .judge("a.c", "\n#include <iostream>\nint main() {}", &[])
        .exits(1)
        .says("CE")
        .says("a.c:2: <iostream> is C++");

    let opens = "#include <cstdio>\nint main() {\n#ifndef GUARD\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nint n = 0; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";
    folder.judge("a.cpp", opens, &[]).exits(1).says("a.cpp:4 opens the file input.txt");
    folder
        .judge("a.cpp", opens.replace("GUARD", "ONLINE_JUDGE"), &[])
        .exits(1)
        .never_says("input.txt");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_called("random.py", "import random\nm, n, *rows = open(0).read().split()\nprint(m, n, random.choice(rows[-1:]))");
    // A comment in CP949, as Notepad on a Korean Windows used to save it.
    assert_called("a.py", b"# \xC7\xAE\xC0\xCC\r\ndef solution(m, n, board):\r\n    print('debug')\r\n    return f'{m + 0} {n + 0} {board.pop()}'\r\n");
    assert_does_not_compile("a.py", "def solution(:");
    assert_called("a.py", "from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass P:\n    m: int\ndef solution(m, n, b): return f'{P(m).m} {n} {b[-1]}'");

    let folder = Folder::problem("1", "1");
    folder.write("helper.py", "ONE = 1");
    folder.write("heapq.py", "raise SystemExit('a practice file')");
    for source in [
        &b"import os\nprint(int(os.read(0, os.fstat(0).st_size)))"[..],
        b"import heapq, helper\nprint(helper.ONE)",
        b"# coding: cp949\n\xB4\xE4 = 1\nprint(\xB4\xE4)",
    ] {
        folder.judge("a.py", source, &[]).exits(0);
    }
    folder
        .judge("a.py", "def solution(n):\n    return 1 // 0", &[])
        .exits(1)
        .says("ZeroDivisionError")
        .says("at: a.py:2: return 1 // 0")
        .never_says("judge_");
    folder
        .judge("a.py", "import sys\nsys.stdin = open('in.txt')", &[])
        .exits(1)
        .says("a.py:2 opens the file in.txt");
    let string = folder.write("a.py", "def solution(m, n, board): return '14'");
    xtask(["judge", "friends4", &string])
        .exits(1)
        .says("WA wrong answer on sample sample-1")
        .says("actual: \"14\"");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_called("풀이.java", "\u{FEFF}package boj.gold; // 풀이\nclass Helper {}\npublic class Any { public static void main(String[] a) {
        java.util.Scanner in = new java.util.Scanner(System.in); String size = in.nextLine(), row = \"\";
        while (in.hasNext()) row = in.next();
        System.out.println(size + \" \" + row); } }");
    assert_called(
        "a.java",
        r#"class Whatever { String solution(int m, int n, String[] board) { System.out.println("debug"); return m + " " + n + " " + board[m - 1]; } }"#,
    );
    assert_does_not_compile("a.java", "class A { oops }");
    assert_called(
        "a.java",
        r#"public class Outer { class Solution { String solution(int m, int n, String[] b) { return m + " " + n + " " + b[m - 1]; } } }"#,
    );

    let folder = Folder::problem("1", "1");
    let main = |body: &str| {
        format!("public class Main {{\nstatic int f(int n) {{ return n > 0 ? f(n - 1) : Integer.parseInt(\"x\"); }}\npublic static void main(String[] a) {{ {body} }} }}")
    };
    folder.write("Helper.java", "class Helper { static int one() { return 1; } }");
    folder.judge("a.java", main("System.out.println(Helper.one());"), &[]).exits(0);
    folder
        .judge("a.java", main("f(20);"), &[])
        .exits(1)
        .says("NumberFormatException")
        .says("at: a.java:2:")
        .never_says("Judge");
    folder.judge("a.java", main("long[] all = new long[1 << 30];"), &[]).exits(1).says("MLE");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_called("a.js", "const w = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\\s+/);\nconsole.log(w[0], w[1], w.pop());");
    assert_called("a.js", "const fs = 0;\nconst solution = (m, n, board) => { console.log('debug'); return `${m + 0} ${n + 0} ${board.pop()}`; } // end");
    assert_does_not_compile("a.js", "function (");

    let folder = Folder::problem("1", "1");
    folder.write("helper.js", "exports.one = 1;");
    for source in [
        "const f = (n) => (n ? f(n - 1) + 0 : 1);\nconsole.log(f(20000));",
        "console.log(require('fs').readFileSync('./dev/stdin').toString());",
        "console.log(require('./helper').one);",
    ] {
        folder.judge("a.js", source, &[]).exits(0);
    }
    let deep = "const f = (n) =>\n  n ? f(n - 1) : n.x.y;\nfunction solution(n) { return f(3); }";
    folder
        .judge("a.js", deep, &[])
        .exits(1)
        .says("TypeError")
        .says("at: a.js:2:")
        .never_says("judge_")
        .never_says("node:internal");
}

#[test]
#[ignore = "needs Go and PyPy"]
fn go_and_pypy() {
    let folder = Folder::problem("2", "4");
    let go = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println([]int{0, 2, 4}[n]) }";
    folder.judge("a.go", go, &[]).exits(0).says("limit 3000 ms");
    folder
        .judge("a.go", go.replace(", 4", ""), &[])
        .exits(1)
        .says("index out of range")
        .says("at: a.go:3:");
    let pypy = "import sys\nprint(int(input()) * 2 * (sys.implementation.name == 'pypy'))";
    folder.judge("a.py", pypy, &["--language", "pypy3"]).exits(0).says("limit 640 MiB");
}

#[test]
fn rust_has_a_judges_stack_and_its_modules() {
    let folder = Folder::problem("", "1000000");
    folder.write("deep.rs", "pub fn fill(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box([fill(n - 1); 20])[3] + 1 } }");
    folder
        .judge(
            "a.rs",
            "mod deep;\nfn main() { println!(\"{}\", deep::fill(1_000_000)) }",
            &["--time-limit", "20"],
        )
        .exits(0);
}

#[test]
#[ignore = "needs Python"]
fn waiting_for_a_core_does_not_count() {
    let folder = Folder::problem("", "");
    let is_done = std::sync::atomic::AtomicBool::new(false);
    let spin = || {
        while !is_done.load(std::sync::atomic::Ordering::Relaxed) {
            std::hint::spin_loop()
        }
    };
    let outcome = std::thread::scope(|scope| {
        for _ in 0..4 * std::thread::available_parallelism().unwrap().get() {
            scope.spawn(spin);
        }
        let outcome = folder.judge(
            "a.py",
            "import time\nwhile time.process_time() < 0.6: pass",
            &["--time-limit", "1"],
        );
        is_done.store(true, std::sync::atomic::Ordering::Relaxed);
        outcome
    });
    outcome.exits(0);
}
