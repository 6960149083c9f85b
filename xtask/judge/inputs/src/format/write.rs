//! From the tables of an input to its text.

use std::fmt::Write;

use super::{arguments, Board, Format, Frame, Layout, RowStyle, Rows, Table, Token};

impl Format {
    /// Each case has a table for each block.
    pub(super) fn write(&self, cases: &[Vec<Table>]) -> String {
        let mut text = String::new();
        if let Frame::Counted(_) = self.frame {
            text += &format!("{}\n", cases.len());
        }
        for case in cases {
            if self.frame == Frame::Arguments {
                return arguments::write(self, case);
            }
            for (block, table) in self.blocks.iter().zip(case) {
                write_block(&mut text, &block.layout, table);
            }
        }
        if let Frame::Terminated(end) = &self.frame {
            text += &format!("{end}\n");
        }
        text
    }
}

fn write_block(text: &mut String, layout: &Layout, table: &Table) {
    match layout {
        Layout::Rows(Rows { style: RowStyle::Spaced, .. }) => {
            write_line(text, table.iter().flatten(), " ");
        }
        Layout::Rows(Rows { style: RowStyle::Packed, .. }) => {
            write_line(text, table.iter().flatten(), "");
        }
        Layout::Board(Board { is_packed: true, .. }) => {
            table.iter().for_each(|row| write_line(text, row.iter(), ""));
        }
        _ => table.iter().for_each(|row| write_line(text, row.iter(), " ")),
    }
}

fn write_line<'a>(text: &mut String, tokens: impl Iterator<Item = &'a Token>, gap: &str) {
    for (index, token) in tokens.enumerate() {
        if index > 0 {
            text.push_str(gap);
        }
        let _ = write!(text, "{token}");
    }
    text.push('\n');
}
