//! Compiling, once for each source, set of flags and compiler.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use tempfile::TempDir;

use super::launch::Launch;
use super::process::{self, Limits};
use super::source::Source;
use crate::checksum::fingerprint;
use crate::ui;

const LOG: &str = "compiler.log";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// What to build.
#[derive(Clone, Debug)]
pub struct Job {
    pub source: Source,
    /// Such as `14` for C++14.
    pub version: Option<String>,
    pub style: Style,
    /// For the compiler, or else the interpreter.
    pub flags: Vec<String>,
    pub limits: Limits,
    /// With sanitizers or overflow checks.
    pub is_checked: bool,
    pub cache: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Program,
    /// A driver calls its `solution`.
    Function,
    /// A program that, in Python, draws its random numbers through a driver.
    Generator,
}

pub struct Recipe {
    /// What the copy of the source is called.
    pub main: String,
    pub files: Vec<(PathBuf, String)>,
    /// Tells this compiler from any other.
    pub compiler_version: String,
    /// Run among the files, until one succeeds.
    pub attempts: Vec<Launch>,
    /// Takes the folder of the finished build.
    pub start: Box<dyn Fn(&Path) -> Start>,
}

pub struct Start {
    pub fresh: Launch,
    pub warm: Option<Launch>,
}

impl Start {
    pub fn of_executable(folder: &Path) -> Self {
        Self { fresh: Launch::of(folder.join(executable())), warm: None }
    }
}

/// What a compiler is told to write.
pub fn executable() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

impl Recipe {
    /// The folder of the build, or what the compiler said against it.
    pub fn build(&self, cache: &Path) -> Result<Result<PathBuf, String>> {
        let texts = self.files.iter().map(|(name, text)| format!("{name:?}\0{text}")).join("\0");
        let key = format!("{}\0{:?}\0{texts}", self.compiler_version, self.attempts);
        let folder = cache.join(fingerprint(key.as_bytes()));
        if folder.join(LOG).exists() {
            return Ok(Ok(folder));
        }
        fs::create_dir_all(cache).with_context(|| format!("cannot create {}", ui::path(cache)))?;
        sweep(cache);
        let draft = TempDir::with_prefix_in("draft", cache)?;
        for (name, text) in self.files.iter().filter(|(name, _)| stays_inside(name)) {
            let path = draft.path().join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }

        let mut refusals = Vec::new();
        for attempt in &self.attempts {
            let run = process::run(attempt.command().current_dir(&draft), "", Limits::TOOL)?;
            let said = format!("{}{}", run.stdout, run.stderr);
            if run.succeeded() {
                fs::write(draft.path().join(LOG), said)?;
                // Another run may have finished the same build meanwhile.
                return match fs::rename(&draft, &folder) {
                    Err(error) if !folder.join(LOG).exists() => Err(error.into()),
                    _ => Ok(Ok(folder)),
                };
            }
            let said = said
                .replace(&format!("{}{}", draft.path().display(), std::path::MAIN_SEPARATOR), "");
            let is_about_source =
                said.contains(&self.main) || said.to_lowercase().contains("error");
            let compiler = attempt.program().display();
            ensure!(
                is_about_source && run.status().is_some(),
                "{compiler} {}\n{}",
                run.ending(),
                said.trim_end()
            );
            refusals.push(said);
        }
        // The attempt with the fewest errors is the one that the source was written for.
        let is_too_old = |said: &String| said.contains("-std=") && !said.contains(&self.main);
        let errors = |said: &String| (is_too_old(said), said.matches("error").count());
        Ok(Err(refusals.into_iter().min_by_key(errors).unwrap_or_default()))
    }
}

/// What the compiler said of a build that succeeded.
pub fn log(folder: &Path) -> String {
    fs::read_to_string(folder.join(LOG)).unwrap_or_default()
}

pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn sweep(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|entry| entry.modified()).map(|time| time.elapsed());
        if matches!(age, Ok(Ok(age)) if age > KEPT_FOR) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// The first of `names` on the `PATH`. `advice` says what to install otherwise.
pub fn tool(names: &[&str], advice: &str) -> Result<Launch> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.map(Launch::of).ok_or_else(|| {
        anyhow!("this file needs {}, which is not on PATH; install {advice}", names.join(" or "))
    })
}

/// All that a tool prints when asked `args`.
pub fn ask(tool: &Launch, args: &[&str]) -> Result<String> {
    let run = process::run(tool.command().args(args), "", Limits::TOOL)?;
    Ok(run.stdout + &run.stderr)
}

/// Stands in for the version of a tool that takes long to tell it.
pub fn identity(tool: &Launch) -> String {
    let path = fs::canonicalize(tool.program()).ok();
    let stamp = path.as_ref().and_then(|path| path.metadata().ok()?.modified().ok());
    format!("{path:?} {stamp:?}")
}
