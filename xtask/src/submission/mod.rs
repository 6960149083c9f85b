//! A problem and the libraries it uses, as one file for a judge.
//!
//! Source text is edited by span and never printed from a syntax tree, so comments and literals
//! survive. Each pass parses the text that the one before left:
//!
//! 1. [`plan`] finds the crates and their features.
//! 2. [`cfg`] and [`flatten`] turn each crate into one text, and [`trim`] drops its step lines.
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
mod trim;

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;

use self::plan::Plan;
use self::rustc::Rustc;
use self::stamp::Stamp;
use self::text::Text;
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::program::{Launch, Program};

/// The state of a problem's committed submission.
pub enum Submission {
    Missing,
    Stale,
    Edited,
    Fresh(Box<Program>),
}

pub fn path(package: &ProblemCrate) -> PathBuf {
    package.folder.join("submit").join("main.rs")
}

/// The file, and the program that it compiles to.
pub fn make(workspace: &Workspace, package: &ProblemCrate) -> Result<(String, Program)> {
    let plan = Plan::new(workspace, package)?;
    let crates = flatten::all(&plan)?;
    let sources = stamp::of_sources(&plan, &crates)?;
    let (whole, hazards) = assemble::join(&plan, trimmed(&plan, crates)?)?;

    let rustc = Rustc::new(&plan)?;
    let pruned = prune::prune(whole.clone(), &rustc);
    // A hazard in code that was pruned is harmless, and any other says more than rustc would.
    hazards::refuse(&hazards, pruned.as_ref().unwrap_or(&whole))?;
    let pruned = pruned?;
    let is_clean = |text: &Text| rustc.check(text).is_ok_and(|findings| findings.is_empty());
    let shortest = trim::with_one_library_module(&pruned).filter(is_clean).unwrap_or(pruned);
    let source = stamp::finish(package, &sources, shortest.tidied()?.as_str());
    let program = compiled(package, &rustc, &source)?;
    Ok((source, program))
}

pub fn inspect(workspace: &Workspace, package: &ProblemCrate) -> Result<Submission> {
    if !path(package).exists() {
        return Ok(Submission::Missing);
    }
    let source = crate::text::read(&path(package))?;
    let plan = Plan::new(workspace, package)?;
    let sources = stamp::of_sources(&plan, &flatten::all(&plan)?)?;
    Ok(match Stamp::read(&source) {
        Some(stamp) if !stamp.is_intact => Submission::Edited,
        Some(stamp) if stamp.sources == sources => {
            Submission::Fresh(compiled(package, &Rustc::new(&plan)?, &source)?.into())
        }
        _ => Submission::Stale,
    })
}

/// Whether `source` is just as it was generated.
pub fn is_untouched(source: &str) -> bool {
    Stamp::read(source).is_some_and(|stamp| stamp.is_intact)
}

fn trimmed(plan: &Plan, crates: Vec<Text>) -> Result<Vec<Text>> {
    let defined: Vec<_> = crates.iter().map(macros::defined_in).try_collect()?;
    let step_owners = plan.crates.iter().zip(&defined).filter(|(_, names)| names.contains("step"));
    // If another crate has a `step!` of its own, nobody can tell whose a call is.
    let are_steps_ours = step_owners.map(|(unit, _)| &unit.name).eq([trim::LIBRARY]);
    let trim = |(unit, text): (&plan::Crate, Text)| match unit.name == trim::LIBRARY {
        true => trim::without_docs(&text),
        false if are_steps_ours => trim::without_steps(&text),
        false => Ok(text),
    };
    plan.crates.iter().zip(crates).map(trim).collect()
}

fn compiled(package: &ProblemCrate, rustc: &Rustc, source: &str) -> Result<Program> {
    Ok(Program::of_command(Launch::of(rustc.executable(source)?), &package.settings()))
}
