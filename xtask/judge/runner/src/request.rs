//! What is asked of one run.

use crate::Limits;

/// How a run is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Without the interpreter's start-up if that is safe, and otherwise fresh.
    Warm,
    Fresh,
    /// Fresh, while nothing else runs.
    Alone,
}

/// What takes the place of a program's own code in one run.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Text(&'a str),
    /// Of a draft. 0 is the program as it is.
    Switch(usize),
}

#[derive(Clone, Copy)]
pub struct Edit<'a> {
    pub change: Change<'a>,
    /// The run is stopped once it has passed its switches, or the tops of its loops, so often.
    pub max_passes: i64,
}

/// One run to make.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub mode: Mode,
    pub args: &'a [String],
    pub input: &'a str,
    pub limits: Limits,
    /// Decides the order of Python's sets.
    pub hash_seed: u32,
}
