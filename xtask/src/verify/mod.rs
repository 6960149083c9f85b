//! `cargo xtask verify`: every sample, snapshot and property test, and a table of the results.

mod answers;
mod libtest;
mod report;
mod snapshots;

use std::time::Instant;

use anyhow::Result;

use self::report::{Check, Failure, Row};
use crate::cargo::{self, Build};
use crate::process::Launch;
use crate::verdict::Program;
use crate::workspace::{Problem, Workspace};
use crate::{parallel, samples, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Accept new and changed snapshots. Sample answers are never changed
    #[arg(long)]
    bless: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let start = Instant::now();
    let problems = workspace.select(&args.problems)?;
    let targets = problems.iter().flat_map(|p| ["--package", &p.name, "--bin", &p.binary.name]);
    let build = cargo::build(workspace, targets.chain(["--tests"]))?;

    let rows = parallel::map("verifying", &problems, |problem| {
        verify(workspace, problem, &build, args.bless)
    })?;
    Ok(report::print(&problems, &rows, start.elapsed()))
}

fn verify(workspace: &Workspace, problem: &Problem, build: &Build, bless: bool) -> Row {
    let binary = match build.binary(problem, &problem.binary.name) {
        Ok(binary) => binary,
        Err(errors) => {
            let next = format!("cargo check -p {} --all-targets", problem.name);
            return Row::Broken(Failure::new("does not compile", errors, next));
        }
    };
    let checks = || -> Result<[Check; 4]> {
        let all = samples::list(problem)?;
        let program = Program::new(Launch::of(binary), problem.limits());
        let (samples, timed_out) = answers::of_binary(problem, &program, &all)?;
        // The tests would run the same endless loop, with a far longer limit.
        if timed_out {
            return Ok([samples, Check::skipped(), Check::skipped(), Check::skipped()]);
        }
        let submission = answers::of_submission(workspace, problem, &all)?;
        let insta = snapshots::Session::new()?;
        let tests = libtest::run(workspace, problem, &build.tests(problem), &insta)?;
        let snapshots = insta.check(workspace, problem, tests.failures.is_empty(), bless)?;
        Ok([samples, submission, snapshots, tests])
    };
    match checks() {
        Ok(checks) => Row::Checked(checks),
        Err(error) => {
            let next = format!("mend that, then cargo xtask verify {}", problem.name);
            Row::Broken(Failure::new("could not be checked", format!("{error:#}"), next))
        }
    }
}
