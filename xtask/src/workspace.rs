//! The problems of the workspace, and what their manifests say about their judges.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::{MetadataCommand, Package, Target};
use itertools::Itertools;
use serde::Deserialize;

use crate::process::Limits;

pub struct Workspace {
    pub root: PathBuf,
    pub members: Vec<Package>,
    pub target: PathBuf,
    problems: Vec<Problem>,
}

/// A member with a binary, other than xtask.
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub package: Package,
    pub binary: Target,
    pub judge: JudgeInfo,
}

/// `[package.metadata.judge]`.
#[derive(Debug, Deserialize)]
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
            crates: Vec::new(),
        }
    }
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn discover() -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let candidates =
            metadata.packages.iter().filter(|package| package.name != env!("CARGO_PKG_NAME"));
        let mut problems: Vec<Problem> = candidates.filter_map(Problem::of).try_collect()?;
        problems.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self {
            root: metadata.workspace_root.into(),
            members: metadata.packages,
            problems,
            target: metadata.target_directory.into(),
        })
    }

    /// Takes `puyo/` too, which is what a shell completes `puyo` to.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        let wanted = name.trim_end_matches(['/', '\\']);
        self.problems.iter().find(|problem| problem.name == wanted).ok_or_else(|| {
            let known = self.problems.iter().map(|problem| &problem.name).join(", ");
            anyhow!("there is no problem named {name:?}; the problems are: {known}")
        })
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Problem>> {
        ensure!(
            !self.problems.is_empty(),
            "there are no problems; add one with `cargo xtask new NAME`"
        );
        if names.is_empty() {
            return Ok(self.problems.iter().collect());
        }
        let named: Vec<&Problem> = names.iter().map(|name| self.problem(name)).try_collect()?;
        Ok(named.into_iter().unique_by(|problem| &problem.name).collect())
    }

    /// A folder under `target/` for what xtask keeps between runs.
    pub fn store(&self, purpose: &str) -> Result<PathBuf> {
        let folder = self.target.join("xtask").join(purpose);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }
}

impl Problem {
    fn of(package: &Package) -> Option<Result<Self>> {
        let preferred = package.default_run.as_deref().unwrap_or(&package.name);
        let binaries =
            package.targets.iter().filter(|t| t.is_bin() && t.required_features.is_empty());
        let binary = binaries.min_by_key(|target| target.name != preferred)?.clone();
        let judge = Option::<JudgeInfo>::deserialize(&package.metadata["judge"])
            .with_context(|| format!("[package.metadata.judge] in {}", package.manifest_path));
        Some(judge.map(|judge| Self {
            name: package.name.to_string(),
            folder: folder_of(package).into(),
            package: package.clone(),
            binary,
            judge: judge.unwrap_or_default(),
        }))
    }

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

    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_millis(self.judge.time_limit_ms.into()),
            memory_bytes: u64::from(self.judge.memory_limit_mb) << 20,
            output_bytes: 1 << 20,
        }
    }
}

pub fn folder_of(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}
