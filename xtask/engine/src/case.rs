//! An input with its answer. Texts are shared, since one may be 100 MB.

use std::sync::Arc;

/// A legal input with its answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Arc<str>,
    /// Trimmed.
    pub answer: Arc<str>,
    /// How hard it is to trace by hand.
    pub weight: usize,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A stored input with its answer file.
    AnswerFile,
    /// A stored input that the lab or the trusted solution answered.
    InputFile,
    /// A counterexample of an earlier judging.
    Earlier {
        is_guessed: bool,
    },
    /// One of the statement's limits.
    Extreme,
    Lab,
    Generator {
        /// Which of the problem's generators.
        index: usize,
        seed: u32,
        /// Its random draws, once they have been recorded.
        draws: Option<Vec<u64>>,
    },
    /// Cut out of another input.
    Cut,
}

/// An input that may yet turn out not to be worth checking and answering.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub input: Arc<str>,
    pub answer: Option<Arc<str>>,
    pub weight: usize,
    pub origin: Origin,
}

/// Shrinking only ever lowers this, and so it ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank<'a> {
    weight: usize,
    len: usize,
    text: &'a str,
}

impl Origin {
    pub fn is_stored(&self) -> bool {
        matches!(self, Self::AnswerFile | Self::InputFile)
    }
}

impl Case {
    pub fn new(input: &str, answer: &str, origin: Origin) -> Self {
        Draft::new(input.into(), origin).answered(answer)
    }

    /// What running it costs, for a budget.
    pub fn bytes(&self) -> usize {
        self.input.len() + self.answer.len()
    }

    pub(crate) fn rank(&self) -> Rank<'_> {
        Rank { weight: self.weight, len: self.input.len(), text: &self.input }
    }
}

impl Draft {
    pub fn new(input: Arc<str>, origin: Origin) -> Self {
        Self { weight: input.len(), input, answer: None, origin }
    }

    pub fn rank(&self) -> Rank<'_> {
        Rank { weight: self.weight, len: self.input.len(), text: &self.input }
    }

    pub fn answered(self, answer: &str) -> Case {
        let answer = text::trimmed(answer).into();
        Case { input: self.input, answer, weight: self.weight, origin: self.origin }
    }
}

impl From<Case> for Draft {
    fn from(Case { input, answer, weight, origin }: Case) -> Self {
        Self { input, answer: Some(answer), weight, origin }
    }
}
