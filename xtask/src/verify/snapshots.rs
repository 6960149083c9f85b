//! Which snapshots changed, are new or are unused. insta writes its proposals to a scratch
//! folder instead of failing, so one run sees them all and the tree stays clean.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use engine::path_argument;
use itertools::Itertools;
use lab_kit::counted;
use messages::layout::{path, tool_name};
use support::files;
use tempfile::TempDir;
use terminal::Styled;
use walkdir::{DirEntry, WalkDir};
use workspace::Workspace;

use super::report::{Check, Failure};
use super::{diff, Subject};

pub struct Session {
    scratch: TempDir,
}

#[derive(Clone, Copy)]
pub struct State<'a> {
    /// If not, a snapshot may only seem unused because its test stopped early.
    pub have_tests_passed: bool,
    /// The solution's answers are. If not, a change is a bug to mend and not one to accept.
    pub is_right: bool,
    pub wrong_samples: &'a [PathBuf],
    pub bless: bool,
}

/// A snapshot that is new or has changed.
struct Change {
    snapshot: PathBuf,
    proposal: PathBuf,
    old: Option<String>,
    new: String,
}

impl Session {
    pub fn new() -> Result<Self> {
        Ok(Self { scratch: TempDir::new()? })
    }

    fn proposals(&self) -> PathBuf {
        self.scratch.path().join("proposals")
    }

    fn references(&self) -> PathBuf {
        self.scratch.path().join("references")
    }

    /// How many times tests have looked at a snapshot so far.
    pub fn snapshots_used(&self) -> usize {
        fs::read_to_string(self.references()).unwrap_or_default().lines().count()
    }

    pub fn configure(&self, command: &mut Command, workspace: &Workspace) {
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"INSTA_") {
                command.env_remove(name);
            }
        }
        command
            .envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")])
            .env("INSTA_WORKSPACE_ROOT", &workspace.root)
            .env("INSTA_PENDING_DIR", self.proposals())
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", self.references());
    }

    pub fn check(&self, subject: &Subject, state: State) -> Result<Check> {
        let proposed = files_under(&self.proposals());
        let changes = self.changes(subject.workspace, &proposed)?;
        let mut failures = Vec::new();
        let mut failed = 0;
        if state.bless {
            for change in &changes {
                let _lock = subject.package.store.lock()?;
                change.accept(&proposed)?;
                terminal::print(Styled::good("blessed") + format!(" {}", path(&change.snapshot)));
            }
        } else {
            failed += changes.len();
            failures.extend(explain(subject, &changes, state));
        }
        for _ in proposed.iter().filter(|file| has_extension(file, "pending-snap")) {
            let next = format!("cargo insta test --review -p {}", subject.package.name);
            failures.push(Failure::new("an inline snapshot changed", next));
            failed += 1;
        }

        let used = self.used();
        let passed = used.len().saturating_sub(failed);
        for file in files_under(&subject.package.folder) {
            if state.have_tests_passed
                && has_extension(&file, "snap")
                && !used.contains(&real(&file))
            {
                let title = format!("nothing uses the snapshot {}", path(&file));
                failures.push(Failure::new(title, format!("rm {}", path_argument(&file))));
                failed += 1;
            }
        }
        Ok(match passed + failed {
            0 => Check::default(),
            _ if failures.is_empty() && !changes.is_empty() => {
                Check { summary: Some(format!("{} blessed", changes.len())), ..Check::default() }
            }
            total => Check::tally(passed, total, failures),
        })
    }

    fn changes(&self, workspace: &Workspace, proposed: &[PathBuf]) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        for proposal in proposed.iter().filter(|file| has_extension(file, "new")) {
            let place = proposal.strip_prefix(self.proposals()).unwrap_or(proposal);
            let snapshot = workspace.root.join(place).with_extension("");
            let old = snapshot.exists().then(|| files::read(&snapshot)).transpose()?;
            changes.push(Change {
                snapshot,
                proposal: proposal.clone(),
                old,
                new: files::read(proposal)?,
            });
        }
        Ok(changes)
    }

    fn used(&self) -> Vec<PathBuf> {
        let references = fs::read_to_string(self.references()).unwrap_or_default();
        references.lines().map(|line| real(line.as_ref())).unique().collect()
    }
}

/// The one thing that matters about the changes, and a count of the rest.
fn explain(subject: &Subject, changes: &[Change], state: State) -> Vec<Failure> {
    let bless = format!("{} verify {} --bless", tool_name(), subject.package.name);
    if state.is_right && !changes.is_empty() && changes.iter().all(Change::has_lost_its_steps) {
        let title = format!(
            "every answer is right, but the step! marks are gone from main.rs, which changes {}",
            counted(changes.len(), "snapshot")
        );
        return vec![Failure::new(title, bless)];
    }
    let order = |change: &&Change| {
        let wrong = state.wrong_samples.iter().position(|input| change.is_of(input));
        (wrong.unwrap_or(usize::MAX), change.new.len() + change.old.as_ref().map_or(0, String::len))
    };
    let Some(first) = changes.iter().min_by_key(order) else { return Vec::new() };
    let next = if state.is_right {
        format!("if that is right, {bless}")
    } else {
        "mend the wrong answer; the first changed step shows where play departs".into()
    };
    let what = if first.old.is_some() { "changed" } else { "is new" };
    let diff = diff::between(body(first.old.as_deref().unwrap_or("")), body(&first.new));
    let mut failures =
        vec![Failure::new(format!("the snapshot {} {what}", path(&first.snapshot)), next)
            .with_detail(diff)];
    if changes.len() > 1 {
        failures.push(Failure::brief(format!(
            "and {}, new or changed",
            counted(changes.len() - 1, "more snapshot")
        )));
    }
    failures
}

impl Change {
    /// Whether it is the solution's, on this sample.
    fn is_of(&self, input: &Path) -> bool {
        let sample = input.file_stem().unwrap_or_default().to_string_lossy();
        let name = self.snapshot.to_string_lossy();
        ["solution", "output"].iter().any(|kind| name.ends_with(&format!("__{kind}-{sample}.snap")))
    }

    /// Whether all that is left of it is the answer that it ended with.
    fn has_lost_its_steps(&self) -> bool {
        let old = body(self.old.as_deref().unwrap_or("")).trim_end();
        let new = body(&self.new).trim_end();
        old.starts_with("step 0")
            && old.ends_with(&format!("\n\n{new}"))
            && !new.starts_with("step ")
    }

    fn accept(&self, proposed: &[PathBuf]) -> Result<()> {
        // A binary snapshot's data lies beside its header, in `NAME.snap.new.EXTENSION`.
        for data in proposed.iter().filter(|file| file.with_extension("") == self.proposal) {
            let extension = data.extension().unwrap_or_default();
            files::replace(&self.snapshot.with_added_extension(extension), fs::read(data)?)?;
        }
        let body = body(&self.new);
        let header = self.new[..self.new.len() - body.len()].split_inclusive('\n');
        // As insta does: a line number would make every later edit of the test a change.
        let header: String = header.filter(|line| !line.starts_with("assertion_line:")).collect();
        files::replace(&self.snapshot, header + body)?;
        // A proposal from an earlier `cargo test` would come up in `cargo insta review` again.
        let _ = fs::remove_file(self.snapshot.with_extension("snap.new"));
        Ok(())
    }
}

fn body(snapshot: &str) -> &str {
    snapshot.split_once("\n---\n").map_or(snapshot, |(_header, body)| body)
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|end| end == extension)
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != "target").flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path).collect()
}
