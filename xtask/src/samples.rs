//! A problem's `samples/` folder: running a program on it, and adding to it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use lab_kit::samples::{self, Sample};

use crate::ui;
use crate::verdict::{Attempt, Program, Verdict};
use crate::workspace::Problem;

pub fn list(problem: &Problem) -> Result<Vec<Sample>> {
    let folder = problem.samples_folder();
    samples::list(&folder).with_context(|| format!("cannot read {}", ui::path(&folder)))
}

/// Runs `program` on the samples that have an answer. One that times out is the last to run.
pub fn attempt_all<'a>(program: &Program, all: &'a [Sample]) -> Result<Vec<(&'a Sample, Attempt)>> {
    let mut attempts = Vec::new();
    for sample in all {
        let Some(answer) = &sample.answer else { continue };
        let attempt = program.attempt(&samples::read(&sample.input)?, &samples::read(answer)?)?;
        let timed_out = attempt.verdict == Verdict::TimeLimit;
        attempts.push((sample, attempt));
        if timed_out {
            break;
        }
    }
    Ok(attempts)
}

/// A name under which a sample can be added without touching another.
pub struct Vacancy {
    input: PathBuf,
    answer: PathBuf,
}

impl Vacancy {
    pub fn find(problem: &Problem, name: &str) -> Result<Self> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        ensure!(
            name.starts_with(char::is_alphanumeric)
                && name.chars().all(is_plain)
                && name.len() <= 100,
            "{name:?} cannot name a sample: use up to 100 letters, digits, - and _"
        );
        let [input, answer, other] =
            ["in", "out", "ans"].map(|end| problem.samples_folder().join(format!("{name}.{end}")));
        for path in [&input, &answer, &other] {
            ensure!(
                path.symlink_metadata().is_err(),
                "{} exists already; choose another name",
                ui::path(path)
            );
        }
        Ok(Self { input, answer })
    }

    /// Returns the path of the input.
    pub fn fill(self, input: &str, answer: &str) -> Result<PathBuf> {
        create(&self.input, input)?;
        create(&self.answer, &format!("{answer}\n"))?;
        Ok(self.input)
    }
}

/// Writes a file that must not exist yet.
fn create(path: &Path, text: &str) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(text.as_bytes())
    };
    write().with_context(|| format!("cannot create {}", ui::path(path)))
}
