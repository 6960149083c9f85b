use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::{run, xtask, xtask_command, Folder, XTASK};

const SNAKE: &str = include_str!("programs/snake.rs");
pub const DOUBLES: &str = "fn main() { let n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(); println!(\"{}\", 2 * n) }";

/// `practice`, running until it is told to quit.
struct Watching {
    child: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, args: &[&str]) -> Self {
        let mut command = folder.command(XTASK);
        command.arg("practice").args(args).env("GRID_JUDGE_LANG", "en");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Returns what was printed up to that line. The time-out is only so that a hang fails.
    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            seen += &line.unwrap_or_else(|_| panic!("no {text:?} in:\n{seen}"));
            seen.push('\n');
        }
        seen
    }

    fn press(&mut self, key: char) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{key}").unwrap();
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn a_starter_comes_with_the_rules_and_is_never_written_over() {
    let folder = Folder::new();
    let file = folder.path("new/mine.py");
    let practise = || xtask(["practice", "friends4", file.to_str().unwrap(), "--once"]);
    practise()
        .exits(1)
        .says("How many blocks have vanished")
        .says(r#"solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])"#)
        .says("Write your solution in")
        .never_says("WA")
        .never_says("overlap");
    let starter = folder.read("new/mine.py");
    assert!(starter.contains("17679\ndef solution(m, n, board):"));

    let saved_on_windows = format!("\u{FEFF}{}", starter.replace('\n', "\r\n"));
    folder.write("new/mine.py", &saved_on_windows);
    let mut in_korean = xtask_command(["practice", "friends4", file.to_str().unwrap(), "--once"]);
    run(in_korean.env("GRID_JUDGE_LANG", "ko"), "").exits(1).says("풀이를 작성하고");
    assert_eq!(folder.read("new/mine.py"), saved_on_windows);
    xtask(["practice", "sichuan", file.to_str().unwrap(), "--once"])
        .says("that it is for friends4");
}

#[test]
fn the_problems_are_listed_in_order_and_a_call_is_an_input() {
    xtask(["practice"]).exits(0).says("17679\n puyo Puyo Puyo BOJ 11559\n snake 뱀 BOJ 3190");
    let call = r#"solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])"#;
    xtask(["show", "사천성"]).exits(0);
    xtask(["show", "17679", call]).exits(0).says("answer: 14");
    run(&mut xtask_command(["show", "friends4", "-"]), call).exits(0).says("answer: 14");
}

#[test]
fn what_cannot_be_practised_in_is_refused_and_not_created() {
    let folder = Folder::doubling();
    let before = folder.files();
    folder.xtask(&["practice", ".", "notes.txt"]).exits(2).says("notes.txt is not a .rs");
    folder.xtask(&["practice", "."]).exits(2).says("name the file to practise in");
    folder.xtask(&["practice", "absent", "a.py"]).exits(2).says("absent");
    assert!(folder.files() == before);
    folder.write("a.py", "");
    folder.xtask(&["practice", "a.py"]).exits(2).says("name its problem first");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn every_starter_compiles_and_runs_in_its_sites_form() {
    for (problem, entry) in [("friends4", "function"), ("sichuan", "function"), ("puyo", "stdin")] {
        let folder = Folder::new();
        for name in ["a.py", "Main.java", "a.cpp"] {
            let path = folder.path(name);
            let file = path.to_str().unwrap();
            xtask(["practice", problem, file, "--once"]).exits(1);
            let report =
                xtask(["judge", problem, file, "--json", "--no-fix", "--random", "0"]).json();
            assert_eq!([&report["verdict"], &report["entry"]], ["WA", entry], "{problem} {name}");
        }
    }
}

#[test]
fn hints_give_away_one_thing_at_a_time() {
    let folder = Folder::new();
    let practise = |more: &[&str]| {
        let args = ["practice", "snake", "mine.rs", "--once", "--seed", "1", "--random", "100"];
        run(xtask_command([&args, more].concat()).current_dir(folder.path("")), "").exits(1)
    };
    folder.write("mine.rs", SNAKE.replace("body.len();", "body.len() - 1;"));
    practise(&[]).says("expected:").never_says("tail").never_says("Hint").never_says("fix:");
    practise(&["--hint"]).says("moves the tail before the head").never_says("deque");
    practise(&["--hint"]).says("cells in a deque").never_says("fix:");
    practise(&["--hint"]).says("+ let solid = body.len();").never_says("clue:");

    // Another failure starts from the least again, and no known mistake fits this one.
    folder.write("mine.rs", SNAKE.replace("\"{second}\"", "\"{}\", second.min(20)"));
    practise(&["--hint"])
        .says("None of the known mistakes")
        .says("The order within a second")
        .never_says("clue:");
}

#[test]
fn every_save_is_judged_and_ends_the_run_before_it() {
    let folder = Folder::doubling();
    let mut practice =
        Watching::start(&folder, &[".", "mine.rs", "--time-limit", "1000", "--no-fix"]);
    practice.wait_for("Write your solution");

    folder.write("mine.rs", DOUBLES.replace("2 * n", "3 * n"));
    practice.wait_for("actual:   9");

    let started = folder.path("started");
    folder.write(
        "mine.rs",
        format!(
            "fn main() {{ std::fs::write({started:?}, \"\"); loop {{ std::thread::park() }} }}"
        ),
    );
    while !started.exists() {
        std::thread::sleep(Duration::from_millis(20));
    }
    folder.write("mine.rs.tmp", DOUBLES);
    fs::rename(folder.path("mine.rs.tmp"), folder.path("mine.rs")).unwrap();
    let said = practice.wait_for("paste mine.rs");
    assert!(!said.contains("TLE"), "{said}");

    practice.press('i');
    writeln!(practice.child.stdin.as_ref().unwrap(), "21\n").unwrap();
    practice.wait_for("actual:   42");
    practice.press('h');
    practice.wait_for("has no lesson");
    practice.press('q');
    assert!(practice.child.wait().unwrap().success());
}
