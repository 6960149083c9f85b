//! A crate's `samples/` folder: running a program on it, and adding to it.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use lab_kit::samples::{self, Sample};

use super::attempt::{Attempt, Examiner, Verdict};
use super::workspace::ProblemCrate;
use crate::{files, text, ui};

pub fn list(package: &ProblemCrate) -> Result<Vec<Sample>> {
    let folder = package.samples_folder();
    samples::list(&folder).with_context(|| format!("cannot read {}", ui::path(&folder)))
}

pub fn answers_are_numbers(all: &[Sample]) -> bool {
    let answers = all.iter().filter_map(|sample| text::read(sample.answer.as_ref()?).ok());
    let are_numbers: Vec<bool> =
        answers.map(|answer| answer.trim().parse::<i128>().is_ok()).collect();
    !are_numbers.is_empty() && !are_numbers.contains(&false)
}

/// Runs a program on the samples that have an answer. One that times out is the last to run.
///
/// A solution need read only what a judge writes, so a sample that it fails gets another try in
/// the form that `tidied` gives it.
pub fn attempt_all<'a>(
    examiner: Examiner,
    all: &'a [Sample],
    tidied: impl Fn(&str) -> Option<String>,
) -> Result<Vec<(&'a Sample, Attempt)>> {
    let mut attempts = Vec::new();
    for sample in all {
        let Some(answer) = &sample.answer else { continue };
        let (input, answer) = (text::read(&sample.input)?, text::read(answer)?);
        let mut attempt = examiner.confirmed(&input, &answer)?;
        if let Some(tidy) =
            (!attempt.passed()).then(|| tidied(&input)).flatten().filter(|tidy| *tidy != input)
        {
            attempt = examiner.confirmed(&tidy, &answer)?;
        }
        let timed_out = attempt.verdict == Verdict::TimeLimit;
        attempts.push((sample, attempt));
        if timed_out {
            break;
        }
    }
    Ok(attempts)
}

/// A name under which a sample can be added without touching another.
pub struct FreeName {
    input: PathBuf,
    answer: PathBuf,
}

impl FreeName {
    pub fn check(folder: &Path, name: &str) -> Result<Self> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        ensure!(
            name.starts_with(char::is_alphanumeric)
                && name.chars().all(is_plain)
                && name.len() <= 100,
            "{name:?} cannot name a sample: use up to 100 letters, digits, - and _"
        );
        let [input, answer, other] =
            ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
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
    pub fn save(self, input: &str, answer: &str) -> Result<PathBuf> {
        files::create(&self.input, input)?;
        files::create(&self.answer, &format!("{answer}\n"))?;
        Ok(self.input)
    }
}
