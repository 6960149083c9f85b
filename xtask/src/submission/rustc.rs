//! Running rustc on one file, as a judge does.

use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use tempfile::TempDir;

use super::plan::{ImportKind, Plan};
use super::text::Text;
use crate::checksum::checksum;
use crate::problem::cargo;
use crate::program::process::{self, Limits};
use crate::{program, ui};

pub struct Finding {
    pub kind: Kind,
    pub message: String,
    pub places: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Unused,
    UnusedImport,
    /// A name that does not resolve.
    Missing,
    /// An item of an impl that its trait does not have.
    NotInTrait,
    OtherError,
}

impl Kind {
    pub fn is_error(self) -> bool {
        !matches!(self, Self::Unused | Self::UnusedImport)
    }
}

pub struct Rustc {
    root: PathBuf,
    /// Holds the latest executable, which `verify` would otherwise rebuild on every run.
    store: PathBuf,
    /// The edition and the crates that the judge provides.
    as_on_the_judge: Vec<OsString>,
    /// The other crates, which code that is about to be pruned may still name.
    for_pruning: Vec<OsString>,
}

impl Rustc {
    pub fn new(plan: &Plan) -> Result<Self> {
        let mut rustc = Self {
            root: plan.problem.root.clone(),
            store: plan.problem.store.folder(&format!("submissions/{}", plan.problem.name))?,
            as_on_the_judge: vec![format!("--edition={}", plan.edition()).into()],
            for_pruning: Vec::new(),
        };
        if plan.foreign().next().is_none() {
            return Ok(rustc);
        }
        let build = cargo::build(
            &plan.problem.root,
            ["--package", &plan.problem.name, "--bin", &plan.problem.binary.name],
        )?;
        for import in plan.foreign().unique_by(|import| &import.name) {
            // Artifacts come in build order, so the version that we use directly comes last.
            let artifact =
                build.artifacts.iter().rfind(|artifact| artifact.target.name == import.name);
            let Some(library) = artifact.and_then(|artifact| artifact.filenames.first()) else {
                continue;
            };
            let args = if import.kind == ImportKind::Provided {
                &mut rustc.as_on_the_judge
            } else {
                &mut rustc.for_pruning
            };
            args.push(format!("--extern={}={library}", import.name).into());
            args.extend(library.parent().map(|folder| format!("-Ldependency={folder}").into()));
        }
        Ok(rustc)
    }

    /// Errors and unused code, whatever the source says about lints.
    pub fn check(&self, text: &Text) -> Result<Vec<Finding>> {
        let (scratch, mut command) = self.command(text.as_str())?;
        command.args(&self.for_pruning).args([
            "--emit=metadata",
            "--error-format=json",
            "--cap-lints=allow",
        ]);
        command.args(
            ["dead_code", "unused_imports", "unused_macros"]
                .map(|lint| format!("--force-warn={lint}")),
        );
        let output =
            command.arg("--out-dir").arg(scratch.path()).output().context("cannot start rustc")?;

        let stderr = String::from_utf8_lossy(&output.stderr);
        let findings =
            stderr.lines().flat_map(serde_json::from_str).filter_map(finding).collect_vec();
        ensure!(
            output.status.success() || findings.iter().any(|f| f.kind.is_error()),
            "rustc failed:\n{stderr}"
        );
        Ok(findings)
    }

    pub fn executable(&self, source: &str) -> Result<PathBuf> {
        let version = self.rustc().arg("-vV").output().context("cannot start rustc")?.stdout;
        let version = String::from_utf8_lossy(&version);
        let key = checksum(&format!("{version}{:?}{source}", self.as_on_the_judge));
        let executable = self.store.join(key).with_extension(std::env::consts::EXE_EXTENSION);
        if executable.exists() {
            return Ok(executable);
        }
        let (scratch, mut command) = self.command(source)?;
        let draft = scratch.path().join("main").with_extension(std::env::consts::EXE_EXTENSION);
        command.args(program::rust_stack_flag(&version));
        let run =
            process::run(command.args(["-O", "-Awarnings", "-o"]).arg(&draft), "", Limits::TOOL)?;
        ensure!(run.succeeded(), "the file does not compile alone:\n{}", ui::indented(&run.stderr));

        for old in fs::read_dir(&self.store)?.flatten() {
            // Fails on folders, which are the scratch space of this run or of another.
            let _ = fs::remove_file(old.path());
        }
        fs::rename(draft, &executable)?;
        Ok(executable)
    }

    fn rustc(&self) -> Command {
        let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        command.current_dir(&self.root);
        command
    }

    fn command(&self, source: &str) -> Result<(TempDir, Command)> {
        let scratch = TempDir::new_in(&self.store)?;
        let file = scratch.path().join("main.rs");
        fs::write(&file, source)?;
        let mut command = self.rustc();
        command.args(&self.as_on_the_judge).arg(file);
        Ok((scratch, command))
    }
}

fn finding(diagnostic: Diagnostic) -> Option<Finding> {
    let kind = match diagnostic.code.as_ref().map_or("", |code| &code.code) {
        "dead_code" | "unused_macros" => Kind::Unused,
        "unused_imports" => Kind::UnusedImport,
        "E0405" | "E0412" | "E0425" | "E0432" | "E0433" => Kind::Missing,
        "E0407" | "E0437" | "E0438" => Kind::NotInTrait,
        _ if diagnostic.level == DiagnosticLevel::Error && !diagnostic.spans.is_empty() => {
            Kind::OtherError
        }
        _ => return None,
    };
    // What a macro generated has no text of its own to delete.
    let is_ours = |span: &&cargo_metadata::diagnostic::DiagnosticSpan| {
        span.is_primary
            && span.file_name.ends_with("main.rs")
            && (span.expansion.is_none() || kind.is_error())
    };
    let places = diagnostic
        .spans
        .iter()
        .filter(is_ours)
        .map(|span| span.byte_start as usize..span.byte_end as usize);
    Some(Finding { kind, places: places.collect(), message: diagnostic.message })
}
