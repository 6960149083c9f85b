//! The command line of `verify` and `bundle`: some problems and some flags. clap is left to the
//! other commands, since it would be a tenth of what a first `verify` builds.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, Result};
use engine::workspace::Workspace;
use lexopt::{Arg, Parser, ValueExt};
use support::layout::tool_name;
use support::terminal;
use support::terminal::Status;

pub struct Subcommand {
    pub name: &'static str,
    pub about: &'static str,
    /// Each with its help. One that has none is not listed, and `file FILE` takes a value.
    pub flags: &'static [(&'static str, &'static str)],
    pub run: fn(&Workspace, &Options) -> Result<Status>,
}

#[derive(Default)]
pub struct Options {
    pub problems: Vec<String>,
    pub file: Option<PathBuf>,
    flags: Vec<String>,
}

impl Options {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }
}

impl Subcommand {
    pub fn start(&self, args: &[OsString]) -> ExitCode {
        terminal::run(|| runner::supervise(|| self.parse_and_run(args)))
    }

    fn parse_and_run(&self, args: &[OsString]) -> Result<Status> {
        let mut options = Options::default();
        let mut parser = Parser::from_args(args);
        while let Some(arg) = parser.next()? {
            match arg {
                Arg::Short('h') | Arg::Long("help") => {
                    terminal::print(self.help());
                    return Ok(Status::Passed);
                }
                Arg::Long("file") if self.takes("file FILE") => {
                    options.file = Some(parser.value()?.into())
                }
                Arg::Long(flag) if self.takes(flag) => options.flags.push(flag.into()),
                Arg::Value(problem) => options.problems.push(problem.string()?),
                other => bail!("{}\n\n{}", other.unexpected(), self.help()),
            }
        }
        (self.run)(&Workspace::discover()?, &options)
    }

    fn takes(&self, flag: &str) -> bool {
        self.flags.iter().any(|(known, _)| *known == flag)
    }

    fn help(&self) -> String {
        let Self { name, about, .. } = self;
        let mut help =
            format!("{about}\n\nUsage: {} {name} [OPTIONS] [PROBLEM]...\n\n", tool_name());
        help += &format!(
            "Arguments:\n  [PROBLEM]...  The problems to {name} [default: all]\n\nOptions:\n"
        );
        for (flag, meaning) in self.flags.iter().filter(|(_, meaning)| !meaning.is_empty()) {
            help += &format!("      --{flag:<9}  {meaning}\n");
        }
        help + "  -h, --help       Print help"
    }
}
