//! A place in one line of a format, and the words that come next.

use runner::value::Value;
use support::{say, Message};

use super::SyntaxError;
use crate::format::Token;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// Counted from 1.
    line: usize,
    whole: &'a str,
    /// In bytes.
    at: usize,
    end: usize,
}

/// A word of the input, as a format writes it.
pub struct Symbol {
    pub token: Token,
    pub is_quoted: bool,
}

impl<'a> Cursor<'a> {
    /// Up to the line's comment.
    pub fn new(line: usize, whole: &'a str) -> Self {
        let cursor = Self { line, whole, at: 0, end: whole.len() };
        let end = cursor.find(|rest| rest.starts_with("//")).unwrap_or(whole.len());
        Self { end, ..cursor }
    }

    /// The layout and the clauses, which a colon or a wide gap parts.
    pub fn halves(mut self) -> (Self, Self) {
        self.skip_spaces();
        let end = self.find(starts_with_gap).unwrap_or(self.end);
        let mut clauses = Self { at: end, ..self };
        clauses.eat(":");
        (Self { end, ..self }, clauses)
    }

    /// The first place outside quotes whose rest `is_it`.
    fn find(&self, is_it: impl Fn(&str) -> bool) -> Option<usize> {
        let mut cursor = *self;
        while let Some(next) = cursor.touching().chars().next() {
            if is_it(cursor.touching()) {
                return Some(cursor.at);
            }
            cursor.at += quoted_len(cursor.touching()).unwrap_or(next.len_utf8());
        }
        None
    }

    /// What comes next, with any space before it.
    pub fn touching(&self) -> &'a str {
        &self.whole[self.at..self.end]
    }

    pub fn rest(&self) -> &'a str {
        self.touching().trim_start()
    }

    pub fn indent(&self) -> usize {
        self.touching().len() - self.rest().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    pub fn is_at_end_of_clause(&self) -> bool {
        self.is_at_end() || self.rest().starts_with([',', ';'])
    }

    fn skip_spaces(&mut self) {
        self.at += self.indent();
    }

    /// Moves past so many bytes of [`rest`](Self::rest).
    pub fn advance(&mut self, len: usize) {
        self.skip_spaces();
        self.at += len;
    }

    /// Moves past `phrase` if that comes next, as whole words.
    pub fn eat(&mut self, phrase: &str) -> bool {
        let mut cursor = *self;
        for word in phrase.split(' ') {
            let Some(after) = cursor.rest().strip_prefix(word) else { return false };
            if word.ends_with(is_of_name) && after.starts_with(is_of_name) {
                return false;
            }
            cursor.advance(word.len());
        }
        *self = cursor;
        true
    }

    pub fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    pub fn expect(&mut self, phrase: &str) -> Result<(), SyntaxError> {
        if self.eat(phrase) {
            return Ok(());
        }
        Err(self.expected(say::verbatim(format!("`{phrase}`"))))
    }

    pub fn expect_end(&self) -> Result<(), SyntaxError> {
        if self.is_at_end() {
            return Ok(());
        }
        Err(self.expected(say::a_colon_or_the_end()))
    }

    /// Such as `N`, `A_i`, `edges[i][0]` or `len(S)`. `A[i]` is `A`, and `|S|` and `S의 길이` are `len(S)`.
    pub fn name(&mut self) -> Option<String> {
        let mut cursor = *self;
        let name = if cursor.eat_any(&["len (", "|"]) {
            let (stem, subscripts) = cursor.subscripted()?;
            cursor.eat_any(&[")", "|"]).then(|| length_name(stem, subscripts))?
        } else {
            let (stem, subscripts) = cursor.subscripted()?;
            if cursor.eat("의 길이") {
                length_name(stem, subscripts)
            } else if cursor.eat("의 원소")
                || !subscripts.contains(|own: char| own.is_ascii_digit())
            {
                stem.into()
            } else {
                format!("{stem}{subscripts}")
            }
        };
        *self = cursor;
        Some(name)
    }

    fn subscripted(&mut self) -> Option<(&'a str, &'a str)> {
        let found =
            support::pattern(r"\A([A-Za-z_][A-Za-z0-9_]*)((?:\[\w+\])*)").captures(self.rest())?;
        self.advance(found[0].len());
        Some((found.get(1)?.as_str(), found.get(2)?.as_str()))
    }

    /// Up to a space or a comma, or in quotes.
    pub fn symbol(&mut self) -> Result<Symbol, SyntaxError> {
        let rest = self.rest();
        if rest.starts_with('"') {
            let len = quoted_len(rest).ok_or_else(|| self.error(say::string_not_closed()))?;
            let Some(Value::Text(text)) = Value::of_result(&rest[..len]) else {
                return Err(self.error(say::bad_escape()));
            };
            self.advance(len);
            return Ok(Symbol { token: Token::of(&text), is_quoted: true });
        }
        let len =
            rest.find(|own: char| own.is_whitespace() || ",;".contains(own)).unwrap_or(rest.len());
        if len == 0 {
            return Err(self.expected(say::a_symbol()));
        }
        self.advance(len);
        Ok(Symbol { token: Token::of(&rest[..len]), is_quoted: false })
    }

    /// At least one, up to the end of the clause.
    pub fn symbols(&mut self) -> Result<Vec<Symbol>, SyntaxError> {
        let mut symbols = vec![self.symbol()?];
        while !self.is_at_end_of_clause() {
            symbols.push(self.symbol()?);
        }
        Ok(symbols)
    }

    pub fn expected(&self, what: Message) -> SyntaxError {
        let found = match self.rest().split_whitespace().next() {
            Some(word) => say::verbatim(format!("`{word}`")),
            None => say::end_of_line(),
        };
        self.error(say::expected_but_found(what, found))
    }

    pub fn error(&self, message: Message) -> SyntaxError {
        let column = self.whole[..self.at + self.indent()].chars().count() + 1;
        SyntaxError { line: self.line, column, message }
    }
}

fn is_of_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn length_name(stem: &str, subscripts: &str) -> String {
    let item = match subscripts.matches('[').count() {
        _ if subscripts.contains(|own: char| own.is_ascii_digit()) => subscripts,
        0 => "",
        1 => "[i]",
        _ => "[i][j]",
    };
    format!("len({stem}{item})")
}

fn starts_with_gap(rest: &str) -> bool {
    rest.starts_with([':', '\t']) || rest.chars().take_while(|own| own.is_whitespace()).count() > 1
}

/// Of the quoted string that `text` starts with, if it does.
fn quoted_len(text: &str) -> Option<usize> {
    text.strip_prefix('"')?;
    Some(support::pattern(r#"\A"(\\.|[^"\\])*""#).find(text)?.len())
}
