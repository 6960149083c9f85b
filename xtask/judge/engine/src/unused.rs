//! Files that look as if they had a part in a problem, and why they were not used.

use std::path::PathBuf;

use itertools::Itertools;
use runner::Language;
use support::{layout, say, Message};

/// A warning names this many files, and counts the rest.
const NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unused {
    AnswerWithoutInput,
    InputWithoutAnswer,
    Scratch,
    UnknownLanguage,
    OtherChecker,
    OtherValidator,
    /// It lies under `--cases`, and is part of no case.
    NoCase,
}

/// One for each reason.
pub fn warnings(files: &[(Unused, PathBuf)]) -> Vec<Message> {
    let by_reason = files.iter().cloned().into_group_map().into_iter().sorted();
    by_reason.map(|(reason, files)| warning(reason, &files)).collect()
}

fn warning(reason: Unused, files: &[PathBuf]) -> Message {
    let names = files.iter().take(NAMED).map(|file| layout::path(file)).join(", ");
    let names = match files.len().saturating_sub(NAMED) {
        0 => say::verbatim(names),
        more => say::and_more(names, more),
    };
    match reason {
        Unused::AnswerWithoutInput => say::unused_answers(names),
        Unused::InputWithoutAnswer => say::unused_inputs(names),
        Unused::Scratch => say::unused_scratch(names),
        Unused::UnknownLanguage => say::unused_language(names, Language::extensions()),
        Unused::OtherChecker => say::unused_role(names, "checker"),
        Unused::OtherValidator => say::unused_role(names, "validator"),
        Unused::NoCase => say::unused_by_cases(names),
    }
}
