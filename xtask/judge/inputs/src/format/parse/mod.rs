//! From a format's text to its value.

mod arithmetic;
mod clauses;
mod cursor;
mod layout;

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;
use support::{say, Message};

use self::cursor::Cursor;
use super::expr::Side;
use super::scope::Scope;
use super::{BoardRule, Comparison, FieldId, FieldKind, Format, Frame, Layout, RowStyle, Token};

#[derive(Clone, Debug)]
pub struct SyntaxError {
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    pub message: Message,
}

#[derive(Clone, Default)]
struct Parser {
    format: Format,
    /// The index of the block whose clauses are being read.
    block: Option<usize>,
    /// For each field, an error at the place that names it first, should it lack a bound.
    unbounded: Vec<SyntaxError>,
    /// Whether a name that is not yet known makes a new field.
    takes_new_names: bool,
}

impl FromStr for Format {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let lines = (1..).zip(text.lines()).map(|(number, line)| Cursor::new(number, line));
        let lines = lines.filter(|line| !line.is_at_end()).collect_vec();
        let mut parser = Parser::default();
        let mut postponed = Vec::new();
        for &line in &lines {
            let mut clauses = line;
            if line.indent() <= lines[0].indent() {
                let (layout, rest) = line.halves();
                parser.layout(layout)?;
                parser.block = parser.format.blocks.len().checked_sub(1);
                clauses = rest;
            }
            let before = parser.clone();
            match parser.clauses(clauses) {
                Ok(()) => {}
                // They may name a later argument. Any other error comes again.
                Err(_) if parser.format.frame == Frame::Arguments => {
                    parser = before;
                    postponed.push((parser.block, clauses));
                }
                Err(error) => return Err(error),
            }
        }
        for (block, clauses) in postponed {
            parser.block = block;
            parser.clauses(clauses)?;
        }
        parser.finish()
    }
}

/// Comparisons alone, as `--limits` takes them, with the names in them in order.
pub(super) fn limits(text: &str) -> Result<(Vec<String>, Vec<Comparison>), SyntaxError> {
    let mut parser = Parser { takes_new_names: true, ..Parser::default() };
    let mut comparisons = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut cursor = Cursor::new(number, line);
        while !cursor.is_at_end() {
            comparisons.extend(parser.bracketed_chain(&mut cursor)?);
            cursor.eat_any(&[",", ";"]);
        }
    }
    Ok((parser.format.fields.into_iter().map(|field| field.name).collect(), comparisons))
}

impl Parser {
    /// BOJ puts its limits in brackets.
    fn bracketed_chain(&mut self, cursor: &mut Cursor) -> Result<Vec<Comparison>, SyntaxError> {
        let mut inside = *cursor;
        let mut comparisons = Vec::new();
        let mut goes_on = inside.eat("(");
        while goes_on {
            let Ok(chain) = self.chain(&mut inside) else { break };
            comparisons.extend(chain);
            if inside.eat(")") {
                *cursor = inside;
                return Ok(comparisons);
            }
            goes_on = inside.eat(",");
        }
        self.chain(cursor)
    }

    /// The field that an expression means by `name`.
    fn field(&mut self, name: &str, at: Cursor) -> Result<FieldId, SyntaxError> {
        if let Some(field) = self.format.field_named(name) {
            return Ok(field);
        }
        if self.takes_new_names {
            return self.declare(name, at);
        }
        let inner = name.strip_prefix("len(").and_then(|rest| rest.split(['[', ')']).next());
        if let Some(word) = inner.and_then(|inner| self.format.field_named(inner)) {
            return Ok(self.make_word(word, None, at));
        }
        let known = self.format.fields.iter().map(|field| &field.name).join(", ");
        Err(at.error(say::unknown_name(name, known)))
    }

    fn declare(&mut self, name: &str, at: Cursor) -> Result<FieldId, SyntaxError> {
        if self.format.field_named(name).is_some() {
            return Err(at.error(say::name_is_taken(name)));
        }
        self.unbounded.push(at.error(say::needs_bounds(name)));
        Ok(self.format.add_field(name, FieldKind::Integer))
    }

    /// Returns the field of its length. Its letters are `a` to `z` until an `alphabet` is given.
    fn make_word(&mut self, word: FieldId, alphabet: Option<Vec<char>>, at: Cursor) -> FieldId {
        let (known, length) = match self.format.fields[word].kind.clone() {
            FieldKind::Word { alphabet, length } => (alphabet, length),
            _ => {
                let length = self.format.add_length_of(word);
                self.unbounded.push(at.error(say::needs_bounds(&self.format.fields[length].name)));
                (('a'..='z').collect(), length)
            }
        };
        self.format.fields[word].kind =
            FieldKind::Word { alphabet: alphabet.unwrap_or(known), length };
        length
    }

    fn finish(self) -> Result<Format, SyntaxError> {
        if self.format.blocks.is_empty() {
            return Err(SyntaxError { line: 1, column: 1, message: say::format_is_empty() });
        }
        let scope = Scope::new(&self.format);
        for field in self.format.fields_in_order() {
            if self.format.fields[field].kind != FieldKind::Integer {
                continue;
            }
            let range = scope.range(field);
            let error = self.unbounded[field].clone();
            if [Side::Low, Side::High].into_iter().any(|side| scope.bound(field, side).is_none()) {
                return Err(error);
            }
            if range.len() <= 0 {
                let message = say::no_value_fits(&self.format.fields[field].name);
                return Err(SyntaxError { message, ..error });
            }
        }
        for block in &self.format.blocks {
            if let Some(field) = self.too_wide_to_pack(&block.layout, &scope) {
                let message = say::not_one_character(&self.format.fields[field].name);
                return Err(SyntaxError { message, ..self.unbounded[field].clone() });
            }
        }
        Ok(self.format)
    }

    /// The field of a line of `characters`, if a value of it may take more than one.
    fn too_wide_to_pack(&self, layout: &Layout, scope: &Scope) -> Option<FieldId> {
        let (field, rules) = match layout {
            Layout::Board(board) if board.is_packed => (board.cell, &board.rules[..]),
            Layout::Rows(rows) if rows.style == RowStyle::Packed => (rows.columns[0], &[][..]),
            _ => return None,
        };
        let fits = match &self.format.fields[field].kind {
            FieldKind::Integer => scope.range(field).low >= 0 && scope.range(field).high <= 9,
            FieldKind::Choice { words, .. } => words.iter().all(is_one_character),
            FieldKind::Pattern { low, .. } => low.len() == 1,
            FieldKind::Moments(_)
            | FieldKind::Decimal { .. }
            | FieldKind::Word { .. }
            | FieldKind::Member(_) => false,
        };
        (!fits || !rules.iter().flat_map(BoardRule::symbols).all(is_one_character)).then_some(field)
    }
}

fn is_one_character(token: &Token) -> bool {
    token.to_string().chars().count() == 1
}

impl Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        say::at_line_and_column(self.line, self.column, &self.message).fmt(f)
    }
}

impl std::error::Error for SyntaxError {}
