//! What tells a program's failures from its passes. Each clue is a count of runs that were made.

mod answers;
mod inputs;

use std::sync::Arc;

use itertools::chain;
use support::Message;

pub use self::answers::AnswerPattern;
pub use self::inputs::{Property, Separation};
use crate::trial::Trial;

#[derive(Clone, Debug)]
pub enum Clue {
    /// The same input gets two answers.
    Nondeterministic {
        first: Arc<str>,
        other: Arc<str>,
        is_by_hash_seed: bool,
    },
    /// What the failing inputs have in common.
    Inputs(Separation),
    /// How each of so many wrong answers relates to the right one.
    Answers {
        relation: AnswerPattern,
        count: usize,
    },
    Change(HarmlessChange),
}

/// A change to the input that leaves its answer, and how many failing inputs pass once it is made.
#[derive(Clone, Debug)]
pub struct HarmlessChange {
    pub how: Message,
    pub passed: usize,
    pub tried: usize,
}

impl Clue {
    /// Whether it is of no more use once the line has been found.
    pub(crate) fn only_narrows_the_search(&self) -> bool {
        match self {
            Self::Change(_) => true,
            Self::Answers { relation, .. } => relation.is_only_arithmetic(),
            Self::Nondeterministic { .. } | Self::Inputs(_) => false,
        }
    }
}

/// The most telling first. The first of `trials` is the counterexample.
pub(crate) fn best(trials: &[Trial], changes: &[HarmlessChange], has_checker: bool) -> Vec<Clue> {
    // With several right answers, the expected one is nothing to measure against.
    let exact = if has_checker { None } else { answers::exact_relation(trials) };
    let exact = exact.map(|(relation, count)| Clue::Answers { relation, count });
    let split = inputs::exact_split(trials).map(Clue::Inputs);
    chain!(split, exact, best_change(changes)).collect()
}

fn best_change(changes: &[HarmlessChange]) -> Option<Clue> {
    let reliable =
        changes.iter().filter(|change| change.tried >= 4 && 4 * change.passed >= 3 * change.tried);
    reliable.max_by_key(|change| 100 * change.passed / change.tried).cloned().map(Clue::Change)
}

#[cfg(test)]
mod tests;
