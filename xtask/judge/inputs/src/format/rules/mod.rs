//! What holds of a whole block, beyond the bounds of its values.

mod board;
mod rows;

pub use self::board::{Arrangement, BoardRule, Placement};
pub use self::rows::RowRule;
