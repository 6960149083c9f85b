//! A counterexample, and how it was arrived at.

use std::time::Duration;

use support::Message;

use crate::{Attempt, Basis, Case, Verdict, Vote};

/// A longer case is not worth keeping for further runs.
const MAX_TRIED_BYTES: usize = 16 << 10;

pub struct Failure {
    /// The name of the case that failed first.
    pub name: Message,
    pub first: Case,
    pub case: Case,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
    pub split: Option<Split>,
    /// What the input was invented from, if the program may be right after all.
    pub doubt: Option<Basis>,
    /// Of the trusted solutions after the first.
    pub votes: Vec<Vote>,
    /// The short cases that were run on the way here, shrinking included.
    pub tried: Vec<Tried>,
}

/// A case with its answer, and how the program fared on it.
#[derive(Clone)]
pub struct Tried {
    pub case: Case,
    pub verdict: Verdict,
    pub time: Duration,
}

impl Tried {
    pub fn new(case: &Case, attempt: &Attempt) -> Self {
        Self { case: case.clone(), verdict: attempt.verdict, time: attempt.run.time }
    }

    /// `None` for a case that is long or has no answer.
    pub fn if_short(case: &Case, attempt: &Attempt) -> Option<Self> {
        (case.answer.is_some() && case.bytes() <= MAX_TRIED_BYTES).then(|| Self::new(case, attempt))
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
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
