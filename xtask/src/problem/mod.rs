//! Where cases, answers and legality come from: a crate, its lab, or a folder.

pub mod attempt;
pub mod cargo;
pub mod case_files;
mod compare;
mod cut;
mod draws;
mod folder;
mod helpers;
mod lab;
mod oracle;
pub mod samples;
pub mod search;
mod shrink;
pub mod solution;
pub mod workspace;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

use self::attempt::Rules;
use self::case_files::CaseFile;
pub use self::compare::{Comparison, Layout};
use self::folder::Folder;
use self::helpers::Helpers;
pub use self::helpers::{Roles, Script};
pub use self::lab::{Lab, Refused};
pub use self::oracle::{Case, Insight, Oracle, Origin};
use self::workspace::{ProblemCrate, Workspace};
use crate::files::Store;
use crate::program::{self, Language, Limits, Settings};
use crate::ui;

/// What it takes to judge a program, whichever way it is stored.
pub struct Problem {
    pub name: String,
    /// What a command calls it.
    argument: String,
    pub title: String,
    pub limits: Limits,
    /// The limits are ours, for want of the judge's.
    pub has_own_limits: bool,
    pub files: Vec<CaseFile>,
    /// Where a new sample goes.
    pub samples_folder: PathBuf,
    pub roles: Roles,
    pub comparison: Comparison,
    /// It is known to have several right answers.
    pub needs_checker: bool,
    pub package: Option<ProblemCrate>,
    pub store: Store,
}

impl Problem {
    /// A problem of the workspace by its name, or else a folder.
    pub fn find(argument: &str) -> Result<Self> {
        let (path, name) = (Path::new(argument), argument.trim_end_matches(['/', '\\']));
        let (around, checkout) = (Workspace::around_here(), || Workspace::checkout_with(name));
        let real = |path: &Path| path.canonicalize().ok();
        if let Some(Ok(workspace)) = &around {
            let in_folder = || workspace.usable().find(|own| real(&own.folder) == real(path));
            if let Some(entry) = workspace.entry(name) {
                return Self::of_crate(entry.usable()?);
            } else if let Some(package) = in_folder() {
                return Self::of_crate(package);
            }
        }
        if let Some(entry) = checkout().as_ref().and_then(|workspace| workspace.entry(name)) {
            return Self::of_crate(entry.usable()?);
        }
        if !path.is_dir() {
            let known = Workspace::discover().map(|workspace| workspace.names());
            return Err(match (around, known) {
                (Some(Err(error)), _) => error,
                (_, Ok(known)) => anyhow!(
                    "there is no problem or folder named {argument:?}; the problems are: {known}"
                ),
                (_, Err(_)) => anyhow!("there is no folder named {argument:?}"),
            });
        }
        // Another project's `target/` is not ours to fill, and the folder itself never is.
        let workspace = around.and_then(Result::ok).filter(|workspace| workspace.has_our_tools());
        let is_outside =
            |store: &Store| real(path).is_none_or(|folder| !store.0.starts_with(folder));
        let store = workspace.map(|workspace| workspace.store).filter(is_outside);
        Self::of_folder(path, store.unwrap_or_else(Store::of_user))
    }

    pub fn of_crate(package: &ProblemCrate) -> Result<Self> {
        let (folder, judge) = (Folder::read(&package.folder)?, &package.judge);
        let samples = samples::list(package)?;
        let function_call = judge.function_call.then(|| samples::answers_are_numbers(&samples));
        Ok(Self {
            name: package.name.clone(),
            argument: package.name.clone(),
            title: package.title().into(),
            limits: Limits::of_judge(judge.time_limit_ms, judge.memory_limit_mb),
            has_own_limits: judge.own_limits,
            files: samples.into_iter().map(CaseFile::of_sample).chain(folder.files).collect(),
            samples_folder: package.samples_folder(),
            roles: folder.roles,
            comparison: Comparison::new(Layout::Lines, judge.tolerance, function_call),
            needs_checker: false,
            package: Some(package.clone()),
            store: package.store.clone(),
        })
    }

    fn of_folder(path: &Path, store: Store) -> Result<Self> {
        let Folder { mut files, roles, metadata } = Folder::read(path)?;
        let samples = lab_kit::samples::list(&path.join("samples")).unwrap_or_default();
        files.splice(..0, samples.into_iter().map(CaseFile::of_sample));
        let name = path
            .canonicalize()?
            .file_name()
            .unwrap_or("problem".as_ref())
            .to_string_lossy()
            .into_owned();
        Ok(Self {
            argument: program::quoted(&path.to_string_lossy()),
            title: metadata.title.clone().unwrap_or(name.clone()),
            name,
            limits: metadata.limits(),
            has_own_limits: !metadata.has_limits(),
            files,
            samples_folder: path.into(),
            roles,
            comparison: Comparison::new(metadata.layout(), None, None),
            needs_checker: metadata.is_special_judge,
            package: None,
            store,
        })
    }

    pub fn settings(&self) -> Settings {
        Settings::new(self.limits, self.store.0.join("builds"))
    }

    pub fn has_lab(&self) -> bool {
        self.package.as_ref().is_some_and(|package| package.lab_binary().is_some())
    }

    /// With no trusted solution, a folder can still be judged on the answers that it stores.
    /// Says so if anything is left out for that.
    pub fn drop_unanswered(&mut self) -> Option<String> {
        let is_answered = |file: &CaseFile| file.answer.is_some();
        if self.roles.trusted.is_some()
            || self.package.is_some()
            || !self.files.iter().any(is_answered)
        {
            return None;
        }
        let generators = self.roles.generators.drain(..).map(|script| ui::path(&script.path));
        let left_out = generators
            .chain(self.files.extract_if(.., |file| !is_answered(file)).map(|file| file.name))
            .join(", ");
        let reason = "there is no trusted solution in a language that can be run";
        (!left_out.is_empty()).then(|| format!("{reason}, so these were not used: {left_out}"))
    }

    /// Builds it, if there is one.
    pub fn lab(&self) -> Result<Option<Lab>> {
        self.package.as_ref().map_or(Ok(None), Lab::build)
    }

    /// The lab alone, or the helper programs with the lab behind them.
    pub fn oracle(&self, lab: Option<Lab>) -> Result<Box<dyn Oracle>> {
        ensure!(
            self.roles.generators.is_empty() || self.roles.trusted.is_some() || lab.is_some(),
            "nothing answers the generator's inputs; name a solution with --trusted, or add a correct.* file in {}",
 Language::extensions()
        );
        Ok(match lab {
            Some(lab) if !self.roles.shape_cases() => Box::new(lab),
            lab => Box::new(Helpers::new(&self.roles, self.settings(), self.comparison, lab)?),
        })
    }

    pub fn rules(&self) -> Result<Rules> {
        let checker = self
            .roles
            .checker
            .as_ref()
            .map(|script| script.compile("checker", &self.settings().for_tools()));
        Ok(Rules { comparison: self.comparison, checker: checker.transpose()? })
    }

    /// The command that replays `input`, with the steps of `source` if one is given.
    pub fn replay_command(&self, input: &Path, source: Option<&Path>) -> Option<String> {
        let command =
            format!("{} show {} {}", ui::tool_name(), self.argument, path_argument(input));
        match source {
            Some(source) => Some(format!("{command} --program {}", path_argument(source))),
            None => self.package.is_some().then_some(command),
        }
    }
}

/// `path` as one word of a command that can be pasted into a shell.
pub fn path_argument(path: &Path) -> String {
    program::quoted(&ui::path(path))
}
