//! An input with its answer. Texts are shared, since one may be 100 MB.

use std::sync::Arc;
use std::time::Duration;

use support::Message;

#[derive(Clone, Debug)]
pub struct Case {
    pub input: Arc<str>,
    /// Trimmed. With none, a run is judged for time, memory and crashes only.
    pub answer: Option<Arc<str>>,
    /// How hard it is to trace by hand.
    pub weight: usize,
    pub origin: Origin,
}

/// Where an input came from. It has a [`Basis`] if we invented it.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A stored input with its answer file.
    AnswerFile,
    /// A stored input without one.
    InputFile,
    /// A counterexample of an earlier judging.
    Earlier(Option<Basis>),
    Lab,
    /// One of a lab's inputs at the statement's limits.
    LabExtreme,
    Generator {
        /// Which of the problem's generators.
        index: usize,
        seed: u32,
        /// Its random draws, once they have been recorded.
        draws: Option<Vec<u64>>,
    },
    Format(Option<Basis>),
    Extreme(Extreme),
    /// Cut out of another input.
    Cut(Option<Basis>),
}

/// What we invented an input from. The statement may rule it out all the same, since its prose
/// can hold a rule that we never read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Validator,
    /// Its list of limits.
    Statement,
    Samples,
}

/// What is known of an input that was made at a problem's limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Extreme {
    pub index: usize,
    /// Such as `N = 300,000, rising`.
    pub name: Message,
    pub sizes: Vec<Dimension>,
    pub basis: Option<Basis>,
    /// How long the trusted solution took, once it has answered.
    pub trusted_time: Option<Duration>,
}

/// One of the numbers that say how large an input is.
#[derive(Clone, Debug, PartialEq)]
pub struct Dimension {
    pub name: String,
    pub value: i64,
    /// `None` if it is only a guess.
    pub limit: Option<i64>,
}

/// Shrinking only ever lowers this, and so it ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank<'a> {
    weight: usize,
    len: usize,
    text: &'a str,
}

impl Dimension {
    pub fn is_short(&self) -> bool {
        self.limit.is_some_and(|limit| self.value < limit)
    }
}

impl Origin {
    /// `None` for an input of the problem's own files, generators, format file or lab.
    pub fn basis(&self) -> Option<Basis> {
        match self {
            Self::Earlier(basis) | Self::Format(basis) | Self::Cut(basis) => *basis,
            Self::Extreme(extreme) => extreme.basis,
            Self::AnswerFile
            | Self::InputFile
            | Self::Lab
            | Self::LabExtreme
            | Self::Generator { .. } => None,
        }
    }

    pub fn is_stored(&self) -> bool {
        matches!(self, Self::AnswerFile | Self::InputFile)
    }
}

impl Case {
    pub fn new(input: impl Into<Arc<str>>, origin: Origin) -> Self {
        let input = input.into();
        Self { weight: input.len(), input, answer: None, origin }
    }

    #[must_use]
    pub fn answered(self, answer: &str) -> Self {
        Self { answer: Some(text::trimmed(answer).into()), ..self }
    }

    /// Empty if it is not known.
    pub fn answer_text(&self) -> &str {
        self.answer.as_deref().unwrap_or("")
    }

    /// What running it costs, for a budget.
    pub fn bytes(&self) -> usize {
        self.input.len() + self.answer_text().len()
    }

    pub(crate) fn rank(&self) -> Rank<'_> {
        Rank { weight: self.weight, len: self.input.len(), text: &self.input }
    }
}
