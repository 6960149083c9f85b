//! The first round's edits, which need no counterexample and so can be built while one is shrunk.

use std::sync::Mutex;

use anyhow::Result;
use engine::Search;
use runner::Program;
use support::layout::clipped;
use support::{lock, say};
use syntax::Edit;

use super::confine::confine;
use super::mutants::Batch;
use super::version::Version;
use super::{too_few_inputs, MIN_INPUTS};
use crate::Note;

pub struct Opening {
    /// The user's program, kept from writing anywhere. Edits run in it, or are built like it.
    pub host: Program,
    pub version: Version,
    pub edits: Vec<Edit>,
    pub batch: Batch,
}

/// With the reason why no fix is looked for, if the user can do something about it.
pub type Refusal = Option<Note>;

/// The first round's edits, made ahead on another thread.
#[derive(Default)]
pub struct HeadStart(Mutex<Option<Opening>>);

impl HeadStart {
    /// If this comes to nothing, the search for a fix starts afresh and reports why.
    pub fn make(&self, search: &Search) {
        let mut made = lock(&self.0);
        if made.is_none() {
            *made = Opening::new(search).ok().and_then(Result::ok);
        }
    }

    /// Waits for one that is being made.
    pub(super) fn take(&self) -> Option<Opening> {
        lock(&self.0).take()
    }
}

impl Opening {
    pub fn new(search: &Search) -> Result<Result<Self, Refusal>> {
        let program = search.grader.program;
        let (Some(source), Some(version)) = (program.source(), Version::of(program)) else {
            return Ok(Err(None));
        };
        if let Some(hazard) = version.syntax.hazard() {
            let name = clipped(&hazard.name, 40);
            let line = source.line(hazard.line);
            return Ok(Err(line.map(|line| Note::new(say::unsafe_to_edit(line.place(), name)))));
        }
        if search.sources.generator().is_none() && search.files.len() < MIN_INPUTS {
            return Ok(Err(Some(too_few_inputs(search.files.len()))));
        }
        if !program.can_run_edits() {
            return Ok(Err(None));
        }
        let Some(mut host) = program.twin()? else { return Ok(Err(None)) };
        host.limits.confine = Some(confine);
        let edits = version.syntax.edits();
        let batch = Batch::together(&host, &version.syntax, &edits)?;
        Ok(Ok(Self { host, version, edits, batch }))
    }
}
