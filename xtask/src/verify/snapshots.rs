//! Which snapshots changed, are new or are unused. insta writes its proposals beside them instead
//! of failing, so one run sees them all, and so does `cargo insta review` afterwards.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use engine::path_argument;
use engine::workspace::{ProblemCrate, Workspace};
use itertools::Itertools;
use lab_kit::counted;
use support::layout::{path, tool_name};
use support::terminal::Styled;
use support::{files, terminal};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::report::{Check, Complaint};
use super::steps::{self, Difference};
use super::{diff, Subject};

const REVIEW: &str = "cargo insta review";

pub struct InstaSession {
    scratch: TempDir,
}

#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    /// If not, a snapshot may only seem unused because its test stopped early.
    pub have_tests_passed: bool,
    /// The solution's answers are. If not, a change is a bug to mend and not one to accept.
    pub is_right: bool,
    pub wrong_samples: &'a [PathBuf],
    pub bless: bool,
}

/// A snapshot that is new or has changed.
struct SnapshotChange {
    snapshot: PathBuf,
    proposal: PathBuf,
    old: Option<String>,
    new: String,
}

impl InstaSession {
    /// Drops what earlier runs proposed. This one proposes again whatever still differs.
    pub fn start(package: &ProblemCrate) -> Result<Self> {
        for file in proposals(package) {
            fs::remove_file(file)?;
        }
        Ok(Self { scratch: TempDir::new()? })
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
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", self.references());
    }

    pub fn check(&self, subject: &Subject, state: Circumstances) -> Result<Check> {
        let proposed = proposals(subject.package);
        let (blessed, left): (Vec<SnapshotChange>, Vec<SnapshotChange>) = changes(&proposed)?
            .into_iter()
            .partition(|change| state.bless && !change.has_a_wrong_answer(state.wrong_samples));
        for change in &blessed {
            let _lock = subject.package.store.lock()?;
            change.accept(&proposed)?;
            terminal::print(Styled::good("blessed") + format!(" {}", path(&change.snapshot)));
        }
        let mut failures = explain(subject, &left, state);
        let mut failed = left.len();
        if state.bless && !left.is_empty() {
            let count = counted(left.len(), "snapshot");
            failures.push(Complaint::brief(format!("not blessed, for a wrong answer: {count}")));
        }
        for _ in proposed.iter().filter(|file| has_extension(file, "pending-snap")) {
            failures.push(Complaint::new("an inline snapshot changed", REVIEW));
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
                failures.push(Complaint::new(title, format!("rm {}", path_argument(&file))));
                failed += 1;
            }
        }
        Ok(match passed + failed {
            0 => Check::default(),
            _ if failures.is_empty() && !blessed.is_empty() => {
                Check { summary: Some(format!("{} blessed", blessed.len())), ..Check::default() }
            }
            total => Check::tally(passed, total, failures),
        })
    }

    fn used(&self) -> Vec<PathBuf> {
        let references = fs::read_to_string(self.references()).unwrap_or_default();
        references.lines().map(|line| real(line.as_ref())).unique().collect()
    }
}

fn proposals(package: &ProblemCrate) -> Vec<PathBuf> {
    let mut files = files_under(&package.folder);
    files.retain(|file| {
        is_proposal(file)
            || is_proposal(&file.with_extension(""))
            || has_extension(file, "pending-snap")
    });
    files
}

fn is_proposal(file: &Path) -> bool {
    has_extension(file, "new") && has_extension(&file.with_extension(""), "snap")
}

fn changes(proposed: &[PathBuf]) -> Result<Vec<SnapshotChange>> {
    let mut changes = Vec::new();
    for proposal in proposed.iter().filter(|file| is_proposal(file)) {
        let snapshot = proposal.with_extension("");
        let old = snapshot.exists().then(|| files::read(&snapshot)).transpose()?;
        let new = files::read(proposal)?;
        changes.push(SnapshotChange { snapshot, proposal: proposal.clone(), old, new });
    }
    Ok(changes)
}

/// The one thing that matters about the changes, and a count of the rest.
fn explain(subject: &Subject, changes: &[SnapshotChange], state: Circumstances) -> Vec<Complaint> {
    let bless = format!("{} verify {} --bless", tool_name(), subject.package.name);
    let is_right = state.is_right && !changes.iter().any(|change| change.has_a_wrong_answer(&[]));
    let count = counted(changes.len(), "snapshot");
    if is_right && !changes.is_empty() {
        if changes.iter().all(SnapshotChange::is_only_redrawn) {
            let title = format!("only the drawing has changed in {count}, and no step or answer");
            return vec![Complaint::new(title, bless)];
        }
        if changes.iter().all(SnapshotChange::has_lost_its_steps) {
            let title = format!(
                "every answer is right, but the step! marks are gone from main.rs, which changes {count}"
            );
            return vec![Complaint::new(title, bless)];
        }
    }
    let order = |change: &&SnapshotChange| {
        let wrong = state.wrong_samples.iter().position(|input| change.is_of(input));
        (wrong.unwrap_or(usize::MAX), change.new.len() + change.old.as_ref().map_or(0, String::len))
    };
    let Some(first) = changes.iter().min_by_key(order) else { return Vec::new() };
    let mut failures = vec![describe(first, changes, is_right.then_some(bless.as_str()))];
    if changes.len() > 1 {
        failures.push(Complaint::brief(format!(
            "and {}, new or changed",
            counted(changes.len() - 1, "more snapshot")
        )));
    }
    failures
}

/// `bless` is the command that accepts it, if the answers are right.
fn describe(change: &SnapshotChange, all: &[SnapshotChange], bless: Option<&str>) -> Complaint {
    let (old, new) = (change.old_body(), body(&change.new));
    let is_marked_alike =
        all.iter().any(|other| steps::have_same_boards(other.old_body(), body(&other.new)));
    let difference = steps::compare(old, new, is_marked_alike);
    let what = match difference {
        _ if change.old.is_none() => "is new".into(),
        Difference::Other => "changed".into(),
        Difference::Captions => "changed in its captions, and in no board".into(),
        Difference::Board(step) => {
            format!("changed; the first board that differs is at step {step}")
        }
        Difference::Unpaired => {
            "changed, and its steps cannot be paired with the stored ones".into()
        }
    };
    let next = match (bless, difference) {
        (Some(bless), _) => format!("if that is right, {bless}, or {REVIEW} for one at a time"),
        (None, Difference::Board(step)) => {
            format!("mend the wrong answer; play departs at step {step}")
        }
        (None, _) => "mend the wrong answer".into(),
    };
    let failure = Complaint::new(format!("the snapshot {} {what}", path(&change.snapshot)), next);
    match difference {
        Difference::Board(step) => {
            failure.with_detail(diff::between(steps::from(old, step), steps::from(new, step)))
        }
        // Every line differs, and none of them says where the fault is.
        Difference::Unpaired | Difference::Captions if bless.is_none() => failure,
        _ => failure.with_detail(diff::between(old, new)),
    }
}

impl SnapshotChange {
    fn old_body(&self) -> &str {
        body(self.old.as_deref().unwrap_or(""))
    }

    /// Whether it is the solution's, on this sample.
    fn is_of(&self, input: &Path) -> bool {
        let sample = input.file_stem().unwrap_or_default().to_string_lossy();
        let name = self.snapshot.to_string_lossy();
        ["solution", "output"].iter().any(|kind| name.ends_with(&format!("__{kind}-{sample}.snap")))
    }

    /// Whether it shows the solution on one of the `wrong_samples`, or a tuned solver that is
    /// against the reference.
    fn has_a_wrong_answer(&self, wrong_samples: &[PathBuf]) -> bool {
        let ending = body(&self.new).rsplit_once("solver:    ").map(|(_, ending)| ending);
        let answers = ending.and_then(|ending| ending.trim_end().split_once("\nreference: "));
        answers.is_some_and(|(solver, reference)| solver != reference)
            || wrong_samples.iter().any(|input| self.is_of(input))
    }

    fn is_only_redrawn(&self) -> bool {
        self.old.is_some() && steps::content(self.old_body()) == steps::content(body(&self.new))
    }

    /// Whether all that is left of it is the answer that it ended with.
    fn has_lost_its_steps(&self) -> bool {
        let old = self.old_body().trim_end();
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
            fs::remove_file(data)?;
        }
        let body = body(&self.new);
        let header = self.new[..self.new.len() - body.len()].split_inclusive('\n');
        // As insta does: a line number would make every later edit of the test a change.
        let header: String = header.filter(|line| !line.starts_with("assertion_line:")).collect();
        files::replace(&self.snapshot, header + body)?;
        Ok(fs::remove_file(&self.proposal)?)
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
