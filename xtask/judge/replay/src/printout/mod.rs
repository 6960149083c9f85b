//! The steps in what a program printed. Only the rows under a marker line are a board.

mod marked;
mod rows;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use lab_kit::trace::Entry;
use support::say;

/// Starts a step. The rest of its line is the caption.
const MARKER: &str = "#step";
/// Of text that is no board.
const MAX_NOTE_LINES: usize = 200;

type Board<'a> = Vec<Vec<&'a str>>;

#[derive(Default)]
pub struct Printout<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Some line was a marker.
    pub is_marked: bool,
}

impl<'a> Printout<'a> {
    /// In Rust, the lines that `step!` prints are markers too.
    pub fn read(printed: &'a str, is_rust: bool) -> Self {
        let lines: Vec<&str> = printed.lines().collect();
        if let Some(entries) = marked::entries(&lines, is_rust) {
            return Self { entries, is_marked: true };
        }
        if printed.trim().is_empty() {
            return Self::default();
        }
        Self { entries: vec![Entry { note: note(&lines), ..Entry::default() }], is_marked: false }
    }

    /// All of it, if it has no marker.
    pub fn unmarked_text(&self) -> String {
        if self.is_marked {
            return String::new();
        }
        self.entries.iter().map(|entry| &entry.note).join("\n")
    }

    pub fn append(&mut self, later: Self) {
        self.entries.extend(later.entries);
        self.is_marked |= later.is_marked;
    }
}

/// A long text keeps its end as well as its start.
fn note(lines: &[&str]) -> String {
    if lines.len() <= MAX_NOTE_LINES {
        return lines.join("\n").trim_matches('\n').into();
    }
    let start = lines[..MAX_NOTE_LINES / 2].join("\n");
    let end = lines[lines.len() - MAX_NOTE_LINES / 2..].join("\n");
    format!("{start}\n{}\n{end}", say::more_lines(lines.len() - MAX_NOTE_LINES))
}
