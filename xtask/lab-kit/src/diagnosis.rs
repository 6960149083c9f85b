//! Naming a mistake from a program's answers to a probe.

use itertools::Itertools;
use text::trimmed;

use crate::protocol::{MistakeAnswers, Probe};
use crate::Phrase;

/// The wrong answers that a program must share with a mistake before it is named.
const MIN_SHARED: usize = 8;
/// So many different answers are not shared by chance.
const MIN_DISTINCT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub mistake: Phrase,
    /// Other slips give the same answers, so the name may not be the cause.
    pub has_many_causes: bool,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The mistake gives every answer that the program gave.
    Same,
    /// It does so together with a second mistake.
    WithAnother,
    /// It gives `shared` of the program's `wrong` answers, which is nearly all.
    Close { shared: usize, wrong: usize },
}

/// What a program answered to each case of a probe, with `None` where it gave no answer.
type Answers = [Option<String>];

impl MistakeAnswers {
    fn gives(&self, index: usize, answers: &Answers) -> bool {
        answers[index] == Some(trimmed(&self.answers[index]))
    }

    fn named(&self, fit: Fit) -> Diagnosis {
        Diagnosis { mistake: self.description.clone(), has_many_causes: self.has_many_causes, fit }
    }
}

impl Probe {
    /// `pairs` are those that give all the answers together, by the numbers of their mistakes.
    pub fn diagnose(&self, answers: &Answers, pairs: &[[usize; 2]]) -> Option<Diagnosis> {
        let all = 0..self.cases.len();
        let is_wrong = |&index: &usize| answers[index] != Some(trimmed(&self.cases[index].answer));
        let wrong = all.clone().filter(is_wrong).collect_vec();
        let candidates = self.mistakes.iter().filter(|mistake| mistake.gives(0, answers));

        let same = candidates
            .clone()
            .filter(|mistake| all.clone().all(|index| mistake.gives(index, answers)))
            .unique_by(|mistake| &mistake.description)
            .collect_vec();
        match same[..] {
            [] => {}
            [only] if wrong.len() >= MIN_SHARED => return Some(only.named(Fit::Same)),
            _ => return None,
        }

        if !pairs.is_empty() && wrong.len() >= MIN_SHARED {
            return Some(self.shared_by(pairs, answers)?.named(Fit::WithAnother));
        }

        let close = candidates
            .filter_map(|mistake| Some((mistake, self.shared_if_close(mistake, &wrong, answers)?)))
            .collect_vec();
        if !close.iter().map(|(mistake, _)| &mistake.description).all_equal() {
            return None;
        }
        let &(mistake, shared) = close.iter().max_by_key(|(_, shared)| shared)?;
        Some(mistake.named(Fit::Close { shared, wrong: wrong.len() }))
    }

    /// A mistake that every pair has. Of two, it is the one that alone explains the first case.
    fn shared_by(&self, pairs: &[[usize; 2]], answers: &Answers) -> Option<&MistakeAnswers> {
        let is_in = |pair: &[usize; 2], mistake: &MistakeAnswers| {
            pair.iter().any(|&own| self.mistakes[own].description == mistake.description)
        };
        let members = pairs.iter().flatten().map(|&number| &self.mistakes[number]);
        let shared = members.filter(|mistake| pairs.iter().all(|pair| is_in(pair, mistake)));
        shared.max_by_key(|mistake| mistake.gives(0, answers))
    }

    /// How many of the `wrong` answers the mistake gives too, if that is nearly all and no chance.
    fn shared_if_close(
        &self,
        mistake: &MistakeAnswers,
        wrong: &[usize],
        answers: &Answers,
    ) -> Option<usize> {
        let shared = wrong.iter().filter(|&&index| mistake.gives(index, answers)).collect_vec();
        if 10 * shared.len() < 9 * wrong.len() {
            return None;
        }
        // A mistake that is wrong far more often than the program may share its answers by
        // chance, but only a few common ones, such as 0 or IMPOSSIBLE.
        let pairs = self.cases.iter().zip(&mistake.answers);
        let own = pairs.filter(|(case, answer)| case.answer != **answer).count();
        let distinct = shared.iter().map(|&&index| &answers[index]).unique().count();
        let is_most_of_it = shared.len() >= MIN_SHARED && 2 * shared.len() >= own;
        let is_varied = distinct >= MIN_DISTINCT && 8 * shared.len() >= own;
        (is_most_of_it || is_varied).then_some(shared.len())
    }
}
