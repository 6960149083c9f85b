//! The values of a watched program's variables, a row for each change.

use std::ops::Range;

use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;
use support::layout::clipped;
use support::say;

use crate::watch::Change;

const MAX_WIDTH: usize = 24;

pub struct Table {
    pub header: Vec<String>,
    /// Each has the step, the line, and the new value in its variable's column.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// `None` if there is a board to look at instead.
    pub fn of(changes: &[Change]) -> Option<Self> {
        if changes.is_empty() || changes.iter().any(|change| change.board.is_some()) {
            return None;
        }
        let names = changes.iter().map(|change| change.name.clone()).unique().collect_vec();
        let rows = changes.iter().enumerate().map(|(step, change)| {
            let values = names.iter().map(|name| {
                if *name == change.name {
                    clipped(&change.text, MAX_WIDTH)
                } else {
                    String::new()
                }
            });
            [step.to_string(), change.line.to_string()].into_iter().chain(values).collect()
        });
        let rows = rows.collect();
        let titles = [say::column_step(), say::column_line()].map(|title| title.to_string());
        Some(Self { header: titles.into_iter().chain(names).collect(), rows })
    }

    /// The header, and the rows of those steps.
    pub fn lines(&self, steps: Range<usize>) -> Vec<String> {
        let rows =
            [&self.header].into_iter().chain(self.rows.iter().take(steps.end).skip(steps.start));
        let rows = rows.collect_vec();
        let widths = (0..self.header.len())
            .map(|column| rows.iter().map(|row| measure_text_width(&row[column])).max());
        let widths = widths.flatten().collect_vec();
        let lines = rows.iter().map(|row| {
            row.iter()
                .zip(&widths)
                .map(|(cell, &width)| pad_str(cell, width, Alignment::Right, None))
                .join("  ")
        });
        lines.map(|line| line.trim_end().into()).collect()
    }
}
