//! Asking rustc what is wrong or unused in one file.

use std::ops::Range;

use anyhow::{ensure, Context, Result};
use engine::workspace::Rustc;
use itertools::Itertools;
use serde_json::Value;

use crate::plan::{CrateGraph, ImportKind};
use crate::text::Text;

pub struct Diagnostic {
    pub kind: DiagnosticKind,
    pub message: String,
    pub places: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagnosticKind {
    Unused,
    UnusedImport,
    /// Newer than `rust-version`.
    TooNew,
    /// A name that does not resolve.
    Missing,
    /// An item of an impl that its trait does not have.
    NotInTrait,
    OtherError,
}

impl DiagnosticKind {
    pub fn is_error(self) -> bool {
        !matches!(self, Self::Unused | Self::UnusedImport | Self::TooNew)
    }
}

pub struct Compiler<'a> {
    pub rustc: Rustc<'a>,
    /// The crates that the judge lacks, which code that is about to be pruned may still name.
    externs: Vec<String>,
}

impl<'a> Compiler<'a> {
    pub fn new(plan: &CrateGraph<'a>, whole: &Text) -> Result<Self> {
        let unavailable = plan.foreign().filter(|import| import.kind != ImportKind::Provided);
        let mut names = unavailable.map(|import| import.name.clone()).unique().collect_vec();
        // Building one takes longer than bundling.
        names.retain(|name| whole.as_str().contains(name));
        Ok(Self {
            rustc: Rustc::new(plan.problem)?,
            externs: Rustc::externs(plan.problem, &names)?,
        })
    }

    /// Errors and unused code, whatever the source says about lints.
    pub fn check(&self, source: &str) -> Result<Vec<Diagnostic>> {
        let scratch = self.rustc.scratch()?;
        let mut command = self.rustc.command(&scratch, source)?;
        command.args(&self.externs).arg("--out-dir").arg(scratch.path());
        command.args(["--emit=metadata", "--error-format=json", "--cap-lints=allow"]);
        for lint in ["dead_code", "unused_imports", "unused_macros"] {
            command.arg(format!("--force-warn={lint}"));
        }
        let output = command.output().context("cannot start rustc")?;

        let stderr = text::from_output(output.stderr);
        let findings = findings(&stderr);
        let has_errors = findings.iter().any(|finding| finding.kind.is_error());
        ensure!(output.status.success() || has_errors, "rustc failed:\n{stderr}");
        Ok(findings)
    }

    pub fn accepts(&self, source: &str) -> bool {
        self.check(source)
            .is_ok_and(|findings| !findings.iter().any(|finding| finding.kind.is_error()))
    }
}

/// From the JSON lines that rustc or clippy printed.
pub fn findings(stderr: &str) -> Vec<Diagnostic> {
    let diagnostics = stderr.lines().flat_map(serde_json::from_str);
    diagnostics.filter_map(|diagnostic| finding(&diagnostic)).collect()
}

fn finding(diagnostic: &Value) -> Option<Diagnostic> {
    let spans = diagnostic["spans"].as_array()?;
    let kind = match diagnostic["code"]["code"].as_str().unwrap_or("") {
        "dead_code" | "unused_macros" => DiagnosticKind::Unused,
        "unused_imports" => DiagnosticKind::UnusedImport,
        "clippy::incompatible_msrv" => DiagnosticKind::TooNew,
        "E0405" | "E0412" | "E0425" | "E0432" | "E0433" => DiagnosticKind::Missing,
        "E0407" | "E0437" | "E0438" => DiagnosticKind::NotInTrait,
        _ if diagnostic["level"] == "error" && !spans.is_empty() => DiagnosticKind::OtherError,
        _ => return None,
    };
    let mut places = Vec::new();
    for span in spans {
        let is_ours =
            span["is_primary"] == true && span["file_name"].as_str()?.ends_with("main.rs");
        // What a macro generated has no text of its own to delete.
        if is_ours
            && (span["expansion"].is_null() || kind.is_error() || kind == DiagnosticKind::TooNew)
        {
            places.push(span["byte_start"].as_u64()? as usize..span["byte_end"].as_u64()? as usize);
        }
    }
    Some(Diagnostic { kind, places, message: diagnostic["message"].as_str()?.into() })
}
