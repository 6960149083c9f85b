//! A debug print, or a file in place of stdin, fails every input and so hides all other bugs.
//!
//! We judge a copy without it, and name it only if that passes whatever the program passes.

use anyhow::Result;
use engine::{Attempt, Case, Failure, Grader, Verdict};
use itertools::Itertools;
use runner::{Mode, Program, SourceLine};
use support::progress::Task;
use support::{parallel, say, Message};
use syntax::{Edit, Syntax};

use crate::fixes::{Allowance, Batch, Version};
use crate::{copies, notes, runaway, Explainer, Note};

/// Of the inputs that a removal is chosen on.
const MAX_CASES: usize = 24;
/// Printing less than this takes no time.
const MUCH_OUTPUT_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mask {
    OpenedFile,
    StrayPrint,
    SlowPrint,
}

/// The program without its mask.
pub struct Unmasked {
    pub mask: Mask,
    /// They name what was taken out.
    pub notes: Vec<Note>,
    pub version: Version,
    pub program: Program,
    pub outcome: Outcome,
}

pub enum Outcome {
    Passes {
        inputs: usize,
        are_weak: bool,
    },
    Fails(Box<Failure>),
    /// It passes a judging, and fails some further input that the program fails too.
    Unknown,
}

pub fn take_off(explainer: &Explainer) -> Result<Option<Unmasked>> {
    let grader = explainer.grader();
    let Some(original) = Version::of(grader.program) else { return Ok(None) };
    let Some((mask, edit)) = suspect(explainer, &original.syntax)? else { return Ok(None) };
    let Some(version) = original.with(&edit, grader.program) else { return Ok(None) };
    let Some(program) = version.build(grader.program)? else { return Ok(None) };

    let _task = Task::start(say::judging_the_copy());
    if mask == Mask::SlowPrint {
        let quiet = Grader { program: &program, ..grader };
        if quiet.attempt(&explainer.failure.case, Mode::Fresh)?.verdict.is_over_limit() {
            return Ok(None);
        }
    }
    let Some(outcome) = outcome_of(explainer, mask, &program)? else { return Ok(None) };
    let notes = notes_on(mask, explainer, &original.syntax.lines_of(&edit));
    Ok(Some(Unmasked { mask, notes, version, program, outcome }))
}

fn suspect(explainer: &Explainer, syntax: &Syntax) -> Result<Option<(Mask, Edit)>> {
    let program = explainer.search.grader.program;
    let attempt = &explainer.failure.attempt;
    let (mask, edit) = if program.opened_file(&attempt.run).is_some() {
        (Mask::OpenedFile, syntax.redirection_removal())
    } else if has_logged_much(attempt) {
        (Mask::SlowPrint, syntax.log_removal(program.is_function()))
    } else if has_extra_words(attempt) && !program.is_function() && program.can_run_edits() {
        (Mask::StrayPrint, stray_prints(explainer, syntax)?)
    } else {
        return Ok(None);
    };
    Ok(edit.map(|edit| (mask, edit)))
}

/// `None` if the copy fails an input that the program passes.
fn outcome_of(explainer: &Explainer, mask: Mask, program: &Program) -> Result<Option<Outcome>> {
    let original = explainer.grader();
    let copy = Grader { program, ..original };
    let result = copies::judge(explainer, program, true)?;
    let mut cases = copies::further_cases(explainer)?;
    if let Some(failure) = &result.failure {
        cases.splice(..0, [failure.case.clone(), failure.first.clone()]);
    }
    // The quicker of the two is asked first.
    let is_broken = |case: &Case| match mask {
        Mask::SlowPrint => !copies::passes(copy, case) && copies::passes(original, case),
        Mask::OpenedFile | Mask::StrayPrint => {
            copies::passes(original, case) && !copies::passes(copy, case)
        }
    };
    if copies::find(&cases, is_broken)?.is_some() {
        return Ok(None);
    }
    if let Some(failure) = result.failure {
        return Ok(failure.stands().then(|| Outcome::Fails(Box::new(failure))));
    }
    if copies::find(&cases, |case| !copies::passes(copy, case))?.is_some() {
        return Ok(Some(Outcome::Unknown));
    }
    let are_weak = !result.tally.weaknesses(explainer.search.sources, true).is_empty();
    Ok(Some(Outcome::Passes { inputs: result.tally.checked_inputs(), are_weak }))
}

fn notes_on(mask: Mask, explainer: &Explainer, lines: &[usize]) -> Vec<Note> {
    let program = explainer.search.grader.program;
    let word: fn(SourceLine) -> Message = match mask {
        Mask::OpenedFile => {
            return Vec::from_iter(notes::opened_file(program, &explainer.failure.attempt))
        }
        Mask::StrayPrint => |line| say::stray_print(line.place(), line.code),
        Mask::SlowPrint => |line| say::slow_print(line.place(), line.code),
    };
    let lines = lines.iter().filter_map(|&number| program.source()?.line(number));
    lines.map(word).map(Note::new).collect()
}

/// The fewest prints whose removal leaves exactly the right answer to the most failed inputs.
fn stray_prints(explainer: &Explainer, syntax: &Syntax) -> Result<Option<Edit>> {
    let grader = explainer.grader();
    let program = grader.program;
    let removals = syntax.print_removals();
    if removals.is_empty() {
        return Ok(None);
    }
    // Another bug may spoil the counterexample, and leaves some other input alone.
    let mut cases = vec![explainer.failure.case.clone()];
    cases.extend(explainer.search.cases(0, Default::default())?.into_iter().take(MAX_CASES));
    cases.extend(copies::small_cases(explainer.search, MAX_CASES)?);
    cases.retain(|case| case.answer.is_some());
    let has_passed =
        parallel::until(cases.len(), |index| copies::passes(grader, &cases[index]), |_| false);

    let batch = Batch::together(program, syntax, &removals)?;
    let allowance = Allowance { passes: 1_000_000, ..Allowance::of_a_judging(program) };
    let cures_of = |index: usize| {
        let Some(mutant) = batch.mutant(program, syntax, index)? else { return Ok(0) };
        let mut cures = 0;
        for (case, &had_passed) in cases.iter().zip(&has_passed) {
            let passes = mutant.passes(grader, case, allowance)?;
            if had_passed && !passes {
                return Ok(0);
            }
            cures += usize::from(passes && !had_passed);
        }
        Ok(cures)
    };
    let failures = has_passed.iter().filter(|&&has_passed| !has_passed).count();
    let cures = parallel::try_until(batch.edits.len(), cures_of, |&cures| cures == failures)?;
    let best = cures.iter().position_min_by_key(|&cures| std::cmp::Reverse(cures));
    Ok(best.filter(|&index| cures[index] > 0).map(|index| batch.edits[index].1.clone()))
}

/// On a tiny input, it is a loop that prints so much.
fn has_logged_much(attempt: &Attempt) -> bool {
    matches!(attempt.verdict, Verdict::TimeLimit | Verdict::OutputLimit)
        && attempt.run.stderr.len() + attempt.printed.len() >= MUCH_OUTPUT_BYTES
        && !runaway::is_tiny(&attempt.input)
}

fn has_extra_words(attempt: &Attempt) -> bool {
    let words = |text: &str| text.split_whitespace().count();
    match attempt.verdict {
        Verdict::WrongAnswer => words(&attempt.actual) > words(attempt.expected_text()),
        verdict => verdict == Verdict::OutputLimit,
    }
}
