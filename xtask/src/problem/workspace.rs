//! The problems of the workspace, and what their manifests say about their judges.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use itertools::Itertools;
use serde::Deserialize;

use crate::files::Store;
use crate::program::{Dialect, Language, Limits, Settings};
use crate::ui;

pub struct Workspace {
    pub root: PathBuf,
    pub members: Vec<Package>,
    pub store: Store,
    entries: Vec<Entry>,
}

/// A member with a binary, other than xtask. A slip in its manifest stops no other.
pub struct Entry {
    pub name: String,
    package: Result<ProblemCrate, String>,
}

#[derive(Clone)]
pub struct ProblemCrate {
    pub name: String,
    pub folder: PathBuf,
    pub package: Package,
    pub binary: Target,
    pub judge: JudgeInfo,
    /// Of its workspace.
    pub root: PathBuf,
    pub store: Store,
}

/// `[package.metadata.judge]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct JudgeInfo {
    pub title: String,
    pub url: String,
    pub time_limit_ms: u32,
    pub memory_limit_mb: u32,
    /// The limits are ours, for want of the judge's.
    pub own_limits: bool,
    /// The judge calls `solution(m, n, board)` instead of feeding stdin.
    pub function_call: bool,
    /// The absolute or relative error that a number in an answer may have.
    pub tolerance: Option<f64>,
    /// The crates.io crates that the judge provides.
    pub crates: Vec<String>,
}

impl Default for JudgeInfo {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: String::new(),
            time_limit_ms: 1000,
            memory_limit_mb: 256,
            own_limits: false,
            function_call: false,
            tolerance: None,
            crates: Vec::new(),
        }
    }
}

impl Workspace {
    /// The workspace around the current folder, or else the one that we were built from.
    pub fn discover() -> Result<Self> {
        let found = Self::around_here().or_else(|| Self::around(checkout()));
        found.context("this is not inside a workspace; run it in a clone of the repository")?
    }

    pub fn around_here() -> Option<Result<Self>> {
        Self::around(&std::env::current_dir().ok()?)
    }

    /// The one that we were built from, if it is still there and has a crate in the folder `name`.
    pub fn checkout_with(name: &str) -> Option<Self> {
        let has_crate = Path::new(name).file_name() == Some(name.as_ref())
            && checkout().join(name).join("Cargo.toml").is_file();
        has_crate.then(|| Self::around(checkout()))??.ok()
    }

    fn around(folder: &Path) -> Option<Result<Self>> {
        let is_inside =
            folder.is_dir() && folder.ancestors().any(|above| above.join("Cargo.toml").is_file());
        is_inside.then(|| Self::read(folder))
    }

    fn read(folder: &Path) -> Result<Self> {
        let metadata = MetadataCommand::new()
            .current_dir(folder)
            .no_deps()
            .exec()
            .context("cannot read the workspace")?;
        let root: PathBuf = metadata.workspace_root.into();
        let store = Store(metadata.target_directory.join("xtask").into());
        let candidates =
            metadata.packages.iter().filter(|package| package.name != env!("CARGO_PKG_NAME"));
        let entries = candidates.filter_map(|package| Entry::of(package, &root, &store));
        let entries = entries.sorted_by(|a, b| a.name.cmp(&b.name)).collect();
        Ok(Self { root, members: metadata.packages, store, entries })
    }

    pub fn has_our_tools(&self) -> bool {
        self.members.iter().any(|member| member.name == "lab-kit")
    }

    /// Takes `puyo/` too, which is what a shell completes `puyo` to.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name.trim_end_matches(['/', '\\']))
    }

    pub fn usable(&self) -> impl Iterator<Item = &ProblemCrate> {
        self.entries.iter().flat_map(|entry| &entry.package)
    }

    pub fn names(&self) -> String {
        self.entries.iter().map(|entry| &entry.name).join(", ")
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Entry>> {
        ensure!(
            !self.entries.is_empty(),
            "there are no problems; add one with `{} new NAME`",
            ui::tool_name()
        );
        if names.is_empty() {
            return Ok(self.entries.iter().collect());
        }
        let find = |name: &String| {
            let entry = self.entry(name);
            let entry = entry.with_context(|| {
                format!("there is no problem named {name:?}; the problems are: {}", self.names())
            })?;
            entry.usable().map(|_| entry)
        };
        let named: Vec<&Entry> = names.iter().map(find).try_collect()?;
        Ok(named.into_iter().unique_by(|entry| &entry.name).collect())
    }
}

fn checkout() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

impl Entry {
    fn of(package: &Package, root: &Path, store: &Store) -> Option<Self> {
        let preferred = package.default_run.as_deref().unwrap_or(&package.name);
        let binaries =
            package.targets.iter().filter(|t| t.is_bin() && t.required_features.is_empty());
        let binary = binaries.min_by_key(|target| target.name != preferred)?.clone();
        let judge = Option::<JudgeInfo>::deserialize(&package.metadata["judge"])
            .map_err(|error| error.to_string());
        let judge = judge.map(Option::unwrap_or_default).and_then(|judge| match judge.tolerance {
            Some(tolerance) if tolerance < 0.0 => {
                Err(format!("the tolerance is {tolerance}, expected 0 or more"))
            }
            _ => Ok(judge),
        });
        let name = package.name.to_string();
        let found = judge.map(|judge| ProblemCrate {
            name: name.clone(),
            folder: folder_of(package).into(),
            package: package.clone(),
            binary,
            judge,
            root: root.into(),
            store: store.clone(),
        });
        let place = ui::path(package.manifest_path.as_ref());
        Some(Self {
            name,
            package: found.map_err(|error| format!("[package.metadata.judge] in {place}: {error}")),
        })
    }

    pub fn usable(&self) -> Result<&ProblemCrate> {
        self.package.as_ref().map_err(|error| anyhow!("{error}"))
    }
}

impl ProblemCrate {
    pub fn title(&self) -> &str {
        if self.judge.title.is_empty() {
            &self.name
        } else {
            &self.judge.title
        }
    }

    pub fn samples_folder(&self) -> PathBuf {
        self.folder.join("samples")
    }

    /// The name of the lab's binary, if there is a lab.
    pub fn lab_binary(&self) -> Option<String> {
        let name = format!("{}-lab", self.name);
        self.package
            .targets
            .iter()
            .any(|target| target.is_bin() && target.name == name)
            .then_some(name)
    }

    /// For its own binary and its submission.
    pub fn settings(&self) -> Settings {
        let limits = Limits::of_judge(self.judge.time_limit_ms, self.judge.memory_limit_mb);
        let dialect = Some(Dialect { language: Language::Rust, version: None });
        Settings { dialect, ..Settings::new(limits, self.store.0.join("builds")) }
    }
}

pub fn folder_of(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}
