//! How to start a program.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A command that can be started many times, from many threads.
#[derive(Clone, Debug)]
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl Launch {
    pub fn of(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new() }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn program(&self) -> &Path {
        &self.program
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variables.iter().cloned());
        command
    }

    pub(crate) fn with_hash_seed(&self, seed: u32) -> Command {
        let mut command = self.command();
        command.env("PYTHONHASHSEED", seed.to_string());
        command
    }

    /// On Windows, puts `folder` first on the `PATH`. A program that MinGW built needs that very
    /// compiler's DLLs, and Git or Anaconda often bring older ones.
    pub(crate) fn with_dlls_from(self, folder: &Path) -> Self {
        let others = env::var_os("PATH").unwrap_or_default();
        let folders = [folder.to_owned()].into_iter().chain(env::split_paths(&others));
        match env::join_paths(folders) {
            Ok(path) if cfg!(windows) => self.env("PATH", path),
            _ => self,
        }
    }
}
