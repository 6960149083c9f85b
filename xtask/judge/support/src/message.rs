//! A sentence in English and in Korean, as a value. It displays in English unless the judge has
//! asked for Korean.

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::layout;

/// Displays in the user's language. It is an error too, so that a failure can carry one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    english: String,
    korean: String,
}

/// A part of a message that varies.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Shown as it is in every language.
    Text(String),
    Count(usize),
    Message(Message),
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

pub fn speak_korean() {
    IS_KOREAN.store(true, Ordering::Relaxed);
}

pub fn is_korean() -> bool {
    IS_KOREAN.load(Ordering::Relaxed)
}

impl Message {
    pub fn new(english: impl Into<String>, korean: impl Into<String>) -> Self {
        Self { english: english.into(), korean: korean.into() }
    }

    /// For what is the same in every language, such as JSON.
    pub fn english(&self) -> &str {
        &self.english
    }

    pub fn korean(&self) -> &str {
        &self.korean
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if is_korean() { &self.korean } else { &self.english })
    }
}

impl std::error::Error for Message {}

impl Argument {
    pub(crate) fn korean(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Count(count) => count.to_string(),
            Self::Message(message) => message.korean,
        }
    }

    /// `1 run`, `2 runs`.
    pub(crate) fn of(&self, noun: &str) -> String {
        format!("{self} {noun}{}", self.pick("", "s"))
    }

    pub(crate) fn pick<'a>(&self, one: &'a str, several: &'a str) -> &'a str {
        if *self == Self::Count(1) {
            one
        } else {
            several
        }
    }
}

/// In English.
impl Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Count(count) => count.fmt(f),
            Self::Message(message) => f.write_str(&message.english),
        }
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        message.clone().into()
    }
}

impl From<&std::path::Path> for Argument {
    fn from(path: &std::path::Path) -> Self {
        Self::Text(layout::path(path))
    }
}

impl From<&std::path::PathBuf> for Argument {
    fn from(path: &std::path::PathBuf) -> Self {
        path.as_path().into()
    }
}
