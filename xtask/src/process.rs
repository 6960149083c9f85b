//! Running a program that may loop, flood, ignore its input or leave children behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::interrupt::{self, TICK};
use crate::platform::{self, Memory};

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
        command.args(&self.args).env("RUST_BACKTRACE", "0");
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exited(io::Result<(ExitStatus, Memory)>, Instant),
}

pub fn run(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    interrupt::catch();
    interrupt::check()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = platform::spawn_tree(command)
        .with_context(|| format!("cannot start {}", command.get_program().to_string_lossy()))?;
    let (id, start) = (child.id(), Instant::now());

    // None of these threads is joined: a process that we cannot reach may hold a pipe open.
    let (sender, events) = mpsc::sync_channel(16);
    let (mut stdin, input) = (child.stdin.take().context("no stdin")?, input.to_owned());
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    forward(child.stdout.take().context("no stdout")?, Event::Stdout, sender.clone());
    forward(child.stderr.take().context("no stderr")?, Event::Stderr, sender.clone());
    thread::spawn(move || {
        let exited = Event::Exited(platform::wait(child), Instant::now());
        platform::clear_up_after(id);
        _ = sender.send(exited);
    });
    let run = watch(id, start, &events, limits);
    interrupt::check()?;
    run
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(event(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}

/// Collects events until the program has exited and its pipes have closed.
fn watch(id: u32, start: Instant, events: &Receiver<Event>, limits: Limits) -> Result<Run> {
    const PATIENCE_WITH_PIPES: Duration = Duration::from_secs(1);
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let (mut exit, mut cut_short, mut next_look) = (None, None, start + TICK);
    loop {
        match events.recv_timeout(TICK) {
            Ok(Event::Stdout(bytes)) if stdout.len() <= limits.output_bytes => stdout.extend(bytes),
            Ok(Event::Stdout(_)) | Err(mpsc::RecvTimeoutError::Timeout) => {}
            Ok(Event::Stderr(bytes)) => {
                stderr.extend(bytes);
                stderr.drain(..stderr.len().saturating_sub(STDERR_BYTES));
            }
            Ok(Event::Exited(result, at)) => exit = Some((result?, at)),
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
        if Instant::now() < next_look {
            continue;
        }
        next_look = Instant::now() + TICK;
        match exit {
            Some((_, at)) if at.elapsed() > PATIENCE_WITH_PIPES => break,
            Some(_) => platform::kill_daemons(),
            None => {
                let memory = platform::resident_memory(id);
                cut_short = cut_short.or(exceeded(limits, start.elapsed(), memory, stdout.len()));
                if cut_short.is_some() || interrupt::check().is_err() {
                    platform::kill_tree(id);
                }
            }
        }
    }

    let ((status, memory), at) = exit.context("lost track of the program")?;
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
