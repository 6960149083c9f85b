//! What makes inputs: a lab, a problem's programs, a format, or a validator run backwards.

use anyhow::Result;
use support::Message;

use crate::{Basis, Case, Dimension};

/// Its inputs are random, and not yet checked or answered.
pub trait Generator: Send + Sync {
    /// Of the part that [`Origin::Generator`](crate::Origin::Generator) numbers.
    fn name(&self, index: usize) -> Message;

    /// One input of a series of `count`.
    fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Case>;

    /// An input that is as small as they come. `None` if it came to nothing.
    fn small(&self, seed: u64, index: usize) -> Result<Option<Case>>;

    /// How many inputs a series has when `count` are asked for.
    fn length(&self, count: usize) -> Result<usize> {
        Ok(count)
    }

    /// Whether an input takes no run of a program, and so costs next to nothing.
    fn is_cheap(&self) -> bool {
        true
    }

    /// What it invents its inputs from, unless they are the problem's own.
    fn basis(&self) -> Option<Basis> {
        None
    }
}

/// A few inputs at the problem's limits.
pub trait Extremes: Send + Sync {
    fn count(&self) -> Result<usize>;

    /// With no size above `cap`, and [`Origin::Extreme`](crate::Origin::Extreme).
    /// `None` if there turns out to be no such input.
    fn make(&self, index: usize, cap: i64) -> Result<Option<Case>>;

    /// Of an input from anywhere. Empty if it cannot be read.
    fn sizes_in(&self, input: &str) -> Result<Vec<Dimension>>;
}
