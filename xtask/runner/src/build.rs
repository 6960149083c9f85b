//! Compiling, once for each source, set of flags and compiler.

use std::fs;
use std::path::{Component, Path, PathBuf, MAIN_SEPARATOR};
use std::time::Duration;

use anyhow::{bail, Context, Result};
use messages::say;
use tempfile::TempDir;

use crate::{process, Launch, Limits, Settings, Source};

const LOG: &str = "compiler.log";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// What to build.
#[derive(Clone, Debug)]
pub struct Job {
    pub source: Source,
    pub settings: Settings,
    /// With the language's allowance.
    pub limits: Limits,
    /// With sanitizers or overflow checks.
    pub is_checked: bool,
}

/// How a language does a job.
pub struct Recipe {
    pub compilation: Compilation,
    pub start: Starter,
    pub abilities: Abilities,
}

/// What can be done with a program beyond running it. Nothing else asks which language it is in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    /// It can be built with sanitizers or overflow checks.
    pub has_checks: bool,
    /// The order of its sets follows a seed.
    pub has_hash_seed: bool,
    /// As a generator, it can be given its random draws.
    pub replays_draws: bool,
    pub traces_prints: bool,
    pub watches_variables: bool,
    pub edits: Edits,
    /// Its crashes end with the innermost frame, where others start with it.
    pub tells_cause_last: bool,
}

/// Whether edited copies of a program can be run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edits {
    #[default]
    Unsupported,
    /// It may change files or start processes.
    Unsafe,
    Warm,
}

/// Takes the folder of the finished build.
pub type Starter = Box<dyn Fn(&Path) -> Start>;

pub struct Compilation {
    /// What the copy of the source is called.
    pub main: String,
    pub files: Vec<SourceFile>,
    /// Tells this compiler, with its libraries, from any other.
    pub compiler_version: String,
    /// Run among the files, until one succeeds.
    pub attempts: Vec<Launch>,
}

#[derive(Debug)]
pub struct SourceFile {
    pub name: PathBuf,
    pub text: String,
}

pub enum Compiled {
    Folder(PathBuf),
    Errors(String),
}

pub struct Start {
    pub fresh: Launch,
    pub warm: Option<Launch>,
    /// Runs it under the tracer that the environment names.
    pub traced: Option<Launch>,
    /// From a profiler's log to a line of line numbers for each sample.
    pub read_profile: fn(&str) -> String,
    /// Lists small edits of the source on its stdin.
    pub editor: Option<Launch>,
}

impl Start {
    pub fn new(fresh: Launch) -> Self {
        Self { fresh, warm: None, traced: None, read_profile: str::to_owned, editor: None }
    }

    pub fn of_executable(folder: &Path) -> Self {
        Self::new(Launch::of(folder.join(executable())))
    }
}

impl SourceFile {
    pub fn new(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// What a compiler is told to write.
pub fn executable() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

impl Compilation {
    pub fn run(&self, cache: &Path) -> Result<Compiled> {
        let folder = cache.join(self.key());
        if folder.join(LOG).exists() {
            return Ok(Compiled::Folder(folder));
        }
        fs::create_dir_all(cache).with_context(|| say::cannot_create(cache))?;
        remove_old_builds(cache);
        let draft = TempDir::with_prefix_in("draft", cache)?;
        self.write_files(draft.path())?;

        let mut refusals = Vec::new();
        for attempt in &self.attempts {
            let run = process::run_tool(attempt.command().current_dir(&draft))?;
            let log = format!("{}{}", run.stdout, run.stderr);
            if run.succeeded() {
                fs::write(draft.path().join(LOG), log)?;
                return match fs::rename(&draft, &folder) {
                    // Unless another run has finished the same build meanwhile.
                    Err(error) if !folder.join(LOG).exists() => Err(error.into()),
                    _ => Ok(Compiled::Folder(folder)),
                };
            }
            let log = log.replace(&format!("{}{MAIN_SEPARATOR}", draft.path().display()), "");
            let is_about_source = log.contains(&self.main) || log.to_lowercase().contains("error");
            if !is_about_source || run.status().is_none() {
                bail!(say::tool_failed(attempt.program(), run.ending(), log.trim_end()));
            }
            refusals.push(log);
        }
        let log = refusals.into_iter().min_by_key(|log| self.distance_from_source(log));
        Ok(Compiled::Errors(log.unwrap_or_default()))
    }

    fn key(&self) -> String {
        let mut key = format!("{}\0{:?}", self.compiler_version, self.attempts);
        for file in &self.files {
            key += &format!("\0{:?}\0{}", file.name, file.text);
        }
        text::fingerprint(key.as_bytes())
    }

    fn write_files(&self, folder: &Path) -> Result<()> {
        for file in self.files.iter().filter(|file| stays_inside(&file.name)) {
            let path = folder.join(&file.name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, &file.text)?;
        }
        Ok(())
    }

    /// The attempt with the fewest errors is the one that the source was written for.
    fn distance_from_source(&self, log: &str) -> usize {
        let is_compiler_too_old = log.contains("-std=") && !log.contains(&self.main);
        if is_compiler_too_old {
            usize::MAX
        } else {
            log.matches("error").count()
        }
    }
}

/// What the compiler said of a build that succeeded.
pub fn log(folder: &Path) -> String {
    fs::read_to_string(folder.join(LOG)).unwrap_or_default()
}

pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn remove_old_builds(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let Ok(modified) = entry.metadata().and_then(|entry| entry.modified()) else { continue };
        if modified.elapsed().is_ok_and(|age| age > KEPT_FOR) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
