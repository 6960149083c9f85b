//! What the failing inputs have in common: a fact, or their right answer.

use std::sync::Arc;

use engine::Verdict;
use itertools::Itertools;
use support::Message;

use crate::trial::Trial;

const MIN_FAILURES: usize = 5;
/// With fewer inputs on the other side, there is nothing to compare with.
const MIN_OTHERS: usize = 8;
/// A split that scores this leaves little for another to say.
const CLEAR_SCORE: f64 = 0.9;

/// The inputs that are like the counterexample in some way, and the others.
#[derive(Clone, Debug)]
pub struct Separation {
    pub property: Property,
    /// The counterexample is among those that lack it.
    pub is_lacking: bool,
    pub kind: FailureKind,
    is_alike: Vec<bool>,
    pub alike: Count,
    pub others: Count,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Completes "inputs where ...".
    Fact(Message),
    Answer(Arc<str>),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub failed: usize,
    pub all: usize,
}

/// What is true of every failure.
#[derive(Clone, Copy, Debug)]
pub enum FailureKind {
    Wrong,
    Fails,
    Slow,
    FailsOrSlow,
}

/// The best split and, if there is one, another that says something else.
pub fn best_splits(trials: &[Trial]) -> Vec<Separation> {
    let mut splits = by_facts(trials);
    splits.extend(by_answer(trials));
    splits.retain(Separation::is_strong);
    splits.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let Some(best) = splits.first() else { return Vec::new() };
    let adds_to_it = |other: &&Separation| {
        best.score() < CLEAR_SCORE
            && other.others.failed == 0
            && !other.includes(best)
            && other.score() > 0.75 * best.score()
    };
    [best].into_iter().chain(splits.iter().find(adds_to_it)).cloned().collect()
}

fn by_facts(trials: &[Trial]) -> Vec<Separation> {
    let mut splits = Vec::new();
    for fact in trials.iter().flat_map(|trial| &trial.facts).unique_by(|fact| fact.english()) {
        let holds = trials[0].facts.contains(fact);
        let split = Separation::new(trials, Property::Fact(fact.clone()), |trial| {
            trial.facts.contains(fact) == holds
        });
        splits.push(Separation { is_lacking: !holds, ..split });
    }
    splits
}

/// Such as 0, -1 or IMPOSSIBLE, which a solution often has to treat apart.
fn by_answer(trials: &[Trial]) -> Option<Separation> {
    let answer = trials[0].case.answer.as_ref()?;
    let is_short = answer.len() <= 24 && !answer.is_empty() && !answer.contains('\n');
    let split = Separation::new(trials, Property::Answer(answer.clone()), |trial| {
        trial.case.answer.as_ref() == Some(answer)
    });
    (is_short && split.others.failed == 0).then_some(split)
}

impl Separation {
    fn new(trials: &[Trial], property: Property, is_alike: impl Fn(&Trial) -> bool) -> Self {
        let is_alike = trials.iter().map(is_alike).collect_vec();
        let mut alike = Count::default();
        let mut others = Count::default();
        for (trial, &is_alike) in trials.iter().zip(&is_alike) {
            let side = if is_alike { &mut alike } else { &mut others };
            side.all += 1;
            side.failed += usize::from(trial.has_failed());
        }
        Self { property, is_lacking: false, kind: FailureKind::of(trials), is_alike, alike, others }
    }

    /// The correlation of being alike with failing, from -1 to 1. What a game lacks is a poorer
    /// lead than what it has, and counts for a little less.
    fn score(&self) -> f64 {
        let [a, n, b, m] = [self.alike.failed, self.alike.all, self.others.failed, self.others.all]
            .map(|count| count as f64);
        let correlation = (a * m - b * n) / (n * m * (a + b) * (n + m - a - b)).sqrt().max(1.0);
        if self.is_lacking {
            0.9 * correlation
        } else {
            correlation
        }
    }

    fn is_strong(&self) -> bool {
        let Self { alike, others, .. } = self;
        // How likely it is that every failure fell among the alike by luck.
        let luck = (alike.all as f64 / (alike.all + others.all) as f64).powi(alike.failed as i32);
        let is_needed = others.failed == 0 && luck < 1e-4 && 6 * alike.failed >= alike.all;
        alike.failed >= MIN_FAILURES
            && others.all >= MIN_OTHERS
            && (self.score() >= 0.6 || is_needed)
    }

    fn includes(&self, other: &Self) -> bool {
        self.is_alike.iter().zip(&other.is_alike).all(|(&own, &theirs)| own || !theirs)
    }
}

impl FailureKind {
    fn of(trials: &[Trial]) -> Self {
        let mut failures = trials.iter().filter(|trial| trial.has_failed());
        if failures.clone().all(|trial| trial.attempt.verdict == Verdict::WrongAnswer) {
            Self::Wrong
        } else if failures.clone().all(Trial::was_cut_short) {
            Self::Slow
        } else if failures.any(Trial::was_cut_short) {
            Self::FailsOrSlow
        } else {
            Self::Fails
        }
    }
}
