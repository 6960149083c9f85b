//! Finding the compiler or interpreter of a language on this machine.

use std::fs;

use anyhow::Result;
use support::layout::tool_name;
use support::say;

use crate::{process, Language, Launch};

/// The first of the language's tools that is on the `PATH`.
pub(crate) fn find(language: Language) -> Result<Launch> {
    find_named(language.tools(), language)
}

pub(crate) fn find_named(names: &[&str], language: Language) -> Result<Launch> {
    match names.iter().find_map(|name| which::which(name).ok()) {
        Some(path) => Ok(Launch::of(path)),
        None => {
            Err(say::tool_missing(names.join(" / "), language.how_to_install(), tool_name()).into())
        }
    }
}

/// All that a tool prints when asked `args`.
pub(crate) fn ask(tool: &Launch, args: &[&str]) -> Result<String> {
    let run = process::run_tool(tool.command().args(args))?;
    Ok(run.stdout + &run.stderr)
}

/// Stands in for the version of a tool that takes long to tell it.
pub(crate) fn identity(tool: &Launch) -> String {
    let path = fs::canonicalize(tool.program()).ok();
    let stamp = path.as_ref().and_then(|path| path.metadata().ok()?.modified().ok());
    format!("{path:?} {stamp:?}")
}
