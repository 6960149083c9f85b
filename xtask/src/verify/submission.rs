//! Whether `submit/main.rs` is what `bundle` would make of today's code, and passes.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use engine::workspace::stamp::{self, Stamp};
use engine::workspace::{ProblemCrate, Rustc, Workspace};
use engine::{Grader, Rules};
use runner::Program;
use support::files;
use support::layout::{path, tool_name};

use super::report::{Check, Complaint};
use super::{answers, Subject};
use crate::samples::{self, Marked};

pub struct Checked {
    pub check: Check,
    /// If it is fresh and has passed.
    pub program: Option<Program>,
}

enum Freshness {
    Missing,
    Stale,
    Edited,
    Fresh(Box<Program>),
}

/// `known_wrong` are the inputs that the binary has been shown to fail.
pub fn check(subject: &Subject, rules: &Rules, known_wrong: &[PathBuf]) -> Result<Checked> {
    let next = format!("{} bundle {}", tool_name(), subject.package.name);
    let failure = |what: &str| {
        Complaint::new(format!("{} {what}", path(&subject.package.submission_path())), &next)
    };
    let check = match inspect(subject) {
        Ok(Freshness::Fresh(program)) => {
            return on_samples(subject, *program, rules, known_wrong, &next)
        }
        Ok(Freshness::Missing) => Check::failed("missing", failure("is missing")),
        Ok(Freshness::Stale) => Check::failed("stale", failure("was made from different sources")),
        Ok(Freshness::Edited) => {
            Check::failed("edited", failure("was edited after it was generated"))
        }
        Err(error) => {
            Check::failed("broken", failure("cannot be checked").with_detail(format!("{error:#}")))
        }
    };
    Ok(Checked { check, program: None })
}

fn on_samples(
    subject: &Subject,
    program: Program,
    rules: &Rules,
    known_wrong: &[PathBuf],
    next: &str,
) -> Result<Checked> {
    let grader = Grader::new(&program, rules);
    let all = samples::run_all(grader, &subject.problem, || Ok(&subject.sources))?;
    let failed: Vec<&Marked> = all.iter().filter(|marked| !marked.attempt.passed()).collect();
    let is_known =
        |marked: &&Marked| known_wrong.iter().any(|input| marked.file.path() == Some(input));
    let failures = if !failed.is_empty() && failed.iter().all(is_known) {
        vec![Complaint::brief("the submission is wrong on those too")]
    } else {
        let each = failed
            .iter()
            .map(|marked| answers::failure(marked, "the submission, on ", grader, next.into()));
        answers::first_and_rest(each.collect(), &failed)
    };
    let check = Check::tally(all.len() - failed.len(), subject.problem.files.len(), failures);
    Ok(Checked { program: check.has_passed().then_some(program), check })
}

/// Whether no source has changed since it was bundled.
pub fn is_of_todays_files(workspace: &Workspace, package: &ProblemCrate) -> bool {
    let source = files::read(&package.submission_path()).unwrap_or_default();
    let bundled = Stamp::read(&source).and_then(|stamp| stamp.files);
    bundled.is_some() && bundled == stamp::of_files(workspace, package).ok()
}

fn inspect(subject: &Subject) -> Result<Freshness> {
    let file = subject.package.submission_path();
    if !file.exists() {
        return Ok(Freshness::Missing);
    }
    let source = files::read(&file)?;
    let Some(stamp) = Stamp::read(&source) else { return Ok(Freshness::Stale) };
    if !stamp.is_intact {
        return Ok(Freshness::Edited);
    }
    let is_fresh = is_of_todays_files(subject.workspace, subject.package)
        || stamp.code == checksum_of_code(subject)?;
    if !is_fresh {
        return Ok(Freshness::Stale);
    }
    Ok(Freshness::Fresh(Box::new(Rustc::new(subject.package)?.program(&source)?)))
}

/// Only the bundler can tell, and a first `verify` should not have to build that.
fn checksum_of_code(subject: &Subject) -> Result<String> {
    let output = Command::new(std::env::current_exe()?)
        .args(["bundle", "--checksum", &subject.package.name])
        .output()?;
    anyhow::ensure!(
        output.status.success(),
        "{}",
        text::decode(&output.stderr).trim().trim_start_matches("error: ")
    );
    Ok(text::decode(&output.stdout).trim().into())
}
