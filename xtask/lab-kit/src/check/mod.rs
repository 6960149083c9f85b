//! The seeded property tests that every lab gets from [`lab_tests!`](crate::lab_tests).

mod damage;
mod mistakes;
mod solver;

use std::path::Path;

use crate::erased::{AnyCase, AnyLab, Erased};
use crate::generate::Series;
use crate::protocol::DEFAULT_COUNT;
use crate::{samples, shrink, Lab};

const SEED: u64 = 2026;

/// Declares a test for each check in [`check`](crate::check).
#[macro_export]
macro_rules! lab_tests {
    ($lab:ty) => {
        $crate::lab_tests!(
            $lab:
            solver_agrees_with_reference,
            damaged_text_is_refused_or_solved,
            samples_agree_with_reference,
            samples_catch_every_mistake,
            generator_catches_every_mistake
        );
    };
    ($lab:ty: $($check:ident),*) => {
        $(
            #[test]
            fn $check() {
                $crate::check::$check::<$lab>();
            }
        )*
    };
}

/// The inputs of one default run of `judge`, for a test of what the generator reaches.
pub fn generated<L: Lab>() -> impl Iterator<Item = L::Case> {
    let lab = Erased::<L>::new();
    let cases: Vec<AnyCase> = Series::new(&lab, SEED, DEFAULT_COUNT).into_cases().collect();
    cases.into_iter().map(|case| Erased::<L>::restore(&*case).clone())
}

/// Runs on 2,000 inputs, or as many as the environment variable `LAB_CASES` says.
pub fn solver_agrees_with_reference<L: Lab>() {
    solver::agrees_on_generated_inputs(&Erased::<L>::new());
}

/// `parse` never panics, its errors are one line, and whatever it accepts is solved correctly.
pub fn damaged_text_is_refused_or_solved<L: Lab>() {
    solver::survives_damaged_text(&Erased::<L>::new());
}

/// The reference gives each sample's answer, which was not computed by it.
pub fn samples_agree_with_reference<L: Lab>() {
    solver::reference_agrees_with_samples(&Erased::<L>::new());
}

pub fn samples_catch_every_mistake<L: Lab>() {
    mistakes::are_caught_by_samples(&Erased::<L>::new());
}

/// Within one default run of `judge`, whichever of several seeds it has.
pub fn generator_catches_every_mistake<L: Lab>() {
    mistakes::are_caught_by_the_generator(&Erased::<L>::new());
}

/// From the first input that catches it, shrunk, through to the name that `judge` would give.
pub fn every_mistake_is_named<L: Lab>() {
    mistakes::are_named(&Erased::<L>::new());
}

/// Each change that the lab lists is legal and leaves the answer as it is.
pub fn changes_keep_the_answer<L: Lab>() {
    solver::agrees_after_changes(&Erased::<L>::new());
}

/// The lab's facts of `case` in English, for a test of them.
pub fn facts<L: Lab>(case: &L::Case) -> Vec<String> {
    L::facts(case).into_iter().map(|fact| fact.into().into_english()).collect()
}

/// What the lab's shrinker makes of an input that `fails`, for a test of the shrinker.
pub fn shrunk<L: Lab>(case: L::Case, fails: impl Fn(&L::Case) -> bool) -> L::Case {
    let lab = Erased::<L>::new();
    let smallest =
        shrink::minimise(&lab, lab.erase(case), &|case| fails(Erased::<L>::restore(case)));
    Erased::<L>::restore(&*smallest).clone()
}

fn sample_cases(lab: &dyn AnyLab) -> Vec<(samples::Sample, AnyCase)> {
    let mut cases = Vec::new();
    for sample in samples::list(Path::new("samples")).expect("samples/ should be readable") {
        let text = samples::read(&sample.input).expect("the sample should be readable");
        let case = lab.read(&text).unwrap_or_else(|error| panic!("{}: {error}", sample.name));
        cases.push((sample, case));
    }
    cases
}
