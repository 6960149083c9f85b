//! What tells a program's failures from its passes. Each clue is a count of runs that were made.

mod answers;
mod inputs;

use itertools::chain;

use super::survey::{Cure, Trial};

const MAX_CLUES: usize = 3;

/// The most telling first. The first of `trials` is the counterexample.
pub fn best(trials: &[Trial], cures: &[Cure], other_answer: Option<&str>) -> Vec<String> {
    let short = |answer: &str| format!("{:?}", answer.chars().take(24).collect::<String>());
    if let Some(other) = other_answer {
        // Counts would then say more about luck than about inputs.
        let first = short(&trials[0].attempt.actual);
        return vec![format!(
            "the answer changes between runs on this input: {first}, then {}",
            short(other)
        )];
    }
    let (exact, tendency) = (answers::exact_relation(trials), answers::tendency(trials));
    let tendency = tendency.filter(|_| exact.is_none());
    let mut splits = inputs::splits(trials).into_iter();
    chain!(splits.next(), exact, cure(cures), splits.next(), tendency).take(MAX_CLUES).collect()
}

fn cure(cures: &[Cure]) -> Option<String> {
    let reliable = cures.iter().filter(|cure| cure.tried >= 4 && 4 * cure.cured >= 3 * cure.tried);
    let Cure { change, cured, tried } =
        reliable.max_by_key(|cure| 100 * cure.cured / cure.tried)?;
    Some(format!(
        "right on the same input once {change}; that cures {cured} of {tried} failing inputs"
    ))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::problem::attempt::{Attempt, Verdict};
    use crate::program::{End, Memory, Run};

    /// A program's `actual` answer to each of `inputs`, where the right one is `expected`.
    fn clues(
        inputs: impl Iterator<Item = i64>,
        expected: fn(i64) -> String,
        actual: fn(i64) -> String,
    ) -> Vec<String> {
        best(&trials(inputs, expected, actual), &[], None)
    }

    fn trials(
        inputs: impl Iterator<Item = i64>,
        expected: fn(i64) -> String,
        actual: fn(i64) -> String,
    ) -> Vec<Trial> {
        let trial = |n: i64| {
            let (expected, actual) = (expected(n), actual(n));
            let verdict = if expected == actual { Verdict::Accepted } else { Verdict::WrongAnswer };
            let (stdout, stderr, printed, remark) = Default::default();
            let run = Run {
                end: End::Returned(0),
                stdout,
                stderr,
                time: Duration::ZERO,
                memory: Memory::default(),
            };
            let facts =
                [(2, "n is even"), (7, "seven divides n")].iter().filter(|(d, _)| n % d == 0);
            let attempt = Attempt {
                verdict,
                input: format!("{n}\n"),
                expected,
                actual,
                printed,
                remark,
                run,
            };
            Trial { attempt, facts: facts.map(|(_, fact)| fact.to_string()).collect() }
        };
        let mut trials: Vec<Trial> = inputs.map(trial).collect();
        trials.sort_by_key(|trial| trial.attempt.passed());
        trials
    }

    #[test]
    fn runs_that_were_cut_short_are_called_slow_and_never_wrong() {
        let cut_short = |count, actual| {
            let mut trials = trials(1..=70, |_| "yes".into(), actual);
            for trial in &mut trials[..count] {
                trial.attempt.verdict = Verdict::TimeLimit;
            }
            best(&trials, &[], None)
        };
        let by_sevens = |n| if n % 7 == 0 { "" } else { "yes" }.into();
        let split =
            "runs past 100 ms on all 10 inputs where seven divides n; right on all 60 others";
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
    fn overflow_shows_as_a_size_and_a_remainder() {
        assert_eq!(
            clues(1..=60, |n| (1_i64 << n | 5).to_string(), |n| ((1_i64 << n | 5) as i32).to_string()),
            [
                "wrong on all 30 inputs where the first number is 31 or more; right on all 30 others", "all 30 wrong answers are right modulo 2^32, as after an overflow"
            ]
        );
    }

    #[test]
    fn case_layout_and_noise_are_told_apart() {
        let first = |actual| clues(1..=1, |_| "Yes 2".into(), actual).remove(0);
        assert!(first(|_| "YES 2".into()).contains("only in letter case"));
        assert!(first(|_| "Yes\n2".into()).contains("only in spaces and line breaks"));
        assert!(first(|_| "debug\nYes 2".into()).contains("last line"));
    }

    #[test]
    fn failures_with_nothing_in_common_get_no_clue() {
        let scattered = |n: i64| if n % 5 == 1 { n + (n % 3 * 2 - 1) * n } else { n }.to_string();
        assert_eq!(clues(1..=200, |n| n.to_string(), scattered), [""; 0]);
    }
}
