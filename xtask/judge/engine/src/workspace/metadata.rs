//! What `cargo metadata` says. The `cargo_metadata` crate would do, but its derives bring syn
//! into every first `verify`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use serde_json::Value;
use support::say;

use crate::workspace::cargo;

pub struct Metadata {
    pub root: PathBuf,
    pub target: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Clone, Debug)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub folder: PathBuf,
    pub default_run: Option<String>,
    pub rust_version: Option<String>,
    pub targets: Vec<Target>,
    pub features: BTreeMap<String, Vec<String>>,
    /// Not those for tests or build scripts.
    pub dependencies: Vec<Dependency>,
    /// `[package.metadata.judge]`.
    pub judge: Value,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub name: String,
    pub source: PathBuf,
    pub edition: String,
    pub requires_features: bool,
    kinds: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    pub is_optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
    pub path: Option<PathBuf>,
}

pub fn read(folder: &Path) -> Result<Metadata> {
    let output =
        cargo::command(folder).args(["metadata", "--format-version=1", "--no-deps"]).output();
    let output = output.with_context(say::cargo_missing)?;
    ensure!(output.status.success(), say::cargo_failed(text::decode(&output.stderr).trim_end()));
    let json: Value = serde_json::from_slice(&output.stdout)?;
    Ok(Metadata {
        root: string(&json["workspace_root"]).into(),
        target: string(&json["target_directory"]).into(),
        packages: items(&json["packages"]).iter().map(Package::of).collect(),
    })
}

impl Package {
    fn of(json: &Value) -> Self {
        let manifest = PathBuf::from(string(&json["manifest_path"]));
        let features = json["features"].as_object().into_iter().flatten();
        let normal = items(&json["dependencies"]).iter().filter(|entry| entry["kind"].is_null());
        Self {
            id: string(&json["id"]),
            name: string(&json["name"]),
            folder: manifest.parent().unwrap_or(&manifest).into(),
            default_run: json["default_run"].as_str().map(String::from),
            rust_version: json["rust_version"].as_str().map(String::from),
            targets: items(&json["targets"]).iter().map(Target::of).collect(),
            features: features.map(|(name, implied)| (name.clone(), strings(implied))).collect(),
            dependencies: normal.map(Dependency::of).collect(),
            judge: json["metadata"]["judge"].clone(),
        }
    }

    pub fn library(&self) -> Option<&Target> {
        self.targets.iter().find(|target| target.is("lib") || target.is("rlib"))
    }
}

impl Target {
    pub(crate) fn of(json: &Value) -> Self {
        Self {
            name: string(&json["name"]),
            source: string(&json["src_path"]).into(),
            edition: string(&json["edition"]),
            requires_features: !items(&json["required-features"]).is_empty(),
            kinds: strings(&json["kind"]),
        }
    }

    pub(crate) fn with_source(&self, source: PathBuf) -> Self {
        Self { source, ..self.clone() }
    }

    /// Such as `bin`, `lib` or `custom-build`.
    pub fn is(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| own == kind)
    }
}

impl Dependency {
    fn of(json: &Value) -> Self {
        Self {
            name: string(&json["name"]),
            rename: json["rename"].as_str().map(String::from),
            is_optional: json["optional"] == true,
            uses_default_features: json["uses_default_features"] == true,
            features: strings(&json["features"]),
            path: json["path"].as_str().map(PathBuf::from),
        }
    }
}

pub fn string(json: &Value) -> String {
    json.as_str().unwrap_or_default().into()
}

pub fn strings(json: &Value) -> Vec<String> {
    items(json).iter().map(string).collect()
}

fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}
