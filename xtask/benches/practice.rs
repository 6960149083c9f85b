//! The time from a save to the counterexample, or to the line of an endless loop.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SAVES: usize = 7;

const WRONG: &str = "expected:";
const STUCK: &str = "stuck in the loop";

fn main() -> Result<(), Box<dyn Error>> {
    let read = |name: &str| fs::read_to_string(format!("tests/commands/programs/{name}"));
    let rust = fs::read_to_string("../puyo/src/main.rs")?;
    for (problem, name, source, sign) in [
        ("puyo", "wrong.py", read("puyo.py")?.replace(">= 4", "> 4"), WRONG),
        ("puyo", "wrong.rs", rust.replace(">= POP_SIZE", "> POP_SIZE"), WRONG),
        (
            "sichuan",
            "endless.py",
            read("sichuan.py")?.replace("return 'IMPOSSIBLE'", "pass"),
            STUCK,
        ),
        ("friends4", "endless.java", read("Friends4.java")?.replace("cell != '.' && ", ""), STUCK),
    ] {
        let mut times = times_until(sign, problem, name, &source)?;
        times.sort();
        println!("{name}: median {:.2?}, slowest {:.2?}", times[SAVES / 2], times[SAVES - 1]);
    }
    Ok(())
}

fn times_until(
    sign: &str,
    problem: &str,
    name: &str,
    source: &str,
) -> Result<Vec<Duration>, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(name);
    fs::write(&file, source)?;
    let mut practice = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(["practice", problem, name])
        .current_dir(&folder)
        .env("GRID_JUDGE_LANG", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut lines = BufReader::new(practice.stdout.take().ok_or("no stdout")?).lines();
    let mut wait = || {
        let found = lines.by_ref().map_while(Result::ok).find(|line| line.contains(sign));
        found.ok_or(format!("practice never printed {sign:?}"))
    };

    wait()?;
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    let mut times = Vec::new();
    for _ in 0..SAVES {
        let saved = Instant::now();
        // A text that was never compiled, as each of a user's is.
        fs::write(&file, format!("{source}\n{comment} {saved:?}\n"))?;
        wait()?;
        times.push(saved.elapsed());
    }
    writeln!(practice.stdin.take().ok_or("no stdin")?, "q")?;
    practice.wait()?;
    Ok(times)
}
