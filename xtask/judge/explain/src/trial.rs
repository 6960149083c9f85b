//! One input, and what the program made of it.

use engine::{Attempt, Case};
use support::Message;

pub struct Trial {
    pub case: Case,
    pub attempt: Attempt,
    pub facts: Vec<Message>,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !self.attempt.passed()
    }

    /// Whether it was stopped before it could give an answer or crash.
    pub fn was_cut_short(&self) -> bool {
        self.attempt.verdict.is_over_limit()
    }
}
