//! `cargo xtask new`: the crate of another problem, or a lab for one.

mod changes;
mod companion;
mod listen;
mod manifest;
mod name;
mod scaffold;

use std::path::PathBuf;

use anyhow::{ensure, Context, Result};
use lab_kit::counted;

use self::changes::Changes;
use self::companion::Statement;
use self::name::Name;
use crate::workspace::Workspace;
use crate::{ui, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The name of the crate, such as robot-vacuum
    name: String,
    /// Take the title, limits and samples from a JSON file of Competitive Companion
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Wait for one click on the Competitive Companion browser extension
    #[arg(long, conflicts_with = "from")]
    listen: bool,
    /// The port to listen on
    #[arg(long, default_value_t = 10043, requires = "listen")]
    port: u16,
    /// Also lay out a lab, step-by-step snapshots and a benchmark, on a new or an existing problem
    #[arg(long)]
    lab: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let mut changes = Changes::default();
    let mut steps = Vec::new();
    let wants_only_a_lab = args.lab && args.from.is_none() && !args.listen;
    let (name, folder) = match workspace.problem(&args.name) {
        Ok(problem) if wants_only_a_lab => {
            ensure!(problem.lab_binary().is_none(), "{} has a lab already", problem.name);
            let library = problem.folder.join("src").join("lib.rs");
            if !library.exists() {
                steps.push(format!(
                    "move the solution into `parse` and `solve` in {}",
                    ui::path(&library)
                ));
            }
            (Name::of(problem), problem.folder.clone())
        }
        _ => {
            let name = Name::vacant(workspace, &args.name)?;
            let statement = statement(args)?;
            scaffold::problem(&mut changes, workspace, &name, &statement)?;
            let folder = workspace.root.join(name.package());
            if statement.tests.is_empty() {
                steps.push(format!(
                    "add sample-1.in and sample-1.out to {}",
                    ui::path(&folder.join("samples"))
                ));
            }
            steps.push(format!(
                "write `parse` and `solve` in {}",
                ui::path(&folder.join("src").join("lib.rs"))
            ));
            (name, folder)
        }
    };
    if args.lab {
        scaffold::lab(&mut changes, &folder, &name)?;
        steps
            .push(format!("fill in each todo!() in {}", ui::path(&folder.join("src").join("lab"))));
    }
    steps.push(format!("cargo xtask bundle {}", name.package()));
    steps.push(format!("cargo xtask verify {} --bless, and read the snapshots", name.package()));

    let created = changes.apply()?;
    ui::say(format!("created {} in {}\n\nNext:", counted(created, "file"), ui::path(&folder)));
    for (number, step) in (1..).zip(steps) {
        ui::say(format!("  {number}. {step}"));
    }
    Ok(Outcome::Passed)
}

fn statement(args: &Args) -> Result<Statement> {
    if let Some(path) = &args.from {
        let statement = Statement::parse(&lab_kit::samples::read(path)?)
            .with_context(|| path.display().to_string())?;
        return statement.supported();
    }
    if args.listen {
        return listen::receive(args.port)?.supported();
    }
    Ok(Statement::blank(&args.name))
}
