//! What solutions share, on std alone.
//!
//! A solution is written on [`Grid`], [`Pos`], [`Dir`] and [`Scanner`], and marks its steps with
//! [`step!`]. That is all that it needs. The [`forgiving`] reader is for a problem's `parse`.
//!
//! ```
//! use grid_common::{Pos, Scanner};
//!
//! let mut input = Scanner::new("2 3\n#..\n.#.\n");
//! let (rows, cols) = (input.read(), input.read());
//! let board = input.char_grid(rows, cols);
//! let is_open = |pos: &Pos| board.get(*pos) == Some(&'.');
//! assert_eq!(Pos::new(0, 0).neighbours().filter(is_open).count(), 2);
//! ```

#![forbid(unsafe_code)]

mod bit_grid;
pub mod forgiving;
mod grid;
mod idioms;
mod moves;
mod pos;
mod scanner;
#[doc(hidden)]
pub mod steps;

pub use self::bit_grid::BitGrid;
pub use self::forgiving::{check_stdin, decode, read, run, InputError, Place, Reader};
pub use self::grid::Grid;
pub use self::pos::{Dir, Pos};
pub use self::scanner::Scanner;
