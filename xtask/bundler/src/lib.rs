//! A problem and the libraries it uses, as one file for a judge.
//!
//! It reads the workspace's sources and runs rustc under `target/`. It writes no file of the
//! user's, and prints nothing.
//!
//! Source text is edited by span and never printed from a syntax tree, so comments and literals
//! survive. Each pass parses the text that the one before left:
//!
//! 1. `plan` finds the crates and their features.
//! 2. `cfg` and `flatten` turn each crate into one text, and `trim` drops its step lines.
//! 3. `macros`, `paths` and `assemble` make each library a module of the binary.
//! 4. `prune` deletes what rustc calls unused, and `idioms` the impls that it cannot.
//! 5. `hazards` refuses what would change its meaning, and `warnings` tells what a judge may not
//!    take. Then the file is compiled and run.

mod assemble;
mod cfg;
mod checksum;
mod eraser;
mod flatten;
mod hazards;
mod idioms;
mod macros;
mod outline;
mod paths;
mod plan;
mod prune;
mod rustc;
mod scopes;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod trim;
mod warnings;

use anyhow::Result;
use engine::workspace::{stamp, ProblemCrate, Workspace};
use itertools::Itertools;
use runner::Program;

use self::plan::CrateGraph;
use self::rustc::Compiler;
use self::text::Text;
pub use self::warnings::Warning;

pub struct Submission {
    pub source: String,
    /// What it compiles to.
    pub program: Program,
    pub warnings: Vec<Warning>,
}

pub fn make(workspace: &Workspace, package: &ProblemCrate) -> Result<Submission> {
    let plan = CrateGraph::new(workspace, package)?;
    let crates = flatten::all(&plan)?;
    let code = checksum::of_code(&plan, &crates)?;
    let files = checksum::of_files(workspace, &plan, &crates)?;
    let (whole, hazards) = assemble::join(&plan, trimmed(&plan, crates)?)?;

    let checker = Compiler::new(&plan, &whole)?;
    let pruned = pruned(whole.clone(), &checker);
    // A hazard in code that was pruned is harmless, and any other says more than rustc would.
    hazards::refuse(&hazards, pruned.as_ref().unwrap_or(&whole))?;
    let pruned = trim::without_unnamed_libraries(pruned?, &plan)?;
    let is_clean =
        |text: &Text| checker.check(text.as_str()).is_ok_and(|findings| findings.is_empty());
    let warnings = warnings::find(package, &pruned, &checker.rustc)?;
    let shortest = trim::with_one_library_module(&pruned).filter(is_clean).unwrap_or(pruned);
    let source = stamp::finish(package, &code, files.as_deref(), shortest.tidied()?.as_str());
    Ok(Submission { program: checker.rustc.program(&source)?, source, warnings })
}

/// Of the code that would go into the submission.
pub fn checksum(workspace: &Workspace, package: &ProblemCrate) -> Result<String> {
    let plan = CrateGraph::new(workspace, package)?;
    checksum::of_code(&plan, &flatten::all(&plan)?)
}

fn pruned(whole: Text, checker: &Compiler) -> Result<Text> {
    let text = prune::prune(whole, checker)?;
    let text = prune::prune(idioms::without_unused(text, checker)?, checker)?;
    prune::allow_unread_members(&text, &checker.check(text.as_str())?)
}

fn trimmed(plan: &CrateGraph, crates: Vec<Text>) -> Result<Vec<Text>> {
    let defined: Vec<_> = crates.iter().map(macros::defined_in).try_collect()?;
    let step_owners = plan.crates.iter().zip(&defined).filter(|(_, names)| names.contains("step"));
    // If another crate has a `step!` of its own, nobody can tell whose a call is.
    let are_steps_ours = step_owners.map(|(unit, _)| &unit.name).eq([trim::LIBRARY]);
    let mut trimmed = Vec::new();
    for (unit, text) in plan.crates.iter().zip(crates) {
        if unit.name == trim::LIBRARY {
            trimmed.push(trim::without_docs(&text)?);
        } else if are_steps_ours {
            trimmed.push(trim::without_steps(&text)?);
        } else {
            trimmed.push(text);
        }
    }
    Ok(trimmed)
}
