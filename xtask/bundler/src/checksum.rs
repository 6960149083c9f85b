//! The checksums of what goes into a submission.

use std::path::Path;

use anyhow::Result;
use engine::workspace::{stamp, Workspace};

use crate::plan::CrateGraph;
use crate::text::Text;

/// Covers what decides the bundle. Tests and lab code are gone from `crates` already.
pub fn of_code(plan: &CrateGraph, crates: &[Text]) -> Result<String> {
    let problem = plan.problem;
    let mut parts =
        vec![stamp::header(problem), plan.edition().into(), problem.judge.crates.join(",")];
    for import in plan.crates.iter().flat_map(|unit| &unit.imports) {
        parts.push(format!("{}={}", import.alias, import.name));
    }
    for text in crates {
        parts.push(text.tidied()?.as_str().into());
    }
    Ok(::text::checksum(&parts.join("\0")))
}

/// `None` if the code comes from a file that this checksum would not cover.
pub fn of_files(
    workspace: &Workspace,
    plan: &CrateGraph,
    crates: &[Text],
) -> Result<Option<String>> {
    let covered = stamp::source_files(workspace, plan.problem);
    let is_covered = |file: &Path| covered.iter().any(|own| own == file);
    // A file that is configured out, or included as a literal, leaves no trace in the text.
    let may_hide_files = |file: &Path| {
        let text = support::files::read(file).unwrap_or_default();
        ["include_str", "include_bytes", "#[path", "path ="].iter().any(|word| text.contains(word))
    };
    if !crates.iter().flat_map(Text::files).all(is_covered)
        || covered.iter().any(|file| may_hide_files(file))
    {
        return Ok(None);
    }
    stamp::of_files(workspace, plan.problem).map(Some)
}
