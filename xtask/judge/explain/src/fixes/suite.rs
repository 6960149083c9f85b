//! The inputs that edits are chosen on, and those that are held out to test them.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use engine::{Case, Tried};
use itertools::Itertools;
use runner::Mode;
use support::parallel;

use super::mutants::{Allowance, Mutant};
use crate::Explainer;

/// Of the cases that the judging has run, and again of those that are gathered later.
const CHOOSING_FAILURES: usize = 6;
const CHOOSING_PASSES: usize = 12;
const HELD_OUT: usize = 60;
const GATHERED: usize = 120;
const GATHERING_TIME: Duration = Duration::from_secs(2);
/// The passes that the unedited program is given, until one of these is enough.
const PASSES_TO_TRY: [i64; 7] = [1_000, 4_000, 16_000, 64_000, 250_000, 1_000_000, 4_000_000];
/// An edit that makes so many times the passes of the unedited program is taken to be endless.
const MARGIN: i64 = 10;
/// On an input that the unedited program is stuck on itself.
const PASSES_WHEN_STUCK: i64 = 100_000;
const MIN_BACKSTOP: Duration = Duration::from_millis(500);

pub struct TestSuite<'a> {
    explainer: &'a Explainer<'a>,
    /// Those that are still failed, the counterexample first.
    failing: Vec<Test>,
    passing: Vec<Test>,
    /// The pass that the latest edit broke, which the next is likely to break too.
    last_broken: AtomicUsize,
    held_out: Vec<Tried>,
    seen: HashSet<Arc<str>>,
    has_gathered: bool,
}

struct Test {
    case: Case,
    allowance: Allowance,
}

/// Which of the failing inputs an edit cures.
pub struct Score(Vec<bool>);

impl Score {
    pub fn fixed(&self) -> usize {
        self.0.iter().filter(|&&is_fixed| is_fixed).count()
    }

    pub fn is_whole(&self) -> bool {
        self.fixed() == self.0.len()
    }
}

impl<'a> TestSuite<'a> {
    /// Of the cases that the judging has run and answered already.
    pub fn new(explainer: &'a Explainer<'a>, unedited: Option<&Mutant>) -> Result<Self> {
        let failure = explainer.failure;
        let mut suite = Self {
            explainer,
            failing: Vec::new(),
            passing: Vec::new(),
            last_broken: AtomicUsize::new(0),
            held_out: Vec::new(),
            seen: HashSet::from([failure.case.input.clone()]),
            has_gathered: false,
        };
        let counterexample =
            suite.test_of(&Tried::new(&failure.case, &failure.attempt), unedited)?;
        suite.failing.push(counterexample);
        suite.add(failure.tried.clone(), unedited)?;
        Ok(suite)
    }

    /// Adds the judging's first inputs, which are less alike than the shrinker's. Only an edit
    /// that has survived the others is worth that. Returns whether it did so now.
    pub fn gather(&mut self, unedited: Option<&Mutant>) -> Result<bool> {
        if std::mem::replace(&mut self.has_gathered, true) {
            return Ok(false);
        }
        let grader = self.explainer.grader();
        let mut cases = self.explainer.search.cases(GATHERED, GATHERING_TIME)?;
        cases.retain(|case| !self.seen.contains(&case.input));
        cases.truncate(2 * GATHERED);
        let attempts = parallel::until(
            cases.len(),
            |index| grader.within(MIN_BACKSTOP, &cases[index], Mode::Warm).ok(),
            |attempt| attempt.as_ref().is_none_or(|attempt| attempt.verdict.is_over_limit()),
        );
        let tried = cases
            .iter()
            .zip(attempts)
            .filter_map(|(case, attempt)| Tried::if_short(case, &attempt?));
        self.add(tried.collect(), unedited)?;
        Ok(true)
    }

    fn add(&mut self, mut all: Vec<Tried>, unedited: Option<&Mutant>) -> Result<()> {
        all.retain(|tried| self.seen.insert(tried.case.input.clone()));
        all.sort_by_key(|tried| tried.case.input.len());
        let (mut passed, mut failed): (Vec<_>, Vec<_>) = all.into_iter().partition(Tried::passed);
        let failures = failed.drain(..CHOOSING_FAILURES.min(failed.len())).collect_vec();
        let passes = spread(&mut passed, CHOOSING_PASSES);
        self.failing.extend(self.tests_of(&failures, unedited)?);
        self.passing.extend(self.tests_of(&passes, unedited)?);
        self.held_out.extend(spread(&mut failed, HELD_OUT));
        self.held_out.extend(spread(&mut passed, HELD_OUT));
        Ok(())
    }

    fn tests_of(&self, all: &[Tried], unedited: Option<&Mutant>) -> Result<Vec<Test>> {
        parallel::try_until(all.len(), |index| self.test_of(&all[index], unedited), |_| false)
    }

    /// Passes are counted where a clock would be read, so that a busy machine finds the same fix.
    fn test_of(&self, tried: &Tried, unedited: Option<&Mutant>) -> Result<Test> {
        let case = tried.case.clone();
        if tried.verdict.is_over_limit() {
            return Ok(Test {
                case,
                allowance: Allowance { passes: PASSES_WHEN_STUCK, backstop: MIN_BACKSTOP },
            });
        }
        let to_read = Duration::from_micros(2 * case.input.len() as u64);
        let backstop = MIN_BACKSTOP + 4 * tried.time + to_read;
        // A crash may have come early in a long input.
        let least = case.input.len() as i64;
        for passes in PASSES_TO_TRY.into_iter().filter(|&passes| passes >= least) {
            let Some(unedited) = unedited else { break };
            let attempt =
                unedited.attempt(self.explainer.grader(), &case, Allowance { passes, backstop })?;
            if attempt.is_some_and(|attempt| !attempt.run.is_out_of_passes()) {
                return Ok(Test {
                    case,
                    allowance: Allowance { passes: MARGIN * passes, backstop },
                });
            }
        }
        Ok(Test { case, allowance: Allowance { passes: i64::MAX, backstop } })
    }

    pub fn first_failure(&self) -> &Case {
        &self.failing[0].case
    }

    /// Whether it cures the first failing input, and breaks no pass.
    pub fn survives(&self, mutant: &Mutant) -> Result<bool> {
        if !self.passes(mutant, &self.failing[0])? {
            return Ok(false);
        }
        let first = self.last_broken.load(Ordering::Relaxed);
        for index in (first..self.passing.len()).chain(0..first) {
            if !self.passes(mutant, &self.passing[index])? {
                self.last_broken.store(index, Ordering::Relaxed);
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn score(&self, mutant: &Mutant) -> Result<Score> {
        let cures = |index: usize| self.passes(mutant, &self.failing[index]);
        parallel::try_until(self.failing.len(), cures, |_| false).map(Score)
    }

    /// Goes on from an edit that cures only some: what it fixed must now stay so.
    pub fn accept(&mut self, score: &Score) {
        let mut fixed = score.0.iter();
        self.passing.extend(self.failing.extract_if(.., |_| fixed.next() == Some(&true)));
    }

    /// Of all the held-out inputs, or else of those that the user's program passes.
    pub fn first_held_out_failure(&self, mutant: &Mutant, wants_all: bool) -> Result<Option<Case>> {
        let grader = self.explainer.grader();
        let allowance = Allowance::of_a_judging(grader.program);
        let cases = self.held_out.iter().filter(|tried| wants_all || tried.passed());
        let cases = cases.map(|tried| &tried.case).collect_vec();
        let passed = parallel::try_until(
            cases.len(),
            |index| mutant.passes(grader, cases[index], allowance),
            |&has_passed| !has_passed,
        )?;
        Ok(passed.iter().position(|&has_passed| !has_passed).map(|index| cases[index].clone()))
    }

    /// Chooses edits on `case` too, since an edit has failed it. Returns whether `base`, the
    /// program before that edit, fails it as well.
    pub fn learn(&mut self, case: Case, base: &Mutant) -> Result<bool> {
        self.held_out.retain(|other| other.case.input != case.input);
        let grader = self.explainer.grader();
        let Some(attempt) = base.attempt(grader, &case, Allowance::of_a_judging(grader.program))?
        else {
            return Ok(false);
        };
        let test = self.test_of(&Tried::new(&case, &attempt), Some(base))?;
        let list = if attempt.passed() { &mut self.passing } else { &mut self.failing };
        list.push(test);
        Ok(!attempt.passed())
    }

    fn passes(&self, mutant: &Mutant, test: &Test) -> Result<bool> {
        mutant.passes(self.explainer.grader(), &test.case, test.allowance)
    }
}

/// Takes up to `count` out of `all`, at even steps from its first on.
fn spread(all: &mut Vec<Tried>, count: usize) -> Vec<Tried> {
    let step = all.len().div_ceil(count).max(1);
    let mut places = 0..;
    all.extract_if(.., |_| places.next().is_some_and(|place| place % step == 0)).collect()
}
