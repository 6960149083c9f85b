//! Every step of a watched array, against a record that is made without the instrumenter.

use std::process::Command;

use itertools::Itertools;

use crate::support::{run, Folder};

/// Runs a.py, and prints `a` after each line. A row and its board are both flattened.
const TRACER: &str = "import sys
def trace(frame, event, argument):
    if 'a' in scope:
        print(*[int(cell) for row in scope['a'] for cell in (row if type(row) is list else [row])])
    return trace
scope, code = {}, compile(open('a.py').read(), 'a.py', 'exec')
sys.settrace(trace)
exec(code, scope)
";

/// Each state of `a` that the replay shows in turn, as its cells with spaces between them.
fn replayed(folder: &Folder, file: &str) -> Vec<String> {
    folder.write("1.in", "");
    let shown = folder.xtask(&["show", ".", "1.in", "--program", file, "--watch", "a"]).exits(0);
    let frames = shown.stdout.rsplit_once("\nanswer:").unwrap().0.split("\nstep ").skip(1);
    let boards = frames.map(|frame| frame.split_once('\n').unwrap().1.replace(['(', ')'], " "));
    states(boards)
}

fn states<S: AsRef<str>>(boards: impl Iterator<Item = S>) -> Vec<String> {
    let states = boards.map(|board| board.as_ref().split_whitespace().join(" ")).dedup();
    let states = states.collect_vec();
    assert!(states.len() > 5, "{states:?}");
    states
}

#[test]
#[ignore = "needs Python"]
fn python_agrees_with_settrace() {
    let through_rows = "a = [[0] * 3 for _ in range(3)]
def bump(row, j): row[j] += 1
for i in range(1, 3):
    prev, cur = a[i - 1], a[i]
    for j in range(3):
        cur[j] = prev[j] + j + 2
        bump(prev, j)
for row in a:
    row.reverse()
a[0], a[2] = a[2], a[0]
a[1][:2] = [8, 9]
if a[1].sort() is None:
    a[1][-1] = 0
a = [list(row) for row in zip(*a)]
";
    let through_parameters = "def top(boss, x):
    if boss[x] != x:
        boss[x] = top(boss, boss[x])
    return boss[x]
def rotate(items):
    items.insert(0, 7)
    return items.pop()
a = [max(i - 1, 0) for i in range(7)]
top(a, 6)
rotate(a)
";
    for source in [through_rows, through_parameters] {
        let folder = Folder::new();
        folder.write("a.py", source);
        let traced = run(folder.command("python3").args(["-c", TRACER]), "").exits(0);
        assert_eq!(replayed(&folder, "a.py"), states(traced.stdout.lines()), "{source}");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_agrees_with_a_print_after_each_statement() {
    let source = "import java.util.*; public class Main { static int[][] a = new int[3][3];
static void print() { for (int[] row : a) for (int cell : row) System.out.print(cell + \" \"); System.out.println(); }
static int top(int[] boss, int x) { if (x == 0) return 4;
boss[x] = top(boss, x - 1) + 1; @ return boss[x]; }
public static void main(String[] args) { @ top(a[1], 2); @
int k = 1; for (int[] row : a) { Arrays.fill(row, -k); @ row[k++ % 3] += 9; @ }
int[] first = a[0]; a[0] = a[2]; @ first[0] = 3; @ a[2] = first; @
Arrays.sort(a[1]); @ System.arraycopy(first, 0, a[0], 1, 2); @
if (++a[1][1] < 99) { @ a = new int[3][3]; @ } } }";
    let folder = Folder::new();
    folder.write("printing/Main.java", source.replace('@', "print();"));
    folder.write("Main.java", source.replace('@', ""));
    let printed = run(folder.command("java").arg("printing/Main.java"), "").exits(0);
    assert_eq!(replayed(&folder, "Main.java"), states(printed.stdout.lines()));
}

#[test]
#[ignore = "needs g++"]
fn cpp_agrees_with_a_print_after_each_statement() {
    let source = "#include <algorithm>\n#include <cstdio>\n#include <vector>\nusing namespace std;
#define PRINT for (auto& r : a) for (int cell : r) printf(\"%d \", cell); puts(\"\");
template <class Row> void mark(Row& row, int x) { row[x] = 1 - row[x]; }
int main() { int n = 3; DECLARATION @
for (int i = 0; i < n; i++) { auto& row = a[i]; row[i] = 1; @ mark(a[2], i); @ }
fill(&a[0][0], &a[0][0] + 2, 0); @
swap(a[1][1], a[1][2]); @
auto flip = [&](int r) { a[r][0] = !a[r][0]; @ }; flip(1); flip(0);
if ((a[0][2] = 1)) { @ } }";
    let bits = source.replace("&a[0][0], &a[0][0]", "a[0].begin(), a[0].begin()");
    for source in [
        source.replace("DECLARATION", "int a[3][3] = {};"),
        source.replace("DECLARATION", "vector<vector<int>> a(n, vector<int>(n));"),
        bits.replace("DECLARATION", "vector<vector<bool>> a(n, vector<bool>(n));"),
    ] {
        let folder = Folder::new();
        folder.write("printing.cpp", source.replace('@', "PRINT"));
        folder.write("a.cpp", source.replace('@', ""));
        run(folder.command("g++").args(["printing.cpp", "-o", "printing"]), "").exits(0);
        let printed = run(&mut Command::new(folder.path("printing")), "").exits(0);
        assert_eq!(replayed(&folder, "a.cpp"), states(printed.stdout.lines()), "{source}");
    }
}
