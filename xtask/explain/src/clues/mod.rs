//! What tells a program's failures from its passes. Each clue is a count of runs that were made.

mod answers;
mod inputs;

use std::sync::Arc;

use itertools::chain;
use messages::layout::clipped;
use messages::{say, Message};

pub(crate) use self::answers::has_extra_lines;
use self::answers::Relation;
use self::inputs::{Count, Outcome, Split};
use crate::survey::Trial;

const MAX_CLUES: usize = 3;

#[derive(Clone, Debug)]
pub enum Clue {
    /// The same input gets two answers.
    Unsteady {
        first: Arc<str>,
        other: Arc<str>,
        is_by_hash_seed: bool,
    },
    /// What the failing inputs have in common.
    Inputs(Split),
    NearlyAlways {
        outcome: Outcome,
        count: Count,
    },
    /// How each of so many wrong answers relates to the right one.
    Answers {
        relation: Relation,
        count: usize,
    },
    Change(HarmlessChange),
}

/// A change to the input that leaves its answer, and how many failing inputs pass once it is made.
#[derive(Clone, Debug)]
pub struct HarmlessChange {
    pub how: String,
    pub passed: usize,
    pub tried: usize,
}

impl Clue {
    pub fn message(&self) -> Message {
        match self {
            Self::Unsteady { first, other, is_by_hash_seed: false } => {
                say::unsteady(quoted(first), quoted(other))
            }
            Self::Unsteady { first, other, .. } => {
                say::depends_on_set_order(quoted(first), quoted(other))
            }
            Self::Inputs(split) => split.message(),
            Self::NearlyAlways { outcome, count } => {
                say::nearly_always(outcome.message(), count.message())
            }
            Self::Answers { relation, count: 1 } => say::the_wrong_answer(relation.message(1)),
            Self::Answers { relation, count } => {
                say::all_wrong_answers(*count, relation.message(*count))
            }
            Self::Change(change) => {
                say::right_once(say::lab_phrase(&change.how), change.passed, change.tried)
            }
        }
    }

    /// Whether it is of no more use once the line has been found.
    pub(crate) fn only_narrows_the_search(&self) -> bool {
        match self {
            Self::NearlyAlways { .. } | Self::Change(_) => true,
            Self::Answers { relation, .. } => relation.is_only_arithmetic(),
            Self::Unsteady { .. } | Self::Inputs(_) => false,
        }
    }
}

fn quoted(answer: &str) -> String {
    let shown = clipped(answer, 24);
    // A function's string has its quotes already.
    let is_quoted = answer.starts_with('"') && answer.ends_with('"');
    if is_quoted && !answer.contains(char::is_control) {
        shown
    } else {
        format!("{shown:?}")
    }
}

/// The most telling first. The first of `trials` is the counterexample.
pub(crate) fn best(trials: &[Trial], changes: &[HarmlessChange], has_checker: bool) -> Vec<Clue> {
    // With several right answers, the expected one is nothing to measure against.
    let (exact, tendency) = match has_checker {
        true => (None, None),
        false => (answers::exact_relation(trials), answers::tendency(trials)),
    };
    let tendency = tendency.filter(|_| exact.is_none());
    let mut splits = inputs::clues(trials).into_iter();
    chain!(splits.next(), exact, best_change(changes), splits.next(), tendency)
        .take(MAX_CLUES)
        .collect()
}

fn best_change(changes: &[HarmlessChange]) -> Option<Clue> {
    let reliable =
        changes.iter().filter(|change| change.tried >= 4 && 4 * change.passed >= 3 * change.tried);
    reliable.max_by_key(|change| 100 * change.passed / change.tried).cloned().map(Clue::Change)
}

#[cfg(test)]
mod tests;
