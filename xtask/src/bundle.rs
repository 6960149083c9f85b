//! `cargo xtask bundle`: writing the one file for a judge, once it has passed the samples.

use std::cell::LazyCell;
use std::fs;

use anyhow::{anyhow, ensure, Result};
use engine::workspace::stamp::Stamp;
use engine::workspace::{Member, ProblemCrate, Workspace};
use engine::{Grader, Problem, Sources};
use lab_kit::counted;
use support::layout::path;
use support::terminal::{Status, Style, Styled};
use support::{files, parallel, say, terminal};

use crate::options::{Options, Subcommand};
use crate::samples;

pub const TASK: Subcommand = Subcommand {
    name: "bundle",
    about: "Write PROBLEM/submit/main.rs, the one file to paste into a judge",
    flags: &[
        ("stdout", "Print one problem's file instead of writing it, for piping to the clipboard"),
        ("file FILE", "Bundle this file in place of src/main.rs, to PROBLEM/submit/practice.rs"),
        // Only prints the checksum of the code that would go in. `verify` asks for it.
        ("checksum", ""),
    ],
    run,
};

enum Bundle {
    Passed {
        source: String,
        samples: usize,
        warnings: Vec<bundler::Warning>,
    },
    /// With the reason.
    Failed(Styled),
}

fn run(workspace: &Workspace, options: &Options) -> Result<Status> {
    let entries = workspace.select(&options.problems)?;
    let to_stdout = options.has("stdout");
    ensure!(!to_stdout || entries.len() == 1, "--stdout prints one file, so name one problem");
    if let Some(file) = &options.file {
        ensure!(entries.len() == 1, "--file is one solution, so name one problem");
        ensure!(file.is_file(), say::no_such_file(file));
    }
    if options.has("checksum") {
        terminal::print(bundler::checksum(workspace, entries[0].usable()?)?);
        return Ok(Status::Passed);
    }
    let bundles = parallel::map("bundling", &entries, |entry| {
        let bundle = chosen(entry, options).and_then(|package| checked(workspace, &package));
        bundle.unwrap_or_else(|error| Bundle::Failed(format!("{error:#}").into()))
    })?;

    let mut outcome = Status::Passed;
    for (entry, bundle) in entries.iter().zip(bundles) {
        if let Bundle::Passed { warnings, .. } = &bundle {
            for warning in warnings {
                terminal::eprint(
                    Styled::new(Style::new().yellow(), "warning") + format!(": {warning}"),
                );
            }
        }
        match bundle {
            Bundle::Passed { source, .. } if to_stdout => terminal::print_file(&source),
            Bundle::Passed { source, samples, .. } => {
                write(&chosen(entry, options)?, &source, samples)?
            }
            Bundle::Failed(reason) => {
                terminal::eprint(
                    Styled::bad("FAIL") + format!(" {} was not bundled: ", entry.name) + reason,
                );
                outcome = Status::Failed;
            }
        }
    }
    Ok(outcome)
}

/// The crate, with the file that `--file` names in place of its main.rs.
fn chosen(entry: &Member, options: &Options) -> Result<ProblemCrate> {
    let package = entry.usable()?;
    let Some(file) = &options.file else { return Ok(package.clone()) };
    let package = package.with_source(&std::path::absolute(file)?);
    let is_the_output = files::is_same(file, &package.submission_path());
    ensure!(!is_the_output, "{} is a bundle already", path(file));
    Ok(package)
}

fn checked(workspace: &Workspace, package: &ProblemCrate) -> Result<Bundle> {
    let bundler::Submission { source, program, warnings } = bundler::make(workspace, package)?;
    let problem = Problem::of_crate(workspace, package)?;
    let rules = problem.rules()?;
    let grader = Grader::new(&program, &rules);
    // Building a lab takes longer than all the rest.
    let sources = LazyCell::new(|| Sources::for_stored_cases(&problem, problem.lab()?));
    let all = samples::run_all(grader, &problem, || {
        sources.as_ref().map_err(|error| anyhow!("{error:#}"))
    })?;
    ensure!(!all.is_empty(), "there is no sample with an answer to check it on");

    let Some(failed) = all.iter().find(|marked| !marked.attempt.passed()) else {
        return Ok(Bundle::Passed { source, samples: all.len(), warnings });
    };
    let mut detail = failed.attempt.describe();
    if let Some(advice) = samples::tolerance_advice(grader, &failed.attempt) {
        detail += format!("\n{advice}");
    }
    let title = format!("{}: {}\n", failed.file.name, failed.attempt.verdict.message());
    Ok(Bundle::Failed(Styled::from(title) + detail.indented()))
}

fn write(package: &ProblemCrate, source: &str, samples: usize) -> Result<()> {
    let file = package.submission_path();
    let _lock = package.store.lock()?;
    let old = file.exists().then(|| files::read(&file)).transpose()?;
    let is_unchanged = old.as_deref() == Some(source);
    if !is_unchanged {
        if let Some(edited) =
            old.filter(|old| !Stamp::read(old).is_some_and(|stamp| stamp.is_intact))
        {
            let name = format!("{}-{}.rs", package.name, text::checksum(&edited));
            let copy = package.store.folder("edited")?.join(name);
            fs::copy(&file, &copy)?;
            terminal::eprint(format!(
                "{} had been edited; it is kept as {}",
                path(&file),
                path(&copy)
            ));
        }
        files::replace(&file, source)?;
    }
    let verb = Styled::good(if is_unchanged { "unchanged" } else { "wrote" });
    let kib = source.len() as f64 / 1024.0;
    terminal::print(
        verb + format!(" {}: {kib:.1} KiB, passes {}", path(&file), counted(samples, "sample")),
    );
    Ok(())
}
