//! Parsing the command line, with clap's own words in the user's language too.

use std::error::Error as _;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use support::{say, terminal};

use crate::args::Command;

/// Where there is nothing to run, this prints the help or the error and gives the exit status.
pub fn parse(name: &'static str, args: &[OsString]) -> Result<Command, ExitCode> {
    let mut args = args.to_vec();
    if args.first().is_some_and(|command| command == "help") {
        args.remove(0);
        args.push("--help".into());
    }
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let parser = Command::command()
        .name("grid-judge")
        .bin_name(name)
        .no_binary_name(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(version.help(say::help_version().to_string()));
    let matches = with_our_words(parser).mut_subcommands(with_our_words).try_get_matches_from(args);
    matches.and_then(|matches| Command::from_arg_matches(&matches)).map_err(|error| report(&error))
}

fn with_our_words(command: clap::Command) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let template =
        format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", say::help_usage());
    // Under headings of our own, clap would sort the arguments by name.
    let mut places = 0..;
    command
        .disable_help_flag(true)
        .arg(help.help(say::help_help().to_string()))
        .help_template(template)
        .subcommand_help_heading(say::help_commands().to_string())
        .mut_args(|arg| {
            let heading =
                if arg.is_positional() { say::help_arguments() } else { say::help_options() };
            arg.help_heading(heading.to_string()).display_order(places.next())
        })
}

fn report(error: &clap::Error) -> ExitCode {
    let mut text = error.to_string();
    if !error.use_stderr() {
        terminal::print(text.trim_end());
        return ExitCode::SUCCESS;
    }
    if support::is_korean() {
        if let Some(cause) = cause(error) {
            text = format!("{}\n\n{}", say::error(cause), say::usage_see_help());
        }
    }
    terminal::eprint(text.trim_end());
    ExitCode::from(2)
}

fn cause(error: &clap::Error) -> Option<String> {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let name = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand))?;
    let cause = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => say::usage_unknown(name),
        ErrorKind::MissingRequiredArgument => say::usage_missing(name),
        ErrorKind::ArgumentConflict => say::usage_conflict(name, context(ContextKind::PriorArg)?),
        _ => say::usage_bad_value(name, context(ContextKind::InvalidValue)?),
    };
    match error.source() {
        Some(reason) => Some(format!("{cause}: {reason}")),
        None => Some(cause.to_string()),
    }
}
