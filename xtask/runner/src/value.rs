//! The arguments and results of a function, in the notation of Programmers' statements.
//!
//! JSON's, Python's and Java's spellings are read too.

use std::fmt::{self, Display};

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use messages::say;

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
        let values = Parser { rest: text, takes_braces: true }.items(None, 0)?;
        Ok(match <[Self; 1]>::try_from(values) {
            Ok([Self::List(items)]) if text.trim_start().starts_with('(') => items,
            Ok(only) => only.into(),
            Err(several) => several,
        })
    }

    /// One value. Anything else is taken for a string that has lost its quotes.
    pub fn of_answer(text: &str) -> Self {
        Parser { rest: text, takes_braces: true }.only().unwrap_or_else(|| Self::Text(text.into()))
    }

    /// What a driver printed of a result. `None` if it is no value, such as a set or a map.
    pub fn of_result(text: &str) -> Option<Self> {
        Parser { rest: text, takes_braces: false }.only()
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
    rest: &'a str,
    /// For lists, as Java writes them.
    takes_braces: bool,
}

impl Parser<'_> {
    fn only(mut self) -> Option<Value> {
        self.items(None, 0).ok()?.into_iter().exactly_one().ok()
    }

    fn items(&mut self, closing: Option<char>, depth: usize) -> Result<Vec<Value>> {
        ensure!(depth < MAX_DEPTH, say::nested_too_deep(MAX_DEPTH));
        let mut items = Vec::new();
        loop {
            self.rest = self
                .rest
                .trim_start_matches(|c: char| c.is_whitespace() || ",\u{200B}".contains(c));
            let before = self.rest;
            items.push(match self.next() {
                next if next == closing => return Ok(items),
                None => bail!(say::list_not_closed()),
                Some('[') => Value::List(self.items(Some(']'), depth + 1)?),
                Some('(') => Value::List(self.items(Some(')'), depth + 1)?),
                Some('{') if self.takes_braces => Value::List(self.items(Some('}'), depth + 1)?),
                Some(quote @ ('"' | '\'')) => self.text(quote)?,
                Some('“') => self.text('”')?,
                Some('‘') => self.text('’')?,
                Some(_) => self.word(before)?,
            });
        }
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn word(&mut self, from: &str) -> Result<Value> {
        let word =
            from.split(|c: char| c.is_whitespace() || ",])}".contains(c)).next().unwrap_or("");
        let value = match word {
            "true" | "True" => Value::Bool(true),
            "false" | "False" => Value::Bool(false),
            "null" | "None" => Value::Null,
            _ => Value::Number(number(word).with_context(|| {
                let found: String = from.chars().take(word.chars().count().clamp(1, 20)).collect();
                say::not_a_value(format!("{found:?}"))
            })?),
        };
        self.rest = &self.rest[self.rest.len() - (from.len() - word.len())..];
        Ok(value)
    }

    fn text(&mut self, quote: char) -> Result<Value> {
        let mut units: Vec<u16> = Vec::new();
        loop {
            let next = match self.next().with_context(say::string_not_closed)? {
                next if next == quote => return Ok(Value::Text(String::from_utf16_lossy(&units))),
                '\\' => match self.next().with_context(say::string_not_closed)? {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    'b' => '\x08',
                    'f' => '\x0C',
                    kind @ ('u' | 'x') => {
                        let digits = self.rest.get(..if kind == 'u' { 4 } else { 2 }).unwrap_or("");
                        units.push(u16::from_str_radix(digits, 16).with_context(say::bad_escape)?);
                        self.rest = &self.rest[digits.len()..];
                        continue;
                    }
                    other @ ('\\' | '"' | '\'' | '/') => other,
                    // As in Python, a backslash that escapes nothing stays.
                    other => {
                        units.push(u16::from(b'\\'));
                        other
                    }
                },
                next => next,
            };
            units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
        }
    }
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
