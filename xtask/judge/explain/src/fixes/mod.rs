//! Small edits of the source that make every failure go away.
//!
//! Each edit is run on one tiny failing input, which nearly all fail, and only the survivors on
//! more. A winner is then built as a real file, and must pass all that a judging runs.

mod confine;
mod mutants;
mod suite;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use engine::{Attempt, Case, Grader, Origin, Verdict};
use itertools::Itertools;
use runner::{Edits, Program};
use support::layout::clipped;
use support::progress::Task;
use support::{parallel, say};
use syntax::{Edit, Hunk, Syntax};

use self::mutants::{Batch, Mutant, Way};
use self::suite::{Score, TestSuite, Tested};
use crate::trial::Trial;
use crate::{Explainer, Note};

const MAX_EDITS: usize = 4;
/// So many edits that passed the inputs they were chosen on are put to the full test.
const MAX_TESTED: usize = 16;
/// A false cure passes a few inputs, and seldom so many.
const MIN_INPUTS: usize = 30;
const BACKSTOP: Duration = Duration::from_secs(12);
/// Whoever asks for a number of inputs is willing to wait.
const LONG_BACKSTOP: Duration = Duration::from_secs(120);
/// A time-out on a longer input is a matter of the algorithm.
const MAX_STUCK_BYTES: usize = 400;

/// Edits that together leave no failure.
#[derive(Clone, Debug)]
pub struct Fix {
    /// With the lines of the user's file.
    pub edits: Vec<Hunk>,
    /// The whole source, with them made.
    pub text: String,
    /// How many inputs it is right on.
    pub inputs: usize,
}

pub(crate) enum FixResult {
    Fixed(Fix),
    /// With the reason, if it is not just that no edit cures.
    None(Option<Note>),
}

/// The source after some edits.
struct Version {
    program: Program,
    syntax: Syntax,
    edits: Vec<Hunk>,
}

enum Round {
    Ended(FixResult),
    /// The edit that cures the most failures and breaks no pass.
    Improved(Edit),
}

/// What comes of an edit that has cured all the inputs it was chosen on.
enum FullTest {
    Ended(FixResult),
    /// It fails another input, as the program did before it.
    PartialCure(Score),
    Rejected,
}

struct Fixer<'a> {
    explainer: &'a Explainer<'a>,
    suite: TestSuite<'a>,
    budget: Budget,
    tested: usize,
}

pub(crate) fn search(explainer: &Explainer, trials: &[Trial]) -> Result<FixResult> {
    let program = explainer.search.grader.program;
    let can_run = program.abilities.edits == Edits::Compiled || program.runs_warm();
    if !is_fixable(&explainer.failure.attempt) {
        return Ok(FixResult::None(None));
    }
    let Some((source, syntax)) =
        program.source().and_then(|source| Some((source, Syntax::of(source)?)))
    else {
        return Ok(FixResult::None(None));
    };
    if let Some(hazard) = syntax.hazard() {
        let note = source
            .line(hazard.line)
            .map(|line| Note::new(say::unsafe_to_edit(line.place(), clipped(&hazard.name, 40))));
        return Ok(FixResult::None(note));
    }
    let search = explainer.search;
    if search.sources.generator().is_none() && search.files.len() < MIN_INPUTS {
        return Ok(too_few_inputs(search.files.len()));
    }
    if !can_run {
        return Ok(FixResult::None(None));
    }
    let _task = Task::start(say::trying_edits());
    let Some(version) = Version::build(program, &source.text, Vec::new())? else {
        return Ok(FixResult::None(None));
    };
    let budget = Budget::new(usize::MAX, if search.has_budget { BACKSTOP } else { LONG_BACKSTOP });
    Fixer { explainer, suite: TestSuite::new(explainer, trials), budget, tested: 0 }.run(version)
}

/// With no answers, an edit that only hides a crash would look like a fix.
fn is_fixable(attempt: &Attempt) -> bool {
    attempt.expected.is_some()
        && (!attempt.verdict.is_over_limit() || attempt.input.len() <= MAX_STUCK_BYTES)
}

fn too_few_inputs(found: usize) -> FixResult {
    FixResult::None(Some(Note::new(say::too_few_inputs_to_fix(found, MIN_INPUTS))))
}

impl Fixer<'_> {
    fn run(&mut self, mut version: Version) -> Result<FixResult> {
        for _ in 0..MAX_EDITS {
            let edit = match self.round(&version)? {
                Round::Ended(finding) => return Ok(finding),
                Round::Improved(edit) => edit,
            };
            match version.with(&edit)? {
                Some(better) if !self.budget.is_late() => version = better,
                _ => break,
            }
        }
        Ok(self.no_fix())
    }

    fn no_fix(&self) -> FixResult {
        FixResult::None(self.budget.has_timed_out().then(|| Note::new(say::fixes_timed_out())))
    }

    /// Tries one more edit. Less natural ones are tried only if no more natural one cures.
    fn round(&mut self, version: &Version) -> Result<Round> {
        let grader = Grader { program: &version.program, ..self.explainer.grader() };
        let edits = mutants::edits_for(grader, &version.syntax, self.suite.first_failure())?;
        let mut best: Option<(Score, &Edit)> = None;
        for way in self.ways() {
            if self.budget.is_late() {
                break;
            }
            let batch = Batch::new(&version.program, &version.syntax, &edits, way)?;
            // Undefined behaviour may go away with the optimiser.
            if batch.unedited().map_or(Ok(None), |own| self.suite.score(&own))?.is_some() {
                continue;
            }
            let mut rest = &batch.edits[..];
            while !rest.is_empty() && !self.budget.is_late() {
                let scored = self.score_until_one_cures(&batch, rest)?;
                let done = scored.len();
                for (&(_, edit), scored) in rest.iter().zip(scored) {
                    let Some((mutant, mut score)) = scored else { continue };
                    if score.is_whole() {
                        match self.test(version, edit, &mutant)? {
                            FullTest::Ended(finding) => return Ok(Round::Ended(finding)),
                            FullTest::PartialCure(partial) => score = partial,
                            FullTest::Rejected => continue,
                        }
                    }
                    if best.as_ref().is_none_or(|(most, _)| score.fixed() > most.fixed()) {
                        best = Some((score, edit));
                    }
                }
                rest = &rest[done..];
            }
        }
        let Some((score, edit)) = best else { return Ok(Round::Ended(self.no_fix())) };
        self.suite.accept(&score);
        Ok(Round::Improved(edit.clone()))
    }

    /// Where only large inputs or large numbers fail, a type or a size is the likelier cause.
    fn ways(&self) -> [Way; 2] {
        let failure = self.explainer.failure;
        let mut numbers =
            failure.attempt.expected_text().split_whitespace().flat_map(str::parse::<i64>);
        let overflows = failure.attempt.verdict == Verdict::WrongAnswer
            && numbers.any(|own| i32::try_from(own).is_err());
        if overflows || matches!(failure.first.origin, Origin::Extreme(_)) {
            return [Way::Alone, Way::Together];
        }
        [Way::Together, Way::Alone]
    }

    fn score_until_one_cures<'b>(
        &self,
        batch: &'b Batch,
        edits: &[(usize, &Edit)],
    ) -> Result<Vec<Option<(Mutant<'b>, Score)>>> {
        parallel::try_until(
            edits.len(),
            |index| {
                let Some(mutant) = batch.mutant(edits[index])? else { return Ok(None) };
                Ok(self.suite.score(&mutant)?.map(|score| (mutant, score)))
            },
            |scored| {
                scored.as_ref().is_some_and(|(_, score)| score.is_whole()) || self.budget.is_late()
            },
        )
    }

    fn test(&mut self, version: &Version, edit: &Edit, mutant: &Mutant) -> Result<FullTest> {
        self.tested += 1;
        if self.tested > MAX_TESTED {
            return Ok(FullTest::Ended(self.no_fix()));
        }
        if let Some(case) = self.suite.first_held_out_failure(mutant)? {
            return self.learn(case, version);
        }
        let Some(edited) = version.with(edit)? else { return Ok(FullTest::Rejected) };
        let inputs = match self.suite.judge(&edited.program)? {
            Tested::Passes { inputs } => inputs,
            Tested::FailsOn(case) => return self.learn(case, version),
        };
        if inputs < MIN_INPUTS {
            return Ok(FullTest::Ended(too_few_inputs(inputs)));
        }
        let fix = Fix { text: version.syntax.edited(edit), edits: edited.edits, inputs };
        Ok(FullTest::Ended(FixResult::Fixed(fix)))
    }

    fn learn(&mut self, failed: Case, version: &Version) -> Result<FullTest> {
        let score = self.suite.learn(failed, &version.program)?;
        Ok(score.map_or(FullTest::Rejected, FullTest::PartialCure))
    }
}

impl Version {
    /// `None` if it does not compile.
    fn build(like: &Program, text: &str, edits: Vec<Hunk>) -> Result<Option<Self>> {
        let Some(mut program) = like.with_text(text)? else { return Ok(None) };
        program.limits.confine = Some(confine::confine);
        Ok(program.source().and_then(Syntax::of).map(|syntax| Self { program, syntax, edits }))
    }

    fn with(&self, edit: &Edit) -> Result<Option<Self>> {
        let hunks = self.syntax.hunks(edit).into_iter();
        let hunks = hunks.map(|hunk| Hunk { line: self.original_line(hunk.line), ..hunk });
        let edits = self.edits.iter().cloned().chain(hunks).collect();
        Self::build(&self.program, &self.syntax.edited(edit), edits)
    }

    /// An earlier edit may have added or removed lines above it.
    fn original_line(&self, mut line: usize) -> usize {
        for edit in self.edits.iter().sorted_by_key(|edit| edit.line) {
            if edit.line < line {
                let moved = (line + edit.before.split('\n').count())
                    .saturating_sub(edit.after.split('\n').count());
                line = edit.line.max(moved);
            }
        }
        line
    }
}
