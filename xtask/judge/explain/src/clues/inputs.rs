//! What parts the failing inputs from the passing ones exactly: a lab's fact, or their right answer.

use std::sync::Arc;

use itertools::Itertools;
use support::Message;

use crate::trial::Trial;

/// With fewer inputs on either side, an exact split may be chance.
const MIN_FAILURES: usize = 5;
const MIN_PASSES: usize = 8;

/// A property that all the failing inputs have and none of the passing ones, or the reverse.
#[derive(Clone, Debug)]
pub struct Separation {
    pub property: Property,
    pub is_of_failures: bool,
    pub failures: usize,
    pub passes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Completes "inputs where ...".
    Fact(Message),
    Answer(Arc<str>),
}

pub fn exact_split(trials: &[Trial]) -> Option<Separation> {
    let (failed, passed): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().partition(|trial| trial.has_failed());
    if failed.len() < MIN_FAILURES || passed.len() < MIN_PASSES {
        return None;
    }
    let of_failures = only_of(&failed, &passed).map(|property| (property, true));
    let of_passes = only_of(&passed, &failed).map(|property| (property, false));
    let (property, is_of_failures) = of_failures.or(of_passes)?;
    Some(Separation { property, is_of_failures, failures: failed.len(), passes: passed.len() })
}

/// A property of all `these` and of none of the `others`.
fn only_of(these: &[&Trial], others: &[&Trial]) -> Option<Property> {
    properties(these[0]).into_iter().find(|property| {
        let has_it = |trial: &&Trial| properties(trial).contains(property);
        these.iter().all(has_it) && !others.iter().any(has_it)
    })
}

fn properties(trial: &Trial) -> Vec<Property> {
    let mut properties = trial.facts.iter().cloned().map(Property::Fact).collect_vec();
    // Such as 0, -1 or IMPOSSIBLE, which a solution often has to treat apart.
    let is_short = |answer: &Arc<str>| (1..=24).contains(&answer.len()) && !answer.contains('\n');
    properties.extend(trial.case.answer.clone().filter(is_short).map(Property::Answer));
    properties
}
