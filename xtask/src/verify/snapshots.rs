//! Which snapshots changed, are new or are unused. insta writes its proposals to a scratch
//! folder instead of failing, so one run sees them all and the tree stays clean.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use console::style;
use itertools::Itertools;
use lab_kit::samples::read;
use similar::{ChangeTag, TextDiff};
use tempfile::TempDir;

use super::report::{Check, Failure};
use crate::ui;
use crate::workspace::{Problem, Workspace};

const MAX_DIFF_LINES: usize = 40;

pub struct Session {
    scratch: TempDir,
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

    /// Unless `tests_passed`, a snapshot may only seem unused because its test stopped early.
    pub fn check(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        tests_passed: bool,
        bless: bool,
    ) -> Result<Check> {
        let (mut failures, mut blessed) = (Vec::new(), 0);
        // The shortest first, since it is the quickest to read.
        let size = |path: &PathBuf| path.metadata().map_or(0, |file| file.len());
        for proposal in files_under(&self.proposals()).into_iter().sorted_by_key(size) {
            let snapshot =
                workspace.root.join(proposal.strip_prefix(self.proposals())?).with_extension("");
            if proposal.extension().is_none_or(|end| end != "new") {
                let next = format!("cargo insta test --review -p {}", problem.name);
                failures.push(Failure::new("an inline snapshot changed", "", next));
            } else if bless {
                accept(&read(&proposal)?, &snapshot)?;
                ui::say(format!("{} {}", style("blessed").green(), ui::path(&snapshot)));
                blessed += 1;
            } else {
                failures.push(mismatch(problem, &snapshot, &read(&proposal)?)?);
            }
        }

        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let references = fs::read_to_string(self.references()).unwrap_or_default();
        let used = references.lines().map(|line| real(line.as_ref())).unique().collect_vec();
        let passed = used.len().saturating_sub(failures.len());
        let is_unused = |path: &PathBuf| {
            path.extension().is_some_and(|end| end == "snap") && !used.contains(&real(path))
        };
        for path in
            files_under(&problem.folder).into_iter().filter(|path| tests_passed && is_unused(path))
        {
            let title = format!("nothing uses the snapshot {}", ui::path(&path));
            failures.push(Failure::new(title, "", format!("rm {}", ui::path_argument(&path))));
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

fn mismatch(problem: &Problem, snapshot: &Path, proposed: &str) -> Result<Failure> {
    let (old, state) =
        if snapshot.exists() { (read(snapshot)?, "changed") } else { (String::new(), "is new") };
    let next = format!("if that is right, cargo xtask verify {} --bless", problem.name);
    let title = format!("the snapshot {} {state}", ui::path(snapshot));
    Ok(Failure::new(title, diff(split_header(&old).1, split_header(proposed).1), next))
}

fn accept(proposed: &str, snapshot: &Path) -> Result<()> {
    let (header, body) = split_header(proposed);
    // As insta does: a line number would make every later edit of the test a change.
    let header: String =
        header.split_inclusive('\n').filter(|line| !line.starts_with("assertion_line:")).collect();
    let write = || {
        snapshot.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(snapshot, header + body)
    };
    write().with_context(|| format!("cannot write {}", ui::path(snapshot)))?;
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
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name() != "target");
    let expand = |entry: fs::DirEntry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_under(&entry.path()),
        _ => vec![entry.path()],
    };
    entries.flat_map(expand).sorted().collect()
}
