//! What the solutions share: grids and the reading of input.

mod bit_grid;
mod grid;
mod pos;
mod program;
mod reader;

pub use self::bit_grid::BitGrid;
pub use self::grid::Grid;
pub use self::pos::{Dir, Pos};
pub use self::program::{decode, run};
pub use self::reader::{read, InputError, Place, Reader};
