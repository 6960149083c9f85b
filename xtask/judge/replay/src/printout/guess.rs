//! Telling boards from text where no marker does.
//!
//! Lines of one width in a row make a run. A run that is a multiple of a likely height is so many
//! boards. Any other run is one board only if it looks like one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::rows::{self, has_words, Style};
use super::{Board, Evidence};
use crate::size::MAX_SIDE;
use crate::Size;

/// Lines of so few values are usually coordinates.
const NARROW: usize = 3;

pub enum Piece<'a> {
    Text(&'a str),
    /// With the label on its own line, if it had one.
    Board {
        label: &'a str,
        board: Board<'a>,
    },
}

/// How far the lines that are as wide as one line go on from it, in one style.
#[derive(Clone, Copy, Default)]
struct Stretch {
    width: usize,
    len: usize,
    /// Up to the next line that may be a label.
    unlabelled: usize,
}

struct Reader<'a, 'b> {
    lines: &'b [&'a str],
    sizes: &'b [Size],
    /// For each style, the run from each line, and from the end.
    runs: Vec<(Style, Vec<Stretch>)>,
}

pub fn pieces<'a>(lines: &[&'a str], evidence: Evidence) -> Vec<Piece<'a>> {
    let may_be_label = labels(lines, evidence.input);
    let runs = Style::ALL.map(|style| (style, runs(lines, style, &may_be_label))).into();
    let reader = Reader { lines, sizes: evidence.sizes, runs };
    let has_likely_board = (0..lines.len()).any(|at| reader.likely_board(at).is_some());

    let mut pieces = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        if let Some((label, board)) = rows::whole_board(lines[at]) {
            let size = Size { rows: board.len(), cols: board[0].len() };
            let is_board =
                evidence.sizes.contains(&size) || looks_like_a_board(size, has_likely_board);
            pieces.push(if is_board {
                Piece::Board { label, board }
            } else {
                Piece::Text(lines[at])
            });
            at += 1;
            continue;
        }
        match reader.read(at, may_be_label[at], has_likely_board) {
            Reading::Board { style, rows } => {
                let board =
                    lines[at..at + rows].iter().filter_map(|line| style.cells(line)).collect();
                pieces.push(Piece::Board { label: "", board });
                at += rows;
            }
            Reading::Text { count } => {
                pieces.extend(lines[at..at + count].iter().map(|line| Piece::Text(line)));
                at += count;
            }
        }
    }
    pieces
}

enum Reading {
    Board { style: Style, rows: usize },
    Text { count: usize },
}

impl Reader<'_, '_> {
    fn read(&self, at: usize, may_be_label: bool, has_likely_board: bool) -> Reading {
        let one_line = Reading::Text { count: 1 };
        if let Some(board) = self.likely_board(at) {
            return board;
        }
        let Some((style, runs)) = self.runs.iter().rev().max_by_key(|(_, runs)| runs[at].len)
        else {
            return one_line;
        };
        let run = runs[at];
        if run.len == 0 {
            return one_line;
        }
        if let Some(Reading::Board { style: next, .. }) = self.likely_board(at + 1) {
            if may_be_label || next != *style {
                return one_line;
            }
        }
        let rows = self.lines[at..at + run.len]
            .iter()
            .skip(1)
            .take_while(|line| !is_label_among_rows(line))
            .count()
            + 1;
        let lines = &self.lines[at..at + rows];
        if is_label_among_rows(lines[0]) || self.is_lone_label(at, rows, run.width) {
            return one_line;
        }
        let is_blank = lines.iter().all(|line| line.trim().is_empty());
        if is_blank || !looks_like_a_board(Size { rows, cols: run.width }, has_likely_board) {
            return Reading::Text { count: rows };
        }
        Reading::Board { style: *style, rows }
    }

    /// The first of the boards of a likely size that start at a line.
    fn likely_board(&self, at: usize) -> Option<Reading> {
        for size in self.sizes {
            for (style, runs) in &self.runs {
                let run = runs[at];
                if run.width != size.cols {
                    continue;
                }
                let fits = |len: usize| len > 0 && len.is_multiple_of(size.rows);
                // A row of a rare symbol, such as a row of dashes, may look like a label.
                let heads_a_board =
                    run.unlabelled == 0 && run.len > 1 && fits(runs[at + 1].unlabelled);
                let is_prose = || self.lines[at..at + size.rows].iter().any(|line| has_words(line));
                if fits(run.unlabelled) || fits(run.len) && !heads_a_board && !is_prose() {
                    return Some(Reading::Board { style: *style, rows: size.rows });
                }
            }
        }
        None
    }

    /// One line by itself is a board only if nothing else explains it.
    fn is_lone_label(&self, at: usize, rows: usize, width: usize) -> bool {
        let heads_a_board =
            self.lines.get(at + 1).is_some_and(|next| !next.is_empty() && !has_words(next));
        let is_prose = Style::Spaced.cells(self.lines[at]).is_none()
            && self.lines[at].contains(' ')
            && !self.lines[at].contains(',');
        rows == 1 && (width == 1 || heads_a_board || is_prose)
    }
}

fn is_label_among_rows(line: &str) -> bool {
    has_words(line) || line.len() > 1 && line.chars().all(|c| c == '-')
}

/// Of a size that the input does not suggest.
fn looks_like_a_board(Size { rows, cols }: Size, has_likely_board: bool) -> bool {
    if rows.max(cols) > MAX_SIDE {
        false
    } else if has_likely_board {
        rows > 1 && cols > NARROW
    } else if cols <= NARROW {
        rows <= 2 * cols
    } else {
        rows <= 8 * cols
    }
}

fn runs(lines: &[&str], style: Style, may_be_label: &[bool]) -> Vec<Stretch> {
    let mut runs = vec![Stretch::default(); lines.len() + 1];
    for (at, line) in lines.iter().enumerate().rev() {
        let Some(width) = style.cells(line).map(|cells| cells.len()) else { continue };
        let is_last_row = line.ends_with("]]") || style == Style::Quoted && line.ends_with(']');
        let next = if runs[at + 1].width == width && !is_last_row {
            runs[at + 1]
        } else {
            Stretch::default()
        };
        let unlabelled = if may_be_label[at] { 0 } else { next.unlabelled + 1 };
        runs[at] = Stretch { width, len: next.len + 1, unlabelled };
    }
    runs
}

/// A label has words, or is mostly of characters that neither the input nor many lines have.
fn labels(lines: &[&str], input: &str) -> Vec<bool> {
    let mut lines_with: HashMap<char, usize> = HashMap::new();
    for line in lines {
        for character in line.chars().unique() {
            *lines_with.entry(character).or_default() += 1;
        }
    }
    let frequent =
        lines_with.into_iter().filter(|&(_, count)| count > 1 && 3 * count > lines.len());
    let usual: HashSet<char> =
        frequent.map(|(character, _)| character).chain(input.chars()).collect();
    lines.iter().map(|line| has_words(line) || is_unusual(line, &usual)).collect()
}

fn is_unusual(line: &str, usual: &HashSet<char>) -> bool {
    let telling =
        line.chars().filter(|c| !c.is_ascii_digit() && !" ,'[]()".contains(*c)).collect_vec();
    let unusual = telling.iter().filter(|c| !usual.contains(c)).count();
    let has_numbers = line
        .split_whitespace()
        .filter(|word| word.ends_with(|c: char| c.is_ascii_digit() || c == ','))
        .count()
        > 1;
    unusual > 1 && 2 * unusual > telling.len() && !has_numbers
}
