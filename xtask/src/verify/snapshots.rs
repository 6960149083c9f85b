//! Which snapshots changed, are new or are unused. insta writes its proposals to a scratch
//! folder instead of failing, so one run sees them all and the tree stays clean.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use console::style;
use itertools::Itertools;
use lab_kit::samples::read;
use similar::{ChangeTag, TextDiff};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::report::{Check, Failure};
use crate::problem::path_argument;
use crate::problem::workspace::{ProblemCrate, Workspace};
use crate::{files, ui};

const MAX_DIFF_LINES: usize = 40;

pub struct Session {
    scratch: TempDir,
}

#[derive(Clone, Copy)]
pub struct State {
    /// If not, a snapshot may only seem unused because its test stopped early.
    pub tests_passed: bool,
    /// The solution's answers are. If not, a change is a bug to mend and not one to accept.
    pub is_right: bool,
    pub bless: bool,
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
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"INSTA_"))
        {
            command.env_remove(name);
        }
        command
            .envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")])
            .env("INSTA_WORKSPACE_ROOT", &workspace.root)
            .env("INSTA_PENDING_DIR", self.proposals())
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", self.references());
    }

    pub fn check(
        &self,
        workspace: &Workspace,
        problem: &ProblemCrate,
        state: State,
    ) -> Result<Check> {
        let (mut failures, mut blessed) = (Vec::new(), 0);
        let snapshot_of = |proposal: &Path| {
            let place = proposal.strip_prefix(self.proposals()).unwrap_or(proposal);
            workspace.root.join(place).with_extension("")
        };
        // The shortest first, since it is the quickest to read.
        let len = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let size = |proposal: &PathBuf| len(proposal) + len(&snapshot_of(proposal));
        let (proposals, data): (Vec<PathBuf>, Vec<PathBuf>) =
            files_under(&self.proposals()).into_iter().partition(|path| {
                path.extension().is_some_and(|end| end == "new" || end == "pending-snap")
            });
        for proposal in proposals.into_iter().sorted_by_key(size) {
            let snapshot = snapshot_of(&proposal);
            if proposal.extension().is_none_or(|end| end != "new") {
                let next = format!("cargo insta test --review -p {}", problem.name);
                failures.push(Failure::new("an inline snapshot changed", "", next));
            } else if state.bless {
                let _lock = problem.store.lock()?;
                // A binary snapshot's data lies beside its header, in `NAME.snap.new.EXTENSION`.
                for file in data.iter().filter(|file| file.with_extension("") == proposal) {
                    let extension = file.extension().unwrap_or_default();
                    files::replace(&snapshot.with_added_extension(extension), fs::read(file)?)?;
                }
                accept(&read(&proposal)?, &snapshot)?;
                ui::say(format!("{} {}", style("blessed").green(), ui::path(&snapshot)));
                blessed += 1;
            } else {
                failures.push(mismatch(problem, &snapshot, &read(&proposal)?, state.is_right)?);
            }
        }

        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let references = fs::read_to_string(self.references()).unwrap_or_default();
        let used = references.lines().map(|line| real(line.as_ref())).unique().collect_vec();
        let passed = used.len().saturating_sub(failures.len());
        let is_unused = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "snap") && !used.contains(&real(path))
        };
        for path in files_under(&problem.folder)
            .into_iter()
            .filter(|path| state.tests_passed && is_unused(path))
        {
            let title = format!("nothing uses the snapshot {}", ui::path(&path));
            failures.push(Failure::new(title, "", format!("rm {}", path_argument(&path))));
        }
        Ok(match passed + failures.len() {
            0 => Check::skipped(),
            _ if blessed > 0 && failures.is_empty() => {
                Check { summary: Some(format!("{blessed} blessed")), failures }
            }
            total => Check::tally(passed, total, failures),
        })
    }
}

fn mismatch(
    problem: &ProblemCrate,
    snapshot: &Path,
    proposed: &str,
    is_right: bool,
) -> Result<Failure> {
    let (old, state) =
        if snapshot.exists() { (read(snapshot)?, "changed") } else { (String::new(), "is new") };
    let next = match is_right {
        true => format!("if that is right, {} verify {} --bless", ui::tool_name(), problem.name),
        false => "mend the wrong answer; the first changed step shows where play departs".into(),
    };
    let title = format!("the snapshot {} {state}", ui::path(snapshot));
    Ok(Failure::new(title, diff(split_header(&old).1, split_header(proposed).1), next))
}

fn accept(proposed: &str, snapshot: &Path) -> Result<()> {
    let (header, body) = split_header(proposed);
    // As insta does: a line number would make every later edit of the test a change.
    let header: String =
        header.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line:")).collect();
    files::replace(snapshot, header + body)?;
    // A proposal from an earlier `cargo test` would come up in `cargo insta review` again.
    let _ = fs::remove_file(snapshot.with_extension("snap.new"));
    Ok(())
}

fn split_header(snapshot: &str) -> (&str, &str) {
    const END: &str = "\n---\n";
    snapshot.split_at(snapshot.find(END).map_or(0, |at| at + END.len()))
}

/// The first changes, where a rule took effect, and the last, where the answers are.
fn diff(old: &str, new: &str) -> String {
    let diff = TextDiff::from_lines(old, new);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().context_radius(3).iter_hunks() {
        lines.push(style(hunk.header()).dim().to_string());
        lines.extend(hunk.iter_changes().map(|change| {
            let line = style(format!("{}{}", change.tag(), change.value().trim_end()));
            match change.tag() {
                ChangeTag::Delete => line.red().to_string(),
                ChangeTag::Insert => line.green().to_string(),
                ChangeTag::Equal => line.to_string(),
            }
        }));
    }
    if lines.len() > MAX_DIFF_LINES {
        let hidden = MAX_DIFF_LINES - 8..lines.len() - 6;
        lines.splice(hidden.clone(), [format!("... {} more lines", hidden.len())]);
    }
    lines.join("\n")
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| entry.depth() == 0 || entry.file_name() != "target").flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path).collect()
}
