//! Building a part of the tools at first use, and handing a command on to it.
//!
//! This is all that `cargo xtask` itself compiles, so it starts within a second or two.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

#[derive(Clone, Copy)]
pub enum Part {
    Verify,
    Bundle,
    /// `new` and `dist`.
    Author,
    Judge,
}

impl Part {
    pub fn hand_on(self, args: &[OsString]) -> ExitCode {
        match self.build().and_then(|program| replace_self(Command::new(program).args(args))) {
            Ok(status) => status,
            Err(error) => {
                eprintln!("error: {error}");
                ExitCode::from(2)
            }
        }
    }

    /// Returns its executable.
    pub fn build(self) -> io::Result<PathBuf> {
        let (feature, purpose) = match self {
            Self::Verify => ("verify", "verify"),
            Self::Bundle => ("bundle", "bundle"),
            Self::Author => ("author", "new, remove and dist"),
            Self::Judge => ("judge", "practice, judge and show"),
        };
        let name = format!("xtask-{feature}");
        let program =
            env::current_exe()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        if !program.exists() {
            eprintln!("building the tools for {purpose}; this happens once");
        }
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--profile", "test"]);
        cargo.args(["--package", "xtask", "--no-default-features", "--bin", &name]);
        cargo.args(["--features", feature, "--features", "part"]);
        if io::stderr().is_terminal() {
            cargo.args([
                "--config",
                "term.progress.when='always'",
                "--config",
                "term.progress.width=72",
            ]);
        }
        if !cargo.status()?.success() {
            return Err(io::Error::other(format!("the tools for {purpose} did not build")));
        }
        Ok(program)
    }
}

#[cfg(unix)]
fn replace_self(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// Ctrl-C reaches the command too, which has a report to print before we may end.
#[cfg(windows)]
fn replace_self(command: &mut Command) -> io::Result<ExitCode> {
    let _ = ctrlc::set_handler(|| {});
    let status = command.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(status.unwrap_or(130)))
}
