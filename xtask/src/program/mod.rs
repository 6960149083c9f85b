//! Turning any source into runs. Nothing here knows of problems, commands or the workspace.

mod build;
mod language;
mod languages;
mod launch;
mod messages;
mod platform;
pub mod process;
pub mod server;
mod source;
pub mod value;
mod warm;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use self::build::Job;
pub use self::build::Style;
pub use self::language::{Dialect, Language};
pub use self::languages::rust::stack_flag as rust_stack_flag;
pub use self::launch::{prepare_environment, Launch};
pub use self::platform::{quoted, Memory};
pub use self::process::{End, Limits, Run};
pub use self::source::Source;
use self::warm::Pool;

/// What a driver prints before each value that `solution` returns.
pub const RETURN_MARK: &str = "#returned#";

/// Something that is ready to run.
pub struct Program {
    pub limits: Limits,
    launch: Launch,
    warm: Option<Pool>,
    built: Option<Built>,
}

/// What is known of a program that was made from a source file.
struct Built {
    job: Job,
    folder: PathBuf,
    /// What the copy of the source is called there.
    main: String,
    /// Where it runs.
    home: TempDir,
}

/// How to make a program of a file.
#[derive(Clone)]
pub struct Settings {
    /// Instead of the one that the file's extension stands for.
    pub dialect: Option<Dialect>,
    pub flags: Vec<String>,
    pub is_generator: bool,
    /// Before the language's allowance.
    pub limits: Limits,
    /// Exactly this time instead.
    pub time: Option<Duration>,
    pub cache: PathBuf,
}

/// How a run is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Without the interpreter's start-up if that is safe, and otherwise fresh.
    Warm,
    Fresh,
    /// Fresh, while nothing else runs.
    Alone,
}

impl Settings {
    pub fn new(limits: Limits, cache: PathBuf) -> Self {
        Self { dialect: None, flags: Vec::new(), is_generator: false, limits, time: None, cache }
    }

    /// For a generator, a validator or a checker. Real inputs reach tens of MB.
    pub fn for_tools(&self) -> Self {
        let limits = Limits { output_bytes: 256 << 20, ..Limits::TOOL };
        Self { limits, time: Some(Duration::from_secs(20)), ..self.clone() }
    }

    fn limits_for(&self, language: Option<Language>) -> Limits {
        let usual = language.map_or(self.limits, |language| language.allowing(self.limits));
        Limits { time: self.time.unwrap_or(usual.time), ..usual }
    }

    fn language_of(&self, path: &Path) -> Option<Language> {
        self.dialect.as_ref().map(|dialect| dialect.language).or_else(|| Language::of_file(path))
    }
}

impl Program {
    pub fn of_command(launch: Launch, settings: &Settings) -> Self {
        let language = settings.dialect.as_ref().map(|dialect| dialect.language);
        let limits = settings.limits_for(language.or(Language::of_interpreter(launch.program())));
        Self { limits, launch, warm: None, built: None }
    }

    /// Takes a source or an `.exe`. The inner error is what the compiler said.
    pub fn of_file(path: &Path, settings: &Settings) -> Result<Result<Self, String>> {
        if is_executable(path) {
            return Ok(Ok(Self::of_command(Launch::of(std::path::absolute(path)?), settings)));
        }
        let language = settings.language_of(path).with_context(|| {
            let (file, known) = (path.display(), Language::extensions());
            format!("{file} is not a {known} or .exe file; to run a command, put it after --")
        })?;
        let source = Source::read(path, language)?;
        let style = match settings.is_generator {
            true => Style::Generator,
            false if source.is_function() => Style::Function,
            false => Style::Program,
        };
        Self::of_job(Job {
            source,
            version: settings.dialect.as_ref().and_then(|dialect| dialect.version.clone()),
            style,
            flags: settings.flags.clone(),
            limits: settings.limits_for(Some(language)),
            is_checked: false,
            cache: settings.cache.clone(),
        })
    }

    fn of_job(job: Job) -> Result<Result<Self, String>> {
        let recipe = languages::recipe(&job)?;
        let folder = match recipe.build(&job.cache)? {
            Ok(folder) => folder,
            Err(said) => return Ok(Err(messages::compile_error(&said, &recipe.main, &job.source))),
        };
        let start = (recipe.start)(&folder);
        Ok(Ok(Self {
            limits: job.limits,
            launch: start.fresh,
            warm: start.warm.map(Pool::new),
            built: Some(Built { job, folder, main: recipe.main, home: TempDir::new()? }),
        }))
    }

    /// The same source with sanitizers or overflow checks, where its compiler has them.
    pub fn with_checks(&self) -> Option<Self> {
        let job = &self.built.as_ref()?.job;
        let has_checks =
            matches!(job.source.language, Language::C | Language::Cpp | Language::Rust);
        let limits = Limits { time: self.limits.time * 3, memory_bytes: 4 << 30, ..self.limits };
        has_checks
            .then(|| Self::of_job(Job { is_checked: true, limits, ..job.clone() }))?
            .ok()?
            .ok()
    }

    pub fn with_variable(self, name: &'static str, value: &str) -> Self {
        Self { launch: self.launch.env(name, value), ..self }
    }

    pub fn source(&self) -> Option<&Source> {
        self.built.as_ref().map(|built| &built.job.source)
    }

    pub fn is_function(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.job.style == Style::Function)
    }

    pub fn executable(&self) -> &Path {
        self.launch.program()
    }

    pub fn runs_warm(&self) -> bool {
        self.warm.as_ref().is_some_and(Pool::is_open)
    }

    /// For when a warm run has differed from a fresh one.
    pub fn stop_running_warm(&self) {
        self.warm.iter().for_each(Pool::close);
    }

    pub fn run(&self, mode: Mode, args: &[String], input: &str, limits: Limits) -> Result<Run> {
        if let (Mode::Warm, Some(pool), Some(built)) = (mode, &self.warm, &self.built) {
            if let Some(run) = pool.run(built.home.path(), args, input, limits)? {
                return Ok(run);
            }
        }
        let run = if mode == Mode::Alone { process::run_alone } else { process::run };
        run(self.command().args(args), input, limits)
    }

    fn command(&self) -> Command {
        let mut command = self.launch.command();
        if let Some(built) = &self.built {
            command.current_dir(&built.home);
        }
        command
    }
}

fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"))
}

pub fn can_run(path: &Path) -> bool {
    is_executable(path) || Language::of_file(path).is_some()
}

pub fn is_slow_to_compile(path: &Path) -> bool {
    let source = Language::of_file(path).and_then(|language| Source::read(path, language).ok());
    source.is_some_and(|source| {
        source.language == Language::Kotlin || languages::c::uses_testlib(&source)
    })
}
