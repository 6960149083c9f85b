//! A problem's test executables, run as `cargo test` would run them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::memo::Memo;
use super::report::{Check, Failure};
use super::snapshots::Session;
use crate::problem::samples;
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::program::process::{self, Limits};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), ..Limits::TOOL };

pub fn run(
    workspace: &Workspace,
    problem: &ProblemCrate,
    executables: &[(String, PathBuf)],
    insta: &Session,
) -> Result<Check> {
    let (mut passed, mut failures) = (0, Vec::new());
    for (target, executable) in executables {
        let memo = memo(problem, target, executable)?;
        if let Some(count) = memo.as_ref().and_then(Memo::recall) {
            passed += count;
            continue;
        }
        let snapshots_before = insta.snapshots_used();
        let mut command = Command::new(executable);
        command.current_dir(&problem.folder).env("CARGO_MANIFEST_DIR", &problem.folder);
        command.args(["--color=never"]).env_remove("RUST_TEST_NOCAPTURE");
        insta.configure(&mut command, workspace);
        let run = process::run(&mut command, "", LIMITS)?;

        let is_pass = |line: &&str| line.starts_with("test ") && line.ends_with(" ... ok");
        let count = run.stdout.lines().filter(is_pass).count();
        passed += count;
        if let Some(memo) =
            memo.filter(|_| run.succeeded() && insta.snapshots_used() == snapshots_before)
        {
            memo.remember(count)?;
        }
        let next =
            |filter: &str| format!("cargo test -p {} {filter}", problem.name).trim_end().to_owned();
        let failed = failed_tests(&run.stdout);
        if failed.is_empty() && !run.succeeded() {
            failures.push(Failure::new(
                format!("the tests in {target} {}", run.ending()),
                run.last_words(20),
                next(""),
            ));
        }
        failures.extend(
            failed
                .into_iter()
                .map(|(name, said)| Failure::new(format!("test {name}"), said, next(name))),
        );
    }
    Ok(match passed + failures.len() {
        0 if problem.lab_binary().is_none() => Check::skipped(),
        0 => Check::failed(
            "none",
            Failure::new("has a lab but no tests", "", format!("cargo test -p {}", problem.name)),
        ),
        total => Check::tally(passed, total, failures),
    })
}

/// A lab's property tests are seeded, and so depend on their own code and the samples alone.
fn memo(problem: &ProblemCrate, target: &str, executable: &Path) -> Result<Option<Memo>> {
    if target != "properties" || problem.lab_binary().is_none() {
        return Ok(None);
    }
    let all = samples::list(problem)?;
    let samples = all.iter().flat_map(|sample| [&sample.input].into_iter().chain(&sample.answer));
    let files = samples.map(PathBuf::as_path).chain([executable]).collect_vec();
    let cases = std::env::var("LAB_CASES").unwrap_or_default();
    Memo::new(&problem.store, &format!("{}-{target}", problem.name), &files, &cases).map(Some)
}

/// The name and output of each failed test in libtest's report.
fn failed_tests(report: &str) -> Vec<(&str, String)> {
    let outputs = report.rsplit_once("\nfailures:\n").map_or("", |(outputs, _names)| outputs);
    let sections =
        outputs.split("\n---- ").filter_map(|section| section.split_once(" stdout ----\n"));
    let is_worth_showing = |line: &&str| !line.starts_with("note: run with `RUST_BACKTRACE");
    sections
        .map(|(name, said)| {
            (name, said.trim().lines().filter(is_worth_showing).take(60).join("\n"))
        })
        .sorted()
        .collect()
}
