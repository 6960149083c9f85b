//! Inputs that tell the known mistakes from the reference and from each other.

use std::cell::OnceCell;

use itertools::Itertools;

use crate::generate::{self, Series};
use crate::protocol::{Case, Quiz, Suspect};
use crate::{answer, Lab, Size};

const AGAINST_REFERENCE: usize = 20;
const AGAINST_EACH_OTHER: usize = 2;
/// Inputs of every size that were not picked for any mistake.
const ORDINARY: usize = 24;
const TRIES: usize = 3000;

pub(crate) fn starting_with<L: Lab>(first: L::Case, seed: u64) -> Quiz {
    let mistakes = L::mistakes();
    // Solutions are numbered as the mistakes are, and the reference comes last.
    let reference = mistakes.len();
    let need = |[a, b]: [usize; 2]| match mistakes.get(b) {
        None => (a, b, AGAINST_REFERENCE),
        Some(other) if other.description == mistakes[a].description => (a, b, 0),
        Some(_) => (a, b, AGAINST_EACH_OTHER),
    };
    let mut wanted = (0..=reference).array_combinations().map(need).collect_vec();

    let mut cases = vec![first];
    for index in 0..TRIES {
        wanted.retain(|&(_, _, missing)| missing > 0);
        if wanted.is_empty() {
            break;
        }
        let case = generate::one::<L>(seed, index, Size::percent((index % 8 * 10) as i64));
        let answers = vec![OnceCell::new(); reference + 1];
        let answer_of = |solution: usize| {
            let run =
                || mistakes.get(solution).map_or_else(|| answer::<L>(&case), |m| (m.answer)(&case));
            answers[solution].get_or_init(run)
        };
        let mut is_telling = false;
        for (_, _, missing) in wanted.iter_mut().filter(|(a, b, _)| answer_of(*a) != answer_of(*b))
        {
            *missing -= 1;
            is_telling = true;
        }
        cases.extend(is_telling.then_some(case));
    }
    cases.extend(Series::<L>::new(seed, ORDINARY).into_cases());

    let suspects = mistakes.iter().map(|mistake| Suspect {
        description: mistake.description.into(),
        answers: cases.iter().map(&mistake.answer).collect(),
    });
    Quiz { suspects: suspects.collect(), cases: cases.iter().map(Case::solved::<L>).collect() }
}
