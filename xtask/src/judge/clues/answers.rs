//! How the wrong answers relate to the right ones.

use itertools::Itertools;

use crate::judge::survey::Trial;
use crate::problem::attempt::{Attempt, Verdict};

/// A pattern that few answers show may be chance.
const EVIDENCE: usize = 8;

type Relation = fn(&str, &str) -> bool;

/// These cannot be chance, so one answer is enough. Each completes "the wrong answers ...".
const UNMISTAKABLE: [(Relation, &str, &str); 5] = [
    (|right, got| right.to_lowercase() == got.to_lowercase(), "differs", "only in letter case"),
    (
        |right, got| right.split_whitespace().eq(got.split_whitespace()),
        "differs",
        "only in spaces and line breaks",
    ),
    (
        |right, got| !right.is_empty() && got.ends_with(&format!("\n{right}")),
        "ends",
        "with the right one as the last line; print the rest to stderr",
    ),
    (
        |right, got| {
            differing_numbers(right, got)
                .is_some_and(|pairs| pairs.iter().all(|(a, b)| (a - b) % (1 << 32) == 0))
        },
        "is",
        "right modulo 2^32, as after an overflow",
    ),
    (|right, got| got.trim_matches('"') == right, "is", "a string where a number is expected"),
];

pub fn exact_relation(trials: &[Trial]) -> Option<String> {
    let wrong = wrong(trials)?;
    let all = |holds: &dyn Fn(&Attempt) -> bool| wrong.iter().all(|attempt| holds(attempt));
    let count = wrong.len();
    if let Some((_, verb, rest)) =
        UNMISTAKABLE.iter().find(|(holds, ..)| all(&|a| holds(&a.expected, &a.actual)))
    {
        let plural = if *verb == "is" { "are" } else { verb.trim_end_matches('s') };
        return Some(match count {
            1 => format!("the wrong answer {verb} {rest}"),
            _ => format!("all {count} wrong answers {plural} {rest}"),
        });
    }
    let pairs = numbers(&wrong).unwrap_or_default();
    let is_varied = !wrong.iter().map(|attempt| &attempt.expected).all_equal();
    let sorted = |text: &str| text.chars().sorted().collect_vec();
    let what = if let Ok(gap) = pairs.iter().map(|(right, got)| got - right).all_equal_value() {
        format!("too {} by exactly {}", if gap > 0 { "high" } else { "low" }, gap.abs())
    } else if !pairs.is_empty() && pairs.iter().all(|(right, got)| right.abs_diff(*got) == 1) {
        "off by one".into()
    } else if let Some(times) = (2..=4)
        .find(|times| !pairs.is_empty() && pairs.iter().all(|(right, got)| *got == times * right))
    {
        format!("{times} times the right one")
    } else if is_varied
        && all(&|attempt| attempt.actual == wrong[0].actual)
        && wrong[0].actual.len() <= 24
    {
        Some(&wrong[0].actual)
            .filter(|answer| !answer.is_empty())
            .map_or("empty".into(), |answer| format!("{answer:?}"))
    } else if all(&|attempt| sorted(&attempt.expected) == sorted(&attempt.actual)) {
        "the right characters in another order".into()
    } else {
        return None;
    };
    (count >= EVIDENCE).then(|| format!("all {count} wrong answers are {what}"))
}

pub fn tendency(trials: &[Trial]) -> Option<String> {
    let wrong = wrong(trials).filter(|wrong| wrong.len() >= EVIDENCE)?;
    let is_high = numbers(&wrong)?.iter().map(|(right, got)| got > right).all_equal_value().ok()?;
    Some(format!(
        "all {} wrong answers are too {}",
        wrong.len(),
        if is_high { "high" } else { "low" }
    ))
}

/// `None` unless the counterexample is one of them.
fn wrong(trials: &[Trial]) -> Option<Vec<&Attempt>> {
    let attempts = trials.iter().map(|trial| &trial.attempt);
    let is_wrong = |attempt: &&Attempt| attempt.verdict == Verdict::WrongAnswer;
    is_wrong(&&trials.first()?.attempt).then(|| attempts.filter(is_wrong).collect())
}

fn numbers(wrong: &[&Attempt]) -> Option<Vec<(i128, i128)>> {
    let pairs = wrong.iter().map(|attempt| differing_numbers(&attempt.expected, &attempt.actual));
    Some(pairs.collect::<Option<Vec<_>>>()?.concat())
}

/// `None` unless the answers differ, and only in the values of whole numbers.
fn differing_numbers(right: &str, got: &str) -> Option<Vec<(i128, i128)>> {
    let [right, got] = [right, got]
        .map(|text| text.split([' ', '\n', ',', '[', ']']).filter(|word| !word.is_empty()));
    // Far from where arithmetic on them could overflow.
    let number =
        |word: &str| word.parse::<i128>().ok().filter(|number| number.unsigned_abs() < 1 << 100);
    let mut pairs = Vec::new();
    for (a, b) in right.zip_longest(got).map(|pair| pair.or("", "")).filter(|(a, b)| a != b) {
        pairs.push(Some((number(a)?, number(b)?)).filter(|(a, b)| a != b)?);
    }
    Some(pairs).filter(|pairs| !pairs.is_empty())
}
