//! The brackets, strings and words of a statement's notation, each with its place in the text.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    Opening,
    Closing,
    String,
    UnclosedString,
    /// A `|` or a backtick, which a Markdown table has around its values.
    Markup,
    Word,
}

pub struct Lexeme<'a> {
    pub kind: LexemeKind,
    pub text: &'a str,
    pub span: Range<usize>,
}

pub struct Lexemes<'a> {
    text: &'a str,
    at: usize,
}

/// Commas and white space only part them.
pub fn lexemes(text: &str) -> Lexemes<'_> {
    Lexemes { text, at: 0 }
}

impl<'a> Lexeme<'a> {
    /// What a string holds, with its escapes as they are written.
    pub fn between_quotes(&self) -> &'a str {
        let mut inner = self.text.chars();
        inner.next();
        inner.next_back();
        inner.as_str()
    }
}

impl<'a> Iterator for Lexemes<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let rest = self.text[self.at..].trim_start_matches(|c| is_gap(c) || c == '\u{200B}');
        let (kind, len) = match rest.chars().next()? {
            '[' | '(' | '{' => (LexemeKind::Opening, 1),
            ']' | ')' | '}' => (LexemeKind::Closing, 1),
            '|' | '`' => (LexemeKind::Markup, 1),
            quote @ ('"' | '\'') => string(rest, quote),
            '“' => string(rest, '”'),
            '‘' => string(rest, '’'),
            _ => (LexemeKind::Word, rest.find(ends_a_word).unwrap_or(rest.len())),
        };
        let start = self.text.len() - rest.len();
        self.at = start + len;
        Some(Lexeme { kind, text: &rest[..len], span: start..self.at })
    }
}

fn is_gap(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

fn ends_a_word(c: char) -> bool {
    is_gap(c) || matches!(c, ']' | ')' | '}' | '|' | '`')
}

/// The kind and the length of the string that `text` starts with.
fn string(text: &str, closing: char) -> (LexemeKind, usize) {
    let mut rest = text.char_indices().skip(1);
    while let Some((at, next)) = rest.next() {
        if next == closing {
            return (LexemeKind::String, at + closing.len_utf8());
        }
        if next == '\\' {
            rest.next();
        }
    }
    (LexemeKind::UnclosedString, text.len())
}
