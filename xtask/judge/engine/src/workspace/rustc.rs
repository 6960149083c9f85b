//! Running rustc on one file, as a problem's judge does.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use runner::{process, Launch, Library, Program};
use support::layout::indented;
use tempfile::TempDir;

use crate::workspace::{cargo, ProblemCrate};

pub struct Rustc<'a> {
    problem: &'a ProblemCrate,
    /// Holds the latest executable, which `verify` would otherwise rebuild on every run.
    store: PathBuf,
    /// The edition and the crates that the judge provides.
    options: Vec<String>,
}

impl<'a> Rustc<'a> {
    pub fn new(problem: &'a ProblemCrate) -> Result<Self> {
        let mut options = vec![format!("--edition={}", problem.binary.edition)];
        options.extend(Self::externs(problem, &problem.judge.crates)?);
        let store = problem.store.folder(&format!("submissions/{}", problem.name))?;
        Ok(Self { problem, store, options })
    }

    /// The options that let a file name these dependencies of `problem`.
    pub fn externs(problem: &ProblemCrate, names: &[String]) -> Result<Vec<String>> {
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let args = ["--package", &problem.name, "--bin", &problem.binary.name];
        let build = cargo::build(&problem.root, &args)?;
        let mut options = Vec::new();
        for name in names {
            if let Some(Library { name, file }) = build.library(&name.replace('-', "_")) {
                options.push(format!("--extern={name}={}", file.display()));
                options.push(format!("-Ldependency={}", file.with_file_name("").display()));
            }
        }
        Ok(options)
    }

    pub fn program(&self, source: &str) -> Result<Program> {
        let version = self.bare().arg("-vV").output().context("cannot start rustc")?.stdout;
        let version = text::decode(&version);
        let key = text::checksum(&format!("{version}{:?}{source}", self.options));
        let executable = self.store.join(key).with_extension(EXE_EXTENSION);
        if !executable.exists() {
            self.compile(source, &version, &executable)?;
        }
        Ok(Program::of_command(Launch::of(executable), &self.problem.settings()))
    }

    fn compile(&self, source: &str, version: &str, executable: &Path) -> Result<()> {
        let scratch = self.scratch()?;
        let draft = scratch.path().join("main").with_extension(EXE_EXTENSION);
        let mut command = self.command(&scratch, source)?;
        command.args(runner::rust_stack_flag(version)).args(["-O", "-Awarnings", "-o"]).arg(&draft);
        let run = process::run_tool(&mut command)?;
        ensure!(run.succeeded(), "the file does not compile alone:\n{}", indented(&run.stderr));

        for old in fs::read_dir(&self.store)?.flatten() {
            // Fails on folders, which are the scratch space of this run or of another.
            let _ = fs::remove_file(old.path());
        }
        Ok(fs::rename(draft, executable)?)
    }

    pub fn scratch(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(&self.store)?)
    }

    /// Writes `source` to `main.rs` in `scratch`, and returns the command that compiles it.
    pub fn command(&self, scratch: &TempDir, source: &str) -> Result<Command> {
        let mut command = self.bare();
        command.args(&self.options).arg(Self::write(scratch, source)?);
        Ok(command)
    }

    pub fn write(scratch: &TempDir, source: &str) -> Result<PathBuf> {
        let file = scratch.path().join("main.rs");
        fs::write(&file, source)?;
        Ok(file)
    }

    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// With no option at all.
    pub fn bare(&self) -> Command {
        let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        command.current_dir(&self.problem.root);
        command
    }
}
