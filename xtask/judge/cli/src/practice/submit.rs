//! From a file that has passed to the file to paste into a judge.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use runner::Language;
use support::progress::Task;
use support::{interrupt, say, terminal, Message};

use crate::report::Report;

/// Bundles a Rust program of a crate's problem, if this tool `can_bundle`. A wheel cannot.
pub fn advice(report: &Report, file: &Path, can_bundle: bool) -> Result<Message> {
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
    if !log.is_empty() {
        terminal::eprint(log.trim_end());
    }
    Ok(say::paste_this(&package.with_source(file).submission_path()))
}
