//! The changes of a watched program's variables. `runner/drivers/judge_watch.py` gives their log.

mod choice;
mod extent;
mod frames;
mod log;
mod strip;
mod table;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use support::layout::clipped;

pub(crate) use self::frames::replay_of;
pub use self::log::Log;
pub(crate) use self::table::Table;
use crate::Size;

const MAX_VALUE_WIDTH: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    #[default]
    Text,
    /// A flat array.
    Row,
    Board,
}

#[derive(Default)]
pub(crate) struct Variable {
    /// Its name and the line of its declaration, as in `dp@3`.
    key: String,
    pub name: String,
    /// With the line of its declaration, if another has the same name.
    pub title: String,
    /// The most that it has been, as is its `size`.
    pub shape: Shape,
    pub size: Size,
    /// The part from its first cell on that is drawn.
    pub drawn: Size,
}

/// A statement that has changed something, or else a line that was reached.
#[derive(Default)]
pub(crate) struct Moment {
    /// 0 for the state at the end.
    pub line: usize,
    call: usize,
    /// The small variables of its statement.
    caption: String,
    pub changes: Vec<Change>,
}

/// It has the variable's `text`, or `runs` if that is an array.
#[derive(Default)]
pub(crate) struct Change {
    /// An index into the log's variables.
    pub variable: usize,
    /// The call that the variable belongs to, or 0.
    call: usize,
    shape: Shape,
    pub text: String,
    pub runs: Vec<Run>,
    /// The statement has stored to the variable or to a cell, even if the value is the same.
    pub is_stored: bool,
    /// It makes the array, or makes it larger.
    grows: bool,
    /// It has the first cells of a flat array, which are all that there are.
    is_a_whole_row: bool,
    /// It gives many cells one value, which is not from the input.
    is_fill: bool,
    is_read_in: bool,
}

/// Cells of one value, side by side.
#[derive(PartialEq)]
pub(crate) struct Run {
    row: usize,
    col: usize,
    count: usize,
    value: String,
}

impl Change {
    /// Whether it only sets an array up for the work to come.
    fn prepares(&self) -> bool {
        !self.is_stored && !self.runs.is_empty() && (self.grows || self.is_fill || self.is_read_in)
    }

    /// Such as `[2][3]`, if it is about one cell.
    pub fn subscripts(&self) -> String {
        match self.distinct_runs()[..] {
            [run] if run.count == 1 && !self.is_a_whole_row => run.subscripts(self.shape),
            _ => String::new(),
        }
    }

    /// Of that cell, of a new flat array, or else of each cell that has changed.
    pub fn value(&self) -> String {
        let runs = self.distinct_runs();
        let value = match runs[..] {
            [] => self.text.clone(),
            _ if self.is_a_whole_row => {
                let cells = runs.iter().flat_map(|run| std::iter::repeat_n(&run.value, run.count));
                format!("[{}]", cells.take(MAX_VALUE_WIDTH).join(", "))
            }
            [run] if run.count == 1 => run.value.clone(),
            _ => {
                let stored = |run: &&Run| format!("{}={}", run.subscripts(self.shape), run.value);
                runs.iter().take(MAX_VALUE_WIDTH).map(stored).join(" ")
            }
        };
        clipped(&value, MAX_VALUE_WIDTH)
    }

    /// A swap may store to one cell twice.
    fn distinct_runs(&self) -> Vec<&Run> {
        self.runs.iter().sorted_by_key(|run| (run.row, run.col)).dedup().collect()
    }
}

impl Run {
    fn subscripts(&self, shape: Shape) -> String {
        let Self { row, col, count, .. } = *self;
        let cols = if count == 1 { col.to_string() } else { format!("{col}..{}", col + count - 1) };
        if shape == Shape::Board {
            return format!("[{row}][{cols}]");
        }
        format!("[{cols}]")
    }
}
