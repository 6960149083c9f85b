//! Looking inside a program, where its language's driver can.

use std::fs;
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use crate::program::Built;
use crate::{process, Limits, Program, Request, Run};

/// What to record. `drivers/judge_trace.py` gives the form of each log.
#[derive(Clone, Copy, Debug)]
pub enum Tracer<'a> {
    /// Every few milliseconds, a line of the program's own lines on the stack, the innermost
    /// first. Python, Java and Kotlin.
    Profile,
    /// The line that printed each piece of stdout. Python.
    Prints,
    /// Each change of these variables or, with none named, of every two-dimensional list. Python.
    Watch(&'a [String]),
}

pub struct Traced {
    pub run: Run,
    pub log: String,
}

impl Program {
    /// `None` if the language has no such tracer.
    pub fn trace(&self, tracer: Tracer, request: Request) -> Result<Option<Traced>> {
        let Some(Built { traced: Some(launch), read_profile, .. }) = &self.built else {
            return Ok(None);
        };
        let task = match tracer {
            Tracer::Profile => "profile".into(),
            Tracer::Prints if self.abilities.traces_prints => "prints".into(),
            Tracer::Watch(names) if self.abilities.watches_variables => {
                format!("watch {}", names.join(" "))
            }
            Tracer::Prints | Tracer::Watch(_) => return Ok(None),
        };
        let folder = TempDir::new()?;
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

    /// Small edits of `text`, a line of JSON each, as `drivers/judge_edits.py` lists them.
    /// `None` if the language has no driver for that.
    pub fn list_edits(&self, text: &str) -> Result<Option<String>> {
        let Some(editor) = self.built.as_ref().and_then(|built| built.editor.as_ref()) else {
            return Ok(None);
        };
        let limits = Limits { time: Duration::from_secs(20), ..Limits::TOOL };
        let run = process::run(&mut editor.command(), text, limits)?;
        Ok(run.succeeded().then_some(run.stdout))
    }
}
