//! `cargo xtask new`: the crate of another problem, or a lab for one.

mod changes;
mod companion;
mod folder;
mod listen;
mod manifest;
mod name;
pub mod remove;
mod scaffold;

use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};
use engine::workspace::{cargo, ProblemCrate, Workspace};
use itertools::Itertools;
use lab_kit::counted;
use support::layout::{path, tool_name};
use support::terminal::Status;
use support::{files, terminal};

use self::changes::Changes;
use self::companion::Statement;
use self::name::Name;

/// Add a problem, or a lab to one
#[derive(clap::Parser)]
pub struct Args {
    /// The name of the crate, such as robot-vacuum
    name: String,
    /// Take the title, limits, samples and programs from a problem's folder, or from a JSON file
    /// of Competitive Companion
    #[arg(long, value_name = "FOLDER | FILE")]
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

struct Created {
    files: usize,
    /// Of the first problem.
    name: String,
    folders: Vec<PathBuf>,
    /// What is left to do, apart from the lab.
    steps: Vec<String>,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let wants_only_a_lab = args.lab && args.from.is_none() && !args.listen;
    let Created { files, name, folders, mut steps } = match workspace.entry(&args.name) {
        Some(entry) if wants_only_a_lab => add_lab(entry.usable()?)?,
        _ => add_problems(workspace, args)?,
    };
    if args.lab {
        let [library, lab] = ["lib.rs", "lab"].map(|part| path(&folders[0].join("src").join(part)));
        steps.push(format!(
            "make `parse` in {library} read what is legal, and fill in each todo!() in {lab}"
        ));
    }
    steps.push(format!("{} bundle {name}", tool_name()));
    steps.push(format!("{} verify {name} --bless, and read the snapshots", tool_name()));

    let folders = folders.iter().map(|folder| path(folder)).join(", ");
    terminal::print(format!("created {} in {folders}\n\nNext:", counted(files, "file")));
    for (number, step) in (1..).zip(steps) {
        terminal::print(format!("  {number}. {step}"));
    }
    Ok(Status::Passed)
}

fn add_problems(workspace: &Workspace, args: &Args) -> Result<Created> {
    // Before anyone is kept waiting for a click.
    Name::vacant(workspace, &args.name)?;
    let statements = statements(args)?;
    let names = match statements.len() {
        1 => vec![args.name.clone()],
        count => (1..=count).map(|number| format!("{}-{number}", args.name)).collect(),
    };
    let folders = names.iter().map(|name| workspace.root.join(name)).collect_vec();

    let _lock = workspace.store.lock()?;
    let mut changes = Changes::default();
    for (name, statement) in names.iter().zip(&statements) {
        let name = Name::vacant(workspace, name)?;
        scaffold::problem(&mut changes, workspace, &name, statement)?;
        if args.lab {
            scaffold::lab(&mut changes, &workspace.root.join(name.package()), &name)?;
        }
    }
    let mut steps = Vec::new();
    if statements[0].tests.is_empty() {
        steps.push(format!(
            "add sample-1.in and sample-1.out to {}",
            path(&folders[0].join("samples"))
        ));
    }
    steps.push(format!("write the solution in {}", path(&folders[0].join("src").join("main.rs"))));
    Ok(Created { files: changes.apply(|| Ok(()))?, name: names[0].clone(), folders, steps })
}

fn add_lab(package: &ProblemCrate) -> Result<Created> {
    ensure!(package.lab_binary().is_none(), "{} has a lab already", package.name);
    let _lock = package.store.lock()?;
    let mut changes = Changes::default();
    let has_library = package.folder.join("src/lib.rs").exists();
    scaffold::lab(&mut changes, &package.folder, &Name::of(package))?;
    // So that what cargo adds to it is taken back with the rest.
    let _ = changes.edit(&package.root.join("Cargo.lock"), |_| Ok(()));
    let files = changes.apply(|| if has_library { check_lab(package) } else { Ok(()) })?;
    Ok(Created {
        files,
        name: package.name.clone(),
        folders: vec![package.folder.clone()],
        steps: Vec::new(),
    })
}

/// A library of the user's own may be of any shape, so the compiler has the last word.
fn check_lab(package: &ProblemCrate) -> Result<()> {
    let lab = format!("{}-lab", package.name);
    let build = cargo::build(
        &package.root,
        &["--package", &package.name, "--features", "lab", "--bin", &lab],
    )?;
    if let Err(errors) = build.binary(package, &lab) {
        bail!("a lab would not compile with this crate, so nothing was changed:\n{errors}");
    }
    Ok(())
}

fn statements(args: &Args) -> Result<Vec<Statement>> {
    if let Some(folder) = args.from.as_ref().filter(|path| path.is_dir()) {
        let import = runner::supervise(|| folder::read(folder))?;
        if !import.answered_by_a_run.is_empty() {
            let names = import.answered_by_a_run.iter().join(", ");
            terminal::eprint(format!("the trusted solution gave the answers to {names}"));
        }
        for file in &import.left_out {
            terminal::eprint(format!("left out: {} has no part in the problem", path(file)));
        }
        return Ok(vec![import.statement]);
    }
    if let Some(file) = &args.from {
        let statement = Statement::parse(&files::read(file)?).with_context(|| path(file))?;
        return Ok(vec![statement.supported()?]);
    }
    if !args.listen {
        return Ok(vec![Statement::blank(&args.name)]);
    }
    let all = listen::receive(args.port)?.into_iter().map(Statement::supported);
    let (supported, mut refused): (Vec<_>, Vec<_>) = all.partition_result();
    let fatal = if supported.is_empty() { refused.pop() } else { None };
    for error in refused {
        terminal::eprint(format!("left out: {error}"));
    }
    fatal.map_or(Ok(supported), Err)
}
