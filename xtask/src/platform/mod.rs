//! Everything that differs between operating systems.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(not(unix))]
pub use windows::*;

/// The most resident memory that a program used, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Memory {
    Unknown,
    /// The system starts a child's peak at its parent's, which hides anything smaller.
    AtMost(u64),
    Exactly(u64),
}
