//! Finding the compiler or interpreter of a language on this machine.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use support::layout::tool_name;
use support::say;

use crate::languages::{jvm, python};
use crate::{process, Dialect, Language, Launch};

pub struct Toolchain {
    pub path: PathBuf,
    /// The first line that it prints of its version.
    pub version: String,
}

pub fn toolchain(language: Language) -> Result<Toolchain> {
    let tool = match language {
        Language::PyPy | Language::Python => Launch::of(&python::interpreter(language)?.path),
        _ => find(language)?,
    };
    let option = match language {
        Language::Go => "version",
        Language::Java | Language::Kotlin => "-version",
        _ => "--version",
    };
    let said = ask(&tool, &[option])?;
    let version = said.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()));
    Ok(Toolchain { path: tool.program().into(), version: version.unwrap_or("").trim().into() })
}

/// Whether a source in `dialect` is held to the version that it names, if it names one.
pub fn is_version_honoured(dialect: &Dialect) -> bool {
    let Some(version) = dialect.version.as_deref() else { return true };
    match dialect.language {
        Language::C | Language::Cpp | Language::Rust => true,
        Language::Python | Language::PyPy => version == "3",
        Language::Java => jvm::can_compile_for(version),
        Language::Go | Language::JavaScript | Language::Kotlin => false,
    }
}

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
