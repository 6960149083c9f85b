//! The exact form: a marker line, then the rows of the board.

use itertools::Itertools;
use lab_kit::trace::Entry;

use super::rows::{self, Style};
use super::{note, Board, MARKER};
use crate::size::MAX_SIDE;

/// `None` if no line is a marker.
pub fn entries<'a>(lines: &[&'a str], is_rust: bool) -> Option<Vec<Entry<'a>>> {
    let starts = lines.iter().positions(|line| caption(line, is_rust).is_some()).collect_vec();
    let before = note(&lines[..*starts.first()?]);
    let mut entries = Vec::new();
    for (start, end) in starts.into_iter().chain([lines.len()]).tuple_windows() {
        let body = &lines[start + 1..end];
        let (board, taken) = board(body).unwrap_or_default();
        let caption = caption(lines[start], is_rust)?.into();
        entries.push(Entry { caption, board, note: note(&body[taken..]) });
    }
    if !before.is_empty() {
        entries[0].note = format!("{before}\n{}", entries[0].note).trim_end().into();
    }
    Some(entries)
}

fn caption(line: &str, is_rust: bool) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(MARKER) {
        return (rest.is_empty() || rest.starts_with([' ', ':']))
            .then(|| rest.trim_start_matches(':').trim());
    }
    let (_, caption) = lab_kit::steps::heading(line)?;
    is_rust.then_some(caption)
}

/// With the number of lines that it takes.
fn board<'a>(body: &[&'a str]) -> Option<(Board<'a>, usize)> {
    if let Some(board) = rows::whole_board(body.first()?) {
        return Some((board, 1));
    }
    let mut readings = Vec::new();
    for style in Style::ALL {
        let cells = |line: &&'a str| style.cells(line);
        let Some(width) = cells(&body[0]).map(|cells| cells.len()) else { continue };
        readings
            .push(body.iter().map_while(cells).take_while(|row| row.len() == width).collect_vec());
    }
    let board = readings.into_iter().rev().max_by_key(Vec::len)?;
    let taken = board.len();
    (taken.max(board[0].len()) <= MAX_SIDE).then_some((board, taken))
}
