//! Something that is ready to run.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use support::say;
use tempfile::TempDir;

use crate::build::{Abilities, Compiled, Edits, Job, Purpose};
use crate::warm::Pool;
use crate::{
    compile_error, languages, process, Change, CompileError, Edit, Language, Launch, Library,
    Limits, Mode, Request, Run, Settings, Source, Style,
};

pub struct Program {
    pub limits: Limits,
    pub abilities: Abilities,
    pub(crate) launch: Launch,
    warm: Option<Pool>,
    pub(crate) built: Option<Built>,
}

/// What is known of a program that was made from a source file.
pub(crate) struct Built {
    pub job: Job,
    pub folder: PathBuf,
    /// What the copy of the source is called there.
    pub main: String,
    /// Where it runs.
    pub home: TempDir,
    pub traced: Option<Launch>,
    pub read_profile: fn(&str) -> String,
}

pub enum Build {
    Ready(Box<Program>),
    CompileError(CompileError),
}

impl Build {
    pub fn ready(self) -> Option<Program> {
        match self {
            Self::Ready(program) => Some(*program),
            Self::CompileError(_) => None,
        }
    }
}

impl Program {
    pub fn of_command(launch: Launch, settings: &Settings) -> Self {
        let language = match &settings.dialect {
            Some(dialect) => Some(dialect.language),
            None => Language::of_interpreter(launch.program()),
        };
        let limits = settings.limits_for(language);
        Self { limits, abilities: Abilities::default(), launch, warm: None, built: None }
    }

    /// Takes a source or an `.exe`.
    pub fn build(path: &Path, settings: &Settings) -> Result<Build> {
        if is_executable(path) {
            let launch = Launch::of(std::path::absolute(path)?);
            return Ok(Build::Ready(Box::new(Self::of_command(launch, settings))));
        }
        let language = settings.language_of(path);
        let language = language.with_context(|| say::not_a_source(path, Language::extensions()))?;
        Self::of_job(Job {
            source: Source::read(path, language)?,
            settings: settings.clone(),
            limits: settings.limits_for(Some(language)),
            purpose: Purpose::Judged,
            attempt: None,
        })
    }

    fn of_job(mut job: Job) -> Result<Build> {
        if let Some(error) = job.settings.site.and_then(|site| site.refusal(&job.source)) {
            return Ok(Build::CompileError(error));
        }
        let mut recipe = languages::recipe(&job)?;
        if job.reads_other_files() || recipe.compilation.names_a_whole_path() {
            recipe.compilation.never_reuse();
        }
        if let Some(only) =
            job.attempt.and_then(|number| recipe.compilation.attempts.get(number).cloned())
        {
            recipe.compilation.attempts = vec![only];
        }
        let folder = match recipe.compilation.run(&job.settings.cache)? {
            Compiled::Folder { folder, attempt } => {
                job.attempt.get_or_insert(attempt);
                folder
            }
            Compiled::Errors(log) => {
                let error = compile_error::of_log(&log, &recipe.compilation.main, &job.source);
                return Ok(Build::CompileError(error));
            }
        };
        let start = (recipe.start)(&folder);
        Ok(Build::Ready(Box::new(Self {
            limits: job.limits,
            abilities: recipe.abilities,
            launch: start.fresh,
            warm: start.warm.map(Pool::new),
            built: Some(Built {
                job,
                folder,
                main: recipe.compilation.main,
                home: TempDir::new()?,
                traced: start.traced,
                read_profile: start.read_profile,
            }),
        })))
    }

    /// The same source with sanitizers or overflow checks, where its compiler has them.
    pub fn with_checks(&self) -> Option<Self> {
        self.checked(&self.source()?.text)
    }

    /// As `with_checks`, of another text.
    pub fn checked(&self, text: &str) -> Option<Self> {
        let job = &self.built.as_ref()?.job;
        if !self.abilities.has_checks {
            return None;
        }
        let source = Source::new(&job.source.path, job.source.language, text.into());
        let limits = Limits { time: self.limits.time * 3, memory_bytes: 4 << 30, ..self.limits };
        Self::of_job(Job { source, purpose: Purpose::Checked, limits, ..job.clone() }).ok()?.ready()
    }

    /// The program that its file would be with this text. `None` if that does not compile.
    pub fn with_text(&self, text: &str) -> Result<Option<Self>> {
        Ok(self.rebuilt(text, Purpose::Judged)?.and_then(Build::ready))
    }

    /// The size of its stack in bytes, if its site makes that small.
    pub fn small_stack(&self) -> Option<u64> {
        self.built.as_ref()?.job.small_stack()
    }

    /// The same source by no site's rules, and so with a large stack.
    pub fn with_large_stack(&self) -> Option<Self> {
        let job = &self.built.as_ref()?.job;
        let settings = Settings { site: None, ..job.settings.clone() };
        Self::of_job(Job { settings, attempt: None, ..job.clone() }).ok()?.ready()
    }

    /// The same build, with a home and warm runs of its own.
    pub fn twin(&self) -> Result<Option<Self>> {
        let Some(Built { job, .. }) = &self.built else { return Ok(None) };
        Ok(Self::of_job(Job { attempt: None, ..job.clone() })?.ready())
    }

    /// A folder that only this very build has, and that goes when the build does.
    pub fn build_folder(&self) -> Option<&Path> {
        self.built.as_ref().map(|built| built.folder.as_path())
    }

    /// A quick build of `text`, which may use the switch. `None` if there is no source.
    pub fn draft(&self, text: &str) -> Result<Option<Build>> {
        self.rebuilt(text, Purpose::Draft)
    }

    fn rebuilt(&self, text: &str, purpose: Purpose) -> Result<Option<Build>> {
        let Some(Built { job, .. }) = &self.built else { return Ok(None) };
        let source = Source::new(&job.source.path, job.source.language, text.into());
        Self::of_job(Job { source, purpose, limits: self.limits, ..job.clone() }).map(Some)
    }

    #[must_use]
    pub fn with_variable(self, name: &'static str, value: &str) -> Self {
        Self { launch: self.launch.env(name, value), ..self }
    }

    pub fn source(&self) -> Option<&Source> {
        self.built.as_ref().map(|built| &built.job.source)
    }

    /// The Rust libraries that it was linked with, apart from std.
    pub fn libraries(&self) -> &[Library] {
        self.built.as_ref().map_or(&[], |built| &built.job.settings.libraries)
    }

    pub fn is_function(&self) -> bool {
        self.built.as_ref().is_some_and(|built| built.job.settings.style == Style::Function)
    }

    /// The source, if its `solution` is called.
    pub fn function_source(&self) -> Option<&Source> {
        if self.is_function() {
            self.source()
        } else {
            None
        }
    }

    pub fn executable(&self) -> &Path {
        self.launch.program()
    }

    pub fn runs_warm(&self) -> bool {
        self.warm.as_ref().is_some_and(Pool::is_open)
    }

    /// An interpreted edit runs only warm.
    pub fn can_run_edits(&self) -> bool {
        self.abilities.edits == Edits::Compiled || self.runs_warm()
    }

    /// For when a warm run has differed from a fresh one.
    pub fn stop_running_warm(&self) {
        if let Some(pool) = &self.warm {
            pool.close();
        }
    }

    /// For when a warm run was only slow, as any may be on a busy machine.
    pub fn count_slow_warm_run(&self) {
        if let Some(pool) = &self.warm {
            pool.count_setback();
        }
    }

    /// A fresh run on `input`, under the program's own limits.
    pub fn request<'a>(&self, input: &'a str) -> Request<'a> {
        Request { mode: Mode::Fresh, args: &[], input, limits: self.limits, hash_seed: 0 }
    }

    pub fn run(&self, request: Request) -> Result<Run> {
        if request.mode == Mode::Warm {
            if let Some(run) = self.run_warm(request, None)? {
                return Ok(run);
            }
        }
        let mut command = self.command(&self.launch, request);
        match request.mode {
            Mode::Alone => process::run_alone(&mut command, request.input, request.limits),
            Mode::Warm | Mode::Fresh => process::run(&mut command, request.input, request.limits),
        }
    }

    /// `None` if the run came to nothing, or the edit needs a warm one and there can be none.
    pub fn run_edited(&self, edit: Edit, request: Request) -> Result<Option<Run>> {
        match edit.change {
            Change::Switch(number) if !self.runs_warm() => {
                let mut command = self.command(&self.launch, request);
                command.env("GRID_JUDGE_EDIT", format!("{number} {}", edit.max_passes));
                process::run(&mut command, request.input, request.limits).map(Some)
            }
            _ => self.run_warm(request, Some(edit)),
        }
    }

    fn run_warm(&self, mut request: Request, edit: Option<Edit>) -> Result<Option<Run>> {
        let (Some(pool), Some(built)) = (&self.warm, &self.built) else { return Ok(None) };
        if !self.abilities.has_hash_seed {
            // One driver then serves every case.
            request.hash_seed = 0;
        }
        pool.run(built.home.path(), request, edit)
    }

    pub(crate) fn command(&self, launch: &Launch, request: Request) -> Command {
        let mut command = launch.with_hash_seed(request.hash_seed);
        command.args(request.args);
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
    Language::of_file(path) == Some(Language::Kotlin) || uses_testlib(path)
}

/// The `testlib.h` that the program at `path` is compiled with, if it uses one.
pub fn testlib_of(path: &Path) -> Option<PathBuf> {
    let source = Source::read(path, Language::of_file(path)?).ok()?;
    if !source.uses_testlib() {
        return None;
    }
    languages::c::find_testlib(&source).ok()
}

pub fn uses_testlib(path: &Path) -> bool {
    let source = Language::of_file(path).and_then(|language| Source::read(path, language).ok());
    source.is_some_and(|source| source.uses_testlib())
}
