//! What [`step!`](crate::step) is made of. Shared with the tools, and free to change with them.

use std::fmt::{Arguments, Display};
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

use crate::Grid;

/// Turns step lines on.
pub const SWITCH: &str = "GRID_STEPS";
/// How many cells to draw in all. After that, only captions are printed.
pub const CELL_BUDGET: &str = "GRID_STEP_CELLS";

/// Marks a step of a solution with a board and a caption, which is formatted as by `println!`.
///
/// Snapshots and `cargo xtask show --program` are made of these steps. In a normal run nothing is
/// printed or evaluated, and `bundle` leaves the line out. With `GRID_STEPS=1` in the environment,
/// steps go to stderr.
///
/// The board is a [`Grid`], a `Vec<Vec<_>>` or a nested array of anything that displays.
///
/// ```
/// use grid_common::{step, Grid};
///
/// let (board, moves) = (Grid::filled(4, 4, 2048), 7);
/// step!(board, "after move {moves}");
/// step!([['#', '.'], ['.', '#']], "{} walls", 2);
/// ```
#[macro_export]
macro_rules! step {
    ($board:expr, $($caption:tt)+) => {
        if $crate::steps::are_wanted() {
            use $crate::steps::Rows as _;
            $crate::steps::print(&$board.as_rows(), format_args!($($caption)+));
        }
    };
}

pub trait Rows<T> {
    fn as_rows(&self) -> Vec<&[T]>;
}

impl<T> Rows<T> for Grid<T> {
    fn as_rows(&self) -> Vec<&[T]> {
        self.cells().chunks(self.cols().max(1) as usize).collect()
    }
}

impl<T, Row: AsRef<[T]>> Rows<T> for [Row] {
    fn as_rows(&self) -> Vec<&[T]> {
        self.iter().map(Row::as_ref).collect()
    }
}

pub fn are_wanted() -> bool {
    static IS_ON: OnceLock<bool> = OnceLock::new();
    *IS_ON.get_or_init(|| std::env::var_os(SWITCH).is_some_and(|value| value != "0"))
}

pub fn print<T: Display>(rows: &[&[T]], caption: Arguments) {
    static STEPS: AtomicUsize = AtomicUsize::new(0);
    static CELLS: AtomicUsize = AtomicUsize::new(0);

    let (number, caption) = (STEPS.fetch_add(1, Ordering::Relaxed), caption.to_string());
    let mut block = format!("step {number}: {}\n", caption.replace('\n', " "));
    let cells: usize = rows.iter().map(|row| row.len()).sum();
    let budget = std::env::var(CELL_BUDGET).ok().and_then(|budget| budget.parse().ok());
    if CELLS.fetch_add(cells, Ordering::Relaxed) + cells <= budget.unwrap_or(usize::MAX) {
        block += &drawn(rows);
    }
    let _ = io::stderr().write_all((block + "\n").as_bytes());
}

/// Spaces part the cells, so a space within one is drawn as `_`.
fn drawn<T: Display>(rows: &[&[T]]) -> String {
    let spelt = |cell: &T| match cell.to_string() {
        text if text.is_empty() => "_".to_string(),
        text => text.replace(char::is_whitespace, "_"),
    };
    let rows: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(spelt).collect()).collect();
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        cells.join(" ") + "\n"
    };
    rows.iter().map(line).collect()
}
