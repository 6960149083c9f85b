//! Small edits of the source that make every failure go away.
//!
//! Each edit is run on one tiny failing input, which nearly all fail, and only the survivors on
//! more. A winner is then built as a real file, and must pass all that a judging runs.

mod confine;
mod evidence;
mod mutants;
mod opening;
mod suite;
#[cfg(test)]
mod tests;
mod version;

use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use engine::{Attempt, Case, Grader};
use runner::{Edits, Program};
use support::progress::Task;
use support::{parallel, say};
use syntax::{Cost, Declared, Edit, Hunk};

use self::mutants::Mutant;
pub(crate) use self::mutants::{Allowance, Batch};
pub use self::opening::HeadStart;
use self::opening::Opening;
use self::suite::{Score, TestSuite};
pub(crate) use self::version::Version;
use crate::notes::Checks;
use crate::{copies, Explainer, Note};

pub(crate) const MAX_EDITS: usize = 2;
/// So many edits that passed the inputs they were chosen on are built and put to the full test.
const MAX_REHEARSED: usize = 8;
const MAX_BUILT_ALONE: usize = 12;
/// A false cure passes a few inputs, and seldom so many.
pub(crate) const MIN_INPUTS: usize = 30;
const BACKSTOP: Duration = Duration::from_secs(20);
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

/// The search for one more edit of a version.
struct Round<'a> {
    version: &'a Version,
    /// The version as it is, where its edits are run together.
    unedited: Option<Mutant<'a>>,
    /// The edit that cures the most failures so far, and breaks no pass.
    best: Option<(Score, Edit)>,
}

/// The edits that may get a build of their own, which they do in the first round only.
struct Alone<'a> {
    edits: Vec<Edit>,
    checks: &'a Checks<'a>,
}

/// What comes of an edit that has cured all the inputs of the suite.
enum Rehearsed {
    Ended(FixResult),
    FailsOn(Case),
    DoesNotCompile,
}

struct Fixer<'a> {
    explainer: &'a Explainer<'a>,
    host: &'a Program,
    suite: TestSuite<'a>,
    max_edits: usize,
    rehearsed: usize,
    budget: Budget,
}

pub(crate) fn search(
    explainer: &Explainer,
    checks: &Checks,
    max_edits: usize,
) -> Result<FixResult> {
    if max_edits == 0 || !is_fixable(&explainer.failure.attempt) {
        return Ok(FixResult::None(None));
    }
    let _task = Task::start(say::trying_edits());
    let opening = match explainer.head_start.and_then(HeadStart::take) {
        Some(opening) => Ok(opening),
        None => Opening::new(explainer.search)?,
    };
    let Opening { host, version, edits, batch } = match opening {
        Ok(opening) => opening,
        Err(reason) => return Ok(FixResult::None(reason)),
    };
    let suite = TestSuite::new(explainer, batch.unedited(&host, &version.syntax).as_ref())?;
    let backstop = if explainer.search.has_budget { BACKSTOP } else { LONG_BACKSTOP };
    let budget = Budget::new(usize::MAX, backstop);
    let mut fixer = Fixer { explainer, host: &host, suite, max_edits, rehearsed: 0, budget };
    let is_compiled = host.abilities.edits == Edits::Compiled;
    let result = fixer.run(version, batch, is_compiled.then_some(Alone { edits, checks }))?;
    let timed_out = fixer.budget.has_timed_out().then(|| Note::new(say::fixes_timed_out()));
    Ok(result.unwrap_or(FixResult::None(timed_out)))
}

/// With no answers, an edit that only hides a crash would look like a fix.
fn is_fixable(attempt: &Attempt) -> bool {
    attempt.expected.is_some()
        && (!attempt.verdict.is_over_limit() || attempt.input.len() <= MAX_STUCK_BYTES)
}

fn too_few_inputs(found: usize) -> Note {
    Note::new(say::too_few_inputs_to_fix(found, MIN_INPUTS))
}

impl Round<'_> {
    fn is_bettered_by(&self, score: &Score) -> bool {
        self.best.as_ref().is_none_or(|(most, _)| score.fixed() > most.fixed())
    }
}

impl Alone<'_> {
    /// Those that change one of the `suspects`.
    fn batch(&self, version: &Version, suspects: &[Declared]) -> Batch {
        let syntax = &version.syntax;
        let is_suspected = |edit: &&Edit| {
            let declared = syntax.declared_by(edit);
            declared.is_some_and(|what| suspects.contains(&what)) && !syntax.can_switch(edit)
        };
        let suspected = self.edits.iter().filter(is_suspected);
        Batch::alone(suspected.take(MAX_BUILT_ALONE).cloned().collect())
    }
}

impl Fixer<'_> {
    /// `None` if no edits cure.
    fn run(
        &mut self,
        mut version: Version,
        mut batch: Batch,
        mut alone: Option<Alone>,
    ) -> Result<Option<FixResult>> {
        for count in 1..=self.max_edits {
            let grader = Grader { program: self.host, ..self.explainer.grader() };
            batch.keep_those_that_run(grader, &version.syntax, self.suite.first_failure())?;
            let unedited = batch.unedited(self.host, &version.syntax);
            let mut round = Round { version: &version, unedited, best: None };
            if let Some(result) = self.play(&mut round, &batch, alone.take())? {
                return Ok(Some(result));
            }
            let Some((score, edit)) = round.best else { break };
            let Some(better) = version.with(&edit, self.host) else { break };
            if count == self.max_edits || self.budget.is_late() {
                break;
            }
            self.suite.accept(&score);
            version = better;
            // Two unnatural edits that cure together are more often luck than the cause.
            let mut natural = version.syntax.edits();
            natural.retain(|edit| edit.cost <= Cost::MixUp);
            batch = Batch::together(self.host, &version.syntax, &natural)?;
        }
        Ok(None)
    }

    fn play(
        &mut self,
        round: &mut Round,
        batch: &Batch,
        alone: Option<Alone>,
    ) -> Result<Option<FixResult>> {
        let failure = self.explainer.failure;
        if let Some(alone) = &alone {
            let likeliest = alone.batch(round.version, &evidence::strong(failure));
            if let Some(result) = self.try_all(&likeliest, round)? {
                return Ok(Some(result));
            }
        }
        // Undefined behaviour may go away with the optimiser, and then any edit seems to cure.
        let is_cured_already = match &round.unedited {
            Some(unedited) => self.suite.survives(unedited)?,
            None => false,
        };
        if !is_cured_already {
            if let Some(result) = self.try_all(batch, round)? {
                return Ok(Some(result));
            }
        }
        let Some(alone) = alone else { return Ok(None) };
        let others = alone.batch(round.version, &evidence::weak(failure, alone.checks.finding()));
        self.try_all(&others, round)
    }

    /// The most natural first, up to one that cures.
    fn try_all(&mut self, batch: &Batch, round: &mut Round) -> Result<Option<FixResult>> {
        let mut next = 0;
        while next < batch.edits.len() && !self.budget.is_late() {
            let survivor = |nth: usize| {
                let mutant = batch.mutant(self.host, &round.version.syntax, next + nth)?;
                let Some(mutant) = mutant else { return Ok(None) };
                Ok(self.suite.survives(&mutant)?.then_some(mutant))
            };
            let mut tried = parallel::try_until(batch.edits.len() - next, survivor, |survivor| {
                survivor.is_some() || self.budget.is_late()
            })?;
            next += tried.len();
            if let Some(mutant) = tried.pop().flatten() {
                if let Some(result) = self.look_closer(&batch.edits[next - 1].1, &mutant, round)? {
                    return Ok(Some(result));
                }
            }
        }
        Ok(None)
    }

    /// Ends the search if the edit is a whole cure, and otherwise notes how good it is.
    fn look_closer(
        &mut self,
        edit: &Edit,
        mutant: &Mutant,
        round: &mut Round,
    ) -> Result<Option<FixResult>> {
        if self.suite.gather(round.unedited.as_ref())? && !self.suite.survives(mutant)? {
            return Ok(None);
        }
        let score = self.suite.score(mutant)?;
        if !score.is_whole() && !round.is_bettered_by(&score) {
            return Ok(None);
        }
        let failed = match self.suite.first_held_out_failure(mutant, score.is_whole())? {
            Some(case) => case,
            None if !score.is_whole() => {
                round.best = Some((score, edit.clone()));
                return Ok(None);
            }
            None => match self.rehearse(round.version, edit)? {
                Rehearsed::Ended(result) => return Ok(Some(result)),
                Rehearsed::FailsOn(case) => case,
                Rehearsed::DoesNotCompile => return Ok(None),
            },
        };
        let Some(base) = &round.unedited else { return Ok(None) };
        let failed_before = self.suite.learn(failed, base)?;
        if failed_before && round.is_bettered_by(&score) {
            round.best = Some((score, edit.clone()));
        }
        Ok(None)
    }

    fn rehearse(&mut self, version: &Version, edit: &Edit) -> Result<Rehearsed> {
        self.rehearsed += 1;
        if self.rehearsed > MAX_REHEARSED {
            return Ok(Rehearsed::Ended(FixResult::None(None)));
        }
        let Some(edited) = version.with(edit, self.host) else {
            return Ok(Rehearsed::DoesNotCompile);
        };
        let explainer = self.explainer;
        let (program, cases) =
            parallel::both(|| edited.build(self.host), || copies::further_cases(explainer));
        let Some(program) = program? else { return Ok(Rehearsed::DoesNotCompile) };
        let grader = Grader { program: &program, ..explainer.grader() };
        let known = [explainer.failure.case.clone(), explainer.failure.first.clone()];
        let fails_fresh =
            |case: &Case| !grader.confirmed(case).is_ok_and(|attempt| attempt.passed());
        if let Some(case) = copies::find(&known, fails_fresh)? {
            return Ok(Rehearsed::FailsOn(case.clone()));
        }
        if let Some(case) = copies::find(&cases?, |case| !copies::passes(grader, case))? {
            return Ok(Rehearsed::FailsOn(case.clone()));
        }
        // An edit may print what trips up the checker, which is then no fault of the problem.
        let Ok(result) = copies::judge(explainer, &program, false) else {
            return Ok(Rehearsed::Ended(FixResult::None(None)));
        };
        if let Some(failure) = result.failure {
            return Ok(Rehearsed::FailsOn(failure.case));
        }
        if let Some(weakness) = result.tally.weaknesses(explainer.search.sources, true).pop() {
            let reason = Note::new(say::too_weak_to_fix(weakness));
            return Ok(Rehearsed::Ended(FixResult::None(Some(reason))));
        }
        let inputs = result.tally.checked_inputs();
        if inputs < MIN_INPUTS {
            return Ok(Rehearsed::Ended(FixResult::None(Some(too_few_inputs(inputs)))));
        }
        let fix = Fix { text: edited.syntax.text().into(), edits: edited.edits, inputs };
        Ok(Rehearsed::Ended(FixResult::Fixed(fix)))
    }
}
