//! From what the user named as a solution to a program that can be started.

use std::path::Path;

use crate::workspace::{cargo, Package, ProblemCrate, Workspace};
use anyhow::{Context, Result};
use runner::{Build, Language, Launch, Program, Settings, Source};
use support::progress::Task;
use support::{files, say};

use crate::{entry, Entry, Problem};

impl Problem {
    /// `source`, or else the crate's own binary.
    pub fn solution(
        &self,
        source: Option<&Path>,
        settings: &Settings,
        entry: Option<Entry>,
    ) -> Result<Build> {
        let is_own = |path: &&Path| self.own_source().is_some_and(|own| files::is_same(own, path));
        match source.filter(|path| !is_own(path)) {
            Some(path) => self.build(path, settings, entry),
            None => {
                own_binary(self.package.as_ref().with_context(say::name_the_program)?, settings)
            }
        }
    }

    /// Whether the file's `solution` would be called. An error is left for the build to report.
    pub fn is_function(&self, path: &Path, settings: &Settings, entry: Option<Entry>) -> bool {
        let source =
            settings.language_of(path).and_then(|language| Source::read(path, language).ok());
        let Some(source) = source.filter(Source::defines_solution) else { return false };
        if let Some(entry) = entry {
            return entry == Entry::Function;
        }
        if entry::has_nothing_else_to_run(&source) {
            return true;
        }
        let program = self.build(path, settings, None).ok().and_then(Build::ready);
        program.is_some_and(|program| program.is_function())
    }

    pub fn own_source(&self) -> Option<&Path> {
        Some(&self.package.as_ref()?.binary.source)
    }

    pub fn build(&self, path: &Path, settings: &Settings, entry: Option<Entry>) -> Result<Build> {
        let _task = Task::start(say::compiling(path));
        let mut settings = settings.clone();
        if settings.language_of(path) == Some(Language::Rust) {
            let source = Source::read(path, Language::Rust)?;
            if let Some(workspace) = self.workspace_for(path) {
                if let Some(errors) = add_libraries(&mut settings, &workspace, &source)? {
                    return Ok(Build::CompileError(errors.into()));
                }
            }
        }
        entry::build(path, &settings, entry, self)
    }

    /// The one that the file lies in, or else the one that we are judging in.
    fn workspace_for(&self, source: &Path) -> Option<Workspace> {
        let folder = std::path::absolute(source).ok()?.with_file_name("");
        match &self.workspace {
            Some(workspace) if folder.starts_with(&workspace.root) => Some(workspace.clone()),
            known => Workspace::around(&folder).ok().flatten().or_else(|| known.clone()),
        }
    }
}

fn own_binary(package: &ProblemCrate, settings: &Settings) -> Result<Build> {
    let args = ["--package", &package.name, "--bin", &package.binary.name];
    let settings = Settings {
        time: settings.time,
        site: settings.site,
        is_time_stated: settings.is_time_stated,
        ..package.settings()
    };
    Ok(match cargo::build_release(&package.root, &args)?.binary(package, &package.binary.name) {
        Ok(binary) => Build::Ready(Box::new(Program::of_command(Launch::of(binary), &settings))),
        Err(errors) => Build::CompileError(errors.into()),
    })
}

/// Builds the workspace's libraries that `source` names. Returns the errors, if there are any.
fn add_libraries(
    settings: &mut Settings,
    workspace: &Workspace,
    source: &Source,
) -> Result<Option<String>> {
    let mut args = Vec::new();
    let mut names = Vec::new();
    for member in &workspace.members {
        let used: Vec<String> =
            library_names(member, source).filter(|name| uses(source, name)).collect();
        if !used.is_empty() {
            args.extend(["--package", &member.name]);
            names.extend(used);
        }
    }
    if names.is_empty() {
        return Ok(None);
    }
    let build = cargo::build(&workspace.root, &args)?;
    names.sort();
    names.dedup();
    settings.libraries = names.iter().filter_map(|name| build.library(name)).collect();
    let is_missing_one = settings.libraries.len() < names.len();
    let errors = build.errors();
    Ok((is_missing_one && !errors.is_empty()).then_some(errors))
}

/// A member's own library and, for a file that lies in its folder, its dependencies too.
fn library_names<'a>(member: &'a Package, source: &Source) -> impl Iterator<Item = String> + 'a {
    let is_inside =
        std::path::absolute(&source.path).is_ok_and(|path| path.starts_with(&member.folder));
    let dependencies =
        member.dependencies.iter().filter(move |dependency| is_inside && !dependency.is_optional);
    let own = member.library().map(|library| &library.name);
    own.into_iter()
        .chain(dependencies.map(|dependency| &dependency.name))
        .map(|name| name.replace('-', "_"))
}

/// A submission brings its own copy, as a module.
fn uses(source: &Source, library: &str) -> bool {
    source.mentions(&format!(r"\b{library}\s*::|\b(use|crate)\s+{library}\b"))
        && !source.mentions(&format!(r"\bmod\s+{library}\b"))
}
