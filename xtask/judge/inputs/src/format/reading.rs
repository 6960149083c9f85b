//! Taking an input apart by a format's layout. Whether its values are legal is not asked here.

use std::rc::Rc;

use itertools::Itertools;
use runner::value::Value;
use support::{say, Message};

use super::{
    arguments, Block, Expr, FieldId, FieldKind, Format, Frame, Layout, Row, RowStyle, Rows, Table,
    Token,
};

/// One case of an input.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// One for each block. They are shared, since guessing copies a reading at every step.
    pub tables: Vec<Rc<Table>>,
    /// By field, the whole numbers that a case has one of.
    pub values: Vec<Option<i64>>,
    /// How many lines it took.
    pub lines: usize,
}

/// The lines that have anything on them.
pub(crate) fn lines_of(input: &str) -> Vec<&str> {
    input.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

impl Format {
    /// The cases of `input`, or where it does not fit the layout.
    pub(crate) fn readings(&self, input: &str) -> Result<Vec<Reading>, Message> {
        if self.frame != Frame::Arguments {
            return self.readings_of_lines(&lines_of(input));
        }
        let values = Value::all_in(input).map_err(|error| say::verbatim(error.to_string()))?;
        let mut rest = values.iter();
        let mut reading = Reading::default();
        for block in &self.blocks {
            let table = arguments::table_of(&block.layout, &mut rest);
            let is_read = table.is_some_and(|table| reading.add(self, block, table));
            if !is_read {
                return Err(self.misfit(block));
            }
        }
        Ok(vec![reading])
    }

    pub(crate) fn readings_of_lines(&self, lines: &[&str]) -> Result<Vec<Reading>, Message> {
        let (mut rest, count) = self.body(lines)?;
        let mut readings = Vec::new();
        while count.map_or(readings.is_empty() || !rest.is_empty(), |count| readings.len() < count)
        {
            let mut reading = Reading::default();
            if let Some(counter) = self.counter() {
                reading.set(counter, count.map(|count| count as i64));
            }
            for block in &self.blocks {
                let table =
                    reading.take_table(&block.layout, rest).ok_or_else(say::input_ends_early)?;
                if !reading.add(self, block, table) {
                    return Err(self.misfit(block));
                }
            }
            if reading.lines == 0 {
                return Err(say::input_ends_early());
            }
            rest = &rest[reading.lines..];
            readings.push(reading);
        }
        match rest {
            [] => Ok(readings),
            _ => Err(say::lines_left_over(rest.len())),
        }
    }

    /// The lines of the cases, and how many cases there are if the frame tells.
    pub(crate) fn body<'a>(
        &self,
        lines: &'a [&'a str],
    ) -> Result<(&'a [&'a str], Option<usize>), Message> {
        match &self.frame {
            Frame::Single | Frame::Arguments => Ok((lines, Some(1))),
            Frame::Counted(counter) => {
                let (first, rest) = lines.split_first().ok_or_else(say::input_ends_early)?;
                let count = Token::of(first).number().and_then(|count| usize::try_from(count).ok());
                let name = &self.fields[*counter].name;
                let count =
                    count.ok_or_else(|| say::value_breaks(name, *first, say::a_whole_number()))?;
                Ok((rest, Some(count)))
            }
            Frame::Terminated(end) => match lines.split_last() {
                Some((last, rest)) if last.split_whitespace().eq(end.split_whitespace()) => {
                    Ok((rest, None))
                }
                _ => Err(say::last_line_is_not(end)),
            },
        }
    }

    pub(super) fn misfit(&self, block: &Block) -> Message {
        say::input_does_not_fit(self.layout_text(&block.layout))
    }
}

impl Reading {
    pub fn value(&self, field: FieldId) -> Option<i64> {
        *self.values.get(field)?
    }

    /// `None` if it is not known, or is negative.
    pub fn size(&self, size: &Expr) -> Option<usize> {
        size.value(&self.values)?.try_into().ok()
    }

    /// Takes the lines of one more block. `lines` start with this case's first.
    pub fn take_table(&mut self, layout: &Layout, lines: &[&str]) -> Option<Table> {
        let count = match layout.sizes().first() {
            Some(count) => self.size(count)?,
            None => 1,
        };
        // An empty list leaves an empty line, or none.
        let height = if layout.is_list() { count.min(1) } else { count };
        let taken = lines.get(self.lines..self.lines.checked_add(height)?)?;
        self.lines += height;
        let rows = taken.iter().map(|line| tokens_in(line, layout.is_packed()));
        if layout.is_list() {
            return Some(rows.flatten().map(|item| vec![item]).collect());
        }
        Some(rows.collect())
    }

    /// Adds the table of the next block. Returns whether it has the sizes that the block must have.
    pub fn add(&mut self, format: &Format, block: &Block, table: Table) -> bool {
        let layout = &block.layout;
        let has_its_height =
            layout.sizes().first().is_none_or(|count| self.has_size(count, table.len()));
        if !has_its_height || !table.iter().all(|row| self.has_its_width(layout, row)) {
            return false;
        }
        if let Layout::Line(fields) = layout {
            for (&field, token) in fields.iter().zip_eq(&table[0]) {
                self.set(field, token.number());
                if let FieldKind::Word { length, .. } = format.fields[field].kind {
                    self.set(length, Some(token.to_string().chars().count() as i64));
                }
            }
        }
        self.tables.push(table.into());
        true
    }

    fn has_its_width(&mut self, layout: &Layout, row: &Row) -> bool {
        match layout {
            Layout::Line(fields) | Layout::Rows(Rows { columns: fields, .. }) => {
                row.len() == fields.len()
            }
            Layout::Board(board) => self.has_size(&board.width, row.len()),
            Layout::Ragged { .. } => row[0].number() == Some(row.len() as i64 - 1),
            // Each command has a width of its own.
            Layout::Commands { .. } => true,
        }
    }

    /// A size that is not written out, as that of a function's list is not, gets its value here.
    fn has_size(&mut self, size: &Expr, found: usize) -> bool {
        match (size.value(&self.values), size) {
            (None, Expr::Field(field)) => {
                self.set(*field, Some(found as i64));
                true
            }
            (expected, _) => expected == Some(found as i64),
        }
    }

    fn set(&mut self, field: FieldId, value: Option<i64>) {
        if self.values.len() <= field {
            self.values.resize(field + 1, None);
        }
        self.values[field] = value;
    }
}

impl Layout {
    /// Whether its items stand on one line.
    pub(crate) fn is_list(&self) -> bool {
        matches!(self, Self::Rows(Rows { style: RowStyle::Spaced | RowStyle::Packed, .. }))
    }

    /// Whether each character is a value.
    pub(crate) fn is_packed(&self) -> bool {
        match self {
            Self::Rows(rows) => rows.style == RowStyle::Packed,
            Self::Board(board) => board.is_packed,
            Self::Line(_) | Self::Ragged { .. } | Self::Commands { .. } => false,
        }
    }
}

fn tokens_in(line: &str, is_packed: bool) -> Row {
    if is_packed {
        line.chars().map(Token::of_char).collect()
    } else {
        line.split_whitespace().map(Token::of).collect()
    }
}
