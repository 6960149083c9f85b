//! The left half of a line: what stands there in the input.

use support::say;

use super::cursor::Cursor;
use super::{Parser, SyntaxError};
use crate::format::{Block, Board, Command, Expr, FieldId, Frame, Layout, RowStyle, Rows};

const SPACED: [&str; 5] = ["numbers", "number", "integers", "words", "word"];
const PACKED: [&str; 3] = ["characters", "character", "digits"];
const LINES: [&str; 4] = ["lines of", "line of", "rows of", "row of"];

impl Parser {
    pub(super) fn layout(&mut self, mut cursor: Cursor) -> Result<(), SyntaxError> {
        let start = cursor;
        if let Some(frame) = self.frame(&mut cursor)? {
            if self.format.frame != Frame::Single || !self.format.blocks.is_empty() {
                return Err(start.error(say::frame_comes_first()));
            }
            self.format.frame = frame;
            return cursor.expect_end();
        }
        let known = self.format.fields.len();
        let layout = if self.format.frame == Frame::Arguments && cursor.eat("list of") {
            let columns = self.new_fields(&mut cursor)?;
            let count = Expr::Number(1);
            Layout::Rows(Rows { count, columns, style: RowStyle::Places, rules: Vec::new() })
        } else if starts_with_a_count(cursor) {
            self.counted(&mut cursor)?
        } else {
            Layout::Line(self.new_fields(&mut cursor)?)
        };
        cursor.expect_end()?;
        let own = layout.fields();
        let unwritten =
            (known..self.format.fields.len()).filter(|new| !own.contains(new)).collect();
        self.format.blocks.push(Block { unwritten, layout });
        Ok(())
    }

    fn frame(&mut self, cursor: &mut Cursor) -> Result<Option<Frame>, SyntaxError> {
        if cursor.eat("arguments") {
            return Ok(Some(Frame::Arguments));
        }
        if cursor.eat("cases until") {
            let words: Vec<String> =
                cursor.symbols()?.iter().map(|own| own.token.to_string()).collect();
            return Ok(Some(Frame::Terminated(words.join(" "))));
        }
        let mut after = *cursor;
        match after.name() {
            Some(name) if after.eat_any(&["cases", "test cases"]) => {
                let counter = self.declare(&name, *cursor)?;
                *cursor = after;
                Ok(Some(Frame::Counted(counter)))
            }
            _ => Ok(None),
        }
    }

    fn counted(&mut self, cursor: &mut Cursor) -> Result<Layout, SyntaxError> {
        let count = self.size(cursor)?;
        if let Some(is_packed) = noun(cursor) {
            let style = if is_packed { RowStyle::Packed } else { RowStyle::Spaced };
            let columns = vec![self.new_field(cursor)?];
            return Ok(Layout::Rows(Rows { count, columns, style, rules: Vec::new() }));
        }
        let style = if cursor.eat("strings of") {
            RowStyle::Strings
        } else if cursor.eat_any(&LINES) {
            RowStyle::Lines
        } else {
            return Err(cursor.expected(say::a_layout()));
        };
        if cursor.rest().starts_with('"') {
            return Ok(Layout::Commands { count, forms: self.commands(cursor)? });
        }
        let mut after = *cursor;
        let name = after.name().unwrap_or_default();
        if after.eat("and") {
            let length = self.declare(&name, *cursor)?;
            *cursor = after;
            cursor.expect(&name)?;
            noun(cursor).ok_or_else(|| cursor.expected(say::a_layout()))?;
            return Ok(Layout::Ragged {
                count,
                length,
                item: self.new_field(cursor)?,
                are_distinct: false,
            });
        }
        if starts_with_a_count(*cursor) {
            let width = self.size(cursor)?;
            let is_packed = noun(cursor).ok_or_else(|| cursor.expected(say::a_layout()))?;
            let cell = self.new_field(cursor)?;
            return Ok(Layout::Board(Board {
                height: count,
                width,
                cell,
                is_packed,
                rules: Vec::new(),
            }));
        }
        Ok(Layout::Rows(Rows {
            count,
            columns: self.new_fields(cursor)?,
            style,
            rules: Vec::new(),
        }))
    }

    /// A function's list has a size that no earlier argument gives.
    fn size(&mut self, cursor: &mut Cursor) -> Result<Expr, SyntaxError> {
        let start = *cursor;
        let mut after = start;
        let name = after.name().filter(|name| self.format.field_named(name).is_none());
        if let (Some(name), Frame::Arguments) = (name, &self.format.frame) {
            *cursor = after;
            return Ok(Expr::Field(self.declare(&name, start)?));
        }
        let size = self.expr(cursor)?;
        self.require_singles(&size.fields(), start)?;
        Ok(size)
    }

    /// Such as `"push" x or "pop"`. Forms may share a field.
    fn commands(&mut self, cursor: &mut Cursor) -> Result<Vec<Command>, SyntaxError> {
        let first_own = self.format.fields.len();
        let mut forms = Vec::new();
        while !cursor.is_at_end() {
            let start = *cursor;
            let word = cursor.symbol()?.token;
            if word.to_string().split_whitespace().ne([word.to_string()]) {
                return Err(start.expected(say::a_symbol()));
            }
            let mut columns = Vec::new();
            while !cursor.is_at_end() && !cursor.eat("or") {
                let mut after = *cursor;
                match after.name().and_then(|name| self.format.field_named(&name)) {
                    Some(shared) if shared >= first_own => {
                        *cursor = after;
                        columns.push(shared);
                    }
                    _ => columns.push(self.new_field(cursor)?),
                }
            }
            forms.push(Command { word, columns });
        }
        Ok(forms)
    }

    fn new_fields(&mut self, cursor: &mut Cursor) -> Result<Vec<FieldId>, SyntaxError> {
        let mut fields = vec![self.new_field(cursor)?];
        loop {
            cursor.eat(",");
            if cursor.clone().name().is_none() {
                return Ok(fields);
            }
            fields.push(self.new_field(cursor)?);
        }
    }

    fn new_field(&mut self, cursor: &mut Cursor) -> Result<FieldId, SyntaxError> {
        let start = *cursor;
        let name = cursor.name().ok_or_else(|| cursor.expected(say::a_name()))?;
        self.declare(&name, start)
    }
}

/// Returns whether the things that it names are packed into one word.
fn noun(cursor: &mut Cursor) -> Option<bool> {
    if cursor.eat_any(&PACKED) {
        return Some(true);
    }
    cursor.eat_any(&SPACED).then_some(false)
}

/// As `N - 1 lines of u v` does, and `N M` does not.
fn starts_with_a_count(cursor: Cursor) -> bool {
    let mut words = cursor.rest().split_whitespace();
    let is_a_number = cursor.rest().starts_with(|first: char| first.is_ascii_digit());
    words.next();
    is_a_number
        || words.any(|word| SPACED.contains(&word) || PACKED.contains(&word) || word == "of")
}
