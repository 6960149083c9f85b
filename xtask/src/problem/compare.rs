//! What a program is given, what counts as its answer, and when that is right.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::program::value::Value;
use crate::program::{Program, RETURN_MARK};
use crate::ui;

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    layout: Layout,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Line by line, but for white space at the ends of lines and of the whole.
    Lines,
    /// The same, and a line end is as good as a space.
    Boj,
}

/// How an input stands for the arguments of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Call {
    /// It is the arguments, in the statement's notation.
    Notation,
    /// It is a size and rows, for `solution(m, n, board)`. Strings are answered without quotes.
    Board { returns_number: bool },
}

pub struct Output {
    pub answer: String,
    /// What a function printed, which does not count.
    pub printed: String,
}

impl Comparison {
    /// `board_returns_number` is for a problem with `function-call = true`.
    pub fn new(layout: Layout, tolerance: Option<f64>, board_returns_number: Option<bool>) -> Self {
        let call = board_returns_number
            .map_or(Call::Notation, |returns_number| Call::Board { returns_number });
        Self { layout, tolerance, call }
    }

    /// For a function, a line of JSON for its driver.
    pub fn input_for(&self, program: &Program, input: &str) -> Result<String> {
        if !program.is_function() {
            return Ok(input.into());
        }
        let arguments = match self.call {
            Call::Notation => Value::all_in(input),
            Call::Board { .. } => {
                board(input).context("expected the height, the width and the rows")
            }
        };
        let arguments = arguments.with_context(|| {
            let file = program.source().map(|source| ui::path(&source.path)).unwrap_or_default();
            format!(
                "{file} is a function, but the input is not its arguments, as in [1, 2], \"ab\""
            )
        })?;
        Ok(format!("{}\n", Value::List(arguments)))
    }

    pub fn answer_in(&self, program: &Program, stdout: String) -> Output {
        match stdout.rsplit_once(RETURN_MARK).filter(|_| program.is_function()) {
            Some((printed, rest)) => {
                Output { answer: self.returned(rest), printed: printed.into() }
            }
            None if program.is_function() => Output { answer: String::new(), printed: stdout },
            None => Output { answer: stdout, printed: String::new() },
        }
    }

    /// The answer to each of several calls in one process.
    pub fn answers_in(&self, stdout: &str) -> Vec<String> {
        stdout.split(RETURN_MARK).skip(1).map(|rest| self.returned(rest)).collect()
    }

    fn returned(&self, after_mark: &str) -> String {
        let line = after_mark.lines().next().unwrap_or("");
        match (self.call, Value::of_answer(line)) {
            (Call::Board { returns_number: false }, Value::Text(text)) => text,
            _ => line.into(),
        }
    }

    /// Both are trimmed. A function's are values, in which spelling and spacing do not count.
    pub fn accepts(&self, expected: &str, actual: &str, are_values: bool) -> bool {
        if expected == actual {
            return true;
        }
        if are_values && self.call == Call::Notation {
            let same_number = |a: &str, b: &str| {
                let has_fraction = [a, b].iter().any(|number| number.contains(['.', 'e']));
                a == b || is_within(self.tolerance.or(has_fraction.then_some(0.0)), a, b)
            };
            let is_value = matches!(Value::all_in(actual).as_deref(), Ok([_]));
            return is_value
                && Value::of_answer(expected).matches(&Value::of_answer(actual), &same_number);
        }
        let same_word = |(a, b): (&str, &str)| a == b || is_within(self.tolerance, a, b);
        let same_words = |a: &str, b: &str| {
            let [a, b] = [a, b].map(|text| text.split([' ', '\n']));
            a.zip_longest(b).all(|pair| pair.both().is_some_and(same_word))
        };
        match self.layout {
            Layout::Boj => same_words(expected, actual),
            Layout::Lines => {
                let mut lines = expected.lines().zip_longest(actual.lines());
                self.tolerance.is_some()
                    && lines.all(|pair| pair.both().is_some_and(|(a, b)| same_words(a, b)))
            }
        }
    }

    /// A usual tolerance that would accept an answer which differs only in far decimals.
    pub fn tolerance_for(&self, expected: &str, actual: &str, are_values: bool) -> Option<f64> {
        let would_do = |&tolerance: &f64| {
            Self { tolerance: Some(tolerance), ..*self }.accepts(expected, actual, are_values)
        };
        let is_open = self.tolerance.is_none() && (expected.contains('.') || actual.contains('.'));
        [1e-9, 1e-6, 1e-4].into_iter().filter(|_| is_open).find(would_do)
    }
}

fn is_within(tolerance: Option<f64>, expected: &str, actual: &str) -> bool {
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let within = || {
        Some(
            (number(expected)? - number(actual)?).abs()
                <= tolerance? * number(expected)?.abs().max(1.0),
        )
    };
    tolerance.is_some() && within() == Some(true)
}

fn board(input: &str) -> Option<Vec<Value>> {
    let mut words = input.split_whitespace();
    let mut number =
        || words.next()?.parse::<u32>().ok().map(|size| Value::Number(size.to_string()));
    Some(vec![
        number()?,
        number()?,
        Value::List(words.map(|row| Value::Text(row.into())).collect()),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_right_by_their_own_rules_only() {
        let exact = Comparison::new(Layout::Lines, None, None);
        let (close, boj) = (
            Comparison { tolerance: Some(1e-6), ..exact },
            Comparison { layout: Layout::Boj, ..exact },
        );
        for (comparison, are_values, expected, actual, is_right) in [
            (exact, false, "1 2", "1\n2", false),
            (boj, false, "1 2", "1\n2", true),
            (boj, false, "1 2", "1  2", false),
            (exact, false, "0.5", "0.50", false),
            (close, false, "0.5 YES", "0.5000009 YES", true),
            (close, false, "0.5", "0.500002", false),
            (close, false, "1000000000.0", "1000000900", true),
            (close, false, "0.5", "nan", false),
            (close, false, "0.5", "0.5 0.5", false),
            (exact, true, "[1,2]", "[1, 2]", true),
            (exact, true, "True", "true", true),
            (exact, true, "2.0", "2", true),
            (exact, true, "ABC", "\"ABC\"", true),
            (exact, true, "14", "\"14\"", false),
            (exact, true, "1", "true", false),
            (exact, true, "9007199254740993", "9007199254740992", false),
            (exact, true, "\"undefined\"", "undefined", false),
        ] {
            assert_eq!(
                comparison.accepts(expected, actual, are_values),
                is_right,
                "{expected} and {actual}"
            );
        }
        assert_eq!(exact.tolerance_for("0.333333333333", "0.3333333", false), Some(1e-6));
        assert_eq!(exact.tolerance_for("1000000000", "1000000001", false), None);
    }
}
