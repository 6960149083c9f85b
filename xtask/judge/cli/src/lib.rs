//! The command line of `practice`, `judge`, `show` and `doctor`: arguments in, reports out.
//!
//! It asks `engine`, `inputs`, `explain` and `replay` for values, and renders them as text or JSON.
//! It writes to the store, and to a file of the user's only for `--save`, `--html` and practising.

mod args;
mod call;
mod catalogue;
mod doctor;
mod judging;
mod locale;
mod practice;
mod problems;
mod report;
mod show;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

pub use engine::BuiltIn;
use support::{layout, say, terminal};

use self::args::Command;

/// Those of `cargo xtask` that change or check a workspace.
const WORKSPACE_COMMANDS: [&str; 5] = ["verify", "bundle", "new", "remove", "dist"];

/// `name` is what the user typed to get here, and `args` start with the command.
pub fn run(name: &'static str, args: &[OsString], built_in: &[BuiltIn]) -> ExitCode {
    layout::set_tool_name(name);
    locale::choose();
    if args.first().is_some_and(|command| WORKSPACE_COMMANDS.iter().any(|name| command == name)) {
        return terminal::run(|| Err(say::needs_a_workspace().into()));
    }
    let command = match usage::parse(name, args) {
        Ok(command) => command,
        Err(status) => return status,
    };
    terminal::run(|| {
        runner::supervise(|| match &command {
            Command::Practice(args) => practice::run(args, built_in),
            Command::Judge(args) => judging::run(args, built_in),
            Command::Show(args) => show::run(args, built_in),
            Command::Doctor => doctor::run(),
        })
    })
}

/// The whole of a `grid-judge` that has its problems compiled in, and is their labs too.
pub fn main(built_in: &[BuiltIn]) -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    let served = built_in.iter().find(|problem| args == [BuiltIn::SERVE, problem.name]);
    match served.map(|problem| (problem.serve)()) {
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(_)) => ExitCode::FAILURE,
        None => run("grid-judge", &args, built_in),
    }
}
