//! Running a program that may loop, flood, ignore its input or leave children behind.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::interrupt::{self, TICK};
use crate::platform::{self, Event, Memory, Running};

/// How much of the end of stderr is kept.
const STDERR_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
}

impl Limits {
    /// For compilers and test runners, which should only never hang.
    pub const TOOL: Self =
        Self { time: Duration::from_secs(120), memory_bytes: 4 << 30, output_bytes: 16 << 20 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub memory: Memory,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// The last `lines` lines of stderr.
    pub fn last_words(&self, lines: usize) -> String {
        self.stderr.trim().lines().tail(lines).join("\n")
    }
}

/// A command that can be started many times, from many threads.
#[derive(Clone, Debug)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub folder: Option<PathBuf>,
}

impl Launch {
    pub fn of(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), args: Vec::new(), folder: None }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// Prepares the environment that programs inherit. Call it before any thread starts.
pub fn tidy_environment(target_folder: &Path) {
    // A backtrace would push the message of a panic off the end of stderr.
    env::set_var("RUST_BACKTRACE", "0");
    // `cargo run` adds these, and every program would search them for its C library.
    let paths = env::var_os(platform::LIBRARY_PATH).unwrap_or_default();
    let rustup = env::var_os("RUSTUP_HOME");
    let is_cargos = |path: &PathBuf| {
        // Elsewhere, as under conda, Rust shares this folder with libraries that programs need.
        let is_rustups = rustup.as_ref().is_some_and(|home| path.starts_with(home));
        path.starts_with(target_folder)
            || (is_rustups && path.join("rustlib").is_dir())
            || path.iter().any(|part| part == "rustlib")
    };
    match env::join_paths(env::split_paths(&paths).filter(|path| !is_cargos(path))) {
        Ok(own) if !own.is_empty() => env::set_var(platform::LIBRARY_PATH, own),
        _ => env::remove_var(platform::LIBRARY_PATH),
    }
}

pub fn run(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    /// How long a process that is out of our reach may go on holding the pipes.
    const PATIENCE_WITH_PIPES: Duration = Duration::from_secs(1);

    interrupt::catch();
    interrupt::check()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut running = Running::start(command, input.as_bytes())
        .with_context(|| format!("cannot start {}", command.get_program().to_string_lossy()))?;
    let start = Instant::now();

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let (mut exit, mut cut_short, mut next_look) = (None, None, start + TICK);
    let mut strays_killed: Option<Instant> = None;
    loop {
        match running.next_event(TICK)? {
            Event::Stdout(bytes) if stdout.len() <= limits.output_bytes => stdout.extend(bytes),
            Event::Stdout(_) | Event::Nothing => {}
            Event::Stderr(bytes) => {
                stderr.extend(bytes);
                stderr.drain(..stderr.len().saturating_sub(STDERR_BYTES));
            }
            Event::Exited(status, memory) => {
                exit = Some((status, memory, Instant::now()));
                next_look = Instant::now() + TICK;
            }
            Event::Finished => break,
        }
        if Instant::now() < next_look {
            continue;
        }
        next_look = Instant::now() + TICK;
        match (exit, strays_killed) {
            (Some(_), Some(at)) if at.elapsed() > PATIENCE_WITH_PIPES => break,
            (Some(_), Some(_)) => {}
            (Some(_), None) => {
                platform::kill_strays();
                strays_killed = Some(Instant::now());
            }
            (None, _) => {
                let memory = running.resident_memory();
                cut_short = cut_short.or(exceeded(limits, start.elapsed(), memory, stdout.len()));
                if cut_short.is_some() || interrupt::check().is_err() {
                    running.kill();
                }
            }
        }
    }
    interrupt::check()?;

    let (status, memory, at) = exit.context("lost track of the program")?;
    let (time, peak) = (at - start, if let Memory::Exactly(bytes) = memory { bytes } else { 0 });
    let end =
        cut_short.or(exceeded(limits, time, peak, stdout.len())).unwrap_or(End::Exited(status));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Run { end, stdout: text(&stdout), stderr: text(&stderr), time, memory })
}

fn exceeded(limits: Limits, time: Duration, memory: u64, output: usize) -> Option<End> {
    if output > limits.output_bytes {
        Some(End::TooMuchOutput)
    } else if memory > limits.memory_bytes {
        Some(End::OutOfMemory)
    } else {
        (time > limits.time).then_some(End::OutOfTime)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_child_that_holds_the_pipes_ends_with_the_run() {
        // In the program's group, in a group of its own, and in a session of its own.
        for wrapper in ["", "timeout 600", "setsid"] {
            let folder = tempfile::tempdir().unwrap();
            let script = format!(
                "{wrapper} sh -c 'echo $$ >id; exec sleep 600' & until [ -s id ]; do :; done; cat id"
            );
            let mut shell = Command::new("sh");
            let run = run(shell.args(["-c", &script]).current_dir(&folder), "", Limits::TOOL);
            let id: u32 = run.unwrap().stdout.trim().parse().unwrap();
            let command = std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            assert!(command.is_empty(), "the child under {wrapper:?} lives on");
        }
    }
}
