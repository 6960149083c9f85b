//! Inputs that tell the known mistakes from the reference and from each other.

use std::cell::OnceCell;

use grid_common::InputError;
use itertools::Itertools;
use text::trimmed;

use crate::erased::{AnyCase, AnyLab};
use crate::generate::{self, Series};
use crate::protocol::{Case, MistakeAnswers, Probe};
use crate::Size;

const AGAINST_REFERENCE: usize = 20;
const AGAINST_EACH_OTHER: usize = 2;
/// Inputs of every size that were not picked for any mistake. They tell it from unknown ones.
const ORDINARY: usize = 100;
const TRIES: usize = 3000;

/// Two solutions that must yet be told apart so many times.
/// They are numbered as the mistakes are, and the reference comes last.
struct Pair {
    solutions: [usize; 2],
    missing: usize,
}

pub(crate) fn starting_with(lab: &dyn AnyLab, first: AnyCase, seed: u64) -> Probe {
    let mut cases = vec![first];
    cases.extend(telling_cases(lab, seed));
    cases.extend(Series::new(lab, seed, ORDINARY).into_cases());

    let mut mistakes = Vec::new();
    for (index, name) in lab.mistakes().into_iter().enumerate() {
        mistakes.push(MistakeAnswers {
            description: name.description,
            has_many_causes: name.has_many_causes,
            answers: cases.iter().map(|case| case.mistaken_answer(index)).collect(),
        });
    }
    Probe { mistakes, cases: cases.iter().map(|case| Case::solved(&**case)).collect() }
}

/// The pairs of mistakes that give each input the answer beside it.
pub(crate) fn pairs_that_give(
    lab: &dyn AnyLab,
    answers: &[(String, String)],
) -> Result<Vec<[usize; 2]>, InputError> {
    let mut pairs = (0..lab.mistakes().len()).array_combinations().collect_vec();
    for (input, answer) in answers {
        let case = lab.read(input)?;
        pairs.retain(|&pair| {
            case.twice_mistaken_answer(pair).is_some_and(|own| trimmed(&own) == *answer)
        });
    }
    Ok(pairs)
}

fn telling_cases(lab: &dyn AnyLab, seed: u64) -> Vec<AnyCase> {
    let reference = lab.mistakes().len();
    let mut pairs = pairs(lab);
    let mut cases = Vec::new();
    for index in 0..TRIES {
        pairs.retain(|pair| pair.missing > 0);
        if pairs.is_empty() {
            break;
        }
        let case = generate::one(lab, seed, index, Size::percent((index % 8 * 10) as i64));
        let answers = vec![OnceCell::new(); reference + 1];
        let answer_of = |solution: usize| {
            answers[solution].get_or_init(|| {
                if solution == reference {
                    case.answer()
                } else {
                    case.mistaken_answer(solution)
                }
            })
        };
        let mut is_telling = false;
        for pair in &mut pairs {
            if answer_of(pair.solutions[0]) != answer_of(pair.solutions[1]) {
                pair.missing -= 1;
                is_telling = true;
            }
        }
        if is_telling {
            cases.push(case);
        }
    }
    cases
}

fn pairs(lab: &dyn AnyLab) -> Vec<Pair> {
    let mistakes = lab.mistakes();
    let mut pairs = Vec::new();
    for (a, first) in mistakes.iter().enumerate() {
        for (b, second) in mistakes.iter().enumerate().skip(a + 1) {
            if first.description != second.description {
                pairs.push(Pair { solutions: [a, b], missing: AGAINST_EACH_OTHER });
            }
        }
        pairs.push(Pair { solutions: [a, mistakes.len()], missing: AGAINST_REFERENCE });
    }
    pairs
}
