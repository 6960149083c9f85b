//! One value of an input.

use std::fmt::{self, Display};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Token {
    Number(i64),
    Text(Arc<str>),
}

pub type Row = Vec<Token>;

impl Token {
    /// `007` is a row of digits, and no number.
    pub fn of(word: &str) -> Self {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_plain = word == "0" || digits.starts_with(|first| ('1'..='9').contains(&first));
        match word.parse() {
            Ok(number) if is_plain => Self::Number(number),
            _ => Self::Text(word.into()),
        }
    }

    pub fn of_char(character: char) -> Self {
        Self::of(character.encode_utf8(&mut [0; 4]))
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}
