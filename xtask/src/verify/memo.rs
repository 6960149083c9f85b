//! Remembering a pass, by the checksum of all that it depended on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use engine::workspace::{ProblemCrate, Workspace};
use support::files::{self, Store};
use text::fingerprint;
use walkdir::WalkDir;

/// With any of these, Rust code may depend on more than its executable and its environment.
const OUTSIDE_WORLD: [&str; 7] =
    ["fs::", "File", "Path", "Command", "SystemTime", "Instant", "net::"];
/// What a shell changes by itself from one command to the next.
const SHELL_VARIABLES: [&str; 4] = ["_", "OLDPWD", "PWD", "SHLVL"];

/// What is remembered of one problem.
pub struct Memos {
    store: Store,
    problem: String,
    /// `None` if its code may depend on what no checksum covers.
    environment: Option<String>,
    is_ignored: bool,
}

pub struct Memo {
    file: PathBuf,
    key: String,
    is_ignored: bool,
}

impl Memos {
    /// What `is_ignored` is still brought up to date.
    pub fn new(workspace: &Workspace, package: &ProblemCrate, is_ignored: bool) -> Self {
        let is_self_contained = !reaches_outside(workspace, package);
        Self {
            store: package.store.clone(),
            problem: package.name.clone(),
            environment: is_self_contained.then(environment),
            is_ignored,
        }
    }

    /// For a check that depends on the content of `files` and on `settings`.
    pub fn memo(&self, check: &str, files: &[&Path], settings: &str) -> Result<Option<Memo>> {
        let Some(environment) = &self.environment else { return Ok(None) };
        // Another build of this tool may judge otherwise.
        let tool = std::env::current_exe()?.metadata()?.modified()?;
        let mut all = format!("{environment}{settings}{tool:?}");
        for file in files {
            all += &fingerprint(&fs::read(file)?);
        }
        let file = self.store.folder("passed")?.join(format!("{}-{check}", self.problem));
        let memo = Memo { file, key: fingerprint(all.as_bytes()), is_ignored: self.is_ignored };
        if self.is_ignored {
            // It may be about to fail.
            let _ = fs::remove_file(&memo.file);
        }
        Ok(Some(memo))
    }
}

impl Memo {
    /// How many cases or tests passed.
    pub fn recall(&self) -> Option<usize> {
        if self.is_ignored {
            return None;
        }
        let text = fs::read_to_string(&self.file).ok()?;
        text.strip_prefix(&self.key)?.trim().parse().ok()
    }

    pub fn remember(&self, passed: usize) -> Result<()> {
        files::replace(&self.file, format!("{} {passed}", self.key))
    }
}

fn environment() -> String {
    let mut variables: Vec<_> = std::env::vars_os().collect();
    variables.retain(|(name, _)| !SHELL_VARIABLES.iter().any(|own| name == own));
    variables.sort();
    format!("{variables:?}")
}

fn reaches_outside(workspace: &Workspace, package: &ProblemCrate) -> bool {
    let mut folders = vec![package.folder.join("src"), package.folder.join("tests")];
    for dependency in &package.package.dependencies {
        match workspace.member_for(dependency) {
            _ if ["grid-common", "lab-kit", "itertools"].contains(&dependency.name.as_str()) => {}
            Some(member) => folders.push(member.folder.join("src")),
            None => return true,
        }
    }
    let files = folders.into_iter().flat_map(WalkDir::new).flatten();
    let sources = files.filter(|file| file.path().extension().is_some_and(|end| end == "rs"));
    sources.flat_map(|file| files::read(file.path())).any(|text| mentions_outside_world(&text))
}

fn mentions_outside_world(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| OUTSIDE_WORLD.iter().any(|name| line.contains(name)))
}
