//! Inputs from a problem's limits, which a [`mod@format`] or a [`statement`] gives, its samples
//! suggest to [`guess`], or a testlib validator enforces.
//!
//! Only [`Backwards`] and [`guess::split`] run a program. Nothing here prints.

mod backwards;
mod extremes;
pub mod format;
pub mod guess;
mod number;
pub mod statement;

pub use self::backwards::Backwards;
pub use self::number::flattened_power;

/// No input has more values and characters than this, so that a judging stays short.
const MAX_CELLS: i64 = 3_200_000;
