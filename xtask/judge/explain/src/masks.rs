//! A debug print, or a file in place of stdin, fails every input and so hides all other bugs.
//!
//! Having named it, we judge a copy without it.

use anyhow::Result;
use engine::{Attempt, Case, Failure, Grader, Search, Tried, Verdict};
use itertools::Itertools;
use runner::Program;
use support::progress::Task;
use support::{parallel, say};
use syntax::{Edit, Syntax};

use crate::fixes::{Allowance, Batch, Version};
use crate::{notes, Explainer, Note};

/// Of the failures that a removal is tried on, and of the passes that it must keep.
const MAX_CASES: usize = 8;

/// The program without its mask.
pub struct Unmasked {
    /// They name what was taken out.
    pub notes: Vec<Note>,
    pub version: Version,
    pub program: Program,
    pub outcome: Outcome,
}

pub enum Outcome {
    Passes { inputs: usize },
    Fails(Box<Failure>),
}

pub fn take_off(explainer: &Explainer) -> Result<Option<Unmasked>> {
    let grader = explainer.grader();
    let Some(version) = Version::of(grader.program) else { return Ok(None) };
    let (notes, edit) = match notes::opened_file(grader.program, &explainer.failure.attempt) {
        Some(note) => (vec![note], version.syntax.redirection_removal()),
        None => {
            let edit = stray_prints(explainer, &version.syntax)?;
            let lines = edit.iter().flat_map(|edit| version.syntax.lines_of(edit));
            let lines = lines.filter_map(|number| grader.program.source()?.line(number));
            (
                lines.map(|line| Note::new(say::stray_print(line.place(), &line.code))).collect(),
                edit,
            )
        }
    };
    let Some(version) = edit.and_then(|edit| version.with(&edit, grader.program)) else {
        return Ok(None);
    };
    let Some(program) = version.build(grader.program)? else { return Ok(None) };

    let _task = Task::start(say::judging_the_copy());
    let grader = Grader::new(&program, grader.rules);
    let result = Search { grader, on_failure: &|_, _| {}, ..*explainer.search }.run()?;
    let outcome = match result.failure {
        None => Outcome::Passes { inputs: result.tally.cases() - result.tally.unchecked },
        Some(failure) if failure.stands() => Outcome::Fails(Box::new(failure)),
        Some(_) => return Ok(None),
    };
    Ok(Some(Unmasked { notes, version, program, outcome }))
}

/// The fewest prints whose removal leaves exactly the right answer to a failed input, and breaks
/// none that was passed.
fn stray_prints(explainer: &Explainer, syntax: &Syntax) -> Result<Option<Edit>> {
    let grader = explainer.grader();
    let Explainer { failure, .. } = explainer;
    let program = grader.program;
    if program.is_function() || !program.can_run_edits() || !has_extra_words(&failure.attempt) {
        return Ok(None);
    }
    let removals = syntax.print_removals();
    if removals.len() <= 1 {
        return Ok(None);
    }
    let (passed, failed): (Vec<&Tried>, Vec<&Tried>) =
        failure.tried.iter().partition(|tried| tried.passed());
    let failed = failed.into_iter().map(|tried| &tried.case).rev();
    let failed: Vec<&Case> = [&failure.case].into_iter().chain(failed).take(MAX_CASES).collect();
    let passed = passed.into_iter().map(|tried| &tried.case).take(4 * MAX_CASES).collect_vec();

    let batch = Batch::together(program, syntax, &removals)?;
    let allowance = Allowance { passes: 1_000_000, ..Allowance::of_a_judging(program) };
    let cures_of = |index: usize| {
        let Some(mutant) = batch.mutant(program, syntax, index)? else { return Ok(0) };
        let count_passed = |cases: &[&Case]| {
            cases
                .iter()
                .map(|case| mutant.passes(grader, case, allowance).map(usize::from))
                .sum::<Result<usize>>()
        };
        let cures = count_passed(&failed)?;
        Ok(if cures > 0 && count_passed(&passed)? == passed.len() { cures } else { 0 })
    };
    let cures = parallel::try_until(batch.edits.len(), cures_of, |&cures| cures == failed.len())?;
    let best = cures
        .iter()
        .enumerate()
        .filter(|(_, &cures)| cures > 0)
        .rev()
        .max_by_key(|(_, &cures)| cures);
    Ok(best.map(|(index, _)| batch.edits[index].1.clone()))
}

fn has_extra_words(attempt: &Attempt) -> bool {
    let words = |text: &str| text.split_whitespace().count();
    match attempt.verdict {
        Verdict::WrongAnswer => words(&attempt.actual) > words(attempt.expected_text()),
        verdict => verdict == Verdict::OutputLimit,
    }
}
