//! From a file that has passed to the file to paste into a judge.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use runner::Language;
use support::progress::Task;
use support::{interrupt, say, Message};

use crate::report::Report;

pub fn advice(report: &Report, file: &Path, can_bundle: bool) -> Result<Message> {
    let paste = file_to_paste(report, file, can_bundle)?;
    Ok(match &report.figures {
        Some(figures) if !report.has_oracle => {
            say::but_few_were_checked(paste, figures.tally.checked_inputs())
        }
        _ => paste,
    })
}

/// Bundles a Rust program of a crate's problem, if this tool `can_bundle`. A wheel cannot.
fn file_to_paste(report: &Report, file: &Path, can_bundle: bool) -> Result<Message> {
    let is_rust_program =
        Language::of_file(file) == Some(Language::Rust) && report.called.is_none();
    let package = match &report.problem.package {
        Some(package) if can_bundle && is_rust_program => package,
        _ => return Ok(report.submit.clone().unwrap_or_else(|| say::paste_this(file))),
    };

    let _task = Task::start(say::building());
    let mut bundle = Command::new(std::env::current_exe()?);
    bundle.args(["bundle", &package.name, "--file"]).arg(std::path::absolute(file)?);
    let output = bundle.current_dir(&package.root).stdin(Stdio::null()).output()?;
    interrupt::check()?;

    let log = text::decode(&output.stderr);
    if !output.status.success() {
        return Ok(say::could_not_bundle(log.trim_end()));
    }
    let paste = say::paste_this(&package.with_source(file).submission_path());
    Ok(if log.is_empty() { paste } else { say::with_warnings(paste, log.trim_end()) })
}
