//! `cargo xtask verify`: every sample, snapshot and property test, and a table of the results.

mod answers;
mod generated;
mod libtest;
mod memo;
mod report;
mod snapshots;

use std::time::Instant;

use anyhow::Result;

use self::report::{Check, Failure, Row};
use crate::parallel;
use crate::problem::attempt::Examiner;
use crate::problem::cargo::{self, Build};
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::problem::{samples, Lab, Problem};
use crate::program::{Launch, Program};
use crate::ui::{self, Outcome};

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
    let entries = workspace.select(&args.problems)?;
    let packages = entries.iter().flat_map(|entry| entry.usable());
    let targets: Vec<&str> =
        packages.flat_map(|p| ["--package", &p.name, "--bin", &p.binary.name]).collect();
    // With no package named, cargo would build them all.
    let build = (!targets.is_empty())
        .then(|| cargo::build(&workspace.root, targets.into_iter().chain(["--tests"])));
    let build = build.transpose()?.unwrap_or_default();

    let rows = parallel::map("verifying", &entries, |entry| {
        let row = entry.usable().and_then(|package| verify(workspace, package, &build, args.bless));
        row.unwrap_or_else(|error| {
            let next = format!("mend that, then {} verify {}", ui::tool_name(), entry.name);
            Row::Broken(Failure::new("could not be checked", format!("{error:#}"), next))
        })
    })?;
    let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
    Ok(report::print(&names, &rows, start.elapsed()))
}

fn verify(
    workspace: &Workspace,
    package: &ProblemCrate,
    build: &Build,
    bless: bool,
) -> Result<Row> {
    let binary = match build.binary(package, &package.binary.name) {
        Ok(binary) => Program::of_command(Launch::of(binary), &package.settings()),
        Err(errors) => {
            let next = format!("cargo check -p {} --all-targets", package.name);
            return Ok(Row::Broken(Failure::new("does not compile", errors, next)));
        }
    };
    let problem = Problem::of_crate(package)?;
    let (rules, lab) = (problem.rules()?, Lab::from_build(package, build)?);
    let all = samples::list(package)?;
    let samples = answers::Samples { problem: &problem, package, all: &all, lab: lab.as_ref() };
    let binary = Examiner { program: &binary, rules: &rules };

    let (of_binary, timed_out) = samples.of_binary(binary)?;
    // The tests would run the same endless loop, with a far longer limit.
    if timed_out {
        let mut checks = std::array::from_fn(|_| Check::skipped());
        checks[0] = of_binary;
        return Ok(Row::Checked(checks));
    }
    let (of_submission, submission) = samples.of_submission(workspace, &rules)?;
    let insta = snapshots::Session::new()?;
    let tests = libtest::run(workspace, package, &build.tests(package), &insta)?;
    let generated = match of_binary.failures.is_empty() {
        true => generated::check(&problem, lab, binary, submission.as_ref()),
        false => Check::skipped(),
    };
    let is_right = of_binary.failures.is_empty() && generated.failures.is_empty();
    let state = snapshots::State { tests_passed: tests.failures.is_empty(), is_right, bless };
    let snapshots = insta.check(workspace, package, state)?;
    Ok(Row::Checked([of_binary, of_submission, snapshots, tests, generated]))
}
