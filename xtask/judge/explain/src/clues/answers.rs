//! How the wrong answers relate to the right ones.

use engine::{Attempt, Verdict};
use itertools::Itertools;

use crate::trial::Trial;

/// A pattern that few answers show may be chance.
const MIN_ANSWERS: usize = 8;
/// A longer answer is not taken apart.
const MAX_BYTES: usize = 256 << 10;
/// What people start a minimum or a maximum from.
const SENTINELS: [&str; 8] = [
    "inf",
    "infinity",
    "987654321",
    "1061109567",
    "2147483647",
    "2147483648",
    "9223372036854775807",
    "9223372036854775808",
];

#[derive(Clone, Debug, PartialEq)]
pub enum AnswerPattern {
    // These cannot be chance, so one answer is enough.
    LetterCase,
    Spacing,
    RightLastLine,
    DecimalPoint { actual: String, expected: String },
    Sentinel { actual: String, expected: String },
    Overflow,
    Quoted,
    ItemOrder,
    // These take several.
    Offset(i128),
    Times(i128),
    CharacterOrder,
}

/// Two whole numbers that stand at the same place and differ.
struct Numbers {
    expected: i128,
    actual: i128,
}

impl AnswerPattern {
    pub fn is_only_arithmetic(&self) -> bool {
        matches!(self, Self::Offset(_) | Self::Times(_))
    }

    /// Whether one sentence is true of both.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::DecimalPoint { .. }, Self::DecimalPoint { .. }) => true,
            _ => self == other,
        }
    }
}

/// With the number of wrong answers that it holds of.
pub fn exact_relation(trials: &[Trial]) -> Option<(AnswerPattern, usize)> {
    let wrong = wrong_answers(trials)?;
    let is_true_of_all = |relation: &AnswerPattern| {
        wrong.iter().all(|attempt| unmistakable(attempt).iter().any(|own| own.is_like(relation)))
    };
    let relation = match unmistakable(wrong[0]).into_iter().find(is_true_of_all) {
        Some(relation) => relation,
        None if wrong.len() >= MIN_ANSWERS && has_many_answers(&wrong) => pattern(&wrong)?,
        None => return None,
    };
    Some((relation, wrong.len()))
}

/// A pattern among one or two right answers says no more than the counterexample does.
fn has_many_answers(wrong: &[&Attempt]) -> bool {
    wrong.iter().map(|attempt| &attempt.expected).unique().count() > 2
}

/// `None` unless the counterexample is one of them, and all are short enough to look at.
fn wrong_answers(trials: &[Trial]) -> Option<Vec<&Attempt>> {
    let attempts = trials.iter().map(|trial| &trial.attempt);
    let wrong = attempts.filter(|attempt| attempt.verdict == Verdict::WrongAnswer).collect_vec();
    let bytes: usize =
        wrong.iter().map(|attempt| attempt.expected_text().len() + attempt.actual.len()).sum();
    (trials.first()?.attempt.verdict == Verdict::WrongAnswer && bytes <= 4 * MAX_BYTES)
        .then_some(wrong)
}

/// All that hold of one answer, the most telling first.
fn unmistakable(attempt: &Attempt) -> Vec<AnswerPattern> {
    let expected = attempt.expected_text();
    let actual = &*attempt.actual;
    let wanted = items(expected);
    let found = items(actual);
    let mut relations = Vec::new();
    if expected.to_lowercase() == actual.to_lowercase() {
        relations.push(AnswerPattern::LetterCase);
    }
    if expected.split_whitespace().eq(actual.split_whitespace()) {
        relations.push(AnswerPattern::Spacing);
    }
    if actual.ends_with(&format!("\n{expected}")) {
        relations.push(AnswerPattern::RightLastLine);
    }
    if wanted.len() == found.len() {
        relations.extend(of_differing_items(&wanted, &found));
    }
    if actual.trim_matches('"') == expected {
        relations.push(AnswerPattern::Quoted);
    }
    if wanted != found && engine::is_reordering(expected, actual) {
        relations.push(AnswerPattern::ItemOrder);
    }
    relations
}

fn of_differing_items(wanted: &[&str], found: &[&str]) -> Option<AnswerPattern> {
    let differing = wanted.iter().zip(found).filter(|(a, b)| a != b).collect_vec();
    let &(&expected, &actual) = differing.first()?;
    if differing.iter().all(|(a, b)| only_adds_a_point(a, b)) {
        return Some(AnswerPattern::DecimalPoint {
            actual: actual.into(),
            expected: expected.into(),
        });
    }
    if is_sentinel(actual) && expected.len() < actual.len() && differing.iter().all_equal() {
        return Some(AnswerPattern::Sentinel { actual: actual.into(), expected: expected.into() });
    }
    differing.iter().all(|(a, b)| wraps(a, b)).then_some(AnswerPattern::Overflow)
}

fn wraps(a: &str, b: &str) -> bool {
    let Some(pair) = numbers(a, b) else { return false };
    let difference = pair.actual - pair.expected;
    // Overflow makes no huge number of a small one, unless a negative is printed as unsigned.
    let has_grown = i32::try_from(pair.expected).is_ok() && pair.actual.abs() > u32::MAX.into();
    difference % (1 << 32) == 0 && (!has_grown || difference == 1 << 64)
}

fn only_adds_a_point(a: &str, b: &str) -> bool {
    b.strip_prefix(a)
        .and_then(|rest| rest.strip_prefix('.'))
        .is_some_and(|zeros| zeros.chars().all(|c| c == '0'))
}

fn is_sentinel(item: &str) -> bool {
    let item = item.trim_start_matches('-').trim_end_matches(".0").to_lowercase();
    let is_round =
        item.strip_prefix('1').is_some_and(|rest| rest.bytes().all(|digit| digit == b'0'));
    let is_nines = item.bytes().all(|digit| digit == b'9');
    SENTINELS.contains(&item.as_str()) || item.len() >= 7 && (is_round || is_nines)
}

/// What only many answers together can show.
fn pattern(wrong: &[&Attempt]) -> Option<AnswerPattern> {
    if let Some(pairs) = all_numbers(wrong) {
        if let Ok(gap) = pairs.iter().map(|pair| pair.actual - pair.expected).all_equal_value() {
            return Some(AnswerPattern::Offset(gap));
        }
        if let Some(times) =
            (2..=4).find(|times| pairs.iter().all(|pair| pair.actual == times * pair.expected))
        {
            return Some(AnswerPattern::Times(times));
        }
    }
    wrong.iter().all(|attempt| is_anagram(attempt)).then_some(AnswerPattern::CharacterOrder)
}

fn is_anagram(attempt: &Attempt) -> bool {
    attempt.expected_text().chars().sorted().eq(attempt.actual.chars().sorted())
}

/// `None` unless the answers differ only in the values of whole numbers.
fn all_numbers(wrong: &[&Attempt]) -> Option<Vec<Numbers>> {
    let mut pairs = Vec::new();
    for attempt in wrong {
        let wanted = items(attempt.expected_text());
        let found = items(&attempt.actual);
        if wanted.len() != found.len() || wanted == found {
            return None;
        }
        for (a, b) in wanted.into_iter().zip(found).filter(|(a, b)| a != b) {
            pairs.push(numbers(a, b)?);
        }
    }
    Some(pairs)
}

fn numbers(expected: &str, actual: &str) -> Option<Numbers> {
    let pair = Numbers { expected: small_number(expected)?, actual: small_number(actual)? };
    (pair.expected != pair.actual).then_some(pair)
}

/// Far from where arithmetic on them could overflow.
fn small_number(item: &str) -> Option<i128> {
    item.parse::<i128>().ok().filter(|number| number.unsigned_abs() < 1 << 100)
}

fn items(answer: &str) -> Vec<&str> {
    answer.split([' ', '\n', ',', '[', ']']).filter(|item| !item.is_empty()).collect()
}
