//! Running a program that has failed on more inputs, to see what its failures have in common.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use engine::budget::Budget;
use engine::{Attempt, Case};
use itertools::Itertools;
use runner::Mode;
use support::{interrupt, parallel};

use crate::clues::{Clue, HarmlessChange};
use crate::trial::Trial;
use crate::Explainer;

const INPUTS: usize = 400;
/// While failures are fewer than this, more are looked for.
const WANTED_FAILURES: usize = 20;
const MAX_SERIES: u64 = 3;
/// Of so many failures, so many neighbours each are tried.
const NEIGHBOURHOODS: usize = 6;
const NEIGHBOURS: usize = 40;
const MAX_SLOW_RUNS: usize = 20;
const BYTES: usize = 16 << 20;
const BACKSTOP: Duration = Duration::from_secs(10);
/// So many failing inputs are tried in other forms.
const CHANGED: usize = 12;
const BATCH: usize = 32;

pub struct StressTest<'a> {
    explainer: &'a Explainer<'a>,
    /// For one run.
    timeout: Duration,
    budget: Budget,
    slow_runs: usize,
    seen: HashSet<Arc<str>>,
    /// The counterexample first, then distinct inputs of every size.
    pub trials: Vec<Trial>,
}

impl<'a> StressTest<'a> {
    /// `None` after a run that went over a limit, since those cannot be waited for by the dozen.
    pub fn new(explainer: &'a Explainer<'a>) -> Result<Option<Self>> {
        let failure = explainer.failure;
        let program = explainer.search.grader.program;
        if failure.attempt.verdict.is_over_limit() {
            return Ok(None);
        }
        let patience = Duration::from_millis(400).max(4 * failure.attempt.run.time);
        let mut stress = Self {
            explainer,
            timeout: patience.min(program.limits.time),
            budget: Budget::new(BYTES, BACKSTOP),
            slow_runs: 0,
            seen: HashSet::new(),
            trials: Vec::new(),
        };
        // Warm runs count only if they give the counterexample the answer that a fresh one gave.
        if program.runs_warm() {
            let warm = stress.attempt(&failure.case)?;
            if warm.verdict != failure.attempt.verdict || warm.actual != failure.attempt.actual {
                program.stop_running_warm();
            }
        }
        stress.add(stress.trial(failure.case.clone(), failure.attempt.clone())?);
        Ok(Some(stress))
    }

    pub fn has_timed_out(&self) -> bool {
        self.budget.has_timed_out()
    }

    /// Whether the counterexample gets another answer in a fresh process.
    pub fn nondeterminism(&self) -> Result<Option<Clue>> {
        const REPEATS: usize = 3;
        let failure = self.explainer.failure;
        let grader = self.explainer.grader();
        if !failure.attempt.verdict.has_answer() {
            return Ok(None);
        }
        let other_seeds = if grader.program.abilities.has_hash_seed { REPEATS } else { 0 };
        let again = |nth: usize| {
            let offset = (nth + 1).saturating_sub(REPEATS) as u32;
            grader.with_hash_seed(grader.hash_seed + offset).attempt(&failure.case, Mode::Fresh)
        };
        let differs =
            |run: &Attempt| run.verdict.has_answer() && run.actual != failure.attempt.actual;
        let runs = parallel::try_until(REPEATS + other_seeds, again, differs)?;
        Ok(runs.into_iter().find(differs).map(|other| Clue::Nondeterministic {
            first: failure.attempt.actual.clone(),
            is_by_hash_seed: other.hash_seed != grader.hash_seed,
            other: other.actual,
        }))
    }

    pub fn run(&mut self) -> Result<()> {
        for series in 1..=MAX_SERIES {
            self.run_series(self.explainer.search.seed.wrapping_add(series))?;
            if series == 1 && self.failures() < WANTED_FAILURES {
                self.run_neighbours()?;
            }
            let has_few_inputs = self.seen.len() < WANTED_FAILURES;
            if self.failures() >= WANTED_FAILURES || has_few_inputs {
                break;
            }
        }
        Ok(())
    }

    fn run_series(&mut self, seed: u64) -> Result<()> {
        let sources = self.explainer.search.sources;
        let count = sources.length(INPUTS)?;
        // In a large game everything happens, so it takes small ones to tell facts apart.
        // A series goes from small to large: stride through it, in case the budget runs out.
        self.run_all(count, &|nth| {
            let small = if nth % 2 == 1 { sources.generate_small(seed, nth)? } else { None };
            small.map_or_else(
                || sources.generate(seed, count, nth * 149 % count),
                |case| Ok(Some(case)),
            )
        })
    }

    /// A bug that few inputs show is still shown by many that are near one which does.
    fn run_neighbours(&mut self) -> Result<()> {
        let failure = self.explainer.failure;
        let found =
            self.trials.iter().skip(1).filter(|trial| trial.has_failed()).map(|trial| &trial.case);
        let centres = [&failure.first, &failure.case].into_iter().chain(found).take(NEIGHBOURHOODS);
        for centre in centres.cloned().collect_vec() {
            if self.is_over() {
                break;
            }
            let mut near = self.explainer.search.sources.neighbours(&centre, NEIGHBOURS)?;
            near.push(centre);
            self.run_all(near.len(), &|index| Ok(Some(near[index].clone())))?;
        }
        Ok(())
    }

    fn run_all(
        &mut self,
        count: usize,
        case: &(dyn Fn(usize) -> Result<Option<Case>> + Sync),
    ) -> Result<()> {
        for start in (0..count).step_by(BATCH) {
            let batch = start..count.min(start + BATCH);
            if self.is_over() {
                break;
            }
            // A fault of the problem on another input takes nothing from this failure.
            let run = |nth: usize| match case(batch.start + nth) {
                Ok(Some(case)) if !self.seen.contains(&case.input) => {
                    let attempt = self.attempt(&case);
                    attempt.and_then(|attempt| self.trial(case, attempt)).ok()
                }
                _ => None,
            };
            for trial in
                parallel::until(batch.len(), run, |_| self.budget.is_late()).into_iter().flatten()
            {
                self.add(trial);
            }
            interrupt::check()?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.slow_runs >= MAX_SLOW_RUNS || self.budget.is_spent()
    }

    fn failures(&self) -> usize {
        self.trials.iter().filter(|trial| trial.has_failed()).count()
    }

    /// These runs have limits of their own, so going over one is no verdict.
    fn add(&mut self, trial: Trial) {
        self.budget.spend(trial.case.bytes());
        let was_cut_short = trial.attempt.verdict.is_over_limit();
        self.slow_runs += usize::from(was_cut_short);
        if self.seen.insert(trial.case.input.clone()) && !was_cut_short {
            self.trials.push(trial);
        }
    }

    fn attempt(&self, case: &Case) -> Result<Attempt> {
        self.explainer.grader().within(self.timeout, case, Mode::Warm)
    }

    fn trial(&self, case: Case, attempt: Attempt) -> Result<Trial> {
        let facts = self.explainer.lab.map_or(Ok(Vec::new()), |lab| lab.facts(&case.input))?;
        Ok(Trial { case, attempt, facts })
    }

    /// The lab's changes that make the counterexample pass, each tried on other failures too.
    pub fn harmless_changes(&self) -> Result<Vec<HarmlessChange>> {
        let mut changes = Vec::new();
        let Some(lab) = self.explainer.lab else { return Ok(changes) };
        for (how, case) in lab.changes(&self.trials[0].case.input)? {
            if self.attempt(&case)?.passed() {
                changes.push(HarmlessChange { how, passed: 1, tried: 1 });
            }
        }
        if changes.is_empty() {
            return Ok(changes);
        }
        let others = self.trials.iter().skip(1).filter(|trial| trial.has_failed());
        for other in others.sorted_by_key(|trial| trial.case.input.len()).take(CHANGED - 1) {
            for (how, case) in lab.changes(&other.case.input)? {
                if let Some(change) = changes.iter_mut().find(|change| change.how == how) {
                    change.tried += 1;
                    change.passed += usize::from(self.attempt(&case)?.passed());
                }
            }
        }
        Ok(changes)
    }
}
