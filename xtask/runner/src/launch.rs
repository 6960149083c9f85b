//! How to start a program, and the environment that every program inherits.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::platform;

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

/// Call it before any thread starts.
pub fn prepare_environment() {
    platform::prepare();
    // A backtrace would bury the message of a panic.
    env::set_var("RUST_BACKTRACE", "0");
    // No judge sets these, and a program would behave otherwise with them.
    for name in [
        "GRID_STEPS",
        "PYTHONUNBUFFERED",
        "PYTHONDONTWRITEBYTECODE",
        "PYTHONINSPECT",
        "PYTHONOPTIMIZE",
    ] {
        env::remove_var(name);
    }
    remove_cargos_library_paths();
}

/// `cargo run` adds these, and every program would search them for its C library.
fn remove_cargos_library_paths() {
    let paths = env::var_os(platform::LIBRARY_PATH).unwrap_or_default();
    match env::join_paths(env::split_paths(&paths).filter(|path| !is_cargos(path))) {
        Ok(own) if !own.is_empty() => env::set_var(platform::LIBRARY_PATH, own),
        _ => env::remove_var(platform::LIBRARY_PATH),
    }
}

fn is_cargos(path: &Path) -> bool {
    let own_folder = env::current_exe().unwrap_or_default().with_file_name("");
    if own_folder.join(".fingerprint").is_dir() && path.starts_with(own_folder) {
        return true;
    }
    // Elsewhere, as under conda, Rust shares this folder with libraries that programs need.
    let is_rustups = env::var_os("RUSTUP_HOME").is_some_and(|home| path.starts_with(home));
    is_rustups && path.join("rustlib").is_dir() || path.iter().any(|part| part == "rustlib")
}
