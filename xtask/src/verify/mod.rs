//! `cargo xtask verify`: every sample, snapshot and property test, and a table of the results.

mod answers;
mod diff;
mod generated;
mod libtest;
mod memo;
mod report;
mod snapshots;
mod steps;
mod submission;

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use engine::workspace::cargo::{self, Build};
use engine::workspace::{ProblemCrate, Workspace};
use engine::{Grader, Lab, Problem, Sources};
use runner::{Launch, Program};
use support::layout::tool_name;
use support::terminal::Status;
use support::{parallel, terminal};

use self::memo::Memos;
use self::report::{Check, Checks, Complaint, ProblemResult};
use crate::options::{Options, Subcommand};

pub const TASK: Subcommand = Subcommand {
    name: "verify",
    about: "Run every sample, snapshot and property test",
    flags: &[
        ("bless", "Accept new and changed snapshots, but for those of a wrong answer"),
        ("fresh", "Run again what has passed before and has not changed since"),
    ],
    run,
};

/// One problem, as it is being verified.
struct Subject<'a> {
    workspace: &'a Workspace,
    package: &'a ProblemCrate,
    problem: Problem,
    lab: Option<Arc<Lab>>,
    /// For the stored cases.
    sources: Sources,
    memory: Memos,
}

/// Tests turn on features that `cargo run` does not, so a binary is built again without them,
/// unless its submission has shown that it needs none.
#[derive(Default)]
struct Builds {
    tests: Build,
    binaries: Build,
    /// The names of the problems that `binaries` covers.
    built_apart: Vec<String>,
}

fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let start = Instant::now();
    let entries = workspace.select(&options.problems)?;
    let builds = build(workspace, entries.iter().flat_map(|entry| entry.usable()))?;
    let rows = parallel::map("verifying", &entries, |entry| {
        let row = entry.usable().and_then(|package| verify(workspace, package, &builds, options));
        row.unwrap_or_else(|error| {
            let next = format!("mend that, then {} verify {}", tool_name(), entry.name);
            ProblemResult::Broken(
                Complaint::new("could not be checked", next).with_detail(format!("{error:#}")),
            )
        })
    })?;
    let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
    Ok(report::print(&names, &rows, start.elapsed()))
}

fn build<'a>(
    workspace: &Workspace,
    packages: impl Iterator<Item = &'a ProblemCrate>,
) -> Result<Builds> {
    let mut builds = Builds::default();
    let mut of_tests = Vec::new();
    let mut of_binaries = Vec::new();
    for package in packages {
        of_tests.extend(["--package", &package.name, "--bin", &package.binary.name]);
        if !submission::is_of_todays_files(workspace, package) {
            of_binaries.extend(["--package", &package.name, "--bin", &package.binary.name]);
            builds.built_apart.push(package.name.clone());
        }
    }
    // With no package named, cargo would build them all.
    if !of_tests.is_empty() {
        of_tests.push("--tests");
        builds.tests = cargo::build(&workspace.root, &of_tests)?;
    }
    if !of_binaries.is_empty() {
        builds.binaries = cargo::build(&workspace.root, &of_binaries)?;
    }
    Ok(builds)
}

fn verify(
    workspace: &Workspace,
    package: &ProblemCrate,
    builds: &Builds,
    options: &Options,
) -> Result<ProblemResult> {
    let build =
        if builds.built_apart.contains(&package.name) { &builds.binaries } else { &builds.tests };
    let binary = build.binary(package, &package.binary.name);
    let binary = match binary.and_then(|binary| builds.tests.check(package).map(|()| binary)) {
        Ok(binary) => Program::of_command(Launch::of(binary), &package.settings()),
        Err(errors) => {
            let next = format!("cargo check -p {} --all-targets", package.name);
            return Ok(ProblemResult::Broken(
                Complaint::new("does not compile", next).with_detail(errors),
            ));
        }
    };
    let problem = Problem::of_crate(workspace, package)?;
    for warning in problem.warnings() {
        terminal::eprint(format!("warning: {}: {warning}", package.name));
    }
    let rules = problem.rules()?;
    let lab = Lab::from_build(package, &builds.tests)?;
    let subject = Subject {
        workspace,
        package,
        sources: Sources::for_stored_cases(&problem, lab.clone())?,
        lab,
        memory: Memos::new(workspace, package, options.has("fresh")),
        problem,
    };
    let grader = Grader::new(&binary, &rules);

    let samples = answers::of_binary(&subject, grader)?;
    // The tests would run the same endless loop, with a far longer limit.
    if samples.has_timed_out {
        return Ok(ProblemResult::Checked(Box::new(Checks {
            samples: samples.check,
            ..Checks::default()
        })));
    }
    let submission = submission::check(&subject, &rules, &samples.wrong)?;
    let insta = snapshots::InstaSession::start(package)?;
    let tests = libtest::run(&subject, &builds.tests.tests(package), &insta)?;
    let mut generated = Check::default();
    if samples.check.has_passed() {
        generated = generated::check(&subject, grader, submission.program.as_ref());
    }
    let state = snapshots::Circumstances {
        have_tests_passed: tests.has_passed(),
        is_right: samples.check.has_passed() && generated.has_passed(),
        wrong_samples: &samples.wrong,
        bless: options.has("bless"),
    };
    let snapshots = insta.check(&subject, state)?;
    Ok(ProblemResult::Checked(Box::new(Checks {
        samples: samples.check,
        submission: submission.check,
        snapshots,
        tests,
        generated,
    })))
}
