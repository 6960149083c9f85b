//! The log of a watched program. `runner/drivers/judge_watch.py` gives its form.

use itertools::Itertools;
use lab_kit::trace::{Entry, INFINITY};
use serde_json::Value;
use support::layout::clipped;
use support::say;

use crate::Size;

const MAX_CODE_WIDTH: usize = 80;
const MAX_VALUE_WIDTH: usize = 60;

#[derive(Default)]
pub struct Log {
    pub(crate) changes: Vec<Change>,
    /// The program ran on, and nothing more was logged.
    pub is_cut: bool,
    /// The small variables in scope where it crashed, if it did.
    pub at_the_crash: Option<String>,
    /// A board that is too large to draw.
    pub too_large: Option<String>,
}

pub(crate) struct Change {
    pub name: String,
    pub line: usize,
    variables: String,
    /// Of the changes so far, logged or not.
    pub count: usize,
    pub board: Option<Vec<Vec<String>>>,
    pub text: String,
}

impl Log {
    /// A program that was killed may leave half a line.
    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        for fields in text.lines().flat_map(serde_json::from_str::<Value>) {
            log.is_cut |= fields["is_cut"] == true;
            log.at_the_crash = fields["crash"].as_str().map(String::from).or(log.at_the_crash);
            log.too_large = fields["too_large"].as_str().map(String::from).or(log.too_large);
            log.changes.extend(Change::parse(fields));
        }
        log
    }

    /// Of the variables that got a value.
    pub fn names(&self) -> Vec<&str> {
        self.changes.iter().map(|change| change.name.as_str()).unique().collect()
    }

    pub fn logged(&self) -> usize {
        self.changes.len()
    }

    pub fn made(&self) -> usize {
        self.changes.iter().map(|change| change.count).max().unwrap_or(0)
    }

    /// Cuts each array such as `int a[101][101]` down to the first of `sizes` that holds all that
    /// was ever written to it. If none does, an array of under `side` rows and columns stays whole.
    pub fn crop(&mut self, sizes: &[Size], side: usize) {
        for name in self.names().into_iter().map(String::from).collect_vec() {
            let own = self.changes.iter_mut().filter(|change| change.name == name);
            let mut boards = own.filter_map(|change| change.board.as_mut()).collect_vec();
            let used = boards.iter().map(|board| used_size(board));
            let used = used.fold(Size { rows: 1, cols: 1 }, |a, b| Size {
                rows: a.rows.max(b.rows),
                cols: a.cols.max(b.cols),
            });
            for board in &mut boards {
                let own = size_of(board);
                let fitting = sizes.iter().find(|&&size| holds(size, used) && holds(own, size));
                let is_small = own.rows.max(own.cols) < side;
                if sizes.contains(&own) || fitting.is_none() && is_small {
                    continue;
                }
                let size = fitting.unwrap_or(&used);
                board.truncate(size.rows);
                board.iter_mut().for_each(|row| row.truncate(size.cols));
            }
        }
    }

    /// Keeps only the boards of these sizes, if there are any. The rest are tables such as `dx`.
    pub fn prefer(&mut self, sizes: &[Size]) {
        let is_likely = |change: &Change| {
            change.board.as_deref().is_some_and(|board| sizes.contains(&size_of(board)))
        };
        if self.changes.iter().any(is_likely) && self.logged() == self.made() {
            self.changes.retain(is_likely);
            self.changes.iter_mut().zip(1..).for_each(|(change, count)| change.count = count);
        }
    }
}

fn holds(outer: Size, inner: Size) -> bool {
    outer.rows >= inner.rows && outer.cols >= inner.cols
}

fn size_of(board: &[Vec<String>]) -> Size {
    Size { rows: board.len(), cols: board.first().map_or(0, Vec::len) }
}

/// Up to the last row and column that differ from the far corner, which nothing has reached.
fn used_size(board: &[Vec<String>]) -> Size {
    let unused = board.last().and_then(|row| row.last());
    let ends = board
        .iter()
        .map(|row| row.iter().rposition(|cell| Some(cell) != unused).map_or(0, |last| last + 1));
    let ends = ends.collect_vec();
    let rows = ends.iter().rposition(|&end| end > 0).map_or(0, |last| last + 1);
    Size { rows, cols: ends.into_iter().max().unwrap_or(0) }
}

impl Change {
    fn parse(mut fields: Value) -> Option<Self> {
        let name = fields["name"].as_str()?.into();
        Some(Self {
            name,
            line: fields["line"].as_u64()? as usize,
            variables: fields["variables"].as_str()?.into(),
            count: fields["count"].as_u64()? as usize,
            text: fields["text"].as_str()?.into(),
            board: serde_json::from_value(fields["board"].take()).ok()?,
        })
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && self.board == other.board && self.text == other.text
    }

    /// None unless both are boards of one size.
    pub fn differing_cells(&self, other: &Self) -> Vec<(usize, usize)> {
        let both = self.board.as_deref().zip(other.board.as_deref());
        let Some((own, theirs)) = both.filter(|(own, theirs)| size_of(own) == size_of(theirs))
        else {
            return Vec::new();
        };
        let places = (0..own.len()).cartesian_product(0..size_of(own).cols);
        places.filter(|&(row, col)| own[row][col] != theirs[row][col]).collect()
    }

    pub fn name_at(&self, cell: Option<(usize, usize)>) -> String {
        match cell {
            Some((row, col)) => format!("{}[{row}][{col}]", self.name),
            None => self.name.clone(),
        }
    }

    pub fn value_at(&self, cell: Option<(usize, usize)>) -> String {
        let value = match (&self.board, cell) {
            (Some(board), Some((row, col))) => board[row][col].clone(),
            (Some(board), None) => board.iter().map(|row| row.join(" ")).join(" / "),
            (None, _) => self.text.clone(),
        };
        clipped(&value, MAX_VALUE_WIDTH)
    }

    pub fn entry(&self, code: &str) -> Entry<'_> {
        let variables = if self.variables.is_empty() {
            String::new()
        } else {
            format!("  ({})", self.variables)
        };
        let caption = say::watched_step(
            &self.name,
            self.line,
            clipped(code.trim(), MAX_CODE_WIDTH),
            variables,
        );
        let rows = self.board.iter().flatten();
        Entry {
            caption: caption.to_string(),
            board: rows.map(|row| row.iter().map(|cell| drawn(cell)).collect()).collect(),
            note: if self.board.is_some() {
                String::new()
            } else {
                format!("{} = {}", self.name, self.text)
            },
            series: &self.name,
        }
    }
}

/// What programs write for "not reached" would make every cell as wide as itself.
fn drawn(cell: &str) -> &str {
    const USUAL: [&str; 8] = [
        "987654321",
        "1061109567",
        "2147483647",
        "1073741823",
        "9223372036854775807",
        "4557430888798830399",
        "inf",
        "Infinity",
    ];
    let is_round =
        cell.parse::<f64>().is_ok_and(|value| value >= 1e9 && format!("{value:e}").len() <= 4);
    if is_round || USUAL.contains(&cell) {
        INFINITY
    } else {
        cell
    }
}
