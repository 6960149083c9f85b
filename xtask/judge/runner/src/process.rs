//! One run in a fresh process, of a program that may loop, flood or leave children behind.
//!
//! Its three streams are files, as on a judge.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use support::interrupt::{self, TICK};
use support::{parallel, pattern, say, Message};

use crate::clock::Clock;
use crate::platform::{self, Memory, Running};

/// Shared by whatever starts or runs, and held alone to time a program or to kill strays.
static RUNNING: RwLock<()> = RwLock::new(());

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of computing and sleeping. Waiting for a core does not count.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// So much of stderr is kept, half from its start and half from its end.
    pub stderr_bytes: u64,
    pub confine: Option<Confine>,
}

/// Keeps the calling thread, and what it starts, from writing outside a folder.
pub type Confine = fn(&Path);

impl Limits {
    /// For compilers and test runners, which should only never hang.
    pub const TOOL: Self = Self {
        time: Duration::from_secs(180),
        memory_bytes: 4 << 30,
        output_bytes: 16 << 20,
        stderr_bytes: 128 << 10,
        confine: None,
    };

    pub fn of_judge(time_ms: u32, memory_mb: u32) -> Self {
        Self {
            time: Duration::from_millis(time_ms.into()),
            memory_bytes: u64::from(memory_mb) << 20,
            output_bytes: 1 << 20,
            ..Self::TOOL
        }
    }

    pub(crate) fn exceeded_by(&self, time: Duration, memory: u64, output: u64) -> Option<End> {
        if output > self.output_bytes {
            Some(End::TooMuchOutput)
        } else if memory > self.memory_bytes {
            Some(End::OutOfMemory)
        } else if time > self.time {
            Some(End::OutOfTime)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    /// With this status, in a warm run.
    Returned(i32),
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
    /// Known of a fresh run only.
    pub has_read_stdin: bool,
}

impl Run {
    pub fn status(&self) -> Option<i32> {
        match self.end {
            End::Exited(status) => status.code(),
            End::Returned(status) => Some(status),
            End::OutOfTime | End::OutOfMemory | End::TooMuchOutput => None,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.status() == Some(0)
    }

    /// Whether an edit was stopped for going round too often.
    pub fn is_out_of_passes(&self) -> bool {
        self.stderr.contains("#out of passes#")
    }

    pub fn was_warm(&self) -> bool {
        matches!(self.end, End::Returned(_))
    }

    /// Such as `exit status: 1` or `signal: 11 (SIGSEGV)`, if it ended by itself. A C++
    /// exception is named, since its status does not tell it from any other abort.
    pub fn exit_status(&self) -> Option<String> {
        match self.end {
            End::Exited(status) => Some(match self.exception() {
                Some(exception) => format!("{status}, {exception}"),
                None => status.to_string(),
            }),
            End::Returned(status) => Some(format!("exit status: {status}")),
            End::OutOfTime | End::OutOfMemory | End::TooMuchOutput => None,
        }
    }

    /// With its message, as GCC's and Clang's libraries print it.
    fn exception(&self) -> Option<String> {
        let uncaught = pattern(
            r"throwing an instance of '(.+)'(?:\s+what\(\):\s*(.*\S))?|uncaught exception of type (.*\S)",
        );
        let found = uncaught.captures(&self.stderr)?;
        Some(found.iter().skip(1).flatten().map(|part| part.as_str()).join(": "))
    }

    /// Completes "the program ...".
    pub fn ending(&self) -> Message {
        match self.end {
            End::Exited(_) | End::Returned(_) => {
                say::ended_with(self.exit_status().unwrap_or_default())
            }
            End::OutOfTime => say::was_stopped(format!("{:.1}", self.time.as_secs_f64())),
            End::OutOfMemory => say::ran_out_of_memory(),
            End::TooMuchOutput => say::printed_too_much(),
        }
    }

    pub fn stderr_tail(&self, lines: usize) -> String {
        self.stderr.trim().lines().tail(lines).join("\n")
    }
}

/// How the bytes that a process wrote become text.
type Decoder = fn(Vec<u8>) -> String;

pub fn run(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    run_beside_others(command, input, limits, text::from_output)
}

/// For a compiler, which writes in the system's encoding.
pub fn run_tool(command: &mut Command) -> Result<Run> {
    // Each error may name an edit to drop.
    let limits = Limits { stderr_bytes: 4 << 20, ..Limits::TOOL };
    run_beside_others(command, "", limits, |bytes| text::decode(&bytes))
}

fn run_beside_others(
    command: &mut Command,
    input: &str,
    limits: Limits,
    decode: Decoder,
) -> Result<Run> {
    let run = beside_others(|| watch(command, input, limits, decode));
    if platform::has_strays() {
        kill_strays();
    }
    run
}

/// Waits until nothing else of ours runs.
pub(crate) fn run_alone(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    let _alone = RUNNING.write().unwrap_or_else(PoisonError::into_inner);
    watch(command, input, limits, text::from_output)
}

/// Waits until no program runs, then ends whatever programs have left behind.
pub fn kill_strays() {
    let _alone = RUNNING.write().unwrap_or_else(PoisonError::into_inner);
    platform::kill_strays();
}

pub(crate) fn beside_others<T>(work: impl FnOnce() -> T) -> T {
    let _shared = RUNNING.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(crate) fn start(command: &mut Command, confine: Option<Confine>) -> Result<Running> {
    interrupt::catch();
    interrupt::check()?;
    let started = match confine.zip(command.get_current_dir().map(Path::to_owned)) {
        // On a thread of its own, since that cannot be undone.
        Some((confine, home)) => parallel::apart(|| {
            confine(&home);
            Running::start(command)
        }),
        None => Running::start(command),
    };
    started.with_context(|| say::cannot_start(&*command.get_program().to_string_lossy()))
}

fn watch(command: &mut Command, input: &str, limits: Limits, decode: Decoder) -> Result<Run> {
    let mut stdin = tempfile::tempfile()?;
    let mut stdout = tempfile::tempfile()?;
    let mut stderr = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut running = start(command, limits.confine)?;

    let mut clock = Clock::start();
    let mut peak = 0;
    let mut stopped = None;
    let mut next_look = TICK;
    while stopped.is_none() && !running.has_ended()? {
        // A short program is not kept waiting, and a long one is seldom disturbed.
        let elapsed = clock.elapsed();
        thread::sleep((elapsed / 10).clamp(Duration::from_micros(100), TICK));
        if elapsed >= next_look {
            next_look = elapsed + TICK;
            interrupt::check()?;
            let usage = running.usage();
            peak = usage.memory.max(peak);
            stopped = limits.exceeded_by(clock.read(usage), peak, stdout.metadata()?.len());
            bound(&mut stderr, limits.stderr_bytes)?;
        }
    }
    let exit = running.finish()?;
    let time = clock.total(exit.cpu);
    let memory = exit.memory.or_higher(Memory::exactly(peak));
    let exceeded = limits.exceeded_by(time, memory.at_least, stdout.metadata()?.len());
    Ok(Run {
        end: stopped.or(exceeded).unwrap_or(End::Exited(exit.status)),
        stdout: decode(read(&mut stdout, 0, limits.output_bytes)?),
        stderr: start_and_end(&mut stderr, limits.stderr_bytes, decode)?,
        time,
        memory,
        // The program shares the file's position.
        has_read_stdin: stdin.stream_position()? > 0,
    })
}

/// Cuts a flood back to its start. The program shares the file's position, and writes on there.
fn bound(stderr: &mut File, kept: u64) -> io::Result<()> {
    if stderr.metadata()?.len() > kept + (64 << 20) {
        stderr.seek(SeekFrom::Start(kept))?;
        stderr.set_len(kept)?;
    }
    Ok(())
}

pub(crate) fn start_and_end(file: &mut File, kept: u64, decode: Decoder) -> io::Result<String> {
    let len = file.metadata()?.len();
    if len <= kept {
        return Ok(decode(read(file, 0, kept)?));
    }
    let half = kept / 2;
    let start = decode(read(file, 0, half)?);
    let end = decode(read(file, len - half, half)?);
    // Whole lines and, where there are any, whole blocks.
    let start = start.rsplit_once("\n\n").or(start.rsplit_once('\n')).map_or(&*start, |cut| cut.0);
    let end = end.split_once('\n').map_or(&*end, |cut| cut.1);
    Ok(format!("{start}\n\n... more output is left out\n\n{end}"))
}

pub(crate) fn read(file: &mut File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
