//! What the failing inputs have in common: a fact of the game, or a size.

use std::fmt;

use itertools::Itertools;

use crate::judge::survey::{Trial, MOMENT};
use crate::problem::attempt::Verdict;

const MIN_FAILURES: usize = 5;
/// With fewer inputs on the other side, there is nothing to compare with.
const MIN_OTHERS: usize = 8;

/// The inputs that have some property, as the counterexample does, and the others.
struct Split {
    /// Completes "inputs ...".
    property: String,
    has_it: Vec<bool>,
    inside: Count,
    outside: Count,
}

#[derive(Clone, Copy, Default)]
struct Count {
    failed: usize,
    all: usize,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { failed, all } if failed == all => write!(f, "all {all}"),
            Self { failed, all } => write!(f, "{failed} of {all}"),
        }
    }
}

/// The best split and, if there is one, another that says something else.
pub fn splits(trials: &[Trial]) -> Vec<String> {
    let Some(first) = trials.first() else { return Vec::new() };
    let verb = &verb(trials);
    let facts = trials.iter().flat_map(|trial| &trial.facts).unique().map(|fact| {
        let holds = first.facts.contains(fact);
        let property = format!("{}where {fact}", if holds { "" } else { "except " });
        Split::new(trials, property, |trial| trial.facts.contains(fact) == holds)
    });
    let strong = facts.chain(sizes(trials)).filter(Split::is_strong);
    // Of equals, the sort keeps the first: a fact says more than a size.
    let ranked = strong.sorted_by(|a, b| b.score().total_cmp(&a.score())).collect_vec();
    let Some(best) = ranked.first() else {
        let failed = trials.iter().filter(|trial| !trial.attempt.passed()).count();
        // A slow start alone makes every run outlast a moment.
        let is_nearly_always =
            trials.len() >= MIN_OTHERS && 10 * failed >= 9 * trials.len() && !first.was_cut_short();
        let share = Count { failed, all: trials.len() };
        return Vec::from_iter(
            is_nearly_always.then(|| format!("{verb} on {share} inputs that were tried")),
        );
    };
    let adds_to_it = |other: &&Split| {
        best.score() < 0.9
            && other.outside.failed == 0
            && !other.includes(best)
            && other.score() > 0.75 * best.score()
    };
    [Some(best), ranked.iter().find(adds_to_it)]
        .into_iter()
        .flatten()
        .map(|split| split.describe(verb))
        .collect()
}

/// What is true of every failure among `trials`.
fn verb(trials: &[Trial]) -> String {
    let (slow, ended): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().filter(|trial| !trial.attempt.passed()).partition(|t| t.was_cut_short());
    let only_wrong = ended.iter().all(|trial| trial.attempt.verdict == Verdict::WrongAnswer);
    match (&slow[..], &ended[..]) {
        ([], _) if only_wrong => "wrong".into(),
        ([], _) => "fails".into(),
        (_, []) => format!("runs past {} ms", MOMENT.as_millis()),
        _ => format!("fails or runs past {} ms", MOMENT.as_millis()),
    }
}

/// Each size, split at the lowest value that fails.
fn sizes(trials: &[Trial]) -> Vec<Split> {
    type Measure = fn(&str) -> Option<i64>;
    fn on_first_line(input: &str, nth: usize) -> Option<i64> {
        input
            .lines()
            .next()?
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .nth(nth)?
            .parse()
            .ok()
    }
    let measures: [(&str, Measure); 4] = [
        ("the first number", |input| on_first_line(input, 0)),
        ("the second number", |input| on_first_line(input, 1)),
        ("the largest number", |input| {
            input.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).max()
        }),
        ("the length in bytes", |input| input.len().try_into().ok()),
    ];
    let split = |(name, measure): (&str, Measure)| {
        let failing = trials.iter().filter(|trial| !trial.attempt.passed());
        let least = failing.map(|trial| measure(&trial.attempt.input)).min()??;
        let split = Split::new(trials, format!("where {name} is {least} or more"), |trial| {
            measure(&trial.attempt.input) >= Some(least)
        });
        // Nearly any bug shows more often on larger inputs, so only a clear step counts.
        (2 * split.inside.failed >= split.inside.all).then_some(split)
    };
    measures.into_iter().filter_map(split).collect()
}

impl Split {
    fn new(trials: &[Trial], property: String, has_it: impl Fn(&Trial) -> bool) -> Self {
        let has_it = trials.iter().map(has_it).collect_vec();
        let (mut inside, mut outside) = (Count::default(), Count::default());
        for (trial, &has_it) in trials.iter().zip(&has_it) {
            let side = if has_it { &mut inside } else { &mut outside };
            side.all += 1;
            side.failed += usize::from(!trial.attempt.passed());
        }
        Self { property, has_it, inside, outside }
    }

    /// The correlation of having the property with failing, from -1 to 1. What a game lacks is a
    /// poorer lead than what it has, and counts for a little less.
    fn score(&self) -> f64 {
        let [a, n, b, m] =
            [self.inside.failed, self.inside.all, self.outside.failed, self.outside.all]
                .map(|count| count as f64);
        let correlation = (a * m - b * n) / (n * m * (a + b) * (n + m - a - b)).sqrt().max(1.0);
        correlation * if self.property.starts_with("except") { 0.9 } else { 1.0 }
    }

    fn is_strong(&self) -> bool {
        let Self { inside, outside, .. } = self;
        // How likely it is that every failure fell inside by luck.
        let luck =
            (inside.all as f64 / (inside.all + outside.all) as f64).powi(inside.failed as i32);
        let is_needed = outside.failed == 0 && luck < 1e-4 && 6 * inside.failed >= inside.all;
        inside.failed >= MIN_FAILURES
            && outside.all >= MIN_OTHERS
            && (self.score() >= 0.6 || is_needed)
    }

    fn includes(&self, other: &Self) -> bool {
        self.has_it.iter().zip(&other.has_it).all(|(&own, &theirs)| own || !theirs)
    }

    fn describe(&self, verb: &str) -> String {
        let inside = self.inside;
        let outside = match self.outside {
            Count { failed: 0, all } => format!("right on all {all}"),
            others => format!("{verb} on {others}"),
        };
        match self.property.strip_prefix("except ") {
            Some(property) => format!("{outside} inputs {property}; {verb} on {inside} others"),
            None => format!("{verb} on {inside} inputs {}; {outside} others", self.property),
        }
    }
}
