//! The values of a watched program's variables, a row for each statement.

use std::collections::HashMap;
use std::ops::Range;

use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;
use support::layout::clipped;
use support::say;

use super::{Log, Moment, Shape};

const MAX_WIDTH: usize = 24;

pub struct Table {
    pub header: Vec<String>,
    /// Each has the step, the line, and the value of every variable. A flat array has only the cell
    /// that has just changed.
    pub rows: Vec<Vec<String>>,
}

/// The latest text of each variable, in each call that has one of its own.
#[derive(Default)]
pub struct Texts<'a>(HashMap<(usize, usize), &'a str>);

impl<'a> Texts<'a> {
    pub fn apply(&mut self, moment: &'a Moment) {
        for change in &moment.changes {
            self.0.insert((change.variable, change.call), &change.text);
        }
    }

    /// `None` for a variable of another call.
    pub fn at(&self, moment: &Moment, variable: usize) -> Option<&'a str> {
        self.0.get(&(variable, moment.call)).or(self.0.get(&(variable, 0))).copied()
    }
}

impl Table {
    pub fn of(log: &Log) -> Self {
        let columns = log.shown().collect_vec();
        let mut texts = Texts::default();
        let mut rows = Vec::new();
        for (step, moment) in log.moments.iter().enumerate() {
            texts.apply(moment);
            let line = if moment.line == 0 { String::new() } else { moment.line.to_string() };
            let mut row = vec![step.to_string(), line];
            for &(number, variable) in &columns {
                let value = match moment.changes.iter().rfind(|change| change.variable == number) {
                    _ if variable.shape == Shape::Text => {
                        texts.at(moment, number).unwrap_or("").into()
                    }
                    Some(change) if change.subscripts().is_empty() => change.value(),
                    Some(change) => format!("{}={}", change.subscripts(), change.value()),
                    None => String::new(),
                };
                row.push(clipped(&value, MAX_WIDTH));
            }
            rows.push(row);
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
