//! `cargo xtask judge`: the smallest input that a solution gets wrong, and the likely reason.

mod cases;
mod counterexample;
mod diagnose;
mod language;
mod prepare;
mod report;
mod shrink;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use lab_kit::protocol::DEFAULT_COUNT;

use self::cases::Cases;
use self::counterexample::{Counterexample, Review};
use self::prepare::Prepared;
use self::report::{Finding, Report};
use crate::lab::Lab;
use crate::samples::Vacancy;
use crate::verdict::Verdict;
use crate::workspace::Workspace;
use crate::{interrupt, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Programs run with your own rights. There is no sandbox.")]
pub struct Args {
    /// The problem that the program solves
    problem: String,
    /// A .rs, .c, .cpp, .py, .java or .js file [default: the problem's own binary]
    source: Option<PathBuf>,
    /// A command to run instead of a source file
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = DEFAULT_COUNT as u32)]
    random: u32,
    /// Generate the inputs of an earlier run again [default: a new seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Also run the NAME.in files of this folder, against NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The time for one input [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Add the failing input to the problem's samples
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let problem = workspace.problem(&args.problem)?;
    let vacancy = args.save.as_deref().map(|name| Vacancy::find(problem, name)).transpose()?;
    let files = cases::files(problem, args.cases.as_deref())?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));

    let report = match prepare::prepare(workspace, problem, args)? {
        Err(errors) => Report::compile_error(problem, seed, errors),
        Ok(Prepared { program, scratch }) => {
            let lab = Lab::build(workspace, problem)?;
            let cases = Cases::new(files, lab.as_ref(), seed, args.random as usize)?;
            let (tally, failure) = cases.run(&program)?;
            let finding = match failure {
                None => Finding::Accepted,
                Some((case_name, attempt)) => {
                    let (mut attempt, review) = Review::of(attempt, lab.as_ref(), &program, seed)?;
                    if let Some(scratch) = &scratch {
                        attempt.run.stderr = scratch.with_original_path(&attempt.run.stderr);
                    }
                    let is_saved_as_sample = vacancy.is_some();
                    let file = counterexample::keep(&attempt, vacancy, workspace, problem)?;
                    let found =
                        Counterexample { case_name, attempt, review, file, is_saved_as_sample };
                    Finding::Failed(Box::new(found))
                }
            };
            Report { problem, seed, tally: Some((tally, program.limits)), finding }
        }
    };
    interrupt::check()?;
    report.print(args.json);
    Ok(if report.verdict() == Verdict::Accepted { Outcome::Passed } else { Outcome::Failed })
}
