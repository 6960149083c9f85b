//! Building with cargo. Paths come from its messages, so a stale binary is never picked up.

use std::io::{self, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message, PackageId};
use itertools::Itertools;

use super::workspace::ProblemCrate;
use crate::ui;

/// Later errors often only follow from the first.
const ERRORS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Build {
    pub artifacts: Vec<Artifact>,
    errors: Vec<(PackageId, String)>,
}

/// Builds as much as compiles. It is an error only if cargo fails for another reason.
pub fn build<S: AsRef<str>>(root: &Path, args: impl IntoIterator<Item = S>) -> Result<Build> {
    let spinner = ui::spinner("building");
    let mut stderr = tempfile::tempfile()?;
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--keep-going", "--message-format=json"])
        .args(args.into_iter().map(|arg| arg.as_ref().to_owned()))
        .current_dir(root)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(stderr.try_clone()?)
        .spawn()
        .context("cannot start cargo; install Rust from https://rustup.rs")?;

    let mut build = Build { artifacts: Vec::new(), errors: Vec::new() };
    for message in Message::parse_stream(BufReader::new(cargo.stdout.take().context("no stdout")?))
    {
        match message? {
            Message::CompilerArtifact(artifact) => {
                spinner.set_message(artifact.target.name.clone());
                build.artifacts.push(artifact);
            }
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                build.errors.push((said.package_id, said.message.to_string()));
            }
            _ => {}
        }
    }
    let status = cargo.wait()?;
    stderr.rewind()?;
    ensure!(
        status.success() || !build.errors.is_empty(),
        "cargo failed:\n{}",
        io::read_to_string(stderr)?.trim_end()
    );
    Ok(build)
}

impl Build {
    /// The executable of one of `problem`'s binaries, or the compiler's errors.
    pub fn binary(&self, problem: &ProblemCrate, name: &str) -> Result<PathBuf, String> {
        let own =
            self.errors.iter().filter(|(package, _)| *package == problem.package.id).collect_vec();
        let found = self
            .executables(problem)
            .find(|(artifact, _)| !artifact.profile.test && artifact.target.name == name);
        let blamed = match found {
            Some((_, path)) if own.is_empty() => return Ok(path),
            // A dependency must have failed.
            None if own.is_empty() => self.errors.iter().collect(),
            _ => own,
        };
        Err(blamed
            .into_iter()
            .map(|(_, error)| error)
            .unique()
            .take(ERRORS_SHOWN)
            .join("")
            .trim_end()
            .into())
    }

    /// The name and executable of each of `problem`'s test targets.
    pub fn tests(&self, problem: &ProblemCrate) -> Vec<(String, PathBuf)> {
        let tests = self.executables(problem).filter(|(artifact, _)| artifact.profile.test);
        tests.map(|(artifact, path)| (artifact.target.name.clone(), path)).sorted().collect()
    }

    fn executables<'a>(
        &'a self,
        problem: &'a ProblemCrate,
    ) -> impl Iterator<Item = (&'a Artifact, PathBuf)> {
        let own =
            self.artifacts.iter().filter(|artifact| artifact.package_id == problem.package.id);
        own.filter_map(|artifact| Some((artifact, artifact.executable.clone()?.into())))
    }
}
