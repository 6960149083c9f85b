//! One run in a fresh process, of a program that may loop, flood or leave children behind.
//!
//! Its three streams are files, as on a judge.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::platform::{self, Memory, Running, Usage};
use crate::interrupt::{self, TICK};

/// Shared by whatever starts or runs, and held alone to time a program or to kill strays.
static STAGE: RwLock<()> = RwLock::new(());

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of computing and sleeping. Waiting for a core does not count.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// So much of stderr is kept, half from its start and half from its end.
    pub stderr_bytes: u64,
}

impl Limits {
    /// For compilers and test runners, which should only never hang.
    pub const TOOL: Self = Self {
        time: Duration::from_secs(180),
        memory_bytes: 4 << 30,
        output_bytes: 16 << 20,
        stderr_bytes: 128 << 10,
    };

    pub fn of_judge(time_ms: u32, memory_mb: u32) -> Self {
        let (time, memory_bytes) =
            (Duration::from_millis(time_ms.into()), u64::from(memory_mb) << 20);
        Self { time, memory_bytes, output_bytes: 1 << 20, ..Self::TOOL }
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

    /// Completes "the program ...".
    pub fn ending(&self) -> String {
        match self.end {
            End::Exited(status) => format!("ended with {status}"),
            End::Returned(status) => format!("ended with exit status: {status}"),
            End::OutOfTime => format!("was stopped after {:.1} s", self.time.as_secs_f64()),
            End::OutOfMemory => "ran out of memory".into(),
            End::TooMuchOutput => "printed too much".into(),
        }
    }

    /// The last `lines` lines of stderr.
    pub fn last_words(&self, lines: usize) -> String {
        self.stderr.trim().lines().tail(lines).join("\n")
    }
}

pub fn run(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    let run = beside_others(|| watch(command, input, limits));
    if platform::has_strays() {
        kill_strays();
    }
    run
}

/// Waits until nothing else of ours runs.
pub fn run_alone(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    let _alone = STAGE.write().unwrap_or_else(PoisonError::into_inner);
    watch(command, input, limits)
}

/// Waits until no program runs, then ends whatever programs have left behind.
pub fn kill_strays() {
    let _alone = STAGE.write().unwrap_or_else(PoisonError::into_inner);
    platform::kill_strays();
}

pub(super) fn beside_others<T>(work: impl FnOnce() -> T) -> T {
    let _shared = STAGE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(super) fn start(command: &mut Command) -> Result<Running> {
    interrupt::catch();
    interrupt::check()?;
    Running::start(command)
        .with_context(|| format!("cannot start {}", command.get_program().to_string_lossy()))
}

fn watch(command: &mut Command, input: &str, limits: Limits) -> Result<Run> {
    let (mut stdin, mut stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut stderr = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut running =
        start(command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?))?;

    let (mut clock, mut peak, mut cut_short) = (Clock::start(), 0, None);
    let mut next_look = TICK;
    while cut_short.is_none() && !running.has_ended()? {
        // A short program is not kept waiting, and a long one is seldom disturbed.
        let elapsed = clock.started.elapsed();
        thread::sleep((elapsed / 10).clamp(Duration::from_micros(100), TICK));
        if elapsed >= next_look {
            next_look = elapsed + TICK;
            interrupt::check()?;
            let usage = running.usage();
            peak = usage.memory.max(peak);
            cut_short = exceeded(limits, clock.read(usage), peak, stdout.metadata()?.len());
            bound(&mut stderr, limits.stderr_bytes)?;
        }
    }
    let exit = running.finish()?;
    let time = clock.counting(exit.cpu.max(clock.cpu));
    let memory = exit.memory.or_higher(Memory::exactly(peak));
    let over = cut_short.or(exceeded(limits, time, memory.at_least, stdout.metadata()?.len()));
    Ok(Run {
        end: over.unwrap_or(End::Exited(exit.status)),
        stdout: text(&mut stdout, 0, limits.output_bytes)?,
        stderr: start_and_end(&mut stderr, limits.stderr_bytes)?,
        time,
        memory,
    })
}

/// Counts the time that a program computes or sleeps.
struct Clock {
    started: Instant,
    cpu: Duration,
    last_awake: Instant,
    asleep: Duration,
}

impl Clock {
    /// Even on a busy machine, a program that wants a core gets some within this time.
    const SLEEP: Duration = Duration::from_millis(300);

    fn start() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { started: now, cpu: zero, last_awake: now, asleep: zero }
    }

    fn read(&mut self, usage: Usage) -> Duration {
        if usage.wants_a_core || usage.cpu > self.cpu {
            (self.cpu, self.last_awake) = (usage.cpu.max(self.cpu), Instant::now());
        } else if self.last_awake.elapsed() >= Self::SLEEP {
            self.asleep += std::mem::replace(&mut self.last_awake, Instant::now()).elapsed();
        }
        self.counting(self.cpu)
    }

    /// Threads side by side count once. However a program idles, its time does run out.
    fn counting(&self, cpu: Duration) -> Duration {
        let elapsed = self.started.elapsed();
        (cpu + self.asleep).clamp(elapsed.saturating_sub(Duration::from_secs(10)) / 20, elapsed)
    }
}

pub(super) fn exceeded(limits: Limits, time: Duration, memory: u64, output: u64) -> Option<End> {
    if output > limits.output_bytes {
        Some(End::TooMuchOutput)
    } else if memory > limits.memory_bytes {
        Some(End::OutOfMemory)
    } else {
        (time > limits.time).then_some(End::OutOfTime)
    }
}

/// Cuts a flood back to its start. The program shares the file's position, and writes on there.
fn bound(stderr: &mut File, kept: u64) -> io::Result<()> {
    if stderr.metadata()?.len() > kept + (64 << 20) {
        stderr.seek(SeekFrom::Start(kept))?;
        stderr.set_len(kept)?;
    }
    Ok(())
}

pub(super) fn start_and_end(file: &mut File, kept: u64) -> io::Result<String> {
    let (len, half) = (file.metadata()?.len(), kept / 2);
    if len <= kept {
        return text(file, 0, kept);
    }
    let (start, end) = (text(file, 0, half)?, text(file, len - half, half)?);
    // Whole lines and, where there are any, whole blocks.
    let start = start.rsplit_once("\n\n").or(start.rsplit_once('\n')).map_or(&*start, |cut| cut.0);
    let end = end.split_once('\n').map_or(&*end, |cut| cut.1);
    Ok(format!("{start}\n\n... more output is left out\n\n{end}"))
}

pub(super) fn text(file: &mut File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into()))
}
