//! What a lab and a folder's programs have in common: they make inputs and know the answers.

use anyhow::Result;
use lab_kit::protocol::Quiz;

/// A legal input with its answer.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: String,
    pub answer: String,
    /// How hard it is to trace by hand.
    pub weight: usize,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File,
    /// One of the statement's limits.
    Extreme,
    Lab,
    Generator {
        name: String,
        seed: u32,
        /// Its random draws, once they have been recorded.
        draws: Option<Vec<u64>>,
    },
    /// Cut out of another input.
    Cut,
}

/// An input that may yet turn out not to be worth checking and answering.
#[derive(Clone, Debug)]
pub struct Draft {
    pub input: String,
    pub answer: Option<String>,
    pub weight: usize,
    pub origin: Origin,
}

/// Makes a draft when it is called, which may take a run of a generator.
pub type Candidate<'a> = Box<dyn Fn() -> Result<Option<Draft>> + Sync + 'a>;

/// Each with its place among all the candidates of one input.
pub type Candidates<'a> = Box<dyn Iterator<Item = Result<(usize, Candidate<'a>)>> + 'a>;

pub trait Oracle: Send + Sync {
    /// How many inputs it generates when `count` are asked for.
    fn length(&self, count: usize) -> Result<usize>;

    fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Case>;

    /// The input as a judge would write it, with its answer, unless nothing here can give one.
    /// No program runs warm for it.
    fn solve(&self, input: &str) -> Result<Option<Case>>;

    /// What a validator has against an input.
    fn objection(&self, input: &str) -> Result<Option<String>>;

    /// A random input that is as small as it knows how to make them.
    fn small(&self, seed: u64, index: usize) -> Result<Option<Draft>>;

    /// Simpler relatives of `case`, the boldest first, from the place `skip` on.
    fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>>;

    /// `None` unless the draft is legal and has an answer.
    fn finish(&self, draft: Draft) -> Result<Option<Case>>;

    /// The name of the trusted solution, if the answers are not the lab's.
    fn trusted(&self) -> Option<&str>;

    /// Whether that solution is a function, whose answers are values rather than text.
    fn answers_by_function(&self) -> bool;

    /// What would make this counterexample smaller, if much could.
    fn advice(&self, input: &str) -> Option<&'static str>;

    fn insight(&self) -> Option<&dyn Insight>;
}

/// What only a lab knows of a problem.
pub trait Insight: Sync {
    /// Inputs that tell the known mistakes apart, starting with `input`.
    fn quiz(&self, input: &str, seed: u64) -> Result<Quiz>;

    /// What happens as `input` is played.
    fn facts(&self, input: &str) -> Result<Vec<String>>;

    /// The same game in other guises, each with what was changed.
    fn changes(&self, input: &str) -> Result<Vec<(String, Case)>>;
}

impl Case {
    /// Shrinking only ever lowers this, and so it ends.
    pub fn rank(&self) -> (usize, usize, &str) {
        (self.weight, self.input.len(), &self.input)
    }
}

impl Draft {
    pub fn rank(&self) -> (usize, usize, &str) {
        (self.weight, self.input.len(), &self.input)
    }

    pub fn answered(self, answer: String) -> Case {
        Case { input: self.input, answer, weight: self.weight, origin: self.origin }
    }
}

impl From<Case> for Draft {
    fn from(Case { input, answer, weight, origin }: Case) -> Self {
        Self { input, answer: Some(answer), weight, origin }
    }
}
