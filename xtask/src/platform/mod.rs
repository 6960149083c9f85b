//! Everything that differs between operating systems.

#[cfg(unix)]
mod family;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::process::ExitStatus;

#[cfg(not(unix))]
pub use self::windows::*;
#[cfg(unix)]
pub use self::{family::kill_strays, unix::*};

/// What a [`Running`] program did.
pub enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    /// Its output may still follow.
    Exited(ExitStatus, Memory),
    /// It has exited, and its output has ended.
    Finished,
    Nothing,
}

/// The most resident memory that a program used, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Memory {
    Unknown,
    /// The system starts a child's peak at its parent's, which hides anything smaller.
    AtMost(u64),
    Exactly(u64),
}
