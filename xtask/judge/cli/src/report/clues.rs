//! A clue as a sentence.

use explain::{AnswerPattern, Clue, Property, Separation};
use support::layout::clipped;
use support::{say, Message};

pub fn message(clue: &Clue) -> Message {
    match clue {
        Clue::Nondeterministic { first, other, is_by_hash_seed: false } => {
            say::nondeterministic(quoted(first), quoted(other))
        }
        Clue::Nondeterministic { first, other, .. } => {
            say::depends_on_set_order(quoted(first), quoted(other))
        }
        Clue::Inputs(inputs) => split(inputs),
        Clue::Answers { relation: how, count: 1 } => say::the_wrong_answer(relation(how, 1)),
        Clue::Answers { relation: how, count } => {
            say::all_wrong_answers(*count, relation(how, *count))
        }
        Clue::Change(change) => say::right_once(&change.how, change.passed, change.tried),
    }
}

fn split(split: &Separation) -> Message {
    let property = property(&split.property);
    if split.is_of_failures {
        say::fails_exactly_where(split.failures, property, split.passes)
    } else {
        say::right_exactly_where(split.passes, property, split.failures)
    }
}

fn property(of_inputs: &Property) -> Message {
    match of_inputs {
        Property::Fact(fact) => fact.clone(),
        Property::Answer(answer) => say::the_right_answer_is(&**answer),
    }
}

/// Completes "the wrong answers ...", for `count` of them.
fn relation(relation: &AnswerPattern, count: usize) -> Message {
    match relation {
        AnswerPattern::LetterCase => say::differ_in_case(count),
        AnswerPattern::Spacing => say::differ_in_spacing(count),
        AnswerPattern::RightLastLine => say::end_with_the_right_one(count),
        AnswerPattern::DecimalPoint { actual, expected } => {
            say::have_a_decimal_point(count, actual, expected)
        }
        AnswerPattern::Sentinel { actual, expected } => {
            say::have_a_sentinel(count, actual, expected)
        }
        AnswerPattern::Overflow => say::right_modulo(count),
        AnswerPattern::Quoted => say::are_strings(count),
        AnswerPattern::ItemOrder => say::items_in_another_order(count),
        AnswerPattern::Offset(gap) if *gap > 0 => say::too_high_by(gap.to_string()),
        AnswerPattern::Offset(gap) => say::too_low_by(gap.abs().to_string()),
        AnswerPattern::Times(times) => say::times_the_right_one(times.to_string()),
        AnswerPattern::CharacterOrder => say::characters_in_another_order(),
    }
}

fn quoted(answer: &str) -> String {
    let shown = clipped(answer, 24);
    // A function's string has its quotes already.
    let is_quoted = answer.starts_with('"') && answer.ends_with('"');
    if is_quoted && !answer.contains(char::is_control) {
        shown
    } else {
        format!("{shown:?}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_quoted_once_and_its_control_characters_are_escaped() {
        assert_eq!(quoted("14"), r#""14""#);
        assert_eq!(quoted(r#""14""#), r#""14""#);
        assert!(!quoted("\"\x1b[2J\"").contains('\x1b'));
    }
}
