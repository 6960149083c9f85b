//! What xtask asks a lab process, and what it hears back: one line of JSON each way.

use serde::{Deserialize, Serialize};

use crate::{answer, Lab};

/// How many inputs `judge` generates unless told otherwise.
pub const DEFAULT_COUNT: usize = 1000;

/// Starts every reply, so that a stray `println!` in a lab does no harm.
pub const REPLY_MARK: &str = "\u{1}reply ";

/// The reply is a `Result` of the type named below, or of the message that refuses the input.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// `usize`: how many inputs the series has when `count` are asked for.
    Length { count: usize },
    /// [`Case`]: one input of the series.
    Generate { seed: u64, count: usize, index: usize },
    /// [`Case`]: a random input, at `percent` of the way from the smallest size to the largest.
    Sized { seed: u64, index: usize, percent: u8 },
    /// `Vec<String>`: what the reference sees as it plays.
    Facts { input: String },
    /// `Vec<(String, Case)>`: the same game in other guises, each with what was changed.
    Changes { input: String },
    /// [`Case`]: the input in clean form.
    Solve { input: String },
    /// `Vec<(usize, Case)>`: up to `take` simpler inputs, with their places from `skip` on.
    Shrink { input: String, skip: usize, take: usize },
    /// [`Quiz`]: inputs that tell the known mistakes apart, starting with `input`.
    Quiz { input: String, seed: u64 },
    /// [`Replay`](crate::replay::Replay).
    Replay { input: String },
}

/// A legal input with the reference's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub answer: String,
    pub weight: usize,
}

impl Case {
    pub(crate) fn solved<L: Lab>(case: &L::Case) -> Self {
        Self { input: case.to_string(), answer: answer::<L>(case), weight: L::weight(case) }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Quiz {
    pub cases: Vec<Case>,
    pub suspects: Vec<Suspect>,
}

/// A known mistake, with its answer to each case of a quiz.
#[derive(Debug, Serialize, Deserialize)]
pub struct Suspect {
    pub description: String,
    pub answers: Vec<String>,
}
