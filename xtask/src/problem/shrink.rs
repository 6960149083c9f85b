//! Making a failing input as simple as it gets while it keeps its verdict.
//!
//! Cutting one input down can get stuck where cutting another does not. So small inputs are also
//! generated afresh, before the cutting and after it.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use lab_kit::counted;

use super::attempt::{Attempt, Examiner, Verdict};
use super::oracle::{Candidate, Case, Draft, Oracle};
use crate::checksum::fingerprint;
use crate::program::Mode;
use crate::{parallel, ui};

/// In runs, so that the result is the same on every machine unless the deadline comes first.
const BUDGET: usize = 2000;
/// After so many passes in a row, an input counts as cut down.
const PATIENCE: usize = 400;
const BATCH: usize = 32;
const FRESH_STARTS: usize = 3;
/// How many small inputs are generated before the cutting, and how many after it.
const SMALL_INPUTS: [usize; 2] = [200, 600];

#[derive(Clone)]
pub struct Found {
    pub case: Case,
    pub attempt: Attempt,
}

/// Improves `best` in place, so that an error such as Ctrl-C loses nothing, and counts the runs.
/// The result has yet to be confirmed in a fresh process.
pub fn smallest(
    oracle: &dyn Oracle,
    examiner: Examiner,
    seed: u64,
    best: &mut Found,
) -> Result<usize> {
    let (verdict, limit) = (best.attempt.verdict, examiner.program.limits.time);
    let (mode, time, seconds) = match verdict {
        // Whatever is still running by then is likely to be the same endless loop.
        Verdict::TimeLimit => (Mode::Warm, Duration::from_millis(150).max(limit / 25), 3),
        Verdict::MemoryLimit | Verdict::OutputLimit => (Mode::Fresh, limit, 4),
        _ => (Mode::Warm, Duration::from_millis(400).max(4 * best.attempt.run.time), 12),
    };
    let mut search = Search {
        oracle,
        examiner,
        mode,
        time: time.min(limit),
        deadline: Instant::now() + Duration::from_secs(seconds),
        tried: HashSet::from([fingerprint(best.case.input.as_bytes())]),
        spinner: ui::spinner("shrinking"),
        best,
    };
    search.run(seed)?;
    Ok(search.tried.len() - 1)
}

struct Search<'a> {
    oracle: &'a dyn Oracle,
    examiner: Examiner<'a>,
    mode: Mode,
    /// For one run.
    time: Duration,
    deadline: Instant,
    tried: HashSet<String>,
    spinner: ProgressBar,
    best: &'a mut Found,
}

impl Search<'_> {
    fn run(&mut self, seed: u64) -> Result<()> {
        let (first, [before, after]) = (self.best.clone(), SMALL_INPUTS);
        let mut small = self.small(seed, 0..before)?;
        let mut starts = Vec::new();
        while let (Some(start), true) =
            (self.take_failure(&mut small, &first.case)?, starts.len() < FRESH_STARTS)
        {
            starts.push(start);
        }
        // The first failure may be the only one that cuts down well, or too large to be worth it.
        let is_worth_it =
            starts.len() < FRESH_STARTS || first.case.weight <= 4 * starts[0].case.weight;
        starts.splice(starts.len().min(1)..starts.len().min(1), is_worth_it.then_some(first));
        for start in starts {
            self.descend(start)?;
        }
        let mut small = self.small(seed, before..before + after)?;
        while let Some(start) = self.take_failure(&mut small, &self.best.case.clone())? {
            self.descend(start)?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.tried.len() > BUDGET || Instant::now() > self.deadline
    }

    /// The lightest first. Generating them gets a part of the time that is left.
    fn small(&self, seed: u64, indices: std::ops::Range<usize>) -> Result<Vec<Draft>> {
        let now = Instant::now();
        let until = now + self.deadline.saturating_duration_since(now) / 10;
        let draft = |nth: usize| self.oracle.small(seed, indices.start + nth);
        let drafts =
            parallel::until(indices.len(), draft, |draft| draft.is_err() || Instant::now() > until);
        let mut drafts: Vec<Draft> = drafts.into_iter().flatten_ok().try_collect()?;
        drafts.sort_by(|a, b| a.rank().cmp(&b.rank()));
        drafts.dedup_by(|a, b| a.input == b.input);
        Ok(drafts)
    }

    /// Uses up `drafts` through the first that is simpler than `bound` and fails.
    fn take_failure(&mut self, drafts: &mut Vec<Draft>, bound: &Case) -> Result<Option<Found>> {
        let candidates =
            drafts.iter().map(|draft| Box::new(|| Ok(Some(draft.clone()))) as Candidate);
        let found = self.first_failure(&candidates.collect_vec(), bound)?;
        drafts.drain(..found.as_ref().map_or(drafts.len(), |(index, _)| index + 1));
        Ok(found.map(|(_, found)| found))
    }

    /// Takes simpler inputs that fail alike until there is none.
    fn descend(&mut self, mut found: Found) -> Result<()> {
        let (mut skip, mut runs_at_gain) = (0, self.tried.len());
        loop {
            let case = found.case.clone();
            let mut candidates = self.oracle.simpler(&case, skip)?;
            let gain = loop {
                let batch: Vec<_> = candidates.by_ref().take(BATCH).try_collect()?;
                if batch.is_empty() || self.is_over() || self.tried.len() > runs_at_gain + PATIENCE
                {
                    break None;
                }
                let (places, batch): (Vec<usize>, Vec<Candidate>) = batch.into_iter().unzip();
                if let Some((index, simpler)) = self.first_failure(&batch, &case)? {
                    break Some((places[index], simpler));
                }
            };
            match gain {
                Some((place, simpler)) => {
                    // After a small gain, the bolder cuts that just failed would fail again.
                    let is_leap = simpler.case.weight * 4 <= case.weight * 3;
                    (skip, found) = (if is_leap { 0 } else { place }, simpler);
                }
                None if skip > 0 && !self.is_over() => skip = 0,
                None => return Ok(()),
            }
            runs_at_gain = self.tried.len();
        }
    }

    /// The first of `candidates` that is new, simpler than `bound` and gets the verdict.
    fn first_failure(
        &mut self,
        candidates: &[Candidate],
        bound: &Case,
    ) -> Result<Option<(usize, Found)>> {
        let (oracle, examiner, verdict) = (self.oracle, self.examiner, self.best.attempt.verdict);
        let run = |index: usize| -> Result<Option<Found>> {
            let is_new = |draft: &Draft| {
                draft.rank() < bound.rank()
                    && !self.tried.contains(&fingerprint(draft.input.as_bytes()))
            };
            let draft = if self.is_over() { None } else { candidates[index]()?.filter(is_new) };
            let Some(case) = draft.map(|draft| oracle.finish(draft)).transpose()?.flatten() else {
                return Ok(None);
            };
            let attempt = examiner.within(self.time, &case.input, &case.answer, self.mode)?;
            Ok(Some(Found { case, attempt }))
        };
        let is_last = |result: &Result<Option<Found>>| {
            result
                .as_ref()
                .map_or(true, |ran| ran.as_ref().is_some_and(|ran| ran.attempt.verdict == verdict))
        };
        let mut failure = None;
        for (index, result) in
            parallel::until(candidates.len(), run, is_last).into_iter().enumerate()
        {
            let Some(ran) = result? else { continue };
            self.tried.insert(fingerprint(ran.case.input.as_bytes()));
            if ran.attempt.verdict == verdict {
                if ran.case.rank() < self.best.case.rank() {
                    *self.best = ran.clone();
                }
                failure = Some((index, ran));
            }
        }
        let (runs, bytes) = (counted(self.tried.len() - 1, "run"), self.best.case.input.len());
        self.spinner.set_message(format!("{runs}, down to {bytes} bytes; Ctrl-C shows it"));
        Ok(failure)
    }
}
