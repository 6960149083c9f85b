//! A failure, made small, explained and kept.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use lab_kit::protocol::{Case, Request};
use lab_kit::samples::trimmed;

use super::{diagnose, shrink};
use crate::checksum::checksum;
use crate::lab::{Lab, Refused};
use crate::samples::Vacancy;
use crate::verdict::{Attempt, Program};
use crate::workspace::{Problem, Workspace};

pub struct Counterexample {
    /// The case that failed first, before it was shrunk.
    pub case_name: String,
    pub attempt: Attempt,
    pub review: Review,
    pub file: PathBuf,
    pub is_saved_as_sample: bool,
}

/// What the lab made of a failure.
pub enum Review {
    NoLab,
    /// Why it does not stand behind the expected answer.
    Disputed(String),
    Shrunk {
        runs: usize,
        mistake: Option<String>,
    },
}

impl Review {
    /// Comes with the attempt to report, which is a smaller one if there is any.
    pub fn of(
        attempt: Attempt,
        lab: Option<&Lab>,
        program: &Program,
        seed: u64,
    ) -> Result<(Attempt, Self)> {
        let Some(lab) = lab else { return Ok((attempt, Self::NoLab)) };
        let doubt = match lab.ask::<Case>(&Request::Solve { input: attempt.input.clone() }) {
            Ok(case) if trimmed(&case.answer) == attempt.expected => {
                let (smallest, runs) = shrink::smallest(lab, program, seed, case, attempt)?;
                let mistake = diagnose::mistake(lab, program, seed, &smallest)?;
                return Ok((smallest, Self::Shrunk { runs, mistake }));
            }
            Ok(case) => format!("the reference answers {}, so check the answer file", case.answer),
            Err(error) => format!("the crate's parse refuses it: {}", error.downcast::<Refused>()?),
        };
        Ok((attempt, Self::Disputed(doubt)))
    }

    pub fn mistake(&self) -> Option<&str> {
        match self {
            Self::Shrunk { mistake, .. } => mistake.as_deref(),
            _ => None,
        }
    }

    pub fn doubt(&self) -> Option<&str> {
        match self {
            Self::Disputed(doubt) => Some(doubt),
            _ => None,
        }
    }
}

/// Writes the input and its answer as a sample, or else under a name that no other input gets.
pub fn keep(
    attempt: &Attempt,
    vacancy: Option<Vacancy>,
    workspace: &Workspace,
    problem: &Problem,
) -> Result<PathBuf> {
    if let Some(vacancy) = vacancy {
        return vacancy.fill(&attempt.input, &attempt.expected);
    }
    let name = format!("{}-{}.in", problem.name, &checksum(&attempt.input)[8..]);
    let file = workspace.store("found")?.join(name);
    fs::write(&file, &attempt.input)?;
    fs::write(file.with_extension("out"), format!("{}\n", attempt.expected))?;
    Ok(file)
}
