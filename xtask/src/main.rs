//! The workspace's commands. Problems are found through `cargo metadata`; none is linked in.

mod bundle;
mod cargo;
mod checksum;
mod interrupt;
mod judge;
mod lab;
mod new;
mod parallel;
mod platform;
mod process;
mod samples;
mod show;
mod ui;
mod verdict;
mod verify;
mod workspace;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// Practise grid simulations: check, submit, judge and watch solutions.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run every sample, snapshot and property test
    Verify(verify::Args),
    /// Write PROBLEM/submit/main.rs, the one file to paste into a judge
    Bundle(bundle::Args),
    /// Find the smallest input that a solution gets wrong, and say why
    Judge(judge::Args),
    /// Watch an input play out
    Show(show::Args),
    /// Add a problem, or a lab to one
    New(new::Args),
}

/// How a command that was called correctly turned out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Passed,
    Failed,
}

fn run(command: &Command) -> Result<Outcome> {
    let workspace = Workspace::discover()?;
    process::tidy_environment(&workspace.target);
    match command {
        Command::Verify(args) => verify::run(&workspace, args),
        Command::Bundle(args) => bundle::run(&workspace, args),
        Command::Judge(args) => judge::run(&workspace, args),
        Command::Show(args) => show::run(&workspace, args),
        Command::New(args) => new::run(&workspace, args),
    }
}

fn main() -> ExitCode {
    let result = run(&Command::parse());
    platform::kill_strays();
    match result {
        _ if interrupt::check().is_err() => ExitCode::from(130),
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::FAILURE,
        Err(error) => {
            // A bare refusal reads exactly as the solver's own.
            let is_bare = error.is::<lab::Refused>() && error.chain().len() == 1;
            let _ = writeln!(io::stderr(), "{}{error:#}", if is_bare { "" } else { "error: " });
            ExitCode::from(2)
        }
    }
}
