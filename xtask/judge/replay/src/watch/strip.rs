//! A flat array as two lines of text: its indices, and its cells with the changed ones marked.

use std::ops::Range;

use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;

/// It fits a phone, and half a terminal.
const WIDTH: usize = 38;

pub struct Strip<'a> {
    pub title: &'a str,
    pub cells: &'a [&'a str],
    pub changed: &'a [usize],
}

impl Strip<'_> {
    /// As many cells as fit, from a little before `focus` on.
    pub fn around(&self, focus: usize) -> String {
        let mut part = self.fitting(0);
        if focus >= part.end {
            part = self.fitting(focus.saturating_sub(self.fitting(focus).len().max(3) - 2));
        }
        let more = if part.end < self.cells.len() { " …" } else { "" };
        self.lines(part) + more
    }

    /// All the cells, on as many lines as they take.
    pub fn whole(&self) -> String {
        let next =
            |last: &Range<usize>| (last.end < self.cells.len()).then(|| self.fitting(last.end));
        std::iter::successors(Some(self.fitting(0)), next).map(|part| self.lines(part)).join("\n")
    }

    fn fitting(&self, start: usize) -> Range<usize> {
        let mut used = measure_text_width(self.title);
        let fits = |&index: &usize| {
            used += self.width_of(index);
            used <= WIDTH || index < start + 2
        };
        start..start + (start..self.cells.len()).take_while(fits).count()
    }

    fn width_of(&self, index: usize) -> usize {
        2 + measure_text_width(self.cells[index]).max(index.to_string().len())
    }

    fn lines(&self, part: Range<usize>) -> String {
        let mut indices = " ".repeat(measure_text_width(self.title));
        let mut cells = self.title.to_owned();
        for index in part {
            let cell = self.cells[index];
            let cell = if self.changed.contains(&index) {
                format!("({cell})")
            } else {
                format!("{cell} ")
            };
            indices += &pad_str(&format!("{index} "), self.width_of(index), Alignment::Right, None);
            cells += &pad_str(&cell, self.width_of(index), Alignment::Right, None);
        }
        format!("{}\n{}", indices.trim_end(), cells.trim_end())
    }
}
