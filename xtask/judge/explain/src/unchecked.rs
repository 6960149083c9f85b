//! Sanitizers and overflow checks, in place of answers that nothing could tell.

use engine::{Case, Search};
use runner::Finding;
use support::parallel;

/// The first extremes have the largest sizes and values. Under checks each takes seconds.
const EXTREMES: usize = 2;
const GENERATED: usize = 20;

/// What checks found on an input that the program passed. It may do no harm, so it is no verdict.
pub struct Suspicion {
    pub case: Case,
    pub finding: Finding,
}

pub fn run_under_checks(search: &Search) -> Option<Suspicion> {
    let program = search.grader.program.with_checks()?;
    let generated = search.sources.length(GENERATED.min(search.count)).ok()?;
    let extremes = search.sources.extreme_count().ok()?.min(EXTREMES);
    let suspicions = parallel::until(
        generated + extremes,
        |index| {
            let case = match index.checked_sub(generated) {
                None => search.sources.generate(search.seed, generated, index),
                Some(nth) => search.sources.extreme(nth, i64::MAX),
            };
            let case = case.ok()??;
            let input = search.grader.rules.comparison.input_for(&program, &case.input).ok()?;
            let finding = program.finding(&program.run(program.request(&input)).ok()?)?;
            search
                .sources
                .validate(&case.input)
                .ok()?
                .is_none()
                .then_some(Suspicion { case, finding })
        },
        Option::is_some,
    );
    suspicions.into_iter().flatten().next()
}
