//! Programmers' signatures. Each function hands back a mix of its arguments.

use crate::support::Folder;

const ARGUMENTS: &str = r#"[[1, -2], []], 9007199254740991, True, ['뱀 "a"', "\n"], 0.5"#;
const RESULT: &str = r#"[["-2", "9007199254740991"], ["뱀 \"a\"", "\n"], ["yes"]]"#;

/// `counter` returns how often it has been called.
#[track_caller]
fn assert_any_signature(file: &str, mix: &str, counter: &str) {
    let folder = Folder::problem(ARGUMENTS, RESULT);
    folder.judge(file, mix, &[]).exits(0).never_says("globals");
    let folder = Folder::problem("[true]", "[1]");
    folder.judge(file, counter, &[]).exits(0).says("returns [1] on a first call, but [2]");
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_any_signature(
        "a.py",
        "def solution(g, big, flag, words, half):\n    return [(str(g[0][1]), str(big)), words, ['yes'] * (flag is True and half == 0.5)]",
        "calls = []\ndef solution(flags):\n    calls.append(1)\n    return [len(calls)]",
    );
    let folder = Folder::problem("1 2 x", "3");
    folder
        .judge("a.py", "def solution(a): pass", &[])
        .exits(2)
        .says("a.py is a function")
        .says("found \"x\"");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_any_signature(
        "a.js",
        "function solution(g, big, flag, words, half) { return [[`${g[0][1]}`, `${big}`], words, flag === true && half === 0.5 ? ['yes'] : []]; }",
        "let calls = 0n;\nconst solution = (flags) => [++calls];",
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    assert_any_signature(
        "a.cpp",
        "#include <string>\n#include <vector>\nusing namespace std;\n#define text oops\nvector<vector<string>> solution(vector<vector<int>> g, long long big, bool flag, const vector<string>& words, double half) {
            return {{to_string(g[0][1]), to_string(big)}, words, vector<string>(flag && half == 0.5, \"yes\")}; }",
        "#include <vector>\nlong long calls;\nstd::vector<long long> solution(std::vector<bool> flags) { return {calls += flags[0]}; }",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    assert_any_signature(
        "a.java",
        r#"class Solution { public String[][] solution(int[][] g, long big, boolean flag, java.util.List<String> words, double half) {
            return new String[][] {{"" + g[0][1], "" + big}, words.toArray(new String[0]), {flag && half == 0.5 ? "yes" : ""}}; } }"#,
        "class Solution { static long calls; public long[] solution(boolean[] flags) { return new long[] {++calls}; } }",
    );
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin() {
    assert_any_signature(
        "a.kt",
        r#"class Solution { fun solution(g: Array<IntArray>, big: Long, flag: Boolean, words: Array<String>, half: Double) =
            listOf(listOf("${g[0][1]}", "$big"), words.toList(), listOf(if (flag && half == 0.5) "yes" else "")) }"#,
        "var calls = 0\nfun solution(flags: BooleanArray) = intArrayOf(++calls)",
    );
}
