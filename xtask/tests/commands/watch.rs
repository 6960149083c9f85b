//! Watching Java and C++, and a program beside its fix.

use crate::support::Folder;

const JAVA: &str = "public class Main {
    static int[][] map = new int[101][101];
    public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt(), sum = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) map[r][c] = ++sum;
        System.out.println(sum);
    }
}";

const CPP: &str = "#include <cstdio>
int map[101][101];
int main() {
    int n, sum = 0; scanf(\"%d\", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) map[r][c] = ++sum;
    printf(\"%d\", sum);
}";

#[test]
#[ignore = "needs Java and g++"]
fn a_fixed_array_is_cropped_and_a_number_gets_a_table() {
    let folder = Folder::problem("2\n", "4\n");
    for (file, source) in [("Main.java", JAVA), ("a.cpp", CPP)] {
        folder.write(file, source);
        let show = ["show", ".", "--program", file];
        folder.xtask(&show).exits(0).says("map, line 6").says("\n 1 2\n 3 (4)\n");
        folder.xtask(&[&show[..], &["--watch", "sum"]].concat()).exits(0).says("6 3\n 4 6 4\n");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_small_array_of_no_known_size_keeps_its_unused_cells() {
    let folder = Folder::problem("1\n2 4\n", "7\n");
    let source = "public class Main { public static void main(String[] args) {
        int[][] map = new int[2][4];
        map[0][2] = 7;
        System.out.println(map[0][2]);
    } }";
    folder.write("Main.java", source);
    folder.xtask(&["show", ".", "--program", "Main.java"]).exits(0).says("0 0 (7) 0\n 0 0 0 0\n");
}

#[test]
#[ignore = "needs g++"]
fn a_native_crash_has_its_line() {
    let folder = Folder::problem("2\n", "4\n");
    folder.write("a.cpp", CPP.replace("printf(", "*(volatile int*)0 = 1; printf("));
    folder.xtask(&["show", ".", "--program", "a.cpp"]).exits(0).says("at a.cpp:7").says("3 (4)");
}

#[test]
#[ignore = "needs Java and g++"]
fn a_crash_has_the_variables_of_its_line() {
    let folder = Folder::problem("2\n", "4\n");
    for (file, source) in [("Main.java", JAVA), ("a.cpp", CPP)] {
        // With a single row, it crashes in the first column of the second, after two cells.
        let one_row = source.replace("new int[101]", "new int[1]");
        folder.write(file, one_row.replace("int map[101][101]", "int row[101], *map[101] = {row}"));
        let show = folder.xtask(&["show", ".", "--program", file]);
        show.exits(0).says(&format!("at {file}:6")).says("with r=1, c=0, sum=2");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_reports_replay_opens_where_the_fix_first_matters() {
    let folder = Folder::doubling_in_python();
    let wrong = "n = int(input())\ntotal = 0\nfor _ in range(2):\n    total -= n\nprint(total)";
    let report = folder.judge("a.py", wrong, &[]).exits(1).stdout;
    assert!(report.contains("--fixed"), "{report}");
    folder.write("b.py", wrong.replace("-=", "+="));
    folder
        .xtask(&["show", ".", "--program", "a.py", "--fixed", "b.py"])
        .exits(0)
        .says("line 4 makes total -3, and there it is 3");
}

#[test]
#[ignore = "needs Python"]
fn objects_deep_calls_and_huge_numbers_are_watched_to_the_end() {
    let folder = Folder::problem("2\n", "4\n");
    let watch = |source: &str, names: &[&str]| {
        folder.write("a.py", source);
        folder.xtask(&[&["show", ".", "--program", "a.py", "--watch"], names].concat()).exits(0)
    };
    let objects = "class Game:\n    def __init__(self):\n        self.turn = 1\n        self.turn += 1\ngames = [Game()]\nx = 4\nprint(x)";
    watch(objects, &["games"]).says("turn=2").never_says("0x");
    watch(objects, &["self.turn, x", "sample_1"]).says("step line self.turn x");
    let deep = "x = 0\ndef f(n):\n    global x\n    if n: return f(n - 1)\n    x = 10 ** 5000\nf(990)\nx = 77\nprint(4)";
    watch(deep, &["x"]).says(" 7 77\n");
}
