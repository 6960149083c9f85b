//! The samples, through the crate's binary and through its submission.

use anyhow::Result;
use lab_kit::samples::{files, Sample};

use super::report::{Check, Failure};
use crate::bundle::{self, Submission};
use crate::verdict::{Attempt, Program, Verdict};
use crate::workspace::{Problem, Workspace};
use crate::{samples, show, ui};

/// Also tells whether a sample ran out of time.
pub fn of_binary(problem: &Problem, program: &Program, all: &[Sample]) -> Result<(Check, bool)> {
    let folder = problem.samples_folder();
    if all.is_empty() {
        let next = format!("add sample-1.in and sample-1.out to {}", ui::path(&folder));
        return Ok((Check::failed("none", Failure::new("has no samples", "", next)), false));
    }

    let mut failures = Vec::new();
    for sample in all.iter().filter(|sample| sample.answer.is_none()) {
        let next = format!("write its answer in {}", ui::path(&sample.input.with_extension("out")));
        failures.push(Failure::new(format!("sample {} has no .out file", sample.name), "", next));
    }
    for input in files(&folder, "out")?.iter().map(|answer| answer.with_extension("in")) {
        if !input.exists() {
            let title = format!("{} has no .in file", ui::path(&input.with_extension("out")));
            failures.push(Failure::new(
                title,
                "",
                format!("write its input in {}", ui::path(&input)),
            ));
        }
    }

    let attempts = samples::attempt_all(program, all)?;
    let timed_out = attempts.iter().any(|(_, attempt)| attempt.verdict == Verdict::TimeLimit);
    let next = |sample: &Sample| {
        show::command_for(problem, &sample.input).unwrap_or_else(|| {
            format!("cargo run -q -p {} < {}", problem.name, ui::path_argument(&sample.input))
        })
    };
    let mut check = tally(&attempts, all.len(), "sample", next);
    check.failures.splice(..0, failures);
    Ok((check, timed_out))
}

pub fn of_submission(workspace: &Workspace, problem: &Problem, all: &[Sample]) -> Result<Check> {
    let mend = format!("cargo xtask bundle {}", problem.name);
    let file = ui::path(&bundle::path(problem));
    let failed = |summary: &str, title: &str, detail: String| {
        Ok(Check::failed(summary, Failure::new(format!("{file} {title}"), detail, &mend)))
    };
    let program = match bundle::inspect(workspace, problem) {
        Ok(Submission::Fresh(program)) => program,
        Ok(Submission::Missing) => return failed("missing", "is missing", String::new()),
        Ok(Submission::Stale) => {
            return failed("stale", "was made from different sources", String::new())
        }
        Ok(Submission::Edited) => {
            return failed("edited", "was edited after it was generated", String::new())
        }
        Err(error) => return failed("broken", "cannot be checked", format!("{error:#}")),
    };
    Ok(tally(&samples::attempt_all(&program, all)?, all.len(), "the submission, on sample", |_| {
        mend.clone()
    }))
}

fn tally(
    attempts: &[(&Sample, Attempt)],
    total: usize,
    subject: &str,
    next: impl Fn(&Sample) -> String,
) -> Check {
    let failure = |(sample, attempt): &(&Sample, Attempt)| {
        let title = format!("{subject} {}: {}", sample.name, attempt.verdict);
        Failure::new(title, attempt.describe(), next(sample))
    };
    let failures: Vec<Failure> =
        attempts.iter().filter(|(_, attempt)| !attempt.passed()).map(failure).collect();
    Check::tally(attempts.len() - failures.len(), total, failures)
}
