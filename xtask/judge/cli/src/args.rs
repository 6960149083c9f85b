//! The commands and their options.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use engine::{Entry, Problem};
use explain::Depth;
use runner::{Dialect, Settings, Site};
use support::{say, Message};

#[derive(clap::Parser)]
#[command(about = say::help_tool().to_string(), version)]
pub enum Command {
    #[command(about = say::help_practice().to_string(), after_help = say::help_no_sandbox().to_string())]
    Practice(Box<PracticeArgs>),
    #[command(about = say::help_judge().to_string(), after_help = say::help_no_sandbox().to_string())]
    Judge(Box<JudgeArgs>),
    #[command(about = say::help_show().to_string())]
    Show(Box<ShowArgs>),
    #[command(about = say::help_doctor().to_string())]
    Doctor,
}

#[derive(clap::Args, Default)]
pub struct JudgeArgs {
    #[arg(help = say::help_problem().to_string())]
    pub problem: String,
    #[arg(help = say::help_source().to_string())]
    pub source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "source", help = say::help_command().to_string())]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub options: SourceOptions,
    #[command(flatten)]
    pub judging: JudgingOptions,
    #[arg(long, value_name = "NAME", help = say::help_save().to_string())]
    pub save: Option<String>,
    #[arg(long, help = say::help_json().to_string())]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct PracticeArgs {
    #[arg(help = say::help_practice_problem().to_string())]
    pub problem: Option<String>,
    #[arg(help = say::help_practice_file().to_string())]
    pub file: Option<PathBuf>,
    #[arg(long, help = say::help_hint().to_string())]
    pub hint: bool,
    #[arg(long, help = say::help_once().to_string())]
    pub once: bool,
    #[command(flatten)]
    pub options: SourceOptions,
    #[command(flatten)]
    pub judging: JudgingOptions,
}

#[derive(clap::Args, Clone, Default)]
pub struct JudgingOptions {
    #[arg(long, value_name = "N", value_parser = whole::<u32>, help = say::help_random().to_string())]
    pub random: Option<u32>,
    #[arg(long, value_name = "S", value_parser = whole::<u64>, help = say::help_seed().to_string())]
    pub seed: Option<u64>,
    #[arg(long, value_name = "PATH", help = say::help_cases().to_string())]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say::help_trusted().to_string())]
    pub trusted: Vec<PathBuf>,
    #[arg(long, conflicts_with = "generator", help = say::help_guess().to_string())]
    pub guess: bool,
    #[arg(long, value_name = "FILE", help = say::help_generator().to_string())]
    pub generator: Option<PathBuf>,
    #[arg(long, value_name = "BOUNDS", allow_hyphen_values = true, help = say::help_limits().to_string())]
    pub limits: Option<String>,
    #[arg(long, conflicts_with = "limits", help = say::help_no_extremes().to_string())]
    pub no_extremes: bool,
    #[arg(long, value_name = "FILE", help = say::help_validator().to_string())]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say::help_checker().to_string())]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "E", value_parser = tolerance, help = say::help_tolerance().to_string())]
    pub tolerance: Option<f64>,
    #[arg(long, conflicts_with = "checker", help = say::help_any_order().to_string())]
    pub any_order: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say::help_time_limit().to_string())]
    pub time_limit: Option<Duration>,
    #[arg(long, help = say::help_no_fix().to_string())]
    pub no_fix: bool,
    #[arg(long, help = say::help_forget().to_string())]
    pub forget: bool,
}

#[derive(clap::Args)]
pub struct ShowArgs {
    #[arg(help = say::help_problem().to_string())]
    pub problem: String,
    #[arg(value_name = "FILE | SAMPLE-NAME | -", help = say::help_input().to_string())]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = say::help_program().to_string())]
    pub program: Option<PathBuf>,
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',', requires = "program")]
    #[arg(help = say::help_watch().to_string())]
    pub watch: Vec<String>,
    #[arg(long, value_name = "FILE", help = say::help_beside().to_string())]
    pub trusted: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "trusted", requires = "program", help = say::help_fixed().to_string())]
    pub fixed: Option<PathBuf>,
    #[command(flatten)]
    pub options: SourceOptions,
    #[arg(long, value_name = "FILE", help = say::help_html().to_string())]
    pub html: Option<PathBuf>,
}

#[derive(clap::Args, Clone, Default)]
pub struct SourceOptions {
    #[arg(long, value_name = "NAME", help = say::help_language().to_string())]
    pub language: Option<Dialect>,
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, help = say::help_flags().to_string())]
    flags: Option<String>,
    #[arg(long, value_name = "stdin|function", value_parser = entry, help = say::help_entry().to_string())]
    pub entry: Option<Entry>,
    #[arg(long, value_name = "boj|programmers|swea", value_parser = Site::named, help = say::help_site().to_string())]
    pub site: Option<&'static Site>,
}

impl JudgingOptions {
    /// Of a whole report.
    pub fn depth(&self) -> Depth {
        if self.no_fix {
            Depth::Clues
        } else {
            Depth::Fix
        }
    }
}

impl SourceOptions {
    pub fn settings(&self, problem: &Problem, time: Option<Duration>) -> Result<Settings> {
        let mut flags = self.flags.clone().unwrap_or_default();
        if cfg!(windows) {
            // A backslash is part of a path there.
            flags = flags.replace('\\', r"\\");
        }
        let flags = shlex::split(&flags).with_context(say::quote_not_closed)?;
        Ok(Settings { dialect: self.language.clone(), flags, time, ..problem.settings() })
    }

    /// The same options for another command.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if let Some(dialect) = &self.language {
            arguments.extend(["--language".into(), dialect.to_string()]);
        }
        if let Some(flags) = &self.flags {
            arguments.extend(["--flags".into(), flags.clone()]);
        }
        if let Some(entry) = self.entry {
            arguments.extend(["--entry".into(), entry.name().into()]);
        }
        if let Some(site) = self.site {
            arguments.extend(["--site".into(), site.name.into()]);
        }
        arguments
    }
}

fn entry(text: &str) -> Result<Entry, Message> {
    let found = [Entry::Stdin, Entry::Function].into_iter().find(|entry| entry.name() == text);
    found.ok_or_else(|| say::expected_one_of("stdin, function"))
}

fn whole<T: FromStr>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|_| say::expected_whole_number())
}

fn seconds(text: &str) -> Result<Duration, Message> {
    /// Longer than anyone waits, and short enough to multiply.
    const LONGEST: f64 = 1e9;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::from_secs_f64(seconds.min(LONGEST)))
        }
        _ => Err(say::expected_seconds()),
    }
}

fn tolerance(text: &str) -> Result<f64, Message> {
    match text.parse::<f64>() {
        Ok(error) if error >= 0.0 && error.is_finite() => Ok(error),
        _ => Err(say::expected_tolerance()),
    }
}
