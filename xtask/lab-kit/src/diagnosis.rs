//! Naming a mistake from a program's answers to a quiz.

use itertools::Itertools;

use crate::protocol::{Quiz, Suspect};
use crate::samples::trimmed;

/// The wrong answers that a program must share with a mistake before it is named.
const EVIDENCE: usize = 8;
/// So many different answers are not shared by chance.
const VARIED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The mistake gives every answer that the program gave.
    Same(String),
    /// It gives `shared` of the program's `wrong` answers, which is nearly all.
    Close { mistake: String, shared: usize, wrong: usize },
}

impl Quiz {
    /// Whether any mistake gives this answer to the first case.
    pub fn has_suspect_for(&self, answer: &str) -> bool {
        self.suspects.iter().any(|suspect| trimmed(&suspect.answers[0]) == answer)
    }

    /// `answers` has `None` where the program gave none.
    pub fn diagnose(&self, answers: &[Option<String>]) -> Option<Diagnosis> {
        let is_given = |index: usize, answer: &str| answers[index] == Some(trimmed(answer));
        let all = || 0..self.cases.len();
        let wrong =
            all().filter(|&index| !is_given(index, &self.cases[index].answer)).collect_vec();
        let suspects = || self.suspects.iter().filter(|suspect| is_given(0, &suspect.answers[0]));

        let fits = |suspect: &&Suspect| all().all(|index| is_given(index, &suspect.answers[index]));
        if suspects().any(|suspect| fits(&suspect)) {
            let only = suspects().filter(fits).map(|s| &s.description).unique().exactly_one().ok();
            return only.filter(|_| wrong.len() >= EVIDENCE).cloned().map(Diagnosis::Same);
        }

        let close = suspects().filter_map(|suspect| {
            let shared = wrong.iter().filter(|&&index| is_given(index, &suspect.answers[index]));
            let own = all().filter(|&index| suspect.answers[index] != self.cases[index].answer);
            let shared = shared.map(|&index| &answers[index]).collect_vec();
            // A mistake that is wrong far more often than the program may share its answers by
            // chance, but only a few common ones, such as 0 or IMPOSSIBLE.
            let is_varied = shared.iter().unique().count() >= VARIED;
            let (shared, own) = (shared.len(), own.count());
            let is_no_chance =
                shared >= EVIDENCE && 2 * shared >= own || is_varied && 8 * shared >= own;
            let is_close = 10 * shared >= 9 * wrong.len() && is_no_chance;
            is_close.then_some((&suspect.description, shared))
        });
        let (mistake, shared) = close.into_grouping_map().max().into_iter().exactly_one().ok()?;
        Some(Diagnosis::Close { mistake: mistake.clone(), shared, wrong: wrong.len() })
    }
}
