//! What all the tools need: their messages, the terminal, safe writes, Ctrl-C and work on all cores.
//!
//! It knows nothing of programs or problems. Only [`terminal`] prints.

pub mod files;
pub mod interrupt;
pub mod layout;
mod message;
pub mod parallel;
pub mod progress;
pub mod say;
pub mod terminal;

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use regex_lite::{escape, Captures, Regex};

pub use self::message::{is_korean, speak_korean, Argument, Message};

/// A lab's own words for an input that is not legal.
#[derive(Debug)]
pub struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

/// # Panics
/// If `regex` is not one. [`escape`] whatever a user wrote.
pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are our own")
}

/// Nothing that the tools keep behind a lock is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
