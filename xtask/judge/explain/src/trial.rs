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
}
