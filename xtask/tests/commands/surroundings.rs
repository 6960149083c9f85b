//! A right program does not fail because of its user's machine, or of our own stores.

use std::path::{Path, PathBuf};

use crate::support::{files_in, run, Folder, Output, XTASK};

const PYTHON: &str = "print(2 * int(input()))";
const JAVA: &str = "public class Main { public static void main(String[] a) {
    System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";

fn judge_with(folder: &Folder, file: &str, source: &str, variables: &[(&str, &str)]) -> Output {
    folder.write(file, source);
    let mut judge = folder.command(XTASK);
    judge.args(["judge", ".", file, "--random", "30", "--seed", "1"]);
    run(judge.envs(variables.iter().copied()), "")
}

/// With one of the folders under `OTHER_VERSIONS` first.
fn path_with(version: &str) -> String {
    let versions = std::env::var("OTHER_VERSIONS").expect("OTHER_VERSIONS should be set");
    format!("{versions}/{version}/bin:{}", std::env::var("PATH").unwrap())
}

#[test]
#[ignore = "needs Python and Java"]
fn an_ides_variables_are_not_inherited() {
    let java = [("_JAVA_OPTIONS", "-Xmx256M"), ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")];
    judge_with(&Folder::doubling(), "Main.java", JAVA, &java).exits(0);
    let python = [("PYTHONIOENCODING", "cp949"), ("PYTHONSAFEPATH", "1"), ("FORCE_COLOR", "1")];
    judge_with(&Folder::problem("가\n", "가\n"), "a.py", "print(input()[0])", &python).exits(0);
    judge_with(&Folder::doubling_in_python(), "a.py", PYTHON, &python).exits(0);
}

#[test]
#[cfg(unix)]
#[ignore = "needs the oldest and the newest Python"]
fn the_oldest_and_the_newest_python() {
    for version in ["oldest", "newest"] {
        let path = path_with(version);
        let variables = [("PATH", &*path), ("FORCE_COLOR", "1")];
        let folder = Folder::doubling_in_python();
        folder.write("math.py", "raise SystemExit('a practice file')");
        let judge = |source: &str| judge_with(&folder, "a.py", source, &variables);
        judge("import math\nprint(math.floor(2 * int(input())))").exits(0);
        judge("n = int(input())\nprint([][n])").exits(1).says("at: a.py:2:");
        judge("n = int(input())\nprint(2 - n)").exits(1).says("WA");

        folder.write("a.py", "i = 5\nrow = [i for i in range(3)]\nprint(i + 1)");
        let mut show = folder.command(XTASK);
        show.args(["show", ".", "--program", "a.py", "--watch", "i"]).envs(variables);
        run(&mut show, "").exits(0).says("step line i\n 0 1 5\n\n");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs the oldest and the newest JDK"]
fn the_oldest_and_the_newest_jdk() {
    let folder = Folder::doubling_in_python();
    judge_with(&folder, "Main.java", JAVA, &[("PATH", &path_with("oldest"))]).exits(0);
    let compact = "void main() { IO.println(2 * Integer.parseInt(IO.readln())); }";
    let of_an_instance = JAVA.replace("public static void main(String[] a)", "void main()");
    for source in [compact, &of_an_instance] {
        judge_with(&folder, "Main.java", source, &[("PATH", &path_with("newest"))]).exits(0);
    }
}

#[test]
fn a_damaged_build_is_made_again() {
    let folder = Folder::doubling();
    let cache = folder.path("cache");
    let variables = [("XDG_CACHE_HOME", cache.to_str().unwrap())];
    let judge = || judge_with(&folder, "a.rs", "fn main() { println!(\"6\") }", &variables);
    judge().exits(0);
    for file in paths_in(&cache) {
        std::fs::write(file, "").unwrap();
    }
    judge().exits(0);
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let paths: Vec<_> = files_in(folder).into_iter().map(|(path, _)| path).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
#[ignore = "needs Python"]
fn a_mended_generator_takes_its_counterexample_with_it() {
    let folder = Folder::doubling_in_python();
    folder.write("a.py", "print(2 * abs(int(input())))");
    let judge = || folder.xtask(&["judge", ".", "a.py", "--no-fix", "--random", "20"]);
    folder.replace("generator.py", "(1, 1000)", "(-1000, -1)");
    judge().exits(1);
    folder.replace("generator.py", "(-1000, -1)", "(1, 1000)");
    judge().exits(0);
}

#[test]
#[ignore = "needs Python"]
fn what_is_pasted_gives_the_clean_result_or_names_its_fault() {
    let folder = Folder::new();
    let judge = |table: &str| {
        folder.write("table.txt", table);
        folder.judge("a.py", "def solution(s): return s", &["--cases", "table.txt", "--no-fix"])
    };
    for table in [
        "n\t결과\n-5\t\u{2212}5\n",
        "| n | **result** |\n|--|--|\n| 1000 | 1,000 |\n",
        "s\tresult\n\"a\\db\"\t\"a\\\\db\"\n",
        "s\tresult\n\"a b\"\t\"a\u{A0}b\"\n",
    ] {
        judge(table).exits(0);
    }
    judge("s\tresult\n1\t1\n\n입출력 예 설명\n\ns\tresult\n2\t3\n").exits(1).says("expected: 3");
    Folder::problem("1\u{A0}2\n", "3\n").judge("a.py", "print(3)", &[]).exits(2).says("U+00A0");
}

#[test]
fn an_unknown_language_of_reports_gets_a_warning() {
    let mut help = Folder::new().command(XTASK);
    help.current_dir(crate::support::repository()).args(["show", "--help"]);
    run(help.env("GRID_JUDGE_LANG", "kr"), "").exits(0).says("GRID_JUDGE_LANG");
}
