//! The result of a judging. [`text`] and [`json`] are its two renderings.

mod clues;
pub mod coverage;
mod json;
pub mod text;

use std::path::PathBuf;
use std::time::Duration;

use engine::{Basis, Failure, Problem, Shrinking, Split, Tally, Verdict};
use explain::{Explanation, Fix};
use inputs::statement::Unread;
use runner::{CompileError, Limits};
use support::terminal::Status;
use support::{say, Message};

pub use self::json::json;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub outcome: Outcome,
    /// The source, if its `solution` was called.
    pub called: Option<PathBuf>,
    pub guess: Option<GuessSummary>,
    pub has_oracle: bool,
    /// Nothing but the source's being a function says which site it is.
    pub is_site_guessed: bool,
    pub suspect: Option<Suspect>,
    /// Holds the first failing input that was set aside.
    pub set_aside_file: Option<PathBuf>,
    /// Only `practice` counts them.
    pub samples: Option<SampleCount>,
    /// What to paste into a judge, where that needs saying.
    pub submit: Option<Message>,
    pub warnings: Vec<Message>,
    /// `None` if nothing ran.
    pub figures: Option<Figures>,
}

pub enum Outcome {
    Accepted,
    DoesNotCompile(CompileError),
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    pub failure: Failure,
    pub is_trusted_slow_too: bool,
    /// The solution that gave the expected answer.
    pub trusted: Option<PathBuf>,
    pub fix: Option<KeptFix>,
    pub explanation: Explanation,
    /// `None` if it could not be written.
    pub file: Option<PathBuf>,
    /// Of the input that failed first, where that is no file of the problem's.
    pub first_file: Option<PathBuf>,
    /// Of the input that fails behind a debug print or an opened file.
    pub hidden_file: Option<PathBuf>,
    /// As a sample.
    pub is_saved: bool,
    pub replay: Option<String>,
}

pub struct KeptFix {
    pub fix: Fix,
    pub source: PathBuf,
    pub copy: Option<PathBuf>,
}

pub struct GuessSummary {
    pub format: String,
    /// What each name of `--limits` was taken for, where order was the only evidence.
    pub taken_for: Option<Message>,
    /// `None` unless a statement has given the format.
    pub gaps: Option<Gaps>,
    pub file: PathBuf,
}

/// Where a format may differ from the statement that it was made from.
#[derive(Clone)]
pub struct Gaps {
    pub unread: Vec<Unread>,
    pub guessed: Vec<String>,
}

/// What checks found on an input that the program got through.
pub struct Suspect {
    pub finding: runner::Finding,
    /// `None` if it could not be written.
    pub file: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct SampleCount {
    pub passed: usize,
    /// They were not waited for, and so neither passed nor failed.
    pub stopped: usize,
    pub all: usize,
}

pub struct Figures {
    pub tally: Tally,
    pub limits: Limits,
    pub took: Duration,
}

impl<'a> Report<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let warnings = problem.warnings();
        Self {
            problem,
            seed,
            outcome: Outcome::Accepted,
            called: None,
            guess: None,
            has_oracle: false,
            is_site_guessed: false,
            suspect: None,
            set_aside_file: None,
            samples: None,
            submit: None,
            warnings,
            figures: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::DoesNotCompile(_) => Verdict::CompileError,
            Outcome::Failed(found) => found.failure.attempt.verdict,
        }
    }

    pub fn status(&self) -> Status {
        match self.outcome {
            Outcome::Accepted => Status::Passed,
            Outcome::DoesNotCompile(_) | Outcome::Failed(_) => Status::Failed,
        }
    }

    fn gaps(&self) -> Option<&Gaps> {
        self.guess.as_ref()?.gaps.as_ref()
    }

    /// Of an AC. A failure has it among its warnings.
    fn set_aside_note(&self) -> Option<Message> {
        let set_aside = &self.figures.as_ref()?.tally.set_aside;
        let reason = &set_aside.first()?.reason;
        (self.verdict() == Verdict::Accepted)
            .then(|| say::failures_set_aside(set_aside.len(), reason))
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Outcome::Failed(found) => Some(found),
            Outcome::Accepted | Outcome::DoesNotCompile(_) => None,
        }
    }
}

impl Suspect {
    fn message(&self) -> Message {
        match &self.file {
            Some(file) => say::found_on(self.finding.message(), file),
            None => self.finding.message(),
        }
    }
}

impl Counterexample {
    /// The one that the explanation is about.
    pub fn explained(&self) -> &Failure {
        self.explanation.hidden.as_ref().map_or(&self.failure, |hidden| &hidden.failure)
    }

    pub fn dispute(&self) -> Option<Message> {
        match &self.failure.shrinking {
            Shrinking::Disputed(reason) => Some(reason.clone()),
            Shrinking::Interrupted => Some(say::not_confirmed()),
            Shrinking::Done { .. } => None,
        }
    }

    pub fn clues(&self) -> Vec<Message> {
        let mut clues = Vec::new();
        if let Some(Split::After { earlier, case, .. }) = self.failure.split {
            clues.push(say::state_is_carried(earlier, case));
        }
        clues.extend(self.explanation.clues.iter().map(clues::message));
        clues
    }
}

fn doubt(failure: &Failure) -> Option<Message> {
    Some(say::input_is_invented(match failure.doubt? {
        Basis::Validator => say::from_the_validator(),
        Basis::Statement => say::from_the_statement(),
        Basis::Samples => say::from_the_samples(),
    }))
}
