//! The arguments and results of a function, in the notation of Programmers' statements.
//!
//! JSON's, Python's and Java's spellings are read too.

use std::fmt::{self, Display};

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use support::say;

use crate::lexer::{self, Lexeme, LexemeKind, Lexemes};

const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    /// As JSON writes it, so that no digit is lost.
    Number(String),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// The values in `text`, parted by commas or white space. A tuple stands for its items.
    pub fn all_in(text: &str) -> Result<Vec<Self>> {
        let values = Parser::new(text, true).items(None, 0)?;
        Ok(match <[Self; 1]>::try_from(values) {
            Ok([Self::List(items)]) if text.trim_start().starts_with('(') => items,
            Ok(only) => only.into(),
            Err(several) => several,
        })
    }

    /// One value. Anything else is taken for a string that has lost its quotes.
    pub fn of_answer(text: &str) -> Self {
        Parser::new(text, true).only().unwrap_or_else(|| Self::Text(text.into()))
    }

    /// What a driver printed of a result. `None` if it is no value, such as a set or a map.
    pub fn of_result(text: &str) -> Option<Self> {
        Parser::new(text, false).only()
    }

    /// `None` unless it is a list.
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// Whether they are alike in type and content. `same_number` compares two numbers' texts.
    pub fn matches(&self, other: &Self, same_number: &dyn Fn(&str, &str) -> bool) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => same_number(a, b),
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.matches(b, same_number))
            }
            _ => self == other,
        }
    }
}

/// As JSON.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(text) => f.write_str(text),
            Self::Text(text) => serde_json::Value::from(text.as_str()).fmt(f),
            Self::List(items) => write!(f, "[{}]", items.iter().format(", ")),
        }
    }
}

struct Parser<'a> {
    lexemes: Lexemes<'a>,
    /// Braces make a list, as in Java.
    takes_braces: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, takes_braces: bool) -> Self {
        Self { lexemes: lexer::lexemes(text), takes_braces }
    }

    fn only(mut self) -> Option<Value> {
        self.items(None, 0).ok()?.into_iter().exactly_one().ok()
    }

    fn items(&mut self, closing: Option<&str>, depth: usize) -> Result<Vec<Value>> {
        ensure!(depth < MAX_DEPTH, say::nested_too_deep(MAX_DEPTH));
        let mut items = Vec::new();
        while let Some(lexeme) = self.lexemes.next() {
            items.push(match (lexeme.kind, lexeme.text) {
                (_, text) if Some(text) == closing => return Ok(items),
                (LexemeKind::Opening, "[") => Value::List(self.items(Some("]"), depth + 1)?),
                (LexemeKind::Opening, "(") => Value::List(self.items(Some(")"), depth + 1)?),
                (LexemeKind::Opening, _) if self.takes_braces => {
                    Value::List(self.items(Some("}"), depth + 1)?)
                }
                (LexemeKind::String, _) => Value::Text(unescaped(&lexeme)?),
                (LexemeKind::UnclosedString, _) => bail!(say::string_not_closed()),
                (_, word) => scalar(word)?,
            });
        }
        ensure!(closing.is_none(), say::list_not_closed());
        Ok(items)
    }
}

fn scalar(word: &str) -> Result<Value> {
    Ok(match word {
        "true" | "True" => Value::Bool(true),
        "false" | "False" => Value::Bool(false),
        "null" | "None" => Value::Null,
        _ => Value::Number(number(word).with_context(|| {
            let found: String = word.chars().take(20).collect();
            say::not_a_value(format!("{found:?}"))
        })?),
    })
}

fn unescaped(string: &Lexeme) -> Result<String> {
    let mut rest = string.between_quotes().chars();
    let mut units: Vec<u16> = Vec::new();
    while let Some(mut next) = rest.next() {
        if next == '\\' {
            next = match rest.next().with_context(say::bad_escape)? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\x08',
                'f' => '\x0C',
                kind @ ('u' | 'x') => {
                    let (digits, after) = rest
                        .as_str()
                        .split_at_checked(if kind == 'u' { 4 } else { 2 })
                        .with_context(say::bad_escape)?;
                    units.push(u16::from_str_radix(digits, 16).with_context(say::bad_escape)?);
                    rest = after.chars();
                    continue;
                }
                other @ ('\\' | '"' | '\'' | '/') => other,
                // As in Python, a backslash that escapes nothing stays.
                other => {
                    units.push(u16::from(b'\\'));
                    other
                }
            };
        }
        units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
    }
    Ok(String::from_utf16_lossy(&units))
}

fn number(word: &str) -> Option<String> {
    let word = word.replace('−', "-");
    let word = word.trim_start_matches('+').trim_end_matches('L');
    let digits = word.strip_prefix('-').unwrap_or(word);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        // `007` is no number but a string without its quotes.
        return (digits == "0" || !digits.starts_with('0')).then(|| word.into());
    }
    word.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| format!("{value:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_arguments() {
        for text in [
            r#"[[0,1],[]], "뱀\n", true, -9007199254740993"#,
            "([[0, 1], []], '뱀\\n', True, -9007199254740993)",
            "{{0, 1}, {}}\t“\\ubc40\\n”\ttrue\r\n-9007199254740993L\n",
        ] {
            let json = Value::List(Value::all_in(text).unwrap()).to_string();
            assert_eq!(json, r#"[[[0, 1], []], "뱀\n", true, -9007199254740993]"#);
        }
    }

    #[test]
    fn bad_notation_names_its_cause() {
        for (text, cause) in
            [("[1", "not closed"), ("'a", "not closed"), ("1, ]", "\"]\""), ("abc", "\"abc\"")]
        {
            assert!(Value::all_in(text).unwrap_err().to_string().contains(cause), "{text}");
        }
        assert_eq!(Value::of_answer("ICN JFK"), Value::Text("ICN JFK".into()));
    }
}
