//! `cargo xtask new`: the crate of another problem, or a lab for one.

mod changes;
mod companion;
mod listen;
mod manifest;
mod name;
mod scaffold;

use std::path::PathBuf;

use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use lab_kit::counted;

use self::changes::Changes;
use self::companion::Statement;
use self::name::Name;
use crate::problem::cargo;
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::text;
use crate::ui::{self, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The name of the crate, such as robot-vacuum
    name: String,
    /// Take the title, limits and samples from a JSON file of Competitive Companion
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Wait for one click on the Competitive Companion extension; a contest becomes NAME-1, NAME-2...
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
    let wants_only_a_lab = args.lab && args.from.is_none() && !args.listen;
    let (created, folders, mut steps, names) = match workspace.entry(&args.name) {
        Some(entry) if wants_only_a_lab => {
            let package = entry.usable()?;
            (add_lab(package)?, vec![package.folder.clone()], Vec::new(), vec![Name::of(package)])
        }
        _ => {
            // Before anyone is kept waiting for a click.
            Name::vacant(workspace, &args.name)?;
            let statements = statements(args)?;
            let (created, names) = add_problems(workspace, args, &statements)?;
            let folders =
                names.iter().map(|name| workspace.root.join(name.package())).collect_vec();
            let mut steps = vec![format!(
                "write the solution in {}",
                ui::path(&folders[0].join("src").join("main.rs"))
            )];
            if statements[0].tests.is_empty() {
                steps.insert(
                    0,
                    format!(
                        "add sample-1.in and sample-1.out to {}",
                        ui::path(&folders[0].join("samples"))
                    ),
                );
            }
            (created, folders, steps, names)
        }
    };
    if args.lab {
        let source = folders[0].join("src");
        let [library, lab] = ["lib.rs", "lab"].map(|part| ui::path(&source.join(part)));
        steps.push(format!(
            "make `parse` in {library} read what is legal, and fill in each todo!() in {lab}"
        ));
    }
    let (tool, name) = (ui::tool_name(), names[0].package());
    steps.extend([
        format!("{tool} bundle {name}"),
        format!("{tool} verify {name} --bless, and read the snapshots"),
    ]);

    let folders = folders.iter().map(|folder| ui::path(folder)).join(", ");
    ui::say(format!("created {} in {folders}\n\nNext:", counted(created, "file")));
    for (number, step) in (1..).zip(steps) {
        ui::say(format!("  {number}. {step}"));
    }
    Ok(Outcome::Passed)
}

/// Returns the number of new files.
fn add_problems(
    workspace: &Workspace,
    args: &Args,
    statements: &[Statement],
) -> Result<(usize, Vec<Name>)> {
    let (_lock, mut changes, mut names) = (workspace.store.lock()?, Changes::default(), Vec::new());
    for (number, statement) in (1..).zip(statements) {
        let name = if statements.len() > 1 {
            format!("{}-{number}", args.name)
        } else {
            args.name.clone()
        };
        let name = Name::vacant(workspace, &name)?;
        scaffold::problem(&mut changes, workspace, &name, statement)?;
        if args.lab {
            scaffold::lab(&mut changes, &workspace.root.join(name.package()), &name)?;
        }
        names.push(name);
    }
    Ok((changes.apply(|| Ok(()))?, names))
}

/// A library of the user's own may be of any shape, so the compiler has the last word.
fn add_lab(package: &ProblemCrate) -> Result<usize> {
    ensure!(package.lab_binary().is_none(), "{} has a lab already", package.name);
    let (_lock, mut changes) = (package.store.lock()?, Changes::default());
    let has_library = package.folder.join("src/lib.rs").exists();
    scaffold::lab(&mut changes, &package.folder, &Name::of(package))?;
    // So that what cargo adds to it is taken back with the rest.
    let _ = changes.edit(&package.root.join("Cargo.lock"), |_| Ok(()));
    changes.apply(|| {
        if !has_library {
            return Ok(());
        }
        let lab = format!("{}-lab", package.name);
        let build = cargo::build(
            &package.root,
            ["--package", &package.name, "--features", "lab", "--bin", &lab],
        )?;
        let built = build.binary(package, &lab).map(drop);
        built.map_err(|errors| {
            anyhow!("a lab would not compile with this crate, so nothing was changed:\n{errors}")
        })
    })
}

fn statements(args: &Args) -> Result<Vec<Statement>> {
    if let Some(path) = &args.from {
        let statement =
            Statement::parse(&text::read(path)?).with_context(|| path.display().to_string())?;
        return Ok(vec![statement.supported()?]);
    }
    if !args.listen {
        return Ok(vec![Statement::blank(&args.name)]);
    }
    let all = listen::receive(args.port)?.into_iter().map(Statement::supported);
    let (supported, mut refused): (Vec<_>, Vec<_>) = all.partition_result();
    let fatal = supported.is_empty().then(|| refused.pop()).flatten();
    refused.iter().for_each(|error| ui::note(format!("left out: {error}")));
    fatal.map_or(Ok(supported), Err)
}
