//! What a player says above the boards.

use std::fmt;

use support::Message;

pub struct Notice {
    pub tone: Tone,
    pub message: Message,
    /// The lines of the edit that the message is about, if it is about one.
    pub diff: Vec<DiffLine>,
}

pub enum DiffLine {
    Removed(String),
    Added(String),
}

impl fmt::Display for DiffLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Removed(line) => write!(out, "- {line}"),
            Self::Added(line) => write!(out, "+ {line}"),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.message)?;
        self.diff.iter().try_for_each(|line| write!(out, "\n{line}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Bad,
    Good,
    /// Of how the replay was made, rather than of the program.
    Hint,
}

impl Tone {
    pub fn of(self, message: Message) -> Notice {
        Notice { tone: self, message, diff: Vec::new() }
    }
}
