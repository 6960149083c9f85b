//! What the tools ask a lab process, and what they hear back: one line of JSON each way.

use serde_json::{json, Value};

use crate::{erased, Phrase};

/// How many inputs `judge` generates unless told otherwise.
pub const DEFAULT_COUNT: usize = 1000;

/// Starts every reply, so that a stray `println!` in a lab does no harm.
pub const REPLY_MARK: &str = "\u{1}reply ";
/// Starts a reply that is the solver's reason for refusing the input, and not JSON.
pub const REFUSAL: &str = "refused ";

/// The reply is of the type named below.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// `usize`: how many inputs the series has when `count` are asked for.
    Length { count: usize },
    /// [`Case`]: one input of the series.
    Generate { seed: u64, count: usize, index: usize },
    /// [`Case`]: a random input, at `percent` of the way from the smallest size to the largest.
    Sized { seed: u64, index: usize, percent: usize },
    /// `Vec<Phrase>`: what the reference sees as it plays.
    Facts { input: String },
    /// `Vec<(Phrase, Case)>`: the same game in other forms, each with what was changed.
    Changes { input: String },
    /// [`Case`]: the input in clean form.
    Solve { input: String },
    /// `Vec<(usize, Case)>`: up to `take` simpler inputs, with their places from `skip` on.
    Shrink { input: String, skip: usize, take: usize },
    /// [`Probe`]: inputs that tell the known mistakes apart, starting with `input`.
    Probe { input: String, seed: u64 },
    /// `Vec<[usize; 2]>`: each pair of mistakes that together give every one of these inputs the
    /// answer beside it.
    Pairs { answers: Vec<(String, String)> },
    /// `Vec<(Phrase, Case, String)>`: each known mistake, the smallest input that was found to
    /// show it, and its wrong answer.
    Counterexamples,
    /// [`Replay`](crate::replay::Replay).
    Replay { input: String, is_korean: bool },
}

impl Request {
    pub fn to_line(&self) -> String {
        let list = match self {
            Self::Length { count } => json!(["length", count]),
            Self::Generate { seed, count, index } => json!(["generate", seed, count, index]),
            Self::Sized { seed, index, percent } => json!(["sized", seed, index, percent]),
            Self::Facts { input } => json!(["facts", input]),
            Self::Changes { input } => json!(["changes", input]),
            Self::Solve { input } => json!(["solve", input]),
            Self::Shrink { input, skip, take } => json!(["shrink", input, skip, take]),
            Self::Probe { input, seed } => json!(["probe", input, seed]),
            Self::Pairs { answers } => json!(["pairs", answers]),
            Self::Counterexamples => json!(["counterexamples"]),
            Self::Replay { input, is_korean } => json!(["replay", input, is_korean]),
        };
        list.to_string()
    }

    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let list: Value = serde_json::from_str(line).ok()?;
        let number = |place: usize| list[place].as_u64().map(|number| number as usize);
        let input = list[1].as_str().map(String::from);
        let seed = list[1].as_u64();
        Some(match list[0].as_str()? {
            "length" => Self::Length { count: number(1)? },
            "generate" => Self::Generate { seed: seed?, count: number(2)?, index: number(3)? },
            "sized" => Self::Sized { seed: seed?, index: number(2)?, percent: number(3)? },
            "facts" => Self::Facts { input: input? },
            "changes" => Self::Changes { input: input? },
            "solve" => Self::Solve { input: input? },
            "shrink" => Self::Shrink { input: input?, skip: number(2)?, take: number(3)? },
            "probe" => Self::Probe { input: input?, seed: list[2].as_u64()? },
            "pairs" => Self::Pairs { answers: serde_json::from_value(list[1].clone()).ok()? },
            "counterexamples" => Self::Counterexamples,
            "replay" => Self::Replay { input: input?, is_korean: list[2] == true },
            _ => return None,
        })
    }
}

/// A legal input with the reference's answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: String,
    pub answer: String,
    pub weight: usize,
}

impl Case {
    pub(crate) fn solved(case: &dyn erased::Case) -> Self {
        Self { input: case.text(), answer: case.answer(), weight: case.weight() }
    }
}

/// Inputs that tell the known mistakes from the reference and from each other.
#[derive(Debug)]
pub struct Probe {
    pub cases: Vec<Case>,
    pub mistakes: Vec<MistakeAnswers>,
}

/// A known mistake, with its answer to each case of a probe.
#[derive(Debug)]
pub struct MistakeAnswers {
    pub description: Phrase,
    pub has_many_causes: bool,
    pub answers: Vec<String>,
}
