use std::time::Duration;

use engine::{Attempt, Case, Origin, Verdict};
use runner::{End, Memory, Run};

use super::*;

type Answer = fn(i64) -> String;

/// A program's `actual` answer to each of `inputs`, where the right one is `expected`.
fn trials(inputs: impl Iterator<Item = i64>, expected: Answer, actual: Answer) -> Vec<Trial> {
    let trial = |n: i64| {
        let case = Case::new(&format!("{n}\n"), &expected(n), Origin::Lab);
        let run = Run {
            end: End::Returned(0),
            stdout: String::new(),
            stderr: String::new(),
            time: Duration::ZERO,
            memory: Memory::default(),
            has_read_stdin: true,
        };
        let attempt = Attempt {
            verdict: if expected(n) == actual(n) {
                Verdict::Accepted
            } else {
                Verdict::WrongAnswer
            },
            input: case.input.clone(),
            expected: case.answer.clone(),
            actual: actual(n).into(),
            printed: String::new(),
            remark: String::new(),
            hash_seed: 0,
            run,
        };
        let facts =
            [(5, "five divides n"), (7, "seven divides n")].into_iter().filter(|(d, _)| n % d == 0);
        Trial { case, attempt, facts: facts.map(|(_, fact)| say::lab_phrase(fact)).collect() }
    };
    let mut trials: Vec<Trial> = inputs.map(trial).collect();
    trials.sort_by_key(|trial| trial.attempt.passed());
    trials
}

fn words(trials: &[Trial]) -> Vec<String> {
    best(trials, &[], false).iter().map(|clue| clue.message().to_string()).collect()
}

fn clues(inputs: impl Iterator<Item = i64>, expected: Answer, actual: Answer) -> Vec<String> {
    words(&trials(inputs, expected, actual))
}

#[test]
fn runs_that_were_cut_short_are_called_slow_and_never_wrong() {
    let cut_short = |count, actual| {
        let mut trials = trials(1..=70, |_| "yes".into(), actual);
        for trial in &mut trials[..count] {
            trial.attempt.verdict = Verdict::TimeLimit;
        }
        words(&trials)
    };
    let by_sevens = |n| if n % 7 == 0 { "" } else { "yes" }.into();
    let split = "runs past 100 ms on all 10 inputs where seven divides n; right on all 60 others";
    assert_eq!(cut_short(10, by_sevens), [split]);
    assert_eq!(cut_short(9, by_sevens), [format!("fails or {split}")]);
    assert_eq!(cut_short(70, |_| String::new()), [""; 0]);
}

#[test]
fn a_fact_that_separates_is_counted() {
    assert_eq!(
        clues(1..=70, |n| n.to_string(), |n| (n + i64::from(n % 7 == 0)).to_string()),
        [
            "wrong on all 10 inputs where seven divides n; right on all 60 others",
            "all 10 wrong answers are too high by exactly 1"
        ]
    );
}

#[test]
fn two_facts_together_may_separate_where_neither_does() {
    assert_eq!(
        clues(1..=350, |n| n.to_string(), |n| (n + i64::from(n % 35 == 0)).to_string())[0],
        "wrong on all 10 inputs where five divides n and seven divides n; right on all 340 others"
    );
}

#[test]
fn overflow_shows_as_a_size_and_a_remainder() {
    assert_eq!(
        clues(1..=60, |n| (1_i64 << n | 5).to_string(), |n| ((1_i64 << n | 5) as i32).to_string()),
        [
            "wrong on all 30 inputs where the first number is 31 or more; right on all 30 others",
            "all 30 wrong answers are right modulo 2^32, as after an overflow"
        ]
    );
}

#[test]
fn a_special_answer_and_the_sentinel_for_it_are_both_told() {
    let right = |n: i64| if n % 9 == 4 { -1 } else { n }.to_string();
    assert_eq!(
        clues(1..=90, right, |n| if n % 9 == 4 { 1_000_000_000 } else { n }.to_string()),
        [
            "wrong on all 10 inputs where the right answer is -1; right on all 80 others",
            "all 10 wrong answers have 1000000000 in place of -1, like a starting value that was never replaced"
        ]
    );
}

#[test]
fn one_answer_is_enough_for_what_cannot_be_chance() {
    let first = |expected, actual| clues(1..=1, expected, actual).remove(0);
    let yes: Answer = |_| "Yes 2".into();
    assert!(first(yes, |_| "YES 2".into()).contains("only in letter case"));
    assert!(first(yes, |_| "Yes\n2".into()).contains("only in spaces and line breaks"));
    assert!(first(yes, |_| "debug\nYes 2".into()).contains("last line"));
    assert!(first(yes, |_| "Yes 2\ndebug".into()).contains("among other lines"));
    assert!(first(yes, |_| "Yes 2.0".into()).contains("2.0 for 2"));
    assert!(first(yes, |_| "2 Yes".into()).contains("another order"));
    assert!(first(|_| "[1, 2, 3]".into(), |_| "[1, 2]".into()).contains("stops early"));
    assert!(first(|_| "-1".into(), |_| "inf".into()).contains("inf in place of -1"));
}

#[test]
fn failures_with_nothing_in_common_get_no_clue() {
    let scattered = |n: i64| if n % 11 % 5 == 1 { n + (n % 3 * 2 - 1) * n } else { n }.to_string();
    assert_eq!(clues(1..=200, |n| n.to_string(), scattered), [""; 0]);
}

#[test]
fn an_answer_is_quoted_once_and_its_control_characters_are_escaped() {
    assert_eq!(super::quoted("14"), r#""14""#);
    assert_eq!(super::quoted(r#""14""#), r#""14""#);
    assert!(!super::quoted("\"\x1b[2J\"").contains('\x1b'));
}
