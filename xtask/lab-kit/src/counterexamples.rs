//! A small input for each known mistake, for a problem's lesson.

use itertools::Itertools;

use crate::erased::{AnyLab, Case};
use crate::generate::Series;
use crate::protocol::{self, DEFAULT_COUNT};
use crate::{shrink, Phrase};

const SEED: u64 = 2026;
/// Shrinking can get stuck, so it starts from this many failing inputs.
const STARTS: usize = 30;

/// With the mistake's description and its wrong answer. Of several ways to make one mistake, the
/// first stands for all.
pub(crate) fn smallest(lab: &dyn AnyLab) -> Vec<(Phrase, protocol::Case, String)> {
    let inputs = Series::new(lab, SEED, DEFAULT_COUNT).into_cases().collect_vec();
    let mistakes = lab.mistakes().into_iter().map(|name| name.description).enumerate();
    let mut found = Vec::new();
    for (index, description) in mistakes.unique_by(|(_, description)| description.clone()) {
        let fails = |case: &dyn Case| case.mistaken_answer(index) != case.answer();
        let starts = inputs.iter().filter(|case| fails(&***case)).take(STARTS);
        let shrunk = starts.map(|case| shrink::minimise(lab, case.clone(), &fails));
        if let Some(case) = shrunk.min_by_key(|case| (case.weight(), case.text())) {
            found.push((description, protocol::Case::solved(&*case), case.mistaken_answer(index)));
        }
    }
    found
}
