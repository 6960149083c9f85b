//! The inputs that edits are chosen on, and those that are held out to test them.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use engine::{stored_case, Case, Grader};
use itertools::Itertools;
use runner::Mode;
use support::{interrupt, parallel};

use crate::stress::Trial;
use crate::Explainer;

/// A false cure passes a few inputs, and seldom so many.
pub const MIN_HELD_OUT: usize = 200;
const WANTED_HELD_OUT: usize = 300;
const CHOOSING_FAILURES: usize = 12;
const CHOOSING_PASSES: usize = 24;
/// Many edits make an endless loop.
const MIN_TIMEOUT: Duration = Duration::from_millis(30);

pub struct TestSuite<'a> {
    explainer: &'a Explainer<'a>,
    budget: Budget,
    /// Those that are still failed, the counterexample first.
    failing: Vec<Timed>,
    passing: Vec<Timed>,
    /// The pass that the latest edit broke, which the next is likely to break too.
    last_broken: AtomicUsize,
    held_out: Vec<Case>,
    /// Read once an edit has come that far.
    stored: Option<Vec<Case>>,
}

#[derive(Clone)]
struct Timed {
    case: Case,
    timeout: Duration,
}

/// Which of the failing inputs an edit cures.
pub struct Score(Vec<bool>);

pub enum Tested {
    Passes {
        inputs: usize,
    },
    FailsOn(Case),
    /// A fresh process disagrees, or too few inputs are left to test on.
    Unconfirmed,
}

impl Score {
    pub fn fixed(&self) -> usize {
        self.0.iter().filter(|&&is_fixed| is_fixed).count()
    }

    pub fn is_whole(&self) -> bool {
        self.fixed() == self.0.len()
    }
}

impl<'a> TestSuite<'a> {
    pub fn new(explainer: &'a Explainer<'a>, tried: &[Trial], budget: Budget) -> Result<Self> {
        let mut suite = Self {
            explainer,
            budget,
            failing: Vec::new(),
            passing: Vec::new(),
            last_broken: AtomicUsize::new(0),
            held_out: Vec::new(),
            stored: None,
        };
        // Every other one, from the shortest on, so that small inputs are held out too.
        let others = tried[1..].iter().sorted_by_key(|trial| trial.case.input.len());
        for (index, trial) in [&tried[0]].into_iter().chain(others).enumerate() {
            let (chosen, most) = match trial.has_failed() {
                true => (&mut suite.failing, CHOOSING_FAILURES),
                false => (&mut suite.passing, CHOOSING_PASSES),
            };
            if chosen.len() < most && (trial.has_failed() || index % 4 == 0) {
                let time = if trial.attempt.run.was_warm() {
                    trial.attempt.run.time
                } else {
                    trial.attempt.run.time / 4
                };
                chosen.push(Timed { case: trial.case.clone(), timeout: MIN_TIMEOUT.max(4 * time) });
            } else {
                suite.held_out.push(trial.case.clone());
            }
        }
        suite.top_up(tried)?;
        suite.held_out.retain(|case| case.answer.is_some());
        Ok(suite)
    }

    /// The stress test's inputs may be mostly small ones, so a series at all sizes comes on top.
    fn top_up(&mut self, tried: &[Trial]) -> Result<()> {
        const SERIES: u64 = 1000;
        let search = self.explainer.search;
        if self.held_out.len() >= WANTED_HELD_OUT {
            return Ok(());
        }
        let count = search.sources.length(WANTED_HELD_OUT)?;
        let generate = |index| {
            search.sources.generate(search.seed.wrapping_add(SERIES), count, index).ok().flatten()
        };
        let mut seen: HashSet<Arc<str>> =
            tried.iter().map(|trial| trial.case.input.clone()).collect();
        for case in
            parallel::until(count, generate, |_| self.budget.is_late()).into_iter().flatten()
        {
            if seen.insert(case.input.clone()) {
                self.held_out.push(case);
            }
        }
        interrupt::check()
    }

    pub fn held_out(&self) -> usize {
        self.held_out.len()
    }

    pub fn has_timed_out(&self) -> bool {
        self.budget.has_timed_out()
    }

    /// `None` for a text that fails the first failing input, or breaks a pass.
    pub fn score_all(&self, texts: &[&str]) -> Result<Vec<Option<Score>>> {
        parallel::try_until(
            texts.len(),
            |index| self.score(texts[index]),
            |_| self.budget.is_late(),
        )
    }

    fn score(&self, text: &str) -> Result<Option<Score>> {
        if self.budget.is_late() || !self.passes_quickly(text, &self.failing[0])? {
            return Ok(None);
        }
        let first = self.last_broken.load(Ordering::Relaxed);
        for index in (first..self.passing.len()).chain(0..first) {
            if !self.passes_quickly(text, &self.passing[index])? {
                self.last_broken.store(index, Ordering::Relaxed);
                return Ok(None);
            }
        }
        let mut fixed = vec![true];
        for timed in &self.failing[1..] {
            fixed.push(self.passes_quickly(text, timed)?);
        }
        Ok(Some(Score(fixed)))
    }

    /// Goes on from an edit that cures only some: what it fixed must now stay so.
    pub fn accept(&mut self, score: &Score) {
        let mut fixed = score.0.iter();
        self.passing.extend(self.failing.extract_if(.., |_| fixed.next() == Some(&true)));
    }

    /// Runs `text`, which has passed the inputs that it was chosen on, on all the others.
    pub fn test(&mut self, text: &str) -> Result<Tested> {
        self.read_stored()?;
        let stored = self.stored.as_deref().unwrap_or_default();
        let chosen = self.failing.iter().chain(&self.passing).map(|timed| &timed.case);
        let failure = self.explainer.failure;
        let all = stored.iter().chain([&failure.first]).chain(&self.held_out);
        let all = all.unique_by(|case| &case.input).collect_vec();

        let limit = self.grader().program.limits.time;
        let passes = |index: usize| self.passes(text, all[index], limit);
        let passed = parallel::try_until(all.len(), passes, |&has_passed| !has_passed)?;
        if let Some(index) = passed.iter().position(|&has_passed| !has_passed) {
            return Ok(Tested::FailsOn(all[index].clone()));
        }
        if self.held_out() < MIN_HELD_OUT {
            return Ok(Tested::Unconfirmed);
        }
        let Some(program) = self.grader().program.with_text(text)? else {
            return Ok(Tested::Unconfirmed);
        };
        let fresh = Grader { program: &program, ..self.grader() };
        for case in [&failure.case, &failure.first] {
            if !fresh.attempt(case, Mode::Fresh)?.passed() {
                return Ok(Tested::Unconfirmed);
            }
        }
        let inputs = all.into_iter().chain(chosen).unique_by(|case| &case.input).count();
        Ok(Tested::Passes { inputs })
    }

    /// Chooses edits on `case` too, since one that looked whole has failed it. If `base`, the text
    /// before that edit, fails it as well, the edit is a partial cure, and this is its score.
    pub fn learn(&mut self, case: Case, base: &str) -> Result<Option<Score>> {
        self.held_out.retain(|other| other.input != case.input);
        let attempt = self.grader().edited(base, self.grader().program.limits.time, &case);
        let Ok(Some(attempt)) = attempt else { return Ok(None) };
        let timed = Timed { case, timeout: MIN_TIMEOUT.max(4 * attempt.run.time) };
        if attempt.passed() {
            self.passing.push(timed);
            return Ok(None);
        }
        let score = Score(vec![true; self.failing.len()]);
        self.failing.push(timed);
        Ok(Some(score))
    }

    fn read_stored(&mut self) -> Result<()> {
        if self.stored.is_none() {
            let search = self.explainer.search;
            let read = |index: usize| {
                stored_case(&search.files[index], search.sources, search.grader.rules)
            };
            let cases = parallel::try_until(search.files.len(), read, |_| false)?;
            self.stored = Some(cases.into_iter().flatten().collect());
        }
        Ok(())
    }

    fn grader(&self) -> Grader<'a> {
        self.explainer.grader()
    }

    fn passes_quickly(&self, text: &str, timed: &Timed) -> Result<bool> {
        self.passes(text, &timed.case, timed.timeout)
    }

    /// An edit may print what trips up the checker, which is then no fault of the problem.
    fn passes(&self, text: &str, case: &Case, timeout: Duration) -> Result<bool> {
        let attempt = self.grader().edited(text, timeout, case);
        interrupt::check()?;
        Ok(matches!(attempt, Ok(Some(attempt)) if attempt.passed()))
    }
}
