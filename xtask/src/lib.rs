//! The commands of `cargo xtask` and `grid-judge`. No problem is linked in.
//!
//! Imports point down this list, and no command imports another.

// Commands.
mod bundle;
mod judge;
mod new;
mod show;
mod verify;
// A crate as one file.
mod submission;
// Where cases, answers and legality come from.
mod problem;
// From any source to runs.
mod program;
// Small helpers.
mod checksum;
mod files;
mod interrupt;
mod parallel;
mod text;
mod ui;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::problem::workspace::Workspace;
use crate::ui::Outcome;

/// Practise coding tests: check, submit, judge and watch solutions.
#[derive(Parser)]
enum Command {
    /// Run every sample, snapshot and property test
    Verify(verify::Args),
    /// Write PROBLEM/submit/main.rs, the one file to paste into a judge
    Bundle(bundle::Args),
    /// Find a small input that a solution gets wrong, and say why
    Judge(Box<judge::Args>),
    /// Watch an input play out, by the rules or in your own program
    Show(show::Args),
    /// Add a problem, or a lab to one
    New(new::Args),
}

fn run(command: &Command) -> Result<Outcome> {
    match command {
        Command::Verify(args) => verify::run(&Workspace::discover()?, args),
        Command::Bundle(args) => bundle::run(&Workspace::discover()?, args),
        Command::Judge(args) => judge::run(args),
        Command::Show(args) => show::run(args),
        Command::New(args) => new::run(&Workspace::discover()?, args),
    }
}

/// `name` is what the user typed to get here.
#[doc(hidden)]
pub fn main(name: &'static str) -> ExitCode {
    let matches = Command::command().bin_name(name).get_matches();
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    ui::set_tool_name(name);
    program::prepare_environment();
    let result = run(&command);
    program::process::kill_strays();
    match result {
        _ if interrupt::check().is_err() => ExitCode::from(130),
        Ok(Outcome::Passed) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::FAILURE,
        Err(error) => {
            // A bare refusal reads exactly as the solver's own.
            let is_bare = error.is::<problem::Refused>() && error.chain().len() == 1;
            ui::note(format!("{}{error:#}", if is_bare { "" } else { "error: " }));
            ExitCode::from(2)
        }
    }
}
