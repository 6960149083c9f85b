//! Finding the boards in what a program printed.
//!
//! Marker lines say exactly where each step starts. Without any, boards are guessed, with the
//! input's own size as evidence.

mod captions;
mod guess;
mod marked;
mod rows;
#[cfg(test)]
mod tests;

use lab_kit::trace::Entry;
use support::say;

use crate::Size;

/// Starts a step. The rest of its line is the caption.
pub const MARKER: &str = "#step";
/// Of text that is no board.
const MAX_NOTE_LINES: usize = 200;

type Board<'a> = Vec<Vec<&'a str>>;

/// What is known of a printout before it is read.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub input: &'a str,
    /// The likeliest first.
    pub sizes: &'a [Size],
    /// The lines that `step!` prints are markers too.
    pub is_rust: bool,
}

#[derive(Default)]
pub struct Printout<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Some board had no marker.
    pub is_guessed: bool,
    /// Some board had a marker, or one of the likely sizes.
    pub has_sure_board: bool,
}

impl<'a> Printout<'a> {
    pub fn read(printed: &'a str, evidence: Evidence) -> Self {
        let lines = rows::without_row_numbers(printed);
        if let Some(entries) = marked::entries(&lines, evidence) {
            return Self { entries, is_guessed: false, has_sure_board: true };
        }
        let entries = captions::entries(guess::pieces(&lines, evidence));
        Self {
            is_guessed: entries.iter().any(|entry| !entry.board.is_empty()),
            has_sure_board: entries
                .iter()
                .any(|entry| evidence.sizes.contains(&entry.size().into())),
            entries,
        }
    }

    pub fn has_board(&self) -> bool {
        self.entries.iter().any(|entry| !entry.board.is_empty())
    }

    pub fn append(&mut self, later: Self) {
        self.entries.extend(later.entries);
        self.is_guessed |= later.is_guessed;
        self.has_sure_board |= later.has_sure_board;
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
