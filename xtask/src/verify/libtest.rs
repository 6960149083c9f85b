//! A problem's test executables, run as `cargo test` would run them.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use engine::workspace::cargo::TestBinary;
use itertools::Itertools;
use runner::{process, Limits, Run};

use super::memo::Memo;
use super::report::{Check, Complaint};
use super::snapshots::InstaSession;
use super::Subject;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), ..Limits::TOOL };
const MAX_LINES: usize = 60;

pub fn run(subject: &Subject, binaries: &[TestBinary], insta: &InstaSession) -> Result<Check> {
    let command = format!("cargo test -p {}", subject.package.name);
    let mut passed = 0;
    let mut failures = Vec::new();
    let mut is_remembered = false;
    for binary in binaries {
        let memo = memo(subject, binary)?;
        if let Some(count) = memo.as_ref().and_then(Memo::recall) {
            passed += count;
            is_remembered = true;
            continue;
        }
        let snapshots_before = insta.snapshots_used();
        let run = run_binary(subject, binary, insta)?;
        let count = run
            .stdout
            .lines()
            .filter(|line| line.starts_with("test ") && line.ends_with(" ... ok"))
            .count();
        passed += count;
        if !run.succeeded() {
            failures.extend(failures_in(&run, &binary.name, &command));
            continue;
        }
        let has_snapshots = insta.snapshots_used() != snapshots_before;
        if has_snapshots {
            continue;
        }
        if let Some(memo) = memo {
            memo.remember(count)?;
        }
    }
    Ok(match passed + failures.len() {
        0 if !subject.problem.has_lab() => Check::default(),
        0 => Check::failed("none", Complaint::new("has a lab but no tests", command)),
        total => Check { is_remembered, ..Check::tally(passed, total, failures) },
    })
}

fn run_binary(subject: &Subject, binary: &TestBinary, insta: &InstaSession) -> Result<Run> {
    let folder = &subject.package.folder;
    let mut command = Command::new(&binary.executable);
    command.arg("--color=never").current_dir(folder).env("CARGO_MANIFEST_DIR", folder);
    command.env(lab_kit::snapshot::CHECKED_BY_CALLER, "1").env_remove("RUST_TEST_NOCAPTURE");
    insta.configure(&mut command, subject.workspace);
    process::run(&mut command, "", LIMITS)
}

/// A lab's property tests are seeded, and so depend on their own code and the samples alone.
fn memo(subject: &Subject, binary: &TestBinary) -> Result<Option<Memo>> {
    if binary.name != "properties" || !subject.problem.has_lab() {
        return Ok(None);
    }
    let samples = lab_kit::samples::list(&subject.problem.samples_folder)?;
    let mut files: Vec<&Path> = vec![&binary.executable];
    for sample in &samples {
        files.push(&sample.input);
        files.extend(sample.answer.as_deref());
    }
    subject.memory.memo(&binary.name, &files, "")
}

/// From libtest's report.
fn failures_in(run: &Run, target: &str, command: &str) -> Vec<Complaint> {
    let outputs = run.stdout.rsplit_once("\nfailures:\n").map_or("", |(outputs, _names)| outputs);
    let sections =
        outputs.split("\n---- ").filter_map(|section| section.split_once(" stdout ----\n"));
    let mut failures = Vec::new();
    for (name, said) in sections.sorted() {
        let lines =
            said.trim().lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
        let failure = Complaint::new(format!("test {name}"), format!("{command} {name}"));
        failures.push(failure.with_detail(lines.take(MAX_LINES).join("\n")));
    }
    if failures.is_empty() {
        let failure = Complaint::new(format!("the tests in {target} {}", run.ending()), command);
        failures.push(failure.with_detail(run.stderr_tail(20)));
    }
    failures
}
