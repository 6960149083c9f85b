//! Which version of a language this machine has.

use std::path::PathBuf;

use anyhow::Result;

use crate::languages::{jvm, python};
use crate::toolchain::{ask, find};
use crate::{Dialect, Language, Launch};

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
