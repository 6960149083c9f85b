//! Which crates go into a bundle, and with which features.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{bail, Result};

use engine::workspace::{Dependency, Package, ProblemCrate, Target, Workspace};
use support::layout;

pub struct CrateGraph<'a> {
    pub problem: &'a ProblemCrate,
    /// The binary, then its own library if it has one, then the other libraries.
    pub crates: Vec<Crate>,
}

pub struct Crate {
    pub name: String,
    pub root: PathBuf,
    /// Of its manifest.
    pub folder: PathBuf,
    pub features: BTreeSet<String>,
    pub imports: Vec<Import>,
}

/// A crate that another may name.
#[derive(Clone)]
pub struct Import {
    /// What the importer calls it.
    pub alias: String,
    /// What it calls itself.
    pub name: String,
    pub kind: ImportKind,
}

#[derive(Clone, PartialEq, Eq)]
pub enum ImportKind {
    Bundled,
    /// The judge has it.
    Provided,
    /// With the name of its package.
    Unavailable(String),
}

impl<'a> CrateGraph<'a> {
    pub fn new(workspace: &'a Workspace, problem: &'a ProblemCrate) -> Result<Self> {
        let mut resolver = Resolver { workspace, packages: Vec::new() };
        resolver.enable(&problem.package, "default");

        let mut crates = Vec::new();
        for (package, features) in &resolver.packages {
            if let Some(script) = package.targets.iter().find(|target| target.is("custom-build")) {
                bail!("{}:1: a judge runs no build script", layout::path(&script.source));
            }
            let imports: Vec<Import> =
                active(package, features).map(|d| import(workspace, problem, d)).collect();
            let unit = |target: &Target| Crate {
                name: target.name.replace('-', "_"),
                root: target.source.clone(),
                folder: package.folder.clone(),
                features: features.clone(),
                imports: imports.clone(),
            };
            let library = package.library().map(unit);
            if package.id == problem.package.id {
                let mut binary = unit(&problem.binary);
                let own = |Crate { name, .. }: &Crate| Import {
                    alias: name.clone(),
                    name: name.clone(),
                    kind: ImportKind::Bundled,
                };
                binary.imports.extend(library.as_ref().map(own));
                crates.push(binary);
            }
            crates.extend(library);
        }
        Ok(Self { problem, crates })
    }

    pub fn edition(&self) -> &str {
        self.problem.binary.edition.as_str()
    }

    /// The imports that are not bundled.
    pub fn foreign(&self) -> impl Iterator<Item = &Import> {
        self.crates
            .iter()
            .flat_map(|unit| &unit.imports)
            .filter(|import| import.kind != ImportKind::Bundled)
    }
}

/// Follows features as cargo does, among the workspace's own packages and without dev-dependencies.
struct Resolver<'a> {
    workspace: &'a Workspace,
    /// With their features, in which `dep:NAME` marks an optional dependency that is on.
    packages: Vec<(&'a Package, BTreeSet<String>)>,
}

impl<'a> Resolver<'a> {
    /// Turns on one entry of a feature list. The empty entry only includes the package.
    fn enable(&mut self, package: &'a Package, entry: &str) {
        let index =
            self.packages.iter().position(|(known, _)| known.id == package.id).unwrap_or_else(
                || {
                    self.packages.push((package, BTreeSet::new()));
                    self.packages.len() - 1
                },
            );
        if !self.packages[index].1.insert(entry.into()) {
            return;
        }
        for implied in package.features.get(entry).into_iter().flatten() {
            self.enable(package, implied);
        }
        if let Some((dependency, _)) =
            entry.split_once('/').filter(|(name, _)| !name.ends_with('?'))
        {
            self.enable(package, dependency);
            self.enable(package, &format!("dep:{dependency}"));
        }

        let features = self.packages[index].1.clone();
        for dependency in active(package, &features) {
            let Some(member) = self.workspace.member_for(dependency) else { continue };
            let forwarded = features.iter().filter_map(|entry| {
                let (name, feature) = entry.split_once('/')?;
                (name.trim_end_matches('?') == key_of(dependency)).then_some(feature)
            });
            let default = if dependency.uses_default_features { "default" } else { "" };
            for feature in
                dependency.features.iter().map(String::as_str).chain(forwarded).chain([default])
            {
                self.enable(member, feature);
            }
        }
    }
}

fn active<'a>(
    package: &'a Package,
    features: &'a BTreeSet<String>,
) -> impl Iterator<Item = &'a Dependency> {
    package.dependencies.iter().filter(|dependency| {
        !dependency.is_optional || features.contains(&format!("dep:{}", key_of(dependency)))
    })
}

fn import(workspace: &Workspace, problem: &ProblemCrate, dependency: &Dependency) -> Import {
    let (name, kind) = match workspace.member_for(dependency).and_then(Package::library) {
        Some(library) => (&library.name, ImportKind::Bundled),
        None if problem.judge.crates.contains(&dependency.name) => {
            (&dependency.name, ImportKind::Provided)
        }
        None => (&dependency.name, ImportKind::Unavailable(dependency.name.clone())),
    };
    let alias = dependency.rename.as_ref().unwrap_or(name);
    Import { alias: alias.replace('-', "_"), name: name.replace('-', "_"), kind }
}

/// The name under which a manifest lists a dependency.
fn key_of(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}
