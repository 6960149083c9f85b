//! The check of an edited copy, before it is offered or reasoned from.
//!
//! A judging's inputs may all be large or ordinary, so small ones and the bounds are tried too.

use std::time::Duration;

use anyhow::Result;
use engine::{Case, Grader, Running, Search, SearchResult};
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{Mode, Program};
use support::{interrupt, parallel};

use crate::Explainer;

const SMALL_INPUTS: usize = 200;
/// The size at which each kind of extreme input is tried, for its values.
const SMALL_SIZE: i64 = 10;
/// Up to this size, an input that takes longer than [`PATIENCE`] counts as failed.
const SHORT_BYTES: usize = 2 << 10;
const PATIENCE: Duration = Duration::from_secs(1);

/// All that a judging runs.
pub fn judge(explainer: &Explainer, copy: &Program, shrinks: bool) -> Result<SearchResult> {
    let search = explainer.search;
    Search {
        grader: Grader::new(copy, search.grader.rules),
        count: search.count.max(DEFAULT_COUNT),
        has_budget: search.count <= DEFAULT_COUNT,
        may_shrink: &|case| shrinks && (search.may_shrink)(case),
        running: &Running::default(),
        on_failure: &|_, _| {},
        ..*search
    }
    .run()
}

/// Small inputs, the bounds, and those that the program has passed on its way to the failure.
pub fn further_cases(explainer: &Explainer) -> Result<Vec<Case>> {
    let sources = explainer.search.sources;
    let mut cases = small_cases(explainer.search, SMALL_INPUTS)?;
    let bounds = |index| sources.extreme(index, SMALL_SIZE);
    let bounds = parallel::try_until(sources.extreme_count()?, bounds, |_| false)?;
    cases.extend(bounds.into_iter().flatten());
    let passed = explainer.failure.tried.iter().filter(|tried| tried.passed());
    cases.extend(passed.map(|tried| tried.case.clone()));
    Ok(cases.into_iter().unique_by(|case| case.input.clone()).collect())
}

/// Up to `count` different ones.
pub fn small_cases(search: &Search, count: usize) -> Result<Vec<Case>> {
    let small = |index| search.sources.generate_small(search.seed, index);
    let cases = parallel::try_until(count, small, |_| false)?;
    Ok(cases.into_iter().flatten().unique_by(|case| case.input.clone()).collect())
}

/// The first of `cases` that `is_wanted`.
pub fn find(cases: &[Case], is_wanted: impl Fn(&Case) -> bool + Sync) -> Result<Option<&Case>> {
    let wanted = parallel::until(cases.len(), |index| is_wanted(&cases[index]), |&is_it| is_it);
    interrupt::check()?;
    Ok(wanted.iter().position(|&is_it| is_it).map(|index| &cases[index]))
}

/// An answer that trips up the checker is no pass.
pub fn passes(grader: Grader, case: &Case) -> bool {
    let limit = grader.program.limits.time;
    let time = if case.input.len() <= SHORT_BYTES { limit.min(PATIENCE) } else { limit };
    grader.within(time, case, Mode::Warm).is_ok_and(|attempt| attempt.passed())
}
