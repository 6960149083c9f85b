//! Each program hands back its arguments, so that what the judge reports as `actual` shows that
//! it was compiled, called and fed correctly.

use crate::support::{xtask, Folder};

/// The program answers `m`, `n` and the last row, which is wrong even on the smallest board.
#[track_caller]
fn assert_called(file: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    let report =
        xtask(["judge", "sichuan", &folder.write(file, source), "--random", "0", "--json"])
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
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_called("random.py", "import random\nm, n, *rows = open(0).read().split()\nprint(m, n, random.choice(rows[-1:]))");
    // A comment in CP949, as Notepad on a Korean Windows used to save it.
    assert_called("a.py", b"# \xC7\xAE\xC0\xCC\r\ndef solution(m, n, board):\r\n    print('debug')\r\n    return f'{m + 0} {n + 0} {board.pop()}'\r\n");
    assert_does_not_compile("a.py", "def solution(:");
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
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_called("a.js", "const w = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\\s+/);\nconsole.log(w[0], w[1], w.pop());");
    assert_called("a.js", "const fs = 0;\nconst solution = (m, n, board) => { console.log('debug'); return `${m + 0} ${n + 0} ${board.pop()}`; } // end");
    assert_does_not_compile("a.js", "function (");
}
