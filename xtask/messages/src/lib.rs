//! Everything that `judge`, `show` and `doctor` say, as values.
//!
//! [`say`] has a function for each message, with its English. Another language is a
//! [`Translator`], which the judge installs. So `verify` speaks English without building one.
//!
//! It touches no file and prints nothing.

pub mod layout;
pub mod say;

use std::fmt::{self, Display};
use std::sync::OnceLock;

/// Displays in the user's language. It is an error too, so that a failure can carry one.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
    english: String,
}

/// A part of a message that varies.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Shown as it is in every language.
    Text(String),
    Count(usize),
    Message(Box<Message>),
}

/// Returns `None` for a message that stays English.
pub type Translator = Box<dyn Fn(&Message) -> Option<String> + Send + Sync>;

static TRANSLATOR: OnceLock<Translator> = OnceLock::new();

pub fn translate_with(translator: Translator) {
    let _ = TRANSLATOR.set(translator);
}

impl Message {
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// For what is the same in every language, such as JSON.
    pub fn english(&self) -> &str {
        &self.english
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let translated = TRANSLATOR.get().and_then(|translate| translate(self));
        f.write_str(translated.as_deref().unwrap_or(&self.english))
    }
}

impl std::error::Error for Message {}

impl Argument {
    /// `1 run`, `2 runs`.
    fn of(&self, noun: &str) -> String {
        format!("{self} {noun}{}", self.pick("", "s"))
    }

    fn pick<'a>(&self, one: &'a str, several: &'a str) -> &'a str {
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
        Self::Message(Box::new(message))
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
