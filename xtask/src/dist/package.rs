//! The crate that is shipped: the judge, with each lab and its samples compiled in.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use engine::workspace::{ProblemCrate, Workspace};
use itertools::Itertools;
use support::files;
use toml_edit::{value, DocumentMut, InlineTable, Item};

const MANIFEST: &str = include_str!("../../templates/dist/manifest.tmpl");
const PYPROJECT: &str = include_str!("../../templates/dist/pyproject.tmpl");

pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let judge = workspace.members.iter().find(|member| member.name == "grid-judge");
    let judge = judge.context("this workspace has no xtask/judge/cli to build")?;
    let problems =
        workspace.usable().filter(|problem| problem.lab_binary().is_some()).collect_vec();

    let mut manifest: DocumentMut = MANIFEST.parse()?;
    manifest["package"]["version"] = value(env!("CARGO_PKG_VERSION"));
    let dependencies = &mut manifest["dependencies"];
    dependencies["grid-judge"] = dependency(&judge.folder, &[]);
    dependencies["lab-kit"] = dependency(&workspace.root.join("xtask").join("lab-kit"), &[]);
    for problem in &problems {
        dependencies[&problem.name] = dependency(&problem.folder, &["lab"]);
    }
    files::replace(&folder.join("Cargo.toml"), manifest.to_string())?;
    files::replace(&folder.join("pyproject.toml"), PYPROJECT)?;
    files::replace(&folder.join("src/main.rs"), main_source(&problems)?)?;
    // So that it is built with the versions that were tested.
    files::replace(&folder.join("Cargo.lock"), fs::read(workspace.root.join("Cargo.lock"))?)
}

fn dependency(folder: &Path, features: &[&str]) -> Item {
    let mut table = InlineTable::new();
    table.insert("path", folder.to_string_lossy().as_ref().into());
    table.insert("features", features.iter().copied().collect());
    value(table)
}

/// Users' text goes in by `{:?}`, as string literals.
fn main_source(problems: &[&ProblemCrate]) -> Result<String> {
    let mut modules = String::new();
    let mut entries = String::new();
    for (number, problem) in problems.iter().enumerate() {
        let lab = problem
            .package
            .targets
            .iter()
            .find(|target| Some(&target.name) == problem.lab_binary().as_ref());
        let lab = lab.context("the lab has no binary")?;
        modules += &format!("mod lab_{number} {{\n    include!({:?});\n    pub const SERVE: fn() -> std::io::Result<()> = main;\n}}\n", lab.source);
        entries += &format!(
            "    grid_judge::BuiltIn {{ name: {:?}, judge: {:?}, files: &[{}], serve: lab_{number}::SERVE }},\n",
            problem.name,
            problem.package.judge.to_string(),
            files_of(problem)? );
    }
    Ok(format!(
        "{modules}\nconst PROBLEMS: &[grid_judge::BuiltIn] = &[\n{entries}];\n\n\
         fn main() -> std::process::ExitCode {{\n    grid_judge::main(PROBLEMS)\n}}\n"
    ))
}

/// Its samples and lessons, as pairs of a path in its folder and the content.
fn files_of(problem: &ProblemCrate) -> Result<String> {
    let mut paths = Vec::from(["README.md", "README.ko.md"].map(|name| problem.folder.join(name)));
    for sample in lab_kit::samples::list(&problem.samples_folder())? {
        paths.push(sample.input);
        paths.extend(sample.answer);
    }
    let mut entries = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let parts = path.strip_prefix(&problem.folder)?.iter();
        let name = parts.map(|part| part.to_string_lossy()).join("/");
        entries.push(format!("({name:?}, include_bytes!({path:?}))"));
    }
    Ok(entries.join(", "))
}
