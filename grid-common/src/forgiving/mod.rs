//! Reading input as people paste it, and saying what is wrong with the rest.
//!
//! No solution needs this, and no submission has it. A problem's `parse` is written with [`read`],
//! and [`check_stdin`] puts that in front of a solution.

mod chars;
mod program;
mod reader;
mod title;

pub(crate) use self::program::take_checked_input;
pub use self::program::{check_stdin, decode, run};
pub use self::reader::{read, InputError, Place, Reader};
