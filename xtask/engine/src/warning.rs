//! What the verdict alone would not tell. None of it changes the verdict.

use std::path::PathBuf;

use messages::Message;

#[derive(Clone, Debug)]
pub enum Warning {
    // Of the problem as it is stored.
    UnusedFiles { reason: Unused, files: Vec<PathBuf> },
    UnknownKey { key: String },
    ManifestOverrules { keys: Vec<&'static str> },
    UnknownLanguage { file: String, name: String },
    VersionIgnored { file: PathBuf, dialect: String },
    HugeTolerance { tolerance: f64 },
    CheckerAcceptsNonsense { checker: Message },
    NoChecker,
    TrustedIsTheSolution,
    SampleBreaksFormat { sample: Message, format: Message, flaw: Message },
    // Of how much the cases prove.
    StoredCasesOnly { count: usize, has_trusted: bool },
    FewInputs { generator: Message, distinct: usize, runs: usize },
    OneAnswer { answer: String, count: usize, all: usize },
    Dropped { count: usize, all: usize },
    TooLarge { ran: usize, asked: usize },
    LimitsUnknown,
    SomeLimitsUnknown { names: Vec<String> },
    // Of the clock.
    SearchTimedOut { ran: usize, asked: usize },
    ExtremesTimedOut { ran: usize, asked: usize },
    ShrinkingTimedOut,
    CluesTimedOut,
    // Of the store.
    NotKept { cause: String },
    // Of the solution.
    KeepsState { first: String, later: String },
}

/// Why a file was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unused {
    /// Under `--cases`.
    NoCase,
    AnswerWithoutInput,
    InputWithoutAnswer,
    Scratch,
    UnknownLanguage,
    OtherChecker,
    OtherValidator,
}
