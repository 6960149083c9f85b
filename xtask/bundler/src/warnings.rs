//! What compiles here, but what a judge may reject or punish.

use std::fmt;
use std::process::Command;

use anyhow::Result;
use engine::workspace::{ProblemCrate, Rustc};
use itertools::Itertools;
use support::parallel;

use crate::rustc::{self, Diagnostic, DiagnosticKind};
use crate::text::{SourcePlace, Text};
use crate::tokens;

/// One old edition's complaint often brings dozens more.
const EDITION_ERRORS_SHOWN: usize = 3;

pub struct Warning {
    origin: SourcePlace,
    cause: Cause,
}

enum Cause {
    /// With the item, and clippy's words.
    TooNew {
        item: String,
        message: String,
    },
    /// With rustc's words.
    FailsInEdition2015(String),
    Dbg,
}

pub fn find(problem: &ProblemCrate, text: &Text, rustc: &Rustc) -> Result<Vec<Warning>> {
    let (too_new, in_2015) =
        parallel::both(|| too_new(problem, text, rustc), || under_bare_rustc(problem, text, rustc));
    Ok([too_new?, in_2015?, leftover_dbg(text)?].into_iter().flatten().collect())
}

fn too_new(problem: &ProblemCrate, text: &Text, rustc: &Rustc) -> Result<Vec<Warning>> {
    let Some(version) = &problem.package.rust_version else { return Ok(Vec::new()) };
    let mut clippy = Command::new("clippy-driver");
    clippy.args(rustc.options()).env("CARGO_PKG_RUST_VERSION", version);
    clippy.args(["--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"]);
    let mut findings = check(clippy, problem, text, rustc)?;
    findings.retain(|finding| finding.kind == DiagnosticKind::TooNew);
    Ok(placed(findings, text, |item, message| Cause::TooNew { item: item.into(), message }))
}

fn under_bare_rustc(problem: &ProblemCrate, text: &Text, rustc: &Rustc) -> Result<Vec<Warning>> {
    // A judge that provides crates builds with cargo.
    if !problem.judge.crates.is_empty() {
        return Ok(Vec::new());
    }
    let mut findings = check(rustc.bare(), problem, text, rustc)?;
    findings.retain(|finding| finding.kind.is_error());
    let mut warnings = placed(findings, text, |_, message| Cause::FailsInEdition2015(message));
    warnings.truncate(EDITION_ERRORS_SHOWN);
    Ok(warnings)
}

fn leftover_dbg(text: &Text) -> Result<Vec<Warning>> {
    let mut origins = Vec::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        if name == "dbg" && site.macro_arguments().is_some() {
            origins.push(text.origin(site.range(0).start).clone());
        }
    });
    Ok(origins.into_iter().dedup().map(|origin| Warning { origin, cause: Cause::Dbg }).collect())
}

/// Finds nothing if the compiler is not installed.
fn check(
    mut compiler: Command,
    problem: &ProblemCrate,
    text: &Text,
    rustc: &Rustc,
) -> Result<Vec<Diagnostic>> {
    let scratch = rustc.scratch()?;
    compiler.current_dir(&problem.root).arg(Rustc::write(&scratch, text.as_str())?);
    compiler.args(["--emit=metadata", "--error-format=json", "--out-dir"]).arg(scratch.path());
    let Ok(output) = compiler.output() else { return Ok(Vec::new()) };
    Ok(rustc::findings(&text::from_output(output.stderr)))
}

/// One for each line. `cause` takes the code that a finding is about, and its message.
fn placed(
    findings: Vec<Diagnostic>,
    text: &Text,
    cause: fn(&str, String) -> Cause,
) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = Vec::new();
    for finding in findings {
        let Some(place) = finding.places.first() else { continue };
        let origin = text.origin(place.start).clone();
        if warnings.iter().all(|earlier| earlier.origin != origin) {
            let code = text.as_str()[place.clone()].split(['(', '\n']).next().unwrap_or("");
            warnings.push(Warning { origin, cause: cause(code, finding.message) });
        }
    }
    warnings
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.origin)?;
        match &self.cause {
            Cause::TooNew { item, message } => write!(
                f,
                "a judge's Rust may be too old for `{item}`; if yours is not, raise rust-version \
                 in Cargo.toml\n  {message}"
            ),
            Cause::FailsInEdition2015(message) => write!(
                f,
                "a judge that runs a bare rustc, which means edition 2015, rejects this\n  {message}"
            ),
            Cause::Dbg => f.write_str("dbg! still prints on a judge, and the time counts; delete it"),
        }
    }
}
