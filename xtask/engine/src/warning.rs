//! What the verdict alone would not tell. None of it changes the verdict.

use std::path::PathBuf;

use itertools::Itertools;
use messages::{layout, say, Message};
use runner::Language;

#[derive(Clone, Debug)]
pub enum Warning {
    // Of the problem as it is stored.
    UnusedFiles { reason: Unused, files: Vec<PathBuf> },
    UnknownKey { key: String },
    UnknownLanguage { file: String, name: String },
    VersionIgnored { file: PathBuf, dialect: String },
    HugeTolerance { tolerance: f64 },
    CheckerAcceptsNonsense { checker: Message },
    NoChecker,
    // Of how much the cases prove.
    StoredCasesOnly { count: usize, has_trusted: bool },
    FewInputs { generator: Message, distinct: usize, runs: usize },
    OneAnswer { answer: String, count: usize, all: usize },
    Dropped { count: usize, all: usize },
    TooLarge { ran: usize, asked: usize },
    // Of the clock.
    SearchTimedOut { ran: usize, asked: usize },
    ShrinkingTimedOut,
    CluesTimedOut,
    // Of the solution.
    KeepsState { first: String, later: String },
}

/// Why a file was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unused {
    /// Under `--cases`.
    NoCase,
    NoTrusted,
    AnswerWithoutInput,
    InputWithoutAnswer,
    Scratch,
    UnknownLanguage,
    OtherChecker,
    OtherValidator,
}

impl Warning {
    pub fn message(&self) -> Message {
        match self {
            Self::UnusedFiles { reason, files } => reason.message(files),
            Self::UnknownKey { key } => say::unknown_key(key),
            Self::UnknownLanguage { file, name } => say::unknown_language(file, name),
            Self::VersionIgnored { file, dialect } => say::version_ignored(file, dialect),
            Self::HugeTolerance { tolerance } => say::huge_tolerance(format!("{tolerance:e}")),
            Self::CheckerAcceptsNonsense { checker } => say::checker_accepts_nonsense(checker),
            Self::NoChecker => say::no_checker(),
            Self::StoredCasesOnly { count, has_trusted: true } => say::proves_little(*count),
            Self::StoredCasesOnly { count, has_trusted: false } => {
                say::proves_little_untrusted(*count)
            }
            Self::FewInputs { generator, distinct: 1, runs } => say::same_input(generator, *runs),
            Self::FewInputs { generator, distinct, runs } => {
                say::few_inputs(generator, *distinct, *runs)
            }
            Self::OneAnswer { answer, count, all } => say::one_answer(*count, *all, answer),
            Self::Dropped { count, all } => say::dropped(*count, *all),
            Self::TooLarge { ran, asked } => say::inputs_too_large(*ran, *asked),
            Self::SearchTimedOut { ran, asked } => say::search_timed_out(*ran, *asked),
            Self::ShrinkingTimedOut => say::shrinking_timed_out(),
            Self::CluesTimedOut => say::clues_timed_out(),
            Self::KeepsState { first, later } => say::keeps_state(first, later),
        }
    }
}

impl Unused {
    fn message(self, files: &[PathBuf]) -> Message {
        const NAMED: usize = 5;
        let names = files.iter().take(NAMED).map(|file| layout::path(file)).join(", ");
        let names = match files.len().saturating_sub(NAMED) {
            0 => say::verbatim(names),
            more => say::and_more(names, more),
        };
        match self {
            Self::NoCase => say::unused_by_cases(names),
            Self::NoTrusted => say::unused_without_trusted(names),
            Self::AnswerWithoutInput => say::unused_answers(names),
            Self::InputWithoutAnswer => say::unused_inputs(names),
            Self::Scratch => say::unused_scratch(names),
            Self::UnknownLanguage => say::unused_language(names, Language::extensions()),
            Self::OtherChecker => say::unused_role(names, "checker"),
            Self::OtherValidator => say::unused_role(names, "validator"),
        }
    }
}
