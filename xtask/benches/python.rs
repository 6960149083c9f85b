//! A judging of puyo in Python, against a loop that starts an interpreter for each case.
//!
//! With `WINDOWS_BUILD` set to a grid-judge.exe, both run under Wine, with the Python on `WINEPATH`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = "tests/commands/programs/puyo.py";
const SAMPLE: &str = "../puyo/samples/sample-1.in";
const LOOPED: u32 = 50;

fn main() -> std::io::Result<()> {
    let windows_build = std::env::var_os("WINDOWS_BUILD");
    let (python, judge): (Vec<OsString>, Vec<OsString>) = match windows_build {
        Some(build) => (vec!["wine".into(), "python".into()], vec!["wine".into(), build]),
        None => (vec!["python3".into()], vec![env!("CARGO_BIN_EXE_xtask").into()]),
    };
    let folder = tempfile::tempdir()?;
    let wrong = folder.path().join("wrong.py");
    fs::write(&wrong, fs::read_to_string(PROGRAM)?.replace(">= 4", "> 4"))?;

    let mut looped = Duration::ZERO;
    for _ in 0..LOOPED {
        looped += time(command(&python).arg(PROGRAM).stdin(File::open(SAMPLE)?), 0)?;
    }
    let per_case = looped / LOOPED;
    let judge_puyo = ["judge", "puyo", "--seed", "1", "--random", "1000"];
    // The first builds the lab.
    time(command(&judge).args(judge_puyo).arg(PROGRAM), 0)?;
    let judging = time(command(&judge).args(judge_puyo).arg(PROGRAM), 0)?;
    let report = time(command(&judge).args(judge_puyo).arg(wrong), 1)?;

    println!("a plain loop: {per_case:.1?} a case");
    println!(
        "1,000 cases: {judging:.2?}, {:.0} times the loop",
        (1000 * per_case).div_duration_f64(judging)
    );
    println!("a report with a fix: {report:.1?}");
    Ok(())
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn time(command: &mut Command, status: i32) -> std::io::Result<Duration> {
    let start = Instant::now();
    assert_eq!(command.status()?.code(), Some(status), "{command:?}");
    Ok(start.elapsed())
}
