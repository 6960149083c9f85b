//! From a failure to what the report tells of it: its files, its explanation and its replay.

use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::samples::FreeName;
use engine::{path_argument, Entry, Failure, Grader, Origin, Search};
use explain::{Explainer, Explanation};
use runner::{Build, Program};
use support::{files, Message};

use super::{or_warn, Judging};
use crate::report::{Counterexample, KeptFix};

/// Nobody steps through a larger input.
const MAX_REPLAY_BYTES: usize = 256 << 10;

impl Judging<'_> {
    pub(super) fn counterexample(
        &self,
        failure: Failure,
        save_as: Option<FreeName>,
        warnings: &mut Vec<Message>,
    ) -> Result<Counterexample> {
        let Failure { case, first, attempt, .. } = &failure;
        let is_saved = save_as.is_some();
        let file = match save_as {
            Some(name) => Some(name.save(&case.input, attempt.expected.as_deref())?),
            None => or_warn(self.keep(&failure), warnings),
        };
        let is_answered_by_a_run = case.origin != Origin::AnswerFile && case.answer.is_some();
        let trusted = match &self.problem.roles.trusted {
            Some(script) if is_answered_by_a_run => Some(script.path.clone()),
            _ => None,
        };
        let is_cut = first.input != case.input;
        let first_file = if is_cut && !self.problem.has_lab() && !first.origin.is_stored() {
            or_warn(self.artifacts.keep(&first.input, first.answer.as_deref()), warnings)
        } else {
            None
        };
        Ok(Counterexample {
            first_file,
            hidden_file: None,
            trusted,
            is_trusted_slow_too: case.answer.is_none() && self.ready.sources.has_oracle(),
            replay: self.replay_command(&failure, file.as_deref(), self.judged_source()),
            explanation: Explanation::default(),
            fix: None,
            file,
            is_saved,
            failure,
        })
    }

    fn keep(&self, failure: &Failure) -> Result<PathBuf> {
        let case = &failure.case;
        let file = self.artifacts.keep(&case.input, failure.attempt.expected.as_deref())?;
        // A cut is our invention, and next time nothing would show that a real input failed first.
        let is_our_cut = matches!(case.origin, Origin::Cut(_)) && !self.problem.has_lab();
        let again = if is_our_cut { &failure.first } else { case };
        // The others come again by themselves.
        let is_random = !again.origin.is_stored() && !matches!(again.origin, Origin::Extreme(_));
        if failure.stands() && is_random {
            let kept = self.artifacts.keep(&again.input, again.answer.as_deref())?;
            self.artifacts.remember(&kept, again.origin.basis())?;
        }
        self.artifacts.prune();
        Ok(file)
    }

    fn judged_source(&self) -> Option<&Path> {
        match &self.args.source {
            None if self.args.command.is_empty() => self.problem.own_source(),
            named => named.as_deref(),
        }
    }

    /// `file` holds the failure's input.
    fn replay_command(
        &self,
        failure: &Failure,
        file: Option<&Path>,
        source: Option<&Path>,
    ) -> Option<String> {
        if failure.case.input.len() > MAX_REPLAY_BYTES {
            return None;
        }
        let mut command = self.problem.replay_command(file?, source)?;
        for argument in self.args.options.arguments() {
            command += &format!(" {}", runner::quoted(&argument));
        }
        Some(command)
    }

    pub(super) fn explain(&self, found: &mut Counterexample) -> Result<()> {
        if !found.failure.stands() {
            return Ok(());
        }
        let from_source = self.built_from_source()?;
        let program = from_source.as_ref().unwrap_or(&self.ready.program);
        let search = Search { grader: Grader { program, ..self.search.grader }, ..self.search };
        let explainer = Explainer {
            search: &search,
            failure: &found.failure,
            lab: self.ready.lab.as_deref(),
            depth: self.wishes.depth,
            head_start: Some(&self.head_start),
        };
        found.explanation = explainer.explain()?;

        let Some(source) = program.source() else { return Ok(()) };
        let Explanation { hidden, fix, warnings, .. } = &mut found.explanation;
        // The replay is of the failure that the rest of the report explains.
        if let Some(hidden) = hidden {
            let file = or_warn(self.keep(&hidden.failure), warnings);
            let runnable = match &hidden.runnable_copy {
                Some(text) => or_warn(self.artifacts.keep_edited(&source.path, text), warnings),
                None => Some(source.path.clone()),
            };
            found.replay =
                self.replay_command(&hidden.failure, file.as_deref(), runnable.as_deref());
            found.hidden_file = file;
        }
        let Some(fix) = fix.take() else { return Ok(()) };
        let copy = or_warn(self.artifacts.keep_edited(&source.path, &fix.text), warnings);
        if program.abilities.can_be_watched {
            if let Some((replay, copy)) = found.replay.as_mut().zip(copy.as_ref()) {
                *replay += &format!(" --fixed {}", path_argument(copy));
            }
        }
        found.fix = Some(KeptFix { fix, source: source.path.clone(), copy });
        Ok(())
    }

    /// A crate's own binary is cargo's work, which can be neither edited nor traced.
    fn built_from_source(&self) -> Result<Option<Program>> {
        let is_built_by_cargo =
            self.ready.program.source().is_none() && self.args.command.is_empty();
        if !is_built_by_cargo {
            return Ok(None);
        }
        let Some(main) = self.problem.own_source() else { return Ok(None) };
        if self.args.source.iter().any(|named| !files::is_same(main, named)) {
            return Ok(None);
        }
        let settings = self.args.options.settings(self.problem, self.args.judging.time_limit)?;
        Ok(self.problem.build(main, &settings, Some(Entry::Stdin)).ok().and_then(Build::ready))
    }
}
