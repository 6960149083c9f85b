//! Everything that is measured to explain a failure. None of it changes the verdict.

use std::panic::resume_unwind;
use std::thread;

use anyhow::Result;
use lab_kit::diagnosis::Diagnosis;

use super::clues;
use super::survey::Survey;
use crate::problem::attempt::{Attempt, Examiner, Verdict};
use crate::problem::search::{Failure, Search};
use crate::program::{Mode, Program};
use crate::{interrupt, ui};

#[derive(Default)]
pub struct Evidence {
    pub diagnosis: Option<Diagnosis>,
    pub clues: Vec<String>,
    /// Each with its label.
    pub notes: Vec<(&'static str, String)>,
}

impl Evidence {
    /// Ctrl-C leaves what has been found so far.
    pub fn gather(search: &Search, failure: &Failure) -> Result<Self> {
        let _spinner = ui::spinner("looking for clues");
        let (examiner, attempt) = (search.examiner, &failure.attempt);
        let mut evidence = Self { notes: notes(examiner, attempt), ..Self::default() };
        thread::scope(|scope| {
            let checked = scope.spawn(|| under_checks(examiner, attempt));
            let surveyed = evidence.survey(search, failure);
            evidence.notes.extend(checked.join().unwrap_or_else(|panic| resume_unwind(panic)));
            surveyed.or_else(|error| if interrupt::check().is_err() { Ok(()) } else { Err(error) })
        })?;
        Ok(evidence)
    }

    fn survey(&mut self, search: &Search, failure: &Failure) -> Result<()> {
        if failure.attempt.verdict.is_over_limit() {
            if let Some(survey) = Survey::timed(search, failure) {
                self.clues = clues::best(&survey.trials()?, &[], None);
            }
            return Ok(());
        }
        let (survey, lab) = (Survey::new(search, failure)?, search.oracle.insight());
        let other_answer = survey.other_answer()?;
        if let (Some(lab), None) = (lab, &other_answer) {
            self.diagnosis = survey.diagnosis(lab)?;
        }
        let trials = survey.trials()?;
        let cures = lab.map(|lab| survey.cures(lab, &trials)).transpose()?;
        let mut clues = clues::best(&trials, &cures.unwrap_or_default(), other_answer.as_deref());
        // With several right answers, the expected one is nothing to measure against.
        clues.retain(|clue| {
            search.examiner.rules.checker.is_none() || !clue.contains("wrong answer")
        });
        self.clues = clues;
        Ok(())
    }
}

fn notes(examiner: Examiner, attempt: &Attempt) -> Vec<(&'static str, String)> {
    let Examiner { program, rules } = examiner;
    let ignores_stdin = || {
        let without = examiner.attempt("", &attempt.expected, Mode::Fresh);
        without.is_ok_and(|without| {
            without.verdict == attempt.verdict && without.actual == attempt.actual
        })
    };
    let has_crashed = matches!(attempt.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    let tolerance =
        rules.comparison.tolerance_for(&attempt.expected, &attempt.actual, program.is_function());
    let tolerance =
        tolerance.filter(|_| attempt.verdict == Verdict::WrongAnswer && rules.checker.is_none());
    let notes = [
        ("at", program.blamed_line(&attempt.run.stderr).filter(|_| has_crashed)),
        ("note", program.file_in_the_way(&attempt.run, ignores_stdin)),
        ("note", tolerance.map(|tolerance| format!("only far decimals differ; if the statement allows that, add --tolerance {tolerance:e}"))),
        ("compiler", Some(program.warnings().join("\n")).filter(|warnings| !warnings.is_empty())),
    ];
    notes.into_iter().filter_map(|(label, note)| Some((label, note?))).collect()
}

/// What sanitizers or overflow checks find on the counterexample.
fn under_checks(examiner: Examiner, attempt: &Attempt) -> Option<(&'static str, String)> {
    let program: Program = examiner.program.with_checks()?;
    let input = examiner.rules.comparison.input_for(&program, &attempt.input).ok()?;
    // An endless loop has shown what it will within moments.
    let time = if attempt.verdict == Verdict::TimeLimit {
        program.limits.time / 10
    } else {
        program.limits.time
    };
    let run = program
        .run(Mode::Fresh, &[], &input, crate::program::Limits { time, ..program.limits })
        .ok()?;
    Some(("checked", program.finding(&run)?))
}
