//! A clue as a sentence.

use explain::{AnswerPattern, Clue, Count, FailureKind, Property, Separation, SHORT_TIMEOUT};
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
    let alike = results(split.alike, split.kind);
    let others = results(split.others, split.kind);
    if split.is_lacking {
        say::split(others, property(&split.property), alike)
    } else {
        say::split(alike, property(&split.property), others)
    }
}

fn property(of_inputs: &Property) -> Message {
    match of_inputs {
        Property::Fact(fact) => fact.clone(),
        Property::Answer(answer) => say::the_right_answer_is(&**answer),
    }
}

fn results(Count { failed, all }: Count, kind: FailureKind) -> Message {
    if failed == 0 {
        return say::outcome_on(say::is_right(), say::all_of(all));
    }
    let milliseconds = SHORT_TIMEOUT.as_millis() as usize;
    let what = match kind {
        FailureKind::Wrong => say::is_wrong(),
        FailureKind::Fails => say::fails(),
        FailureKind::Slow => say::runs_past(milliseconds),
        FailureKind::FailsOrSlow => say::fails_or_runs_past(milliseconds),
    };
    say::outcome_on(what, if failed == all { say::all_of(all) } else { say::some_of(failed, all) })
}

/// Completes "the wrong answers ...", for `count` of them.
fn relation(relation: &AnswerPattern, count: usize) -> Message {
    match relation {
        AnswerPattern::LetterCase => say::differ_in_case(count),
        AnswerPattern::Spacing => say::differ_in_spacing(count),
        AnswerPattern::RightLastLine => say::end_with_the_right_one(count),
        AnswerPattern::ExtraLines => say::hold_the_right_one(count),
        AnswerPattern::DecimalPoint { actual, expected } => {
            say::have_a_decimal_point(count, actual, expected)
        }
        AnswerPattern::Sentinel { actual, expected } => {
            say::have_a_sentinel(count, actual, expected)
        }
        AnswerPattern::Overflow => say::right_modulo(count),
        AnswerPattern::Quoted => say::are_strings(count),
        AnswerPattern::ItemOrder => say::items_in_another_order(count),
        AnswerPattern::StopsEarly => say::stop_early(count),
        AnswerPattern::Offset(gap) if *gap > 0 => say::too_high_by(gap.to_string()),
        AnswerPattern::Offset(gap) => say::too_low_by(gap.abs().to_string()),
        AnswerPattern::OffByOne => say::off_by_one(),
        AnswerPattern::Times(times) => say::times_the_right_one(times.to_string()),
        AnswerPattern::Constant(answer) if answer.is_empty() => say::are_empty(),
        AnswerPattern::Constant(answer) => say::are_constant(quoted(answer)),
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

    #[test]
    fn runs_that_were_cut_short_are_called_slow_and_never_wrong() {
        let words = |failed, kind| results(Count { failed, all: 10 }, kind).to_string();
        assert_eq!(words(10, FailureKind::Slow), "runs past 100 ms on all 10");
        assert_eq!(words(9, FailureKind::FailsOrSlow), "fails or runs past 100 ms on 9 of 10");
        assert_eq!(words(0, FailureKind::Slow), "right on all 10");
    }
}
