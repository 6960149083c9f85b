//! From what the user named as a solution to a program that can be started.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{cargo, Problem};
use crate::program::{quoted, Dialect, Launch, Program, Settings};
use crate::ui;

#[derive(clap::Args)]
pub struct SourceOptions {
    /// The source's language, such as pypy or cpp14 [default: by its extension]
    #[arg(long, value_name = "NAME")]
    language: Option<Dialect>,
    /// More flags for the compiler or interpreter, such as "-DLOCAL -std=c++11"
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    flags: Option<String>,
}

impl SourceOptions {
    pub fn settings(&self, problem: &Problem, time: Option<Duration>) -> Result<Settings> {
        // A backslash is part of a path on Windows.
        let flags = self
            .flags
            .as_deref()
            .unwrap_or("")
            .replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
        let flags = shlex::split(&flags).context("a quote in --flags is not closed")?;
        Ok(Settings { dialect: self.language.clone(), flags, time, ..problem.settings() })
    }

    /// The same options for another command, each after a space.
    pub fn as_arguments(&self) -> String {
        let language = self.language.iter().map(|dialect| format!(" --language {dialect}"));
        language
            .chain(self.flags.iter().map(|flags| format!(" --flags {}", quoted(flags))))
            .collect()
    }
}

impl Problem {
    /// `source`, or else the crate's own binary. The inner error is what the compiler said.
    pub fn solution(
        &self,
        source: Option<&Path>,
        settings: &Settings,
    ) -> Result<Result<Program, String>> {
        // The crate's main.rs needs grid-common, which only cargo brings.
        let is_own = |path: &Path| {
            self.own_source().is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok())
        };
        if let Some(path) = source.filter(|path| !is_own(path)) {
            let _spinner = ui::spinner(format!("compiling {}", ui::path(path)));
            return Program::of_file(path, settings);
        }
        let package = self.package.as_ref().context("name the program to run, such as mine.py")?;
        let args = ["--release", "--package", &package.name, "--bin", &package.binary.name];
        let binary = cargo::build(&package.root, args)?.binary(package, &package.binary.name);
        let settings = Settings { time: settings.time, ..package.settings() };
        Ok(binary.map(|binary| Program::of_command(Launch::of(binary), &settings)))
    }

    pub fn own_source(&self) -> Option<&Path> {
        self.package.as_ref().map(|package| package.binary.src_path.as_std_path())
    }
}
