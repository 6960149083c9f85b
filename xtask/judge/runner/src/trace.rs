//! Looking inside a program, where its language's driver can.

use std::fs;

use anyhow::Result;
use tempfile::TempDir;

use crate::build::Purpose;
use crate::program::Built;
use crate::{process, Program, Request, Run};

/// What to record. `drivers/judge_trace.py` gives the form of each log.
#[derive(Clone, Copy, Debug)]
pub enum Tracer {
    /// Every few milliseconds, a line of the program's own lines on the stack, the innermost
    /// first. Python, Java and Kotlin.
    Profile,
    /// Each line that runs, at least once. Python, and a draft that has a switch on each line,
    /// which in C, C++ and Rust is a profile too, and writes `deep` before a line that runs with
    /// 32 MiB on the stack.
    Lines,

    /// Each change that an instrumented draft reports, as `drivers/judge_watch.py` logs it.
    Variables,
    /// The variables at a crash. Python, and a copy that reports reaching one line.
    Crash,
}

pub struct Traced {
    pub run: Run,
    pub log: String,
}

impl Program {
    /// `None` if the language has no such tracer.
    pub fn trace(&self, tracer: Tracer, request: Request) -> Result<Option<Traced>> {
        let Some(Built { traced, read_profile, job, home, .. }) = &self.built else {
            return Ok(None);
        };
        let is_a_copy = job.purpose != Purpose::Judged;
        let launch = match traced {
            _ if is_a_copy => &self.launch,
            Some(launch) => launch,
            None => return Ok(None),
        };
        let task = match tracer {
            Tracer::Profile => "profile",
            Tracer::Lines => "lines",
            Tracer::Variables => "watch",
            Tracer::Crash => "crash",
        };
        let folder = TempDir::new_in(home)?;
        let file = folder.path().join("log");
        let mut command = self.command(launch, request);
        command.env("GRID_JUDGE_TRACE", task).env("GRID_JUDGE_TRACE_FILE", &file);
        let run = process::run(&mut command, request.input, request.limits)?;
        let mut log = text::from_output(fs::read(file).unwrap_or_default());
        if matches!(tracer, Tracer::Profile) {
            log = read_profile(&log);
        }
        Ok(Some(Traced { run, log }))
    }
}
