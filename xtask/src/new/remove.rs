//! `cargo xtask remove`: taking a problem out of the workspace, with nothing of it lost.

use std::fs;
use std::path::PathBuf;

use anyhow::{bail, Context, Result};
use engine::workspace::{cargo, ProblemCrate, Workspace};
use support::layout::path;
use support::terminal;
use support::terminal::Status;

use super::changes::Changes;
use super::manifest;

/// Take a problem out of the workspace, and move its folder to .removed/
#[derive(clap::Parser)]
pub struct Args {
    /// The name of the problem
    name: String,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let package = workspace.select(std::slice::from_ref(&args.name))?[0].usable()?;
    refuse_if_needed(workspace, package)?;

    let _lock = workspace.store.lock()?;
    let destination = vacant_place(workspace, package);
    let mut changes = Changes::default();
    changes.create_folder(destination.with_file_name(""));
    changes.edit(&workspace.root.join("Cargo.toml"), |text| {
        manifest::remove_member(text, |member| workspace.root.join(member) == package.folder)
    })?;
    changes.apply(|| {
        fs::rename(&package.folder, &destination)
            .with_context(|| format!("cannot move {}", path(&package.folder)))
    })?;
    // Cargo drops the crate from its lock file whenever it next resolves, so a failure costs nothing.
    let _ = cargo::command(&workspace.root).args(["update", "--workspace", "--offline"]).output();
    terminal::print(format!("removed {}; its files are in {}", package.name, path(&destination)));
    Ok(Status::Passed)
}

/// Cargo could not load a workspace in which a member names a crate that is gone.
fn refuse_if_needed(workspace: &Workspace, package: &ProblemCrate) -> Result<()> {
    for member in &workspace.members {
        let mut folders = member.dependencies.iter().flat_map(|dependency| &dependency.path);
        if folders.any(|folder| *folder == package.folder) {
            bail!(
                "{} depends on {}; take that out of its Cargo.toml first",
                member.name,
                package.name
            );
        }
    }
    Ok(())
}

fn vacant_place(workspace: &Workspace, package: &ProblemCrate) -> PathBuf {
    let removed = workspace.root.join(".removed");
    let mut place = removed.join(&package.name);
    let mut number = 1;
    while place.symlink_metadata().is_ok() {
        number += 1;
        place = removed.join(format!("{}.{number}", package.name));
    }
    place
}
