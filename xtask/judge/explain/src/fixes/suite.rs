//! The inputs that edits are chosen on, and those that are held out to test them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use engine::{Attempt, Case, Grader};
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{Mode, Program};
use support::parallel;

use super::mutants::Mutant;
use crate::trial::Trial;
use crate::Explainer;

const CHOOSING_FAILURES: usize = 12;
const CHOOSING_PASSES: usize = 24;
/// Many edits make an endless loop.
const MIN_TIMEOUT: Duration = Duration::from_millis(30);
/// For generating a judging's inputs, as a judging has.
const GENERATING_TIME: Duration = Duration::from_secs(4);

pub struct TestSuite<'a> {
    explainer: &'a Explainer<'a>,
    /// Those that are still failed, the counterexample first.
    failing: Vec<Timed>,
    passing: Vec<Timed>,
    /// The pass that the latest edit broke, which the next is likely to break too.
    last_broken: AtomicUsize,
    held_out: Vec<Timed>,
    /// All that a judging runs. They are made once an edit has come that far.
    ordinary: Option<Vec<Case>>,
    extremes: Option<Vec<Case>>,
}

#[derive(Clone)]
struct Timed {
    case: Case,
    timeout: Duration,
}

/// Which of the failing inputs an edit cures.
pub struct Score(Vec<bool>);

pub enum Tested {
    Passes { inputs: usize },
    FailsOn(Case),
}

impl Score {
    pub fn fixed(&self) -> usize {
        self.0.iter().filter(|&&is_fixed| is_fixed).count()
    }

    pub fn is_whole(&self) -> bool {
        self.fixed() == self.0.len()
    }
}

impl Timed {
    fn new(case: Case, attempt: &Attempt) -> Self {
        let time = match attempt.run.time {
            _ if attempt.verdict.is_over_limit() => Duration::ZERO,
            time if attempt.run.was_warm() => 4 * time,
            // Mostly the start of a runtime, unless it is native code, which a draft slows down.
            time if time > MIN_TIMEOUT => time,
            time => 8 * time,
        };
        // A crash may have come early in a long input.
        let to_read = Duration::from_micros(2 * case.input.len() as u64);
        Self { case, timeout: MIN_TIMEOUT.max(time) + to_read }
    }
}

impl<'a> TestSuite<'a> {
    /// The first of `trials` is the counterexample, if there are any.
    pub fn new(explainer: &'a Explainer<'a>, trials: &[Trial]) -> Self {
        let failure = explainer.failure;
        let mut suite = Self {
            explainer,
            failing: vec![Timed::new(failure.case.clone(), &failure.attempt)],
            passing: Vec::new(),
            last_broken: AtomicUsize::new(0),
            held_out: Vec::new(),
            ordinary: None,
            extremes: None,
        };
        // Every fourth pass, from the shortest on, so that small inputs are held out too.
        let others = trials.iter().skip(1).sorted_by_key(|trial| trial.case.input.len());
        for (index, trial) in others.enumerate() {
            let list = match trial.has_failed() {
                true if suite.failing.len() < CHOOSING_FAILURES => &mut suite.failing,
                false if suite.passing.len() < CHOOSING_PASSES && index % 4 == 0 => {
                    &mut suite.passing
                }
                _ => &mut suite.held_out,
            };
            list.push(Timed::new(trial.case.clone(), &trial.attempt));
        }
        suite
    }

    pub fn first_failure(&self) -> &Case {
        &self.failing[0].case
    }

    /// `None` for an edit that fails the first failing input, or breaks a pass.
    pub fn score(&self, mutant: &Mutant) -> Result<Option<Score>> {
        if !self.passes(mutant, &self.failing[0])? {
            return Ok(None);
        }
        let first = self.last_broken.load(Ordering::Relaxed);
        for index in (first..self.passing.len()).chain(0..first) {
            if !self.passes(mutant, &self.passing[index])? {
                self.last_broken.store(index, Ordering::Relaxed);
                return Ok(None);
            }
        }
        let mut fixed = vec![true];
        for timed in &self.failing[1..] {
            fixed.push(self.passes(mutant, timed)?);
        }
        Ok(Some(Score(fixed)))
    }

    /// Goes on from an edit that cures only some: what it fixed must now stay so.
    pub fn accept(&mut self, score: &Score) {
        let mut fixed = score.0.iter();
        self.passing.extend(self.failing.extract_if(.., |_| fixed.next() == Some(&true)));
    }

    pub fn first_held_out_failure(&self, mutant: &Mutant) -> Result<Option<Case>> {
        let passed = parallel::try_until(
            self.held_out.len(),
            |index| {
                let Timed { case, timeout } = &self.held_out[index];
                mutant.passes(self.explainer.grader(), case, 10 * *timeout)
            },
            |&has_passed| !has_passed,
        )?;
        Ok(passed
            .iter()
            .position(|&has_passed| !has_passed)
            .map(|index| self.held_out[index].case.clone()))
    }

    /// Runs a real build on the counterexample, and on all that a judging runs.
    pub fn judge(&mut self, program: &Program) -> Result<Tested> {
        let Explainer { search, failure, .. } = self.explainer;
        let grader = Grader { program, ..self.explainer.grader() };
        if let Some(case) =
            first_failure(grader, &[failure.case.clone(), failure.first.clone()], Mode::Fresh)?
        {
            return Ok(Tested::FailsOn(case));
        }
        if self.ordinary.is_none() {
            let cases = search.cases(DEFAULT_COUNT, GENERATING_TIME)?;
            self.ordinary = Some(cases.into_iter().unique_by(|case| case.input.clone()).collect());
        }
        let ordinary = self.ordinary.as_deref().unwrap_or_default();
        if let Some(case) = first_failure(grader, ordinary, Mode::Warm)? {
            return Ok(Tested::FailsOn(case));
        }
        if self.extremes.is_none() {
            let count = search.sources.extreme_count()?;
            let cases = parallel::try_until(
                count,
                |index| search.sources.extreme(index, i64::MAX),
                |_| false,
            )?;
            self.extremes = Some(cases.into_iter().flatten().collect());
        }
        let extremes = self.extremes.get_or_insert_default();
        while let Some(case) = first_failure(grader, extremes, Mode::Fresh)? {
            let Ok(attempt) = grader.attempt(&case, Mode::Fresh) else {
                return Ok(Tested::FailsOn(case));
            };
            if engine::objection(search.sources, grader, &case, &attempt)?.is_none() {
                return Ok(Tested::FailsOn(case));
            }
            extremes.retain(|other| other.input != case.input);
        }
        let tried =
            self.failing.iter().chain(&self.passing).chain(&self.held_out).map(|timed| &timed.case);
        let answered = tried.chain(ordinary).chain(&*extremes).filter(|case| case.answer.is_some());
        Ok(Tested::Passes { inputs: answered.unique_by(|case| &case.input).count() })
    }

    /// Chooses edits on `case` too, since one that looked whole has failed it. If `base`, the
    /// program before that edit, fails it as well, the edit is a partial cure, and this is its score.
    pub fn learn(&mut self, case: Case, base: &Program) -> Result<Option<Score>> {
        self.held_out.retain(|other| other.case.input != case.input);
        let Ok(attempt) = Grader { program: base, ..self.explainer.grader() }.quickly(&case) else {
            return Ok(None);
        };
        let timed = Timed::new(case, &attempt);
        if attempt.passed() {
            self.passing.push(timed);
            return Ok(None);
        }
        let score = Score(vec![true; self.failing.len()]);
        self.failing.push(timed);
        Ok(Some(score))
    }

    fn passes(&self, mutant: &Mutant, timed: &Timed) -> Result<bool> {
        mutant.passes(self.explainer.grader(), &timed.case, timed.timeout)
    }
}

fn first_failure(grader: Grader, cases: &[Case], mode: Mode) -> Result<Option<Case>> {
    let passed = parallel::until(
        cases.len(),
        |index| {
            let attempt = if mode == Mode::Warm {
                grader.quickly(&cases[index])
            } else {
                grader.confirmed(&cases[index])
            };
            attempt.is_ok_and(|attempt| attempt.passed())
        },
        |&has_passed| !has_passed,
    );
    support::interrupt::check()?;
    Ok(passed.iter().position(|&has_passed| !has_passed).map(|index| cases[index].clone()))
}
