//! What it takes to judge a program, whichever way the problem is stored.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::workspace::{JudgeInfo, ProblemCrate, Workspace};
use anyhow::{bail, Result};
use itertools::Itertools;
use runner::{Launch, Limits, Settings, Site};
use support::files::{self, Store};
use support::layout::{self, tool_name};
use support::{say, Message};

use crate::case_files::{self, CaseFile};
use crate::checker::Checker;
use crate::compare::Call;
use crate::folder::Folder;
use crate::unused::{self, Unused};
use crate::{Case, Comparison, Lab, Origin, Roles, Rules, Statement};

/// As in `testcase/boj/11659`.
const COLLECTION_DEPTH: usize = 3;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// What a command calls it.
    argument: String,
    pub title: String,
    /// The statement's address, or nothing.
    pub link: String,
    pub folder: PathBuf,
    pub limits: Limits,
    /// The limits are ours, for want of the judge's.
    pub has_own_limits: bool,
    is_time_stated: bool,
    has_allowances: bool,
    /// Whose rules hold where the problem states none of its own.
    pub site: Option<&'static Site>,
    pub files: Vec<CaseFile>,
    /// Where a new sample goes.
    pub samples_folder: PathBuf,
    pub roles: Roles,
    pub statement: Option<Statement>,
    pub comparison: Comparison,
    /// It is known to have several right answers.
    pub needs_checker: bool,
    warnings: Vec<Message>,
    unused: Vec<(Unused, PathBuf)>,
    pub package: Option<ProblemCrate>,
    built_in_lab: Option<Launch>,
    pub(crate) workspace: Option<Workspace>,
    pub store: Store,
}

/// A problem that is compiled into the running tool, for users who have no workspace.
pub struct BuiltIn {
    pub name: &'static str,
    /// Its `[package.metadata.judge]`, as JSON.
    pub judge: &'static str,
    /// The path and content of its samples and its lessons.
    pub files: &'static [(&'static str, &'static [u8])],
    /// What the tool does when it is started with [`Self::SERVE`] and the name.
    pub serve: fn() -> std::io::Result<()>,
}

impl BuiltIn {
    pub const SERVE: &'static str = "--serve-lab";
}

impl Problem {
    /// A problem of the workspace by its name, or else one that is built in, or else a folder.
    pub fn find(argument: &str, built_in: &[BuiltIn]) -> Result<Self> {
        let path = Path::new(argument);
        let name = argument.trim_end_matches(['/', '\\']);
        let around = Workspace::around_here();
        if let Ok(Some(workspace)) = &around {
            if let Some(entry) = workspace.entry(name) {
                return Self::of_crate(workspace, entry.usable()?);
            }
            if let Some(package) = workspace.usable().find(|own| files::is_same(&own.folder, path))
            {
                return Self::of_crate(workspace, package);
            }
        }
        if let Some(checkout) = Workspace::checkout_with(name) {
            if let Some(entry) = checkout.entry(name) {
                return Self::of_crate(&checkout, entry.usable()?);
            }
        }
        if let Some(problem) = built_in.iter().find(|problem| problem.name == name) {
            return Self::of_built_in(problem);
        }
        if path.is_dir() {
            return Self::of_folder(path, around.ok().flatten());
        }
        if let Some(folder) = numbered_folder(name) {
            return Self::of_folder(&folder, around.ok().flatten());
        }
        if !built_in.is_empty() {
            let names: Vec<&str> = built_in.iter().map(|problem| problem.name).collect();
            bail!(say::no_such_problem(format!("{argument:?}"), names.join(", ")));
        }
        around?;
        match Workspace::discover() {
            Ok(workspace) => {
                bail!(say::no_such_problem(format!("{argument:?}"), workspace.names()))
            }
            Err(_) => bail!(say::no_such_folder(format!("{argument:?}"))),
        }
    }

    pub fn of_crate(workspace: &Workspace, package: &ProblemCrate) -> Result<Self> {
        let problem = Self::with_judge(
            &package.name,
            &package.folder,
            &package.judge,
            package.store.clone(),
        )?;
        Ok(Self { package: Some(package.clone()), workspace: Some(workspace.clone()), ..problem })
    }

    /// Its files are written out once, so that they are read like any others.
    fn of_built_in(problem: &BuiltIn) -> Result<Self> {
        let store = Store::of_user();
        let version = text::fingerprint(format!("{:?}", problem.files).as_bytes());
        let folder = store.folder(&format!("problems/{}-{}", problem.name, &version[8..]))?;
        for (name, content) in problem.files {
            let path = folder.join(name);
            if !path.exists() {
                files::replace(&path, content)?;
            }
        }
        let judge = JudgeInfo::parse(&serde_json::from_str(problem.judge)?)?;
        let lab = Launch::of(std::env::current_exe()?).args([BuiltIn::SERVE, problem.name]);
        Ok(Self {
            built_in_lab: Some(lab),
            ..Self::with_judge(problem.name, &folder, &judge, store)?
        })
    }

    fn with_judge(name: &str, path: &Path, judge: &JudgeInfo, store: Store) -> Result<Self> {
        let mut folder = Folder::read(path)?;
        let keys = folder.metadata.differences_from(judge);
        if !keys.is_empty() {
            folder.metadata.warnings.push(say::manifest_overrules(keys.join(", ")));
        }
        let call = if judge.function_call {
            Call::Board { returns_number: answers_are_numbers(&folder.files) }
        } else {
            Call::Notation
        };
        Ok(Self {
            name: name.into(),
            argument: name.into(),
            title: if judge.title.is_empty() { name.into() } else { judge.title.clone() },
            link: judge.url.clone(),
            folder: path.into(),
            limits: Limits::of_judge(judge.time_limit_ms, judge.memory_limit_mb),
            has_own_limits: judge.own_limits,
            is_time_stated: !judge.own_limits,
            has_allowances: true,
            site: Site::of_link(&judge.url),
            files: folder.files,
            samples_folder: path.join("samples"),
            roles: folder.roles,
            statement: None,
            comparison: Comparison {
                layout: folder.metadata.layout(),
                tolerance: judge.tolerance,
                call,
            },
            needs_checker: folder.metadata.is_special_judge,
            warnings: folder.metadata.warnings,
            unused: folder.unused,
            package: None,
            built_in_lab: None,
            workspace: None,
            store,
        })
    }

    pub fn of_folder(path: &Path, workspace: Option<Workspace>) -> Result<Self> {
        Self::with_contents(path, Folder::read(path)?, workspace)
    }

    /// A statement alone. Nothing else in its folder belongs to it.
    pub fn of_statement(file: &Path, statement: Statement) -> Result<Self> {
        let folder = std::path::absolute(file)?.with_file_name("");
        let workspace = Workspace::around_here().ok().flatten();
        let mut problem = Self::with_contents(&folder, Folder::default(), workspace)?;
        problem.argument = runner::quoted(&file.to_string_lossy());
        if let Some(stem) = file.file_stem().filter(|stem| !stem.eq_ignore_ascii_case("README")) {
            problem.name = stem.to_string_lossy().into_owned();
        }
        problem.add_statement(statement);
        Ok(problem)
    }

    /// What the folder's own files say comes first.
    pub fn add_statement(&mut self, statement: Statement) {
        if self.title == self.name || self.files.is_empty() {
            self.title = statement.title.clone().unwrap_or(self.title.clone());
        }
        if self.link.is_empty() {
            self.link = statement.link.clone().unwrap_or_default();
        }
        // Only that site gives its examples as a table of arguments.
        self.site = self.site.or(Some(Site::PROGRAMMERS));
        self.files.splice(..0, statement.examples.iter().cloned());
        self.warnings.extend_from_slice(&statement.warnings);
        self.statement = Some(statement);
    }

    fn with_contents(path: &Path, contents: Folder, workspace: Option<Workspace>) -> Result<Self> {
        let Folder { files, roles, metadata, hub_link, unused } = contents;
        let link = match hub_link {
            Some(link) if metadata.link.is_empty() => link,
            _ => metadata.link.clone(),
        };
        let real = path.canonicalize()?;
        let name = real.file_name().unwrap_or("problem".as_ref()).to_string_lossy().into_owned();
        // Another project's `target/` is not ours to fill, and the folder itself never is.
        let store = match &workspace {
            Some(ours) if ours.has_our_tools() && !ours.store.0.starts_with(&real) => {
                ours.store.clone()
            }
            _ => Store::of_user(),
        };
        Ok(Self {
            argument: runner::quoted(&path.to_string_lossy()),
            title: metadata.title.clone().unwrap_or(name.clone()),
            name,
            folder: real,
            limits: metadata.limits(),
            has_own_limits: !metadata.has_limits(),
            is_time_stated: metadata.has_time_limit(),
            has_allowances: metadata.has_allowances(),
            site: Site::of_link(&link),
            link,
            files,
            samples_folder: path.into(),
            roles,
            statement: None,
            comparison: Comparison {
                layout: metadata.layout(),
                tolerance: None,
                call: Call::Notation,
            },
            needs_checker: metadata.is_special_judge,
            warnings: metadata.warnings,
            unused,
            package: None,
            built_in_lab: None,
            workspace,
            store,
        })
    }

    pub fn settings(&self) -> Settings {
        let usual = Settings::new(self.limits, self.store.0.join("builds"));
        let has_allowances =
            self.site.and_then(|site| site.has_allowances).unwrap_or(self.has_allowances);
        Settings { has_allowances, site: self.site, is_time_stated: self.is_time_stated, ..usual }
    }

    /// The site's time limit, if that is known and the problem states none.
    pub fn time_of_site(&self) -> Option<Duration> {
        if self.is_time_stated {
            return None;
        }
        self.site?.fixed_time()
    }

    pub fn is_built_in(&self) -> bool {
        self.built_in_lab.is_some()
    }

    pub fn has_lab(&self) -> bool {
        self.is_built_in() || self.package.iter().any(|package| package.lab_binary().is_some())
    }

    /// Builds it, if there is one.
    pub fn lab(&self) -> Result<Option<Arc<Lab>>> {
        match (&self.built_in_lab, &self.package) {
            (Some(launch), _) => Ok(Some(Lab::new(format!("{}-lab", self.name), launch.clone()))),
            (None, Some(package)) => Lab::build(package),
            (None, None) => Ok(None),
        }
    }

    pub fn rules(&self) -> Result<Rules> {
        let checker =
            self.roles.checker.as_ref().map(|script| Checker::build(script, &self.settings()));
        Ok(Rules { comparison: self.comparison, checker: checker.transpose()? })
    }

    /// Adds the cases in a folder, in one file, or in a table of examples.
    pub fn add_cases(&mut self, path: &Path) -> Result<()> {
        let found = case_files::at(path)?;
        // The user has named these, so no earlier word against them holds.
        self.unused.retain(|(_, file)| !found.cases.iter().any(|case| case.uses(file)));
        self.unused.extend(found.unused.into_iter().map(|file| (Unused::NoCase, file)));
        self.files.extend(found.cases);
        self.warnings.extend(found.warnings);
        Ok(())
    }

    /// What in its files was not used.
    pub fn warnings(&self) -> Vec<Message> {
        [self.warnings.clone(), unused::warnings(&self.unused)].concat()
    }

    /// The first that is stored with its answer.
    pub fn first_stored_case(&self) -> Option<Case> {
        self.files.iter().find_map(|file| {
            let answer = file.answer.as_ref()?.read().ok()?;
            Some(Case::new(file.stored_input()?, Origin::AnswerFile).answered(&answer))
        })
    }

    /// The commands that make one file for a judge of `source`.
    pub fn bundle_command(&self, source: &Path) -> String {
        let file = path_argument(source);
        match &self.package {
            Some(package) => format!("cargo xtask bundle {} --file {file}", package.name),
            None => format!(
                "cargo xtask new NAME --from {}, then cargo xtask bundle NAME --file {file}",
                self.argument
            ),
        }
    }

    /// The command that replays `input`, with the steps of `source` if one is given.
    pub fn replay_command(&self, input: &Path, source: Option<&Path>) -> Option<String> {
        let command = format!("{} show {} {}", tool_name(), self.argument, path_argument(input));
        match source {
            Some(source) => Some(format!("{command} --program {}", path_argument(source))),
            None => self.has_lab().then_some(command),
        }
    }
}

/// The folder of that name under the directory that `GRID_JUDGE_PROBLEMS` names, the shallowest first.
fn numbered_folder(name: &str) -> Option<PathBuf> {
    let mut level = vec![PathBuf::from(std::env::var_os("GRID_JUDGE_PROBLEMS")?)];
    for _ in 0..COLLECTION_DEPTH {
        if let Some(folder) =
            level.iter().map(|parent| parent.join(name)).find(|path| path.is_dir())
        {
            return Some(folder);
        }
        let entries = level.iter().flat_map(fs::read_dir).flatten().flatten();
        level = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).sorted().collect();
    }
    None
}

fn answers_are_numbers(files: &[CaseFile]) -> bool {
    let mut answers = files.iter().filter_map(|file| file.answer.as_ref()?.read().ok()).peekable();
    answers.peek().is_some() && answers.all(|answer| answer.trim().parse::<i128>().is_ok())
}

/// `path` as one word of a command that can be pasted into a shell.
pub fn path_argument(path: &Path) -> String {
    runner::quoted(&layout::path(path))
}
