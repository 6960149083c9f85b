//! The changes of a watched program's variables. `runner/drivers/judge_watch.py` gives their log.

mod extent;
mod frames;
mod log;
mod strip;
mod table;

use itertools::Itertools;
use support::layout::clipped;

pub(crate) use self::frames::Frames;
pub use self::log::Log;
pub(crate) use self::table::Table;
use crate::Size;

const MAX_VALUE_WIDTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Text,
    /// A flat array.
    Row,
    Board,
}

/// A declaration, in one shape. Only in Python can it have several.
pub(crate) struct Variable {
    pub name: String,
    /// With the line of its declaration, if another has the same name.
    pub title: String,
    pub shape: Shape,
    /// The largest that it has been.
    pub size: Size,
    /// The part from its first cell on that is drawn.
    pub drawn: Size,
}

/// A variable's new value, or else just that a line was reached.
#[derive(Clone, Default)]
pub(crate) struct Change {
    /// An index into the log's variables.
    pub variable: Option<usize>,
    /// 0 for the state at the end.
    pub line: usize,
    /// The small variables of its statement.
    pub caption: String,
    pub text: String,
    pub runs: Vec<Run>,
    /// The cell that was stored, whether or not it has changed.
    pub at: Option<(usize, usize)>,
    /// It has all the cells, changed or not.
    pub is_whole: bool,
}

/// Cells of one value, side by side.
#[derive(Clone, PartialEq)]
pub(crate) struct Run {
    pub row: usize,
    pub col: usize,
    pub count: usize,
    pub value: String,
}

impl Change {
    /// The one cell that it is about, if it is about one.
    fn cell(&self) -> Option<(usize, usize, &str)> {
        let (row, col) = match (self.at, &self.runs[..]) {
            (Some(at), _) => at,
            (None, [run]) if run.count == 1 => (run.row, run.col),
            _ => return None,
        };
        let run = self
            .runs
            .iter()
            .find(|run| run.row == row && (run.col..run.col + run.count).contains(&col))?;
        Some((row, col, &run.value))
    }

    /// The subscripts of that cell, such as `[2][3]`, or nothing.
    pub fn subscripts(&self, shape: Shape) -> String {
        match (self.cell(), shape) {
            (Some((row, col, _)), Shape::Board) => format!("[{row}][{col}]"),
            (Some((_, col, _)), _) => format!("[{col}]"),
            (None, _) => String::new(),
        }
    }

    /// Of that cell, or else of all that has changed.
    pub fn value(&self) -> String {
        if let Some((_, _, value)) = self.cell() {
            return clipped(value, MAX_VALUE_WIDTH);
        }
        if self.runs.is_empty() {
            return clipped(&self.text, MAX_VALUE_WIDTH);
        }
        let cells = self.runs.iter().flat_map(|run| std::iter::repeat_n(&run.value, run.count));
        clipped(&format!("[{}]", cells.take(MAX_VALUE_WIDTH).join(", ")), MAX_VALUE_WIDTH)
    }
}
