//! That a lab's known mistakes are caught and named.

use itertools::Itertools;
use text::trimmed;

use super::{sample_cases, SEED};
use crate::diagnosis::Fit;
use crate::erased::{AnyCase, AnyLab, Case};
use crate::generate::Series;
use crate::protocol::{self, DEFAULT_COUNT};
use crate::{probe, shrink};

pub(super) fn are_caught_by_samples(lab: &dyn AnyLab) {
    let missed = uncaught(lab, &mut sample_cases(lab).into_iter().map(|(_, case)| case));
    assert!(missed.is_empty(), "no sample catches a solution that {missed}");
}

pub(super) fn are_caught_by_the_generator(lab: &dyn AnyLab) {
    for seed in 0..5 {
        let missed = uncaught(lab, &mut Series::new(lab, seed, DEFAULT_COUNT).into_cases());
        assert!(missed.is_empty(), "seed {seed} misses a solution that {missed}");
    }
}

pub(super) fn are_named(lab: &dyn AnyLab) {
    let mut probe = probe::starting_with(lab, lab.extremes().remove(0), SEED);
    let series = Series::new(lab, SEED, DEFAULT_COUNT);
    for (index, name) in lab.mistakes().iter().enumerate() {
        let fails = |case: &dyn Case| case.mistaken_answer(index) != case.answer();
        let case = (0..series.len()).map(|nth| series.get(nth)).find(|case| fails(&**case));
        let case = shrink::minimise(lab, case.expect("the generator should catch it"), &fails);
        probe.cases[0] = protocol::Case::solved(&*case);
        for (other, mistake) in probe.mistakes.iter_mut().enumerate() {
            mistake.answers[0] = case.mistaken_answer(other);
        }
        let answers = probe.mistakes[index].answers.iter().map(|answer| Some(trimmed(answer)));
        let named =
            probe.diagnose(&answers.collect_vec(), &[]).map(|found| (found.mistake, found.fit));
        assert_eq!(named, Some((name.description.clone(), Fit::Same)));
    }
}

fn uncaught(lab: &dyn AnyLab, cases: &mut dyn Iterator<Item = AnyCase>) -> String {
    let names = lab.mistakes();
    let mut left = (0..names.len()).collect_vec();
    while !left.is_empty() {
        let Some(case) = cases.next() else { break };
        let right = case.answer();
        left.retain(|&mistake| case.mistaken_answer(mistake) == right);
    }
    left.into_iter().map(|mistake| names[mistake].description.english()).unique().join(", or that ")
}
