//! The stored cases, through the crate's binary.

use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::case_files::CaseFile;
use engine::{path_argument, Grader, Verdict};
use support::layout::{path, tool_name};

use super::report::{Check, Complaint};
use super::Subject;
use crate::samples::{self, Marked};

pub struct Samples {
    pub check: Check,
    /// The inputs that the binary gets wrong.
    pub wrong: Vec<PathBuf>,
    pub has_timed_out: bool,
}

pub fn of_binary(subject: &Subject, grader: Grader) -> Result<Samples> {
    let problem = &subject.problem;
    if problem.files.is_empty() {
        let next = format!("add sample-1.in and sample-1.out to {}", path(&problem.samples_folder));
        let check = Check::failed("none", Complaint::new("has no samples", next));
        return Ok(Samples { check, wrong: Vec::new(), has_timed_out: false });
    }
    let all = samples::run_all(grader, problem, || Ok(&subject.sources))?;
    let (passed, mut failed): (Vec<&Marked>, Vec<&Marked>) =
        all.iter().partition(|marked| marked.attempt.passed());
    // The shortest is the quickest to trace.
    failed.sort_by_key(|marked| marked.attempt.input.len());

    let mut failures = unpaired(subject)?;
    let wrong =
        failed.iter().map(|marked| failure(marked, "", grader, next_step(subject, marked.file)));
    failures.extend(first_and_rest(wrong.collect(), &failed));
    Ok(Samples {
        check: Check::tally(passed.len(), problem.files.len(), failures),
        wrong: failed.iter().filter_map(|marked| marked.file.path().map(Path::to_owned)).collect(),
        has_timed_out: failed.iter().any(|marked| marked.attempt.verdict == Verdict::TimeLimit),
    })
}

pub fn failure(marked: &Marked, prefix: &str, grader: Grader, next: String) -> Complaint {
    let Marked { file, attempt } = marked;
    let title = format!("{prefix}{}: {}", file.name, attempt.verdict.message());
    let next = samples::tolerance_advice(grader, attempt).unwrap_or(next);
    Complaint::new(title, next).with_detail(attempt.describe())
}

/// One slip often fails a dozen samples alike, so only the first is shown in full.
pub fn first_and_rest(mut failures: Vec<Complaint>, failed: &[&Marked]) -> Vec<Complaint> {
    if failed.len() > 1 {
        failures.truncate(1);
        let names: Vec<String> =
            failed[1..].iter().map(|marked| marked.file.name.to_string()).collect();
        failures.push(Complaint::brief(format!("also wrong on {}", names.join(", "))));
    }
    failures
}

fn unpaired(subject: &Subject) -> Result<Vec<Complaint>> {
    let problem = &subject.problem;
    let mut failures = Vec::new();
    for file in problem.files.iter().filter(|file| file.answer.is_none()) {
        let Some(input) = file.path() else { continue };
        if samples::is_sample(problem, file) {
            let next = format!("write its answer in {}", path(&input.with_extension("out")));
            failures.push(Complaint::new(format!("{} has no .out file", file.name), next));
        }
    }
    for answer in lab_kit::samples::files(&problem.samples_folder, "out")? {
        let input = answer.with_extension("in");
        if !input.exists() {
            let next = format!("write its input in {}", path(&input));
            failures.push(Complaint::new(format!("{} has no .in file", path(&answer)), next));
        }
    }
    Ok(failures)
}

fn next_step(subject: &Subject, file: &CaseFile) -> String {
    let Subject { problem, package, .. } = subject;
    // With inputs to try, `judge` finds the line and gives the replay.
    let has_inputs = problem.has_lab() || !problem.roles.generators.is_empty();
    match file.path() {
        Some(input) if !has_inputs => {
            format!("cargo run -q -p {} < {}", package.name, path_argument(input))
        }
        _ => format!("{} judge {}", tool_name(), package.name),
    }
}
