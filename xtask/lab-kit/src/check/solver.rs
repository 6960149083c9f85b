//! The solver, the reference and the samples, held against each other.

use fastrand::Rng;
use text::trimmed;

use super::damage::damaged;
use super::{sample_cases, SEED};
use crate::erased::{AnyLab, Case};
use crate::generate::{self, Series};
use crate::{samples, shrink, Size};

pub(super) fn agrees_on_generated_inputs(lab: &dyn AnyLab) {
    let count = match std::env::var("LAB_CASES") {
        Ok(count) => count.parse().expect("LAB_CASES is a count"),
        Err(_) => 2000,
    };
    let differs = |case: &dyn Case| lab.solver_answer(&case.text()) != case.answer();
    if let Some(case) = Series::new(lab, SEED, count).into_cases().find(|case| differs(&**case)) {
        let case = shrink::minimise(lab, case, &differs);
        let input = case.text();
        let solver = lab.solver_answer(&input);
        panic!("on this input\n{input}solver:    {solver}\nreference: {}", case.answer());
    }
}

pub(super) fn survives_damaged_text(lab: &dyn AnyLab) {
    let mut rng = Rng::with_seed(SEED);
    for index in 0..300 {
        let clean = generate::one(lab, SEED, index, Size::percent(20)).text();
        if let Err(error) = lab.read(&clean) {
            panic!("this undamaged input is refused, {error}\n{clean}");
        }
        for _ in 0..10 {
            let text = damaged(&mut rng, &clean);
            match lab.read(&text) {
                Ok(case) => assert_eq!(lab.solver_answer(&text), case.answer(), "{text:?}"),
                Err(error) => assert!(!error.to_string().contains(['\n', '\r']), "{text:?}"),
            }
        }
    }
}

pub(super) fn reference_agrees_with_samples(lab: &dyn AnyLab) {
    for (sample, case) in sample_cases(lab) {
        let Some(path) = &sample.answer else { continue };
        let expected = samples::read(path).expect("the answer should be readable");
        assert_eq!(trimmed(&case.answer()), trimmed(&expected), "the reference on {}", sample.name);
    }
}

pub(super) fn agrees_after_changes(lab: &dyn AnyLab) {
    let mut count = 0;
    for case in Series::new(lab, SEED, 100).into_cases() {
        for (how, changed) in case.changes() {
            assert_eq!(
                lab.solver_answer(&changed.text()),
                case.answer(),
                "{how:?}\n{}",
                case.text()
            );
            count += 1;
        }
    }
    assert!(count > 0, "the lab lists no changes");
}
