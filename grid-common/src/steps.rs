//! What [`step!`](crate::step) is made of. Shared with the tools, and free to change with them.

use std::collections::VecDeque;
use std::fmt::{Arguments, Debug, Display};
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
/// The board is a [`Grid`], or rows or a single row of `Vec`s, `VecDeque`s or arrays. A cell is
/// drawn by `Display`, or else by `Debug`, and `None` is a dot. The caption may be left out.
///
/// ```
/// use grid_common::{step, Dir, Grid};
///
/// let (board, moves) = (Grid::filled(4, 4, 2048), 7);
/// step!(board, "after move {moves}");
/// step!([['#', '.'], ['.', '#']], "{} walls", 2);
/// step!([Some(Dir::Up), None]);
/// ```
#[macro_export]
macro_rules! step {
    ($board:expr $(,)?) => {
        $crate::step!($board, "")
    };
    ($board:expr, $($caption:tt)+) => {
        if $crate::steps::are_wanted() {
            use $crate::steps::{Rows as _, Sequence as _, Spelling as _};
            // A `match` keeps a temporary board alive.
            match (&&&$crate::steps::Items($board.step_items())).step_rows() {
                rows => {
                    let spell = (&&&&$crate::steps::Cells(&rows)).step_spelling();
                    $crate::steps::print(rows, spell, format_args!($($caption)+));
                }
            }
        }
    };
}

/// Lazy, since a long game draws few of its boards.
pub type Row<'a, T> = Box<dyn ExactSizeIterator<Item = &'a T> + 'a>;

/// The outer level of a board: its rows, or the cells of its only row.
pub trait Sequence<Item: ?Sized> {
    fn step_items(&self) -> Vec<&Item>;
}

impl<T> Sequence<[T]> for Grid<T> {
    fn step_items(&self) -> Vec<&[T]> {
        self.cells().chunks(self.width().max(1)).collect()
    }
}

impl<Item> Sequence<Item> for [Item] {
    fn step_items(&self) -> Vec<&Item> {
        self.iter().collect()
    }
}

impl<Item> Sequence<Item> for VecDeque<Item> {
    fn step_items(&self) -> Vec<&Item> {
        self.iter().collect()
    }
}

// Rust has no specialisation, but a method call tries the receiver with the most references
// first. So of the impls for `Items`, and of those for `Cells`, the first that fits is taken.

pub struct Items<'a, Item: ?Sized>(pub Vec<&'a Item>);

pub trait Rows<'a, T> {
    fn step_rows(&self) -> Vec<Row<'a, T>>;
}

impl<'a, T: 'a, Item: AsRef<[T]> + ?Sized> Rows<'a, T> for &&Items<'a, Item> {
    fn step_rows(&self) -> Vec<Row<'a, T>> {
        self.0.iter().map(|&row| Box::new(row.as_ref().iter()) as Row<T>).collect()
    }
}

impl<'a, T> Rows<'a, T> for &Items<'a, VecDeque<T>> {
    fn step_rows(&self) -> Vec<Row<'a, T>> {
        self.0.iter().map(|&row| Box::new(row.iter()) as Row<T>).collect()
    }
}

impl<'a, T> Rows<'a, T> for Items<'a, T> {
    fn step_rows(&self) -> Vec<Row<'a, T>> {
        vec![Box::new(self.0.clone().into_iter())]
    }
}

pub struct Cells<'a, 'b, T>(pub &'b Vec<Row<'a, T>>);

pub trait Spelling<T> {
    fn step_spelling(&self) -> fn(&T) -> String;
}

impl<T: Display> Spelling<T> for &&&Cells<'_, '_, T> {
    fn step_spelling(&self) -> fn(&T) -> String {
        T::to_string
    }
}

impl<T: Display> Spelling<Option<T>> for &&Cells<'_, '_, Option<T>> {
    fn step_spelling(&self) -> fn(&Option<T>) -> String {
        |cell| cell.as_ref().map_or(".".into(), T::to_string)
    }
}

impl<T: Debug> Spelling<Option<T>> for &Cells<'_, '_, Option<T>> {
    fn step_spelling(&self) -> fn(&Option<T>) -> String {
        |cell| cell.as_ref().map_or(".".into(), debugged)
    }
}

impl<T: Debug> Spelling<T> for Cells<'_, '_, T> {
    fn step_spelling(&self) -> fn(&T) -> String {
        debugged
    }
}

fn debugged<T: Debug>(cell: &T) -> String {
    format!("{cell:?}").replace(' ', "")
}

pub fn are_wanted() -> bool {
    static IS_ON: OnceLock<bool> = OnceLock::new();
    *IS_ON.get_or_init(|| std::env::var_os(SWITCH).is_some_and(|value| value != "0"))
}

pub fn print<T>(rows: Vec<Row<T>>, spell: fn(&T) -> String, caption: Arguments) {
    static STEPS: AtomicUsize = AtomicUsize::new(0);
    static CELLS: AtomicUsize = AtomicUsize::new(0);

    let (number, caption) = (STEPS.fetch_add(1, Ordering::Relaxed), caption.to_string());
    let mut block = format!("step {number}: {}\n", caption.replace('\n', " "));
    let cells: usize = rows.iter().map(|row| row.len()).sum();
    let budget = std::env::var(CELL_BUDGET).ok().and_then(|budget| budget.parse().ok());
    if CELLS.fetch_add(cells, Ordering::Relaxed) + cells <= budget.unwrap_or(usize::MAX) {
        block += &drawn(rows, spell);
    }
    let _ = io::stderr().write_all((block + "\n").as_bytes());
}

fn drawn<T>(rows: Vec<Row<T>>, spell: fn(&T) -> String) -> String {
    let rows: Vec<Vec<String>> =
        rows.into_iter().map(|row| row.map(spell).map(as_word).collect()).collect();
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for row in rows {
        let cells: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        text += &(cells.join(" ") + "\n");
    }
    text
}

/// Spaces part the cells, so a space within one is drawn as `_`.
fn as_word(cell: String) -> String {
    if cell.is_empty() {
        return "_".into();
    }
    cell.replace(char::is_whitespace, "_")
}
