//! Putting a real build of an edit through all that a judging runs.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use engine::{Attempt, Case, Grader};
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{Mode, Program};
use support::{interrupt, parallel};

use crate::Explainer;

/// For generating a judging's inputs.
const GENERATING_TIME: Duration = Duration::from_secs(4);

/// The inputs are made once, when the first edit has come this far.
pub struct Rehearsal {
    ordinary: Vec<Case>,
    extremes: Vec<Case>,
}

impl Rehearsal {
    pub fn new(explainer: &Explainer) -> Result<Self> {
        let search = explainer.search;
        let (ordinary, extremes) = parallel::both(
            || search.cases(DEFAULT_COUNT, GENERATING_TIME),
            || {
                let count = search.sources.extreme_count()?;
                parallel::try_until(
                    count,
                    |index| search.sources.extreme(index, i64::MAX),
                    |_| false,
                )
            },
        );
        Ok(Self {
            ordinary: ordinary?.into_iter().unique_by(|case| case.input.clone()).collect(),
            extremes: extremes?.into_iter().flatten().collect(),
        })
    }

    pub fn first_failure(
        &mut self,
        explainer: &Explainer,
        program: &Program,
    ) -> Result<Option<Case>> {
        let Explainer { search, failure, .. } = explainer;
        let grader = Grader { program, ..explainer.grader() };
        let known = [failure.case.clone(), failure.first.clone()];
        for (cases, mode) in [(&known[..], Mode::Fresh), (&self.ordinary, Mode::Warm)] {
            if let Some((case, _)) = first_failure(grader, cases, mode)? {
                return Ok(Some(case));
            }
        }
        while let Some((case, attempt)) = first_failure(grader, &self.extremes, Mode::Fresh)? {
            let Some(attempt) = attempt else { return Ok(Some(case)) };
            if engine::objection(search.sources, grader, &case, &attempt)?.is_none() {
                return Ok(Some(case));
            }
            self.extremes.retain(|other| other.input != case.input);
        }
        Ok(None)
    }

    /// Those that have an answer to compare with.
    pub fn inputs(&self) -> impl Iterator<Item = &Arc<str>> {
        let cases = self.ordinary.iter().chain(&self.extremes);
        cases.filter(|case| case.answer.is_some()).map(|case| &case.input)
    }
}

/// With no attempt if its answer has tripped up the checker.
fn first_failure(
    grader: Grader,
    cases: &[Case],
    mode: Mode,
) -> Result<Option<(Case, Option<Attempt>)>> {
    let failure_on = |index: usize| {
        let case = &cases[index];
        let attempt =
            if mode == Mode::Warm { grader.quickly(case) } else { grader.confirmed(case) };
        match attempt {
            Ok(attempt) if attempt.passed() => None,
            attempt => Some((case.clone(), attempt.ok())),
        }
    };
    let failures = parallel::until(cases.len(), failure_on, Option::is_some);
    interrupt::check()?;
    Ok(failures.into_iter().flatten().next())
}
