//! A counterexample, and how it was arrived at.

use support::Message;

use crate::{Attempt, Case};

pub struct Failure {
    /// The name of the case that failed first.
    pub name: Message,
    pub first: Case,
    pub case: Case,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
    pub split: Option<Split>,
    /// Why the program may be right after all.
    pub doubt: Option<Message>,
}

/// What is left of a failing input that held several cases. They count from 1.
#[derive(Clone, Copy, Debug)]
pub enum Split {
    Alone {
        case: usize,
        of: usize,
    },
    /// It passes alone, and fails after that earlier one.
    After {
        earlier: usize,
        case: usize,
        of: usize,
    },
}

pub enum Shrinking {
    /// It took so many runs, which may be none.
    Done { runs: usize, has_timed_out: bool },
    /// Ctrl-C came before the failure was confirmed.
    Interrupted,
    /// The stored input is illegal, or its answer file is wrong, for this reason.
    Disputed(Message),
}

impl Failure {
    /// Whether it was confirmed, and nothing speaks against its input.
    pub fn stands(&self) -> bool {
        matches!(self.shrinking, Shrinking::Done { .. })
    }
}
