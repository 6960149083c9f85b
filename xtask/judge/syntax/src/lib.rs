//! What can be told of a source in Python, Java, C, C++ or Rust from its syntax tree.
//!
//! It takes text and returns values. It runs nothing, and `verify` does not link it.

mod edits;
mod hazards;
mod instrument;
mod kinds;
mod masks;
mod outline;
mod passes;
mod slips;
mod switch;
#[cfg(test)]
mod tests;
mod tree;

pub use self::edits::{Cost, Declared, Edit, Hunk};
pub use self::hazards::Hazard;
pub use self::instrument::Watched;
pub use self::outline::{Function, Loop};
pub use self::passes::Counters;
pub use self::slips::{Slip, SlipKind};
pub use self::switch::Switched;
pub use self::tree::Syntax;
