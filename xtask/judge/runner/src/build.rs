//! Compiling, once for each source, set of flags and compiler.

use std::fs;
use std::path::{Component, Path, PathBuf, MAIN_SEPARATOR};
use std::time::{Duration, SystemTime};

use anyhow::{bail, Context, Result};
use itertools::Itertools;
use support::{pattern, say};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::compile_server::{self, Answer, LOG};
use crate::source::SourceFile;
use crate::{process, Language, Launch, Limits, Settings, Source};

/// The number of the attempt that succeeded, and then the size and name of each file.
const CONTENTS: &str = "contents.list";
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// What to build.
#[derive(Clone, Debug)]
pub struct Job {
    pub source: Source,
    pub settings: Settings,
    /// With the language's allowance.
    pub limits: Limits,
    pub purpose: Purpose,
    /// The only one of the compilation's attempts to make, where an earlier build has shown which.
    pub attempt: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// As a judge builds it.
    Judged,
    /// With sanitizers or overflow checks.
    Checked,
    /// As quickly as may be, and with the switch that edits sit behind.
    Draft,
}

/// How a language does a job.
pub struct Recipe {
    pub compilation: Compilation,
    pub start: StartFromFolder,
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

    /// A draft may call the driver that logs its variables.
    pub can_be_watched: bool,
    /// Its variables at a crash can be had without such a draft.
    pub traces_crashes: bool,
    pub edits: Edits,
    /// Its crashes end with the innermost frame, where others start with it.
    pub tells_cause_last: bool,
}

/// Whether edited copies of a program can be run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edits {
    #[default]
    Unsupported,
    /// A warm run takes any text in place of the source.
    Interpreted,
    /// One build holds them all, each behind a switch.
    Compiled,
}

/// Takes the folder of the finished build.
pub type StartFromFolder = Box<dyn Fn(&Path) -> Start>;

pub struct Compilation {
    /// What the copy of the source is called.
    pub main: String,
    pub files: Vec<SourceFile>,
    /// Tells this compiler, with its libraries, from any other.
    pub compiler_version: String,
    /// Run among the files, until one succeeds.
    pub attempts: Vec<Launch>,
    /// Makes the attempts in their place, with no compiler to start.
    pub server: Option<Launch>,
}

pub enum Compiled {
    Folder { folder: PathBuf, attempt: usize },
    Errors(String),
}

pub struct Start {
    pub fresh: Launch,
    pub warm: Option<Launch>,
    /// Runs it under the tracer that the environment names.
    pub traced: Option<Launch>,
    /// From a profiler's log to a line of line numbers for each sample.
    pub read_profile: fn(&str) -> String,
}

impl Job {
    /// The site's stack, where that is small. A build with checks or edits needs more than the
    /// program itself.
    pub fn small_stack(&self) -> Option<u64> {
        match self.purpose {
            Purpose::Judged => self.settings.site?.stack_bytes,
            Purpose::Checked | Purpose::Draft => None,
        }
    }

    /// Whether the compiler may read files that are not copied for it.
    pub fn reads_other_files(&self) -> bool {
        let names_a_path = self.settings.flags.iter().any(|flag| flag.contains(['/', '\\']));
        let has_search_path = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
        let is_c = matches!(self.source.language, Language::C | Language::Cpp);
        // testlib.h is often found on that path, and is copied.
        names_a_path || is_c && has_search_path && !self.source.uses_testlib()
    }
}

impl Start {
    pub fn new(fresh: Launch) -> Self {
        Self { fresh, warm: None, traced: None, read_profile: str::to_owned }
    }

    pub fn of_executable(folder: &Path) -> Self {
        Self::new(Launch::of(folder.join(executable())))
    }
}

/// What a compiler is told to write.
pub fn executable() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

impl Compilation {
    /// A build runs in an empty folder, so only a whole path can lead it to another file.
    pub fn names_a_whole_path(&self) -> bool {
        let whole_path = pattern(r#"["'](~/|/[\w.-]+/|[A-Za-z]:(/|\\[\\A-Z]))"#);
        let mut paths = self.files.iter().flat_map(|file| whole_path.captures_iter(&file.text));
        paths.any(|found| &found[1] != "/dev/")
    }

    /// For when the files do not hold all that the program depends on. What is remembered of a
    /// build goes by its key, and no other build will have this one.
    pub fn never_reuse(&mut self) {
        self.compiler_version += &format!("{:?}", SystemTime::now());
    }

    pub fn run(&self, cache: &Path) -> Result<Compiled> {
        let folder = cache.join(self.key());
        if let Some(attempt) = attempt_if_whole(&folder) {
            return Ok(Compiled::Folder { folder, attempt });
        }
        fs::create_dir_all(cache).with_context(|| say::cannot_create(cache))?;
        remove_old_builds(cache);
        let draft = TempDir::with_prefix_in("draft", cache)?;
        self.write_files(draft.path())?;

        let mut refusals = Vec::new();
        for (number, attempt) in self.attempts.iter().enumerate() {
            let Answer { has_succeeded, log } = self.make(attempt, draft.path())?;
            if has_succeeded {
                fs::write(draft.path().join(LOG), log)?;
                fs::write(
                    draft.path().join(CONTENTS),
                    format!("{number}\n{}", contents(draft.path())),
                )?;
                publish(draft.path(), &folder)?;
                return Ok(Compiled::Folder { folder, attempt: number });
            }
            refusals.push(log);
        }
        let log = refusals.into_iter().min_by_key(|log| self.distance_from_source(log));
        Ok(Compiled::Errors(log.unwrap_or_default()))
    }

    /// A compiler that fails for a reason of its own is an error.
    fn make(&self, attempt: &Launch, folder: &Path) -> Result<Answer> {
        if let Some(server) = &self.server {
            if let Some(answer) = compile_server::compile(server, attempt, folder)? {
                return Ok(answer);
            }
        }
        let run = process::run_tool(attempt.command().current_dir(folder))?;
        let log = format!("{}{}", run.stdout, run.stderr);
        let log = log.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        let is_about_source = log.contains(&self.main) || log.to_lowercase().contains("error");
        if !run.succeeded() && (!is_about_source || run.status().is_none()) {
            bail!(say::tool_failed(attempt.program(), run.ending(), log.trim_end()));
        }
        Ok(Answer { has_succeeded: run.succeeded(), log })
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

/// `None` if a file of the build has been emptied or deleted, as a cleaner or a full disk may do.
fn attempt_if_whole(folder: &Path) -> Option<usize> {
    let listed = fs::read_to_string(folder.join(CONTENTS)).ok()?;
    let (attempt, files) = listed.split_once('\n')?;
    let is_whole = files.lines().all(|line| {
        let (size, name) = line.split_once(' ').unwrap_or_default();
        folder.join(name).metadata().is_ok_and(|file| file.len().to_string() == size)
    });
    if !is_whole || !files.contains(LOG) {
        return None;
    }
    attempt.parse().ok()
}

/// Without Python's own cache, which it checks and renews by itself.
fn contents(folder: &Path) -> String {
    let entries =
        WalkDir::new(folder).into_iter().filter_entry(|entry| entry.file_name() != "__pycache__");
    let lines = entries.flatten().filter(|entry| entry.file_type().is_file()).filter_map(|entry| {
        Some(format!(
            "{} {}",
            entry.metadata().ok()?.len(),
            entry.path().strip_prefix(folder).ok()?.display()
        ))
    });
    lines.sorted().join("\n")
}

/// Another run may have finished the same build meanwhile, and be using it.
fn publish(draft: &Path, folder: &Path) -> Result<()> {
    if fs::rename(draft, folder).is_ok() || attempt_if_whole(folder).is_some() {
        return Ok(());
    }
    let _ = fs::remove_dir_all(folder);
    match fs::rename(draft, folder) {
        Err(error) if attempt_if_whole(folder).is_none() => {
            Err(error).context(say::cannot_create(folder))
        }
        _ => Ok(()),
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
