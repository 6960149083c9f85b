//! How every command shows a run that failed.

use crate::{Attempt, Verdict};
use support::layout::Field;
use support::terminal::Styled;
use support::{say, Message};

impl Verdict {
    pub fn message(self) -> Message {
        match self {
            Self::Accepted => say::accepted(),
            Self::WrongAnswer => say::wrong_answer(),
            Self::TimeLimit => say::time_limit_exceeded(),
            Self::MemoryLimit => say::memory_limit_exceeded(),
            Self::OutputLimit => say::output_limit_exceeded(),
            Self::RuntimeError => say::runtime_error(),
            Self::CompileError => say::compile_error(),
        }
    }
}

impl Attempt {
    /// The input, both answers, and what else went wrong.
    pub fn describe(&self) -> Styled {
        Styled::from(Field::new(say::label_input(), &self.input)) + "\n" + self.describe_outcome()
    }

    /// The same without the input.
    pub fn describe_outcome(&self) -> Styled {
        Styled::lines(fields(self))
    }
}

fn fields(attempt: &Attempt) -> Vec<Field> {
    let mut fields = Vec::new();
    fields.extend(attempt.expected.iter().map(|answer| Field::new(say::label_expected(), answer)));
    fields.push(Field::new(say::label_actual(), &attempt.output()));
    if !attempt.remark.is_empty() {
        fields.push(Field::new(say::label_checker(), &attempt.remark));
    } else if let Some(difference) = hard_to_see(attempt) {
        fields.push(Field::new(say::label_differs(), &difference.to_string()));
    }
    if let Some(status) = attempt.crash() {
        fields.push(Field::new(say::label_ended(), &status));
    }
    if !attempt.printed.trim().is_empty() {
        fields.push(Field::of_log(say::label_printed(), &attempt.printed));
    }
    if !attempt.run.stderr.trim().is_empty() {
        fields.push(Field::of_log("stderr", &attempt.run.stderr));
    }
    fields
}

/// Where the answers part, unless that is plain to see.
fn hard_to_see(attempt: &Attempt) -> Option<Message> {
    if attempt.verdict != Verdict::WrongAnswer {
        return None;
    }
    let at = text::first_difference(attempt.expected_text(), &attempt.actual)?;
    let is_plain = |c: &char| c.is_ascii_graphic() || ('가'..='힣').contains(c);
    if at.line < 5 && at.column < 40 && at.expected.iter().chain(&at.actual).all(is_plain) {
        return None;
    }
    Some(say::first_difference(at.line + 1, at.column + 1, name(at.actual), name(at.expected)))
}

fn name(character: Option<char>) -> Message {
    match character {
        None => say::end_of_line(),
        Some(c) if c.is_ascii_graphic() || c == ' ' => say::verbatim(format!("{c:?}")),
        Some(c) => say::verbatim(format!("U+{:04X}", u32::from(c))),
    }
}
