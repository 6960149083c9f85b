//! `cargo xtask bundle`: a problem and the libraries it uses, as one file for a judge.
//!
//! Source text is edited by span and never printed from a syntax tree, so comments and literals
//! survive. Each pass parses the text that the one before left:
//!
//! 1. [`plan`] finds the crates and their features.
//! 2. [`cfg`] and [`flatten`] turn each crate into one text.
//! 3. [`macros`], [`paths`] and [`assemble`] make each library a module of the binary.
//! 4. [`prune`] deletes what rustc calls unused.
//! 5. [`hazards`] refuses what would change its meaning; then the file is compiled and run.

mod assemble;
mod cfg;
mod eraser;
mod flatten;
mod hazards;
mod macros;
mod outline;
mod paths;
mod plan;
mod prune;
mod rustc;
mod scopes;
mod stamp;
mod text;
mod tokens;

use std::fs;
use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};
use console::style;
use lab_kit::counted;

use self::plan::Plan;
use self::rustc::Rustc;
use self::stamp::Stamp;
use crate::checksum::checksum;
use crate::process::Launch;
use crate::verdict::Program;
use crate::workspace::{Problem, Workspace};
use crate::{parallel, samples, ui, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to bundle [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Print one problem's file instead of writing it, for piping to the clipboard
    #[arg(long)]
    stdout: bool,
}

/// The state of a problem's committed submission.
pub enum Submission {
    Missing,
    Stale,
    Edited,
    Fresh(Program),
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let problems = workspace.select(&args.problems)?;
    ensure!(!args.stdout || problems.len() == 1, "--stdout prints one file, so name one problem");

    let results =
        parallel::map("bundling", &problems, |problem| checked_bundle(workspace, problem))?;

    let mut outcome = Outcome::Passed;
    for (problem, result) in problems.iter().zip(results) {
        match result {
            Ok((source, _)) if args.stdout => ui::say(source.trim_end()),
            Ok((source, samples)) => {
                let verb =
                    if replace(workspace, problem, &source)? { "wrote" } else { "unchanged" };
                let (file, kib) = (ui::path(&path(problem)), source.len() as f64 / 1024.0);
                ui::say(format!(
                    "{} {file}: {kib:.1} KiB, passes {}",
                    style(verb).green(),
                    counted(samples, "sample")
                ));
            }
            Err(error) => {
                let fail = style("FAIL").red().bold().for_stderr();
                ui::note(format!("{fail} {} was not bundled: {error:#}", problem.name));
                outcome = Outcome::Failed;
            }
        }
    }
    Ok(outcome)
}

pub fn path(problem: &Problem) -> PathBuf {
    problem.folder.join("submit").join("main.rs")
}

pub fn inspect(workspace: &Workspace, problem: &Problem) -> Result<Submission> {
    if !path(problem).exists() {
        return Ok(Submission::Missing);
    }
    let source = lab_kit::samples::read(&path(problem))?;
    let plan = Plan::new(workspace, problem)?;
    let sources = stamp::of_sources(&plan, &flatten::all(&plan)?)?;
    Ok(match Stamp::read(&source) {
        Some(stamp) if !stamp.is_intact => Submission::Edited,
        Some(stamp) if stamp.sources == sources => {
            let executable = Rustc::new(workspace, &plan)?.executable(&source)?;
            Submission::Fresh(Program::new(Launch::of(executable), problem.limits()))
        }
        _ => Submission::Stale,
    })
}

/// The file, and the number of samples that it passed.
fn checked_bundle(workspace: &Workspace, problem: &Problem) -> Result<(String, usize)> {
    let plan = Plan::new(workspace, problem)?;
    let crates = flatten::all(&plan)?;
    let sources = stamp::of_sources(&plan, &crates)?;
    let (whole, hazards) = assemble::join(&plan, crates)?;

    let rustc = Rustc::new(workspace, &plan)?;
    let pruned = prune::prune(whole.clone(), &rustc);
    // A hazard in code that was pruned is harmless, and any other says more than rustc would.
    hazards::refuse(&hazards, pruned.as_ref().unwrap_or(&whole))?;
    let source = stamp::finish(problem, &sources, pruned?.tidied()?.as_str());

    let program = Program::new(Launch::of(rustc.executable(&source)?), problem.limits());
    let all = samples::list(problem)?;
    let attempts = samples::attempt_all(&program, &all)?;
    ensure!(!attempts.is_empty(), "there is no sample with an answer to check it on");
    if let Some((sample, attempt)) = attempts.iter().find(|(_, attempt)| !attempt.passed()) {
        bail!("sample {}: {}\n{}", sample.name, attempt.verdict, ui::indented(&attempt.describe()));
    }
    Ok((source, attempts.len()))
}

/// Writes the submission in one step, and tells whether it changed.
fn replace(workspace: &Workspace, problem: &Problem, source: &str) -> Result<bool> {
    let path = path(problem);
    if path.exists() {
        let old = lab_kit::samples::read(&path)?;
        if old == source {
            return Ok(false);
        }
        if !Stamp::read(&old).is_some_and(|stamp| stamp.is_intact) {
            let copy =
                workspace.store("edited")?.join(format!("{}-{}.rs", problem.name, checksum(&old)));
            fs::copy(&path, &copy)?;
            ui::note(format!(
                "{} had been edited; it is kept as {}",
                ui::path(&path),
                ui::path(&copy)
            ));
        }
    }
    let write = || {
        let draft = path.with_extension("rs.part");
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&draft, source)?;
        fs::rename(draft, &path)
    };
    write().with_context(|| format!("cannot write {}", ui::path(&path)))?;
    Ok(true)
}
