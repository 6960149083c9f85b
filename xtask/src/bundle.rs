//! `cargo xtask bundle`: writing the one file for a judge, once it has passed the samples.

use std::cell::LazyCell;
use std::fs;

use anyhow::{bail, ensure, Result};
use console::style;
use lab_kit::counted;

use crate::checksum::checksum;
use crate::problem::attempt::Examiner;
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::problem::{samples, Problem};
use crate::ui::{self, Outcome};
use crate::{files, parallel, submission, text};

#[derive(clap::Args)]
pub struct Args {
    /// The problems to bundle [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Print one problem's file instead of writing it, for piping to the clipboard
    #[arg(long)]
    stdout: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<Outcome> {
    let entries = workspace.select(&args.problems)?;
    ensure!(!args.stdout || entries.len() == 1, "--stdout prints one file, so name one problem");
    let results = parallel::map("bundling", &entries, |entry| checked(workspace, entry.usable()?))?;

    let mut outcome = Outcome::Passed;
    for (entry, result) in entries.iter().zip(results) {
        match result {
            Ok((source, _)) if args.stdout => ui::say(source.trim_end()),
            Ok((source, samples)) => {
                let package = entry.usable()?;
                let verb = if replace(package, &source)? { "wrote" } else { "unchanged" };
                let (file, kib) =
                    (ui::path(&submission::path(package)), source.len() as f64 / 1024.0);
                ui::say(format!(
                    "{} {file}: {kib:.1} KiB, passes {}",
                    style(verb).green(),
                    counted(samples, "sample")
                ));
            }
            Err(error) => {
                let fail = style("FAIL").red().bold().for_stderr();
                ui::note(format!("{fail} {} was not bundled: {error:#}", entry.name));
                outcome = Outcome::Failed;
            }
        }
    }
    Ok(outcome)
}

/// The file, and the number of samples that it passed.
fn checked(workspace: &Workspace, package: &ProblemCrate) -> Result<(String, usize)> {
    let (source, program) = submission::make(workspace, package)?;
    let problem = Problem::of_crate(package)?;
    let (all, rules) = (samples::list(package)?, problem.rules()?);
    // Building a lab takes longer than all the rest, so only a sample that fails asks for it.
    let lab = LazyCell::new(|| problem.lab().ok().flatten());
    let tidied = |input: &str| Some(lab.as_ref()?.case_of(input).ok()?.input);
    let attempts =
        samples::attempt_all(Examiner { program: &program, rules: &rules }, &all, tidied)?;
    ensure!(!attempts.is_empty(), "there is no sample with an answer to check it on");
    if let Some((sample, attempt)) = attempts.iter().find(|(_, attempt)| !attempt.passed()) {
        let tolerance = rules.comparison.tolerance_for(&attempt.expected, &attempt.actual, false);
        let hint = tolerance.map(|tolerance| format!("\nif the statement allows such an error, add tolerance = {tolerance:e} under [package.metadata.judge]"));
        bail!(
            "sample {}: {}\n{}",
            sample.name,
            attempt.verdict,
            ui::indented(&(attempt.describe() + &hint.unwrap_or_default()))
        );
    }
    Ok((source, attempts.len()))
}

/// Writes the submission, and tells whether it changed.
fn replace(package: &ProblemCrate, source: &str) -> Result<bool> {
    let (path, _lock) = (submission::path(package), package.store.lock()?);
    if path.exists() {
        let old = text::read(&path)?;
        if old == source {
            return Ok(false);
        }
        if !submission::is_untouched(&old) {
            let copy = package.store.folder("edited")?.join(format!(
                "{}-{}.rs",
                package.name,
                checksum(&old)
            ));
            fs::copy(&path, &copy)?;
            ui::note(format!(
                "{} had been edited; it is kept as {}",
                ui::path(&path),
                ui::path(&copy)
            ));
        }
    }
    files::replace(&path, source)?;
    Ok(true)
}
