//! Making a failing input as simple as it gets while it keeps its verdict.

use std::collections::HashSet;

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use lab_kit::protocol::{Case, Request, DEFAULT_COUNT};

use crate::checksum::checksum;
use crate::lab::Lab;
use crate::verdict::{Attempt, Program, Verdict};
use crate::{parallel, ui};

/// In runs, not seconds, so that the result is the same on every machine.
const BUDGET: usize = 2000;
const BATCH: usize = 32;
const SKIPS_PER_RUN: usize = 100;

/// Cutting one input down can get stuck where cutting another does not. So a few more failures
/// are sought among this many of the smallest generated inputs.
const FRESH_STARTS: usize = 3;
const SMALL_INPUTS: usize = 256;

/// Also returns the number of runs that it took.
pub fn smallest(
    lab: &Lab,
    program: &Program,
    seed: u64,
    case: Case,
    attempt: Attempt,
) -> Result<(Attempt, usize)> {
    let mut search = Search {
        lab,
        program,
        verdict: attempt.verdict,
        budget: BUDGET,
        tried: HashSet::from([checksum(&case.input)]),
        spinner: ui::spinner("shrinking"),
    };
    let mut best = search.descend((case, attempt))?;

    let generate =
        |index: usize| lab.ask::<Case>(&Request::Generate { seed, count: DEFAULT_COUNT, index });
    let mut small: Vec<Case> = (0..SMALL_INPUTS).map(generate).try_collect()?;
    small.sort_by_key(|case| case.weight);
    for _ in 0..FRESH_STARTS {
        let Some((_, start)) = search.first_failure(&small)? else { break };
        let found = search.descend(start)?;
        if found.0.weight < best.0.weight {
            best = found;
        }
    }
    Ok((best.1, search.tried.len() - 1))
}

type Failure = (Case, Attempt);

struct Search<'a> {
    lab: &'a Lab,
    program: &'a Program,
    verdict: Verdict,
    budget: usize,
    tried: HashSet<String>,
    spinner: ProgressBar,
}

impl Search<'_> {
    /// Takes simpler inputs that fail alike until there is none.
    fn descend(&mut self, mut best: Failure) -> Result<Failure> {
        let (mut skip, mut has_improved) = (0, false);
        while self.budget > 0 {
            let request = Request::Shrink { input: best.0.input.clone(), skip, take: BATCH };
            let (places, batch): (Vec<usize>, Vec<Case>) =
                self.lab.ask::<Vec<(usize, Case)>>(&request)?.into_iter().unzip();
            // The lab has to pass over what it skips, which on a stubborn input adds up.
            self.budget = self.budget.saturating_sub(skip / SKIPS_PER_RUN);
            match self.first_failure(&batch)? {
                Some((index, simpler)) => {
                    // After a small gain, the bolder cuts that just failed would fail again.
                    let is_leap = simpler.0.weight * 4 <= best.0.weight * 3;
                    (skip, has_improved, best) =
                        (if is_leap { 0 } else { places[index] }, true, simpler);
                }
                None if batch.len() == BATCH => skip = places[BATCH - 1] + 1,
                None if has_improved => (skip, has_improved) = (0, false),
                None => break,
            }
        }
        Ok(best)
    }

    /// The first of `cases` that is new and gets the verdict, with its index.
    fn first_failure(&mut self, cases: &[Case]) -> Result<Option<(usize, Failure)>> {
        let keyed =
            cases.iter().enumerate().map(|(index, case)| (index, case, checksum(&case.input)));
        let new = keyed
            .filter(|(_, _, key)| !self.tried.contains(key))
            .unique_by(|entry| entry.2.clone())
            .collect_vec();
        let mut rest = &new[..];
        while !rest.is_empty() && self.budget > 0 {
            // A dear run ends the round, so that the budget is looked at again.
            let attempts = parallel::until(
                rest.len().min(self.budget.div_ceil(self.cost(Verdict::Accepted))),
                |nth| self.program.attempt(&rest[nth].1.input, &rest[nth].1.answer),
                |result| {
                    result.as_ref().map_or(true, |a| {
                        a.verdict == self.verdict
                            || self.cost(a.verdict) > self.cost(Verdict::Accepted)
                    })
                },
            );
            for attempt in attempts {
                let (attempt, (index, case, key)) = (attempt?, &rest[0]);
                rest = &rest[1..];
                self.budget = self.budget.saturating_sub(self.cost(attempt.verdict));
                self.tried.insert(key.clone());
                self.spinner.set_message(lab_kit::counted(self.tried.len(), "run"));
                if attempt.verdict == self.verdict {
                    return Ok(Some((*index, ((*case).clone(), attempt))));
                }
            }
        }
        Ok(None)
    }

    /// Runs that take long, or may, count for many.
    fn cost(&self, verdict: Verdict) -> usize {
        match (verdict, self.verdict) {
            (Verdict::TimeLimit, _) => BUDGET / 6,
            (Verdict::MemoryLimit | Verdict::OutputLimit, _) | (_, Verdict::TimeLimit) => {
                BUDGET / 40
            }
            _ => 1,
        }
    }
}
