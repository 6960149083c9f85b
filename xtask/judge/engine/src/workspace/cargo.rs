//! Building with cargo. Paths come from its messages, so a stale binary is never picked up.

use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use runner::Library;
use serde_json::Value;
use support::progress::Task;
use support::say;

use crate::workspace::metadata::{string, strings};
use crate::workspace::{ProblemCrate, Target};

/// Later errors often only follow from the first.
const ERRORS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
    errors: Vec<Error>,
}

struct Artifact {
    package: String,
    target: Target,
    is_test: bool,
    files: Vec<String>,
    executable: Option<PathBuf>,
}

struct Error {
    package: String,
    text: String,
}

pub struct TestBinary {
    pub name: String,
    pub executable: PathBuf,
}

pub fn command(folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo
}

/// Builds as much as compiles. It is an error only if cargo fails for another reason.
pub fn build(root: &Path, args: &[&str]) -> Result<Build> {
    build_in_profile(root, "test", args)
}

/// As [`build`], optimised as a judge would.
pub fn build_release(root: &Path, args: &[&str]) -> Result<Build> {
    build_in_profile(root, "release", args)
}

fn build_in_profile(root: &Path, profile: &str, args: &[&str]) -> Result<Build> {
    let task = Task::start(say::building());
    let mut stderr = tempfile::tempfile()?;
    let mut cargo = command(root)
        .args(["build", "--profile", profile, "--keep-going", "--message-format=json"])
        .args(args)
        .stdout(Stdio::piped())
        .stderr(stderr.try_clone()?)
        .spawn()
        .with_context(say::cargo_missing)?;

    let mut build = Build::default();
    for line in BufReader::new(cargo.stdout.take().context("no stdout")?).lines() {
        let Ok(message) = serde_json::from_str::<Value>(&line?) else { continue };
        task.detail(string(&message["target"]["name"]));
        build.take(&message);
    }
    let has_run = cargo.wait()?.success() || !build.errors.is_empty();
    stderr.rewind()?;
    ensure!(has_run, say::cargo_failed(io::read_to_string(stderr)?.trim_end()));
    Ok(build)
}

impl Build {
    fn take(&mut self, message: &Value) {
        let package = string(&message["package_id"]);
        if message["reason"] == "compiler-artifact" {
            self.artifacts.push(Artifact {
                package,
                target: Target::of(&message["target"]),
                is_test: message["profile"]["test"] == true,
                files: strings(&message["filenames"]),
                executable: message["executable"].as_str().map(PathBuf::from),
            });
        } else if message["message"]["level"] == "error" {
            self.errors.push(Error { package, text: string(&message["message"]["rendered"]) });
        }
    }

    /// Fails with the compiler's errors in `problem` itself.
    pub fn check(&self, problem: &ProblemCrate) -> Result<(), String> {
        let own_errors = self.errors.iter().filter(|error| error.package == problem.package.id);
        if own_errors.clone().next().is_some() {
            return Err(first_few(own_errors));
        }
        Ok(())
    }

    /// The executable of one of `problem`'s binaries, or the compiler's errors.
    pub fn binary(&self, problem: &ProblemCrate, name: &str) -> Result<PathBuf, String> {
        self.check(problem)?;
        let binaries = self.artifacts_of(problem).filter(|artifact| !artifact.is_test);
        let mut named = binaries.filter(|artifact| artifact.target.name == name);
        // If it is not there, a dependency must have failed.
        named.find_map(|artifact| artifact.executable.clone()).ok_or_else(|| self.errors())
    }

    pub fn tests(&self, problem: &ProblemCrate) -> Vec<TestBinary> {
        let mut tests = Vec::new();
        for artifact in self.artifacts_of(problem).filter(|artifact| artifact.is_test) {
            if let Some(executable) = artifact.executable.clone() {
                tests.push(TestBinary { name: artifact.target.name.clone(), executable });
            }
        }
        tests.sort_by(|a, b| a.name.cmp(&b.name));
        tests
    }

    /// By the name that code uses for it.
    pub fn library(&self, name: &str) -> Option<Library> {
        // Artifacts come in build order, so the version that is used directly comes last.
        let is_named = |artifact: &&Artifact| {
            artifact.executable.is_none() && artifact.target.name.replace('-', "_") == name
        };
        let artifact = self.artifacts.iter().rfind(is_named)?;
        Some(Library { name: name.into(), file: artifact.files.first()?.into() })
    }

    /// The first few, or nothing if there were none.
    pub fn errors(&self) -> String {
        first_few(self.errors.iter())
    }

    fn artifacts_of<'a>(&'a self, problem: &'a ProblemCrate) -> impl Iterator<Item = &'a Artifact> {
        self.artifacts.iter().filter(|artifact| artifact.package == problem.package.id)
    }
}

fn first_few<'a>(errors: impl Iterator<Item = &'a Error>) -> String {
    errors.map(|error| &error.text).unique().take(ERRORS_SHOWN).join("").trim_end().into()
}
