//! How long a report takes on a folder whose programs are built, in Java, C++ and Python.
//!
//! With `BASELINE` set to another build of the judge, that one is measured in the same run.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAMS: &str = "benches/puyo";
/// Each with the text to replace. No small edit brings back a call that is gone.
const VERSIONS: [(&str, &str, &str); 3] =
    [("right", "", ""), ("a slip", ">= 4", "> 4"), ("no fall", "    fall()", "    inside(0, 0)")];

fn main() -> io::Result<()> {
    let ours = ("this build", env!("CARGO_BIN_EXE_xtask").to_owned());
    let baseline = std::env::var("BASELINE").ok().map(|judge| ("the baseline", judge));
    for (name, judge) in baseline.into_iter().chain([ours]) {
        println!("{name}");
        let home = tempfile::tempdir()?;
        let problem = home.path().join("problem");
        fs::create_dir(&problem)?;
        for file in ["generator.py", "correct.cpp"] {
            fs::copy(Path::new(PROGRAMS).join(file), problem.join(file))?;
        }
        measure(&judge, home.path(), "problem/correct.cpp")?;
        for file in ["Main.java", "mine.cpp", "mine.py"] {
            let source = fs::read_to_string(Path::new(PROGRAMS).join(file))?;
            for (version, old, new) in VERSIONS {
                fs::write(home.path().join(file), source.replace(old, new))?;
                println!("  {file:9}  {version:7}  {}", measure(&judge, home.path(), file)?);
            }
        }
        println!("  one plain compilation of Main.java: {:.2?}", javac(home.path())?);
    }
    Ok(())
}

fn javac(home: &Path) -> io::Result<Duration> {
    let start = Instant::now();
    assert!(Command::new("javac").arg("Main.java").current_dir(home).status()?.success());
    Ok(start.elapsed())
}

fn measure(judge: &str, home: &Path, file: &str) -> io::Result<String> {
    let start = Instant::now();
    let mut child = Command::new(judge)
        .args(["judge", "problem", file, "--forget"])
        .current_dir(home)
        .env("XDG_CACHE_HOME", home.join("cache"))
        .env("GRID_JUDGE_LANG", "en")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut findings = String::new();
    for line in BufReader::new(child.stdout.take().expect("it is piped")).lines() {
        let line = line?;
        if line.starts_with("expected:") {
            findings += &format!(", the counterexample at {:.1?}", start.elapsed());
        } else if line.starts_with("fix:") {
            findings += ", a fix";
        } else if line.contains("time ran out") {
            findings += ", out of time";
        }
    }
    assert!(matches!(child.wait()?.code(), Some(0 | 1)), "{file} was not judged");
    Ok(format!("{:.1?}{findings}", start.elapsed()))
}
