//! What a program is given, what counts as its answer, and when that is right.

use std::borrow::Cow;

use anyhow::{Context, Result};
use itertools::Itertools;
use runner::value::Value;
use runner::{Program, RETURN_MARK};
use support::{say, Message};

use crate::checker::{Check, Checker};
use crate::Case;

/// When an answer is right.
pub struct Rules {
    pub comparison: Comparison,
    pub(crate) checker: Option<Checker>,
}

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub(crate) layout: Spacing,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Line by line, but for white space at the ends of lines and of the whole.
    Lines,
    /// The same, and a line end is as good as a space.
    Boj,
    /// The items of a list, the lines, or the words of a lone line may come in any order.
    AnyOrder,
}

/// How an input stands for the arguments of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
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

impl Rules {
    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// `actual` is trimmed. A function's answers `are_values`.
    pub(crate) fn check(&self, case: &Case, actual: &str, are_values: bool) -> Result<Check> {
        let Some(answer) = &case.answer else { return Ok(Check::Right) };
        match &self.checker {
            Some(checker) => checker.check(case, actual),
            None if self.comparison.accepts(answer, actual, are_values) => Ok(Check::Right),
            None => Ok(Check::Wrong(String::new())),
        }
    }

    /// What makes an AC worth little.
    pub fn warnings(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        if let Some(tolerance) = self.comparison.tolerance.filter(|&error| error >= 1.0) {
            warnings.push(say::huge_tolerance(format!("{tolerance:e}")));
        }
        warnings.extend(self.checker.as_ref().and_then(Checker::warning));
        warnings
    }
}

impl Comparison {
    /// Whether a function's inputs are its arguments, as a statement writes them.
    pub fn takes_notation(&self) -> bool {
        self.call == Call::Notation
    }

    /// For a function, a line of JSON for its driver.
    pub fn input_for<'a>(&self, program: &Program, input: &'a str) -> Result<Cow<'a, str>> {
        let Some(source) = program.function_source() else {
            return Ok(input.into());
        };
        let arguments = self.arguments(input).with_context(|| say::not_arguments(&source.path))?;
        Ok(format!("{}\n", Value::List(arguments)).into())
    }

    /// What a function is called with for this input.
    pub fn arguments(&self, input: &str) -> Result<Vec<Value>> {
        match self.call {
            Call::Notation => Value::all_in(input),
            Call::Board { .. } => board(input).with_context(say::expected_a_board),
        }
    }

    pub fn answer_in(&self, program: &Program, stdout: String) -> Output {
        if !program.is_function() {
            return Output { answer: stdout, printed: String::new() };
        }
        match stdout.rsplit_once(RETURN_MARK) {
            Some((printed, rest)) => {
                Output { answer: self.returned(rest), printed: printed.into() }
            }
            None => Output { answer: String::new(), printed: stdout },
        }
    }

    /// The answer to each of several calls in one process.
    pub fn answers_in(&self, stdout: &str) -> Vec<String> {
        stdout.split(RETURN_MARK).skip(1).map(|rest| self.returned(rest)).collect()
    }

    fn returned(&self, after_mark: &str) -> String {
        let line = after_mark.lines().next().unwrap_or("");
        if self.call == (Call::Board { returns_number: false }) {
            if let Some(Value::Text(text)) = Value::of_result(line) {
                return text;
            }
        }
        line.into()
    }

    /// Both are trimmed. A function's are values, in which spelling and spacing do not count.
    pub fn accepts(&self, expected: &str, actual: &str, are_values: bool) -> bool {
        if self.layout == Spacing::AnyOrder {
            let in_order = Self { layout: Spacing::Lines, ..*self };
            return in_order.accepts(&sorted(expected), &sorted(actual), are_values);
        }
        if are_values && self.call == Call::Notation {
            return self.accepts_value(expected, actual);
        }
        if expected == actual {
            return true;
        }
        if self.layout == Spacing::Boj {
            return text::same_words(expected, actual, self.tolerance);
        }
        text::same_lines(expected, actual, self.tolerance)
    }

    #[must_use]
    pub fn in_any_order(self) -> Self {
        Self { layout: Spacing::AnyOrder, ..self }
    }

    fn accepts_value(&self, expected: &str, actual: &str) -> bool {
        if expected == actual && !actual.starts_with('{') {
            return true;
        }
        let error = self.tolerance.unwrap_or(0.0);
        let same_number = |a: &str, b: &str| a == b || text::is_close(a, b, error);
        Value::of_result(actual)
            .is_some_and(|found| Value::of_answer(expected).matches(&found, &same_number))
            || expected == actual && matches!(Value::of_answer(expected), Value::Text(_))
    }

    /// A usual tolerance that would accept an answer which differs only in far decimals.
    pub fn tolerance_for(&self, expected: &str, actual: &str, are_values: bool) -> Option<f64> {
        let with = |error: f64| Self { tolerance: Some(error), ..*self };
        // `7.0` for `7` is no matter of decimals, and a real judge allows no error there.
        let is_about_decimals = expected.contains('.') || are_values && actual.contains('.');
        if self.tolerance.is_some() || !is_about_decimals {
            return None;
        }
        [1e-9, 1e-6, 1e-4]
            .into_iter()
            .find(|&error| with(error).accepts(expected, actual, are_values))
    }
}

/// Whether they differ only in what [`Comparison::in_any_order`] lets pass.
pub fn is_reordering(expected: &str, actual: &str) -> bool {
    sorted(expected) == sorted(actual)
}

fn sorted(answer: &str) -> String {
    if answer.starts_with(['[', '{']) && !answer.contains('\n') {
        let Value::List(mut items) = Value::of_answer(answer) else { return answer.into() };
        items.sort_by_cached_key(Value::to_string);
        Value::List(items).to_string()
    } else if answer.contains('\n') {
        answer.lines().map(str::trim_end).sorted().join("\n")
    } else {
        answer.split(' ').sorted().join(" ")
    }
}

fn board(input: &str) -> Option<Vec<Value>> {
    let mut words = input.split_whitespace();
    let height: u32 = words.next()?.parse().ok()?;
    let width: u32 = words.next()?.parse().ok()?;
    let rows = words.map(|row| Value::Text(row.into())).collect();
    Some(vec![
        Value::Number(height.to_string()),
        Value::Number(width.to_string()),
        Value::List(rows),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_right_by_their_own_rules_only() {
        let exact = Comparison { layout: Spacing::Lines, tolerance: None, call: Call::Notation };
        let close = Comparison { tolerance: Some(1e-6), ..exact };
        let boj = Comparison { layout: Spacing::Boj, ..exact };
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
            (exact.in_any_order(), true, "[[1, 2], [3]]", "[[3],[1,2]]", true),
            (exact.in_any_order(), true, "[[1, 2], [3]]", "[[2, 1], [3]]", false),
            (exact.in_any_order(), true, "[1, 1, 2]", "[2, 2, 1]", false),
            (exact.in_any_order(), false, "1 2 3", "3 1 2", true),
            (exact.in_any_order(), false, "1 2\n3 4", "3 4\n1 2", true),
            (exact.in_any_order(), false, "1 2\n3 4", "1 4\n3 2", false),
            (exact, true, "[1,2]", "[1, 2]", true),
            (exact, true, "{1, 2}", "[1, 2]", true),
            (exact, true, "[1, 2]", "{1, 2}", false),
            (exact, true, "{1, 2}", "{1, 2}", false),
            (exact, true, "[]", "{}", false),
            (exact, true, "True", "true", true),
            (exact, true, "2.0", "2", true),
            (exact, true, "ABC", "\"ABC\"", true),
            (exact, true, "14", "\"14\"", false),
            (exact, true, "1", "true", false),
            (exact, true, "9007199254740993", "9007199254740992", false),
            (exact, true, "9007199254740993", "9007199254740992.0", false),
            (exact, true, "\"undefined\"", "undefined", false),
        ] {
            let is_accepted = comparison.accepts(expected, actual, are_values);
            assert_eq!(is_accepted, is_right, "{expected} and {actual}");
        }
        assert_eq!(exact.tolerance_for("0.333333333333", "0.3333333", false), Some(1e-6));
        assert_eq!(exact.tolerance_for("1000000000", "1000000001", false), None);
        assert_eq!(exact.tolerance_for("7", "7.0", false), None);
    }
}
