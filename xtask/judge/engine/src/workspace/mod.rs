//! The problems of the workspace, and building them with cargo.
//!
//! It reads manifests and sources, runs cargo and rustc, and writes under `target/` only.

pub mod cargo;
mod judge_info;
mod metadata;
mod rustc;
pub mod stamp;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use runner::{Dialect, Language, Limits, Settings};
use support::files::{self, Store};
use support::layout::tool_name;
use support::say;

pub use self::judge_info::JudgeInfo;
pub use self::metadata::{Dependency, Package, Target};
pub use self::rustc::Rustc;

static CHECKOUT: OnceLock<PathBuf> = OnceLock::new();

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub members: Vec<Package>,
    pub store: Store,
    entries: Vec<Member>,
}

/// A member with a binary, other than xtask. A slip in its manifest stops no other.
#[derive(Clone)]
pub struct Member {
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
    /// Another file stands in for its main.rs.
    is_practice: bool,
    /// The root of its workspace.
    pub root: PathBuf,
    pub store: Store,
}

/// Names the workspace that the running tool was built from, for when it is run outside any.
pub fn set_checkout(folder: PathBuf) {
    let _ = CHECKOUT.set(folder);
}

impl Workspace {
    /// The workspace around the current folder, or else the one that we were built from.
    pub fn discover() -> Result<Self> {
        if let Some(workspace) = Self::around_here()? {
            return Ok(workspace);
        }
        let checkout = CHECKOUT.get().map(|folder| Self::around(folder)).transpose()?;
        checkout.flatten().with_context(say::needs_a_workspace)
    }

    pub fn around_here() -> Result<Option<Self>> {
        match std::env::current_dir() {
            Ok(folder) => Self::around(&folder),
            Err(_) => Ok(None),
        }
    }

    /// The one that we were built from, if it is still there and has a crate in the folder `name`.
    pub fn checkout_with(name: &str) -> Option<Self> {
        let checkout = CHECKOUT.get()?;
        let is_plain_name = Path::new(name).file_name() == Some(name.as_ref());
        if !is_plain_name || !checkout.join(name).join("Cargo.toml").is_file() {
            return None;
        }
        Self::around(checkout).ok()?
    }

    pub fn around(folder: &Path) -> Result<Option<Self>> {
        let has_manifest = folder.ancestors().any(|above| above.join("Cargo.toml").is_file());
        if !folder.is_dir() || !has_manifest {
            return Ok(None);
        }
        let metadata = metadata::read(folder).with_context(say::cannot_read_workspace)?;
        let store = Store(metadata.target.join("xtask"));
        let problems = metadata.packages.iter().filter(|package| package.name != "xtask");
        let entries = problems.filter_map(|package| Member::of(package, &metadata.root, &store));
        Ok(Some(Self {
            entries: entries.sorted_by(|a, b| a.name.cmp(&b.name)).collect(),
            root: metadata.root,
            target: metadata.target,
            members: metadata.packages,
            store,
        }))
    }

    pub fn has_our_tools(&self) -> bool {
        self.members.iter().any(|member| member.name == "lab-kit")
    }

    /// Takes `puyo/` too, which is what a shell completes `puyo` to.
    pub fn entry(&self, name: &str) -> Option<&Member> {
        self.entries.iter().find(|entry| entry.name == name.trim_end_matches(['/', '\\']))
    }

    pub fn usable(&self) -> impl Iterator<Item = &ProblemCrate> {
        self.entries.iter().flat_map(|entry| &entry.package)
    }

    pub fn names(&self) -> String {
        self.entries.iter().map(|entry| &entry.name).join(", ")
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Member>> {
        ensure!(
            !self.entries.is_empty(),
            "there are no problems; add one with `{} new NAME`",
            tool_name()
        );
        if names.is_empty() {
            return Ok(self.entries.iter().collect());
        }
        let mut selected = Vec::new();
        for name in names {
            let entry = self.entry(name).with_context(|| {
                format!("there is no problem named {name:?}; the problems are: {}", self.names())
            })?;
            entry.usable()?;
            selected.push(entry);
        }
        Ok(selected.into_iter().unique_by(|entry| &entry.name).collect())
    }

    /// The member that is the library of a path dependency.
    pub fn member_for(&self, dependency: &Dependency) -> Option<&Package> {
        let folder = dependency.path.as_ref()?;
        self.members.iter().find(|member| member.folder == *folder && member.library().is_some())
    }
}

impl Member {
    fn of(package: &Package, root: &Path, store: &Store) -> Option<Self> {
        let preferred = package.default_run.as_deref().unwrap_or(&package.name);
        let binaries = package.targets.iter().filter(|t| t.is("bin") && !t.requires_features);
        let binary = binaries.min_by_key(|target| target.name != preferred)?;
        let found = match JudgeInfo::parse(&package.judge) {
            Ok(judge) => Ok(ProblemCrate {
                name: package.name.clone(),
                folder: package.folder.clone(),
                package: package.clone(),
                binary: binary.clone(),
                judge,
                is_practice: false,
                root: root.into(),
                store: store.clone(),
            }),
            Err(error) => {
                Err(say::bad_judge_table(&package.folder.join("Cargo.toml"), error).to_string())
            }
        };
        Some(Self { name: package.name.clone(), package: found })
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

    pub fn submission_path(&self) -> PathBuf {
        self.folder.join("submit").join(if self.is_practice { "practice.rs" } else { "main.rs" })
    }

    /// Cargo takes this file for an example, which `verify` never builds, and git ignores it.
    pub fn practice_path(&self) -> PathBuf {
        self.folder.join("examples").join(format!("{}-practice.rs", self.name))
    }

    /// The same crate with `source` in place of its main.rs, and a submission of its own.
    pub fn with_source(&self, source: &Path) -> Self {
        if files::is_same(source, &self.binary.source) {
            return self.clone();
        }
        Self { binary: self.binary.with_source(source.into()), is_practice: true, ..self.clone() }
    }

    /// The name of the lab's binary, if there is a lab.
    pub fn lab_binary(&self) -> Option<String> {
        let name = format!("{}-lab", self.name);
        let has_lab = self.package.targets.iter().any(|t| t.is("bin") && t.name == name);
        has_lab.then_some(name)
    }

    /// For its own binary and its submission.
    pub fn settings(&self) -> Settings {
        let limits = Limits::of_judge(self.judge.time_limit_ms, self.judge.memory_limit_mb);
        let dialect = Some(Dialect { language: Language::Rust, version: None });
        Settings { dialect, ..Settings::new(limits, self.store.0.join("builds")) }
    }
}
