use std::time::Duration;

use engine::{Attempt, Case, Origin, Verdict};
use runner::{End, Memory, Run};

use super::*;

type Answer = fn(i64) -> String;

/// A program's `actual` answer to each of `inputs`, where the right one is `expected`.
fn trials(inputs: impl Iterator<Item = i64>, expected: Answer, actual: Answer) -> Vec<Trial> {
    let trial = |n: i64| {
        let case = Case::new(format!("{n}\n"), Origin::Lab).answered(&expected(n));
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
        Trial { case, attempt, facts: facts.map(|(_, fact)| Message::new(fact, fact)).collect() }
    };
    let mut trials: Vec<Trial> = inputs.map(trial).collect();
    trials.sort_by_key(|trial| trial.attempt.passed());
    trials
}

fn summary(clue: &Clue) -> String {
    match clue {
        Clue::Inputs(Separation { property, is_of_failures, failures, passes }) => {
            let side = if *is_of_failures { "fails" } else { "passes" };
            format!("{side} {failures}/{passes} {}", name(property))
        }
        Clue::Answers { relation, count } => format!("{count} {relation:?}"),
        other => format!("{other:?}"),
    }
}

fn name(property: &Property) -> String {
    match property {
        Property::Fact(fact) => fact.to_string(),
        Property::Answer(answer) => format!("answer {answer}"),
    }
}

fn summaries(trials: &[Trial]) -> Vec<String> {
    best(trials, &[], false).iter().map(summary).collect()
}

fn clues(inputs: impl Iterator<Item = i64>, expected: Answer, actual: Answer) -> Vec<String> {
    summaries(&trials(inputs, expected, actual))
}

#[test]
fn a_fact_that_leaves_out_one_failure_or_takes_in_one_pass_is_no_clue() {
    let yes: Answer = |_| "yes".into();
    assert_eq!(
        clues(1..=70, yes, |n| if n % 7 == 0 || n == 1 { "" } else { "yes" }.into()),
        [""; 0]
    );
    assert_eq!(
        clues(1..=70, yes, |n| if n % 7 == 0 && n > 7 { "" } else { "yes" }.into()),
        [""; 0]
    );
    assert_eq!(
        clues(1..=70, yes, |n| if n % 7 == 0 { "yes" } else { "" }.into()),
        ["passes 60/10 seven divides n"]
    );
}

#[test]
fn what_the_counterexample_shows_already_is_no_clue() {
    assert_eq!(clues(1..=70, |n| n.to_string(), |_| String::new()), [""; 0]);
    // The passes have many answers, but every failure is 0 for 1.
    let right: Answer = |n| if n % 3 == 0 { 1 } else { n }.to_string();
    assert_eq!(clues(1..=70, right, |n| if n % 3 == 0 { 0 } else { n }.to_string()), [""; 0]);
}

#[test]
fn a_fact_that_separates_is_counted() {
    assert_eq!(
        clues(1..=70, |n| n.to_string(), |n| (n + i64::from(n % 7 == 0)).to_string()),
        ["fails 10/60 seven divides n", "10 Offset(1)"]
    );
}

#[test]
fn being_off_by_one_is_no_clue_where_the_answers_are_0_and_1() {
    let clues = clues(1..=70, |n| i64::from(n % 7 == 0).to_string(), |_| "0".into());
    assert_eq!(clues, ["fails 10/60 seven divides n"]);
}

#[test]
fn overflow_shows_as_a_remainder() {
    assert_eq!(
        clues(1..=60, |n| (1_i64 << n | 5).to_string(), |n| ((1_i64 << n | 5) as i32).to_string()),
        ["30 Overflow"]
    );
}

#[test]
fn a_special_answer_and_the_sentinel_for_it_are_both_told() {
    let right = |n: i64| if n % 9 == 4 { -1 } else { n }.to_string();
    assert_eq!(
        clues(1..=90, right, |n| if n % 9 == 4 { 1_000_000_000 } else { n }.to_string()),
        ["fails 10/80 answer -1", r#"10 Sentinel { actual: "1000000000", expected: "-1" }"#]
    );
}

#[test]
fn one_answer_is_enough_for_what_cannot_be_chance() {
    let first = |expected, actual| clues(1..=1, expected, actual).remove(0);
    let yes: Answer = |_| "Yes 2".into();
    assert_eq!(first(yes, |_| "YES 2".into()), "1 LetterCase");
    assert_eq!(first(yes, |_| "Yes\n2".into()), "1 Spacing");
    assert_eq!(first(yes, |_| "debug\nYes 2".into()), "1 RightLastLine");
    assert_eq!(
        first(yes, |_| "Yes 2.0".into()),
        r#"1 DecimalPoint { actual: "2.0", expected: "2" }"#
    );
    assert_eq!(first(yes, |_| "2 Yes".into()), "1 ItemOrder");
    assert_eq!(
        first(|_| "-1".into(), |_| "inf".into()),
        r#"1 Sentinel { actual: "inf", expected: "-1" }"#
    );
}

#[test]
fn what_says_nowhere_to_look_is_no_clue() {
    let scattered = |n: i64| if n % 11 % 5 == 1 { n + (n % 3 * 2 - 1) * n } else { n }.to_string();
    assert_eq!(clues(1..=200, |n| n.to_string(), scattered), [""; 0]);
    let always_too_high = |n: i64| (n * n + 1).to_string();
    assert_eq!(clues(1..=200, |n| n.to_string(), always_too_high), [""; 0]);
}
