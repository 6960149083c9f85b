//! What is wrong with a problem, as opposed to a solution. It ends a judging with no verdict.

use std::fmt::{self, Display};

use support::layout::Field;
use support::Message;

#[derive(Clone, Debug)]
pub struct Fault {
    pub message: Message,
    /// The texts that show it, such as the input or a log.
    details: Vec<Field>,
}

impl Fault {
    pub fn new(message: Message) -> Self {
        Self { message, details: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, detail: Field) -> Self {
        self.details.push(detail);
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.message)?;
        self.details.iter().try_for_each(|field| write!(f, "\n{field}"))
    }
}

impl std::error::Error for Fault {}
