//! The time from a save to the counterexample, for a wrong solution of puyo in Python and in Rust.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SAVES: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let python = fs::read_to_string("tests/commands/programs/puyo.py")?.replace(">= 4", "> 4");
    let rust = fs::read_to_string("../puyo/src/main.rs")?.replace(">= POP_SIZE", "> POP_SIZE");
    for (name, source, comment) in [("mine.py", python, "#"), ("mine.rs", rust, "//")] {
        let mut times = times_to_the_verdict(name, &source, comment)?;
        times.sort();
        println!("{name}: median {:.2?}, slowest {:.2?}", times[SAVES / 2], times[SAVES - 1]);
    }
    Ok(())
}

fn times_to_the_verdict(
    name: &str,
    source: &str,
    comment: &str,
) -> Result<Vec<Duration>, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(name);
    fs::write(&file, source)?;
    let mut practice = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(["practice", "puyo"])
        .arg(&file)
        .env("GRID_JUDGE_LANG", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut lines = BufReader::new(practice.stdout.take().ok_or("no stdout")?).lines();
    let mut wait_for = |start: &str| {
        let found = lines.by_ref().map_while(Result::ok).find(|line| line.starts_with(start));
        found.ok_or(format!("practice never printed {start:?}"))
    };

    let mut times = Vec::new();
    for _ in 0..SAVES {
        wait_for("Judging on every save")?;
        let saved = Instant::now();
        // A text that was never compiled, as each of a user's is.
        fs::write(&file, format!("{source}\n{comment} {saved:?}\n"))?;
        wait_for("WA")?;
        times.push(saved.elapsed());
    }
    writeln!(practice.stdin.take().ok_or("no stdin")?, "q")?;
    practice.wait()?;
    Ok(times)
}
