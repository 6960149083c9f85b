//! The values of a watched program's variables, a row for each change.

use std::ops::Range;

use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;
use support::layout::clipped;
use support::say;

use super::{Log, Shape};

const MAX_WIDTH: usize = 24;

pub struct Table {
    pub header: Vec<String>,
    /// Each has the step, the line, and the value of every variable. A flat array has only the cell
    /// that has just changed.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn of(log: &Log) -> Self {
        let columns = log.shown().collect_vec();
        let mut values = vec![String::new(); columns.len()];
        let mut rows = Vec::new();
        for (step, change) in log.changes.iter().enumerate() {
            for (&(number, variable), value) in columns.iter().zip(&mut values) {
                if change.variable == Some(number) {
                    let subscripts = change.subscripts(variable.shape);
                    let place = if subscripts.is_empty() { subscripts } else { subscripts + "=" };
                    *value = clipped(&(place + &change.value()), MAX_WIDTH);
                } else if variable.shape != Shape::Text {
                    value.clear();
                }
            }
            let line = if change.line == 0 { String::new() } else { change.line.to_string() };
            rows.push([step.to_string(), line].into_iter().chain(values.iter().cloned()).collect());
        }
        let titles = [say::column_step(), say::column_line()].map(|title| title.to_string());
        let names = columns.iter().map(|(_, variable)| variable.title.clone());
        Self { header: titles.into_iter().chain(names).collect(), rows }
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
