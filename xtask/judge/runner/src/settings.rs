//! How to make a program of a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::{Dialect, Language, Limits, Site};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Instead of the one that the file's extension stands for.
    pub dialect: Option<Dialect>,
    /// For the compiler, or else the interpreter.
    pub flags: Vec<String>,
    pub style: Style,
    /// Before the language's allowance.
    pub limits: Limits,
    /// Whether slower languages get BOJ's extra time and memory.
    pub has_allowances: bool,
    pub site: Option<&'static Site>,
    /// Whether the time of `limits` is the problem's own, and so overrules the site's.
    pub is_time_stated: bool,
    /// Exactly this time instead.
    pub time: Option<Duration>,
    /// What a Rust file may use besides std.
    pub libraries: Vec<Library>,
    pub cache: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Program,
    /// A driver calls its `solution`.
    Function,
    /// A program that, in Python, draws its random numbers through a driver.
    Generator,
}

/// A compiled Rust library.
#[derive(Clone, Debug)]
pub struct Library {
    pub name: String,
    pub file: PathBuf,
}

impl Settings {
    pub fn new(limits: Limits, cache: PathBuf) -> Self {
        Self {
            dialect: None,
            flags: Vec::new(),
            style: Style::Program,
            limits,
            has_allowances: true,
            site: None,
            is_time_stated: true,
            time: None,
            libraries: Vec::new(),
            cache,
        }
    }

    /// For a generator, a validator or a checker. Real inputs reach tens of MB.
    pub fn for_tools(&self) -> Self {
        let limits = Limits { output_bytes: 256 << 20, ..Limits::TOOL };
        Self { limits, time: Some(Duration::from_secs(20)), site: None, ..self.clone() }
    }

    pub fn language_of(&self, path: &Path) -> Option<Language> {
        match &self.dialect {
            Some(dialect) => Some(dialect.language),
            None => Language::of_file(path),
        }
    }

    /// With the language's allowance.
    pub fn limits_for(&self, language: Option<Language>) -> Limits {
        let usual = match language {
            Some(language) if self.has_allowances => language.allowing(self.limits),
            _ => self.limits,
        };
        let of_site = match self.site {
            Some(site) if !self.is_time_stated => site.usual_time(language),
            _ => None,
        };
        Limits { time: self.time.or(of_site).unwrap_or(usual.time), ..usual }
    }

    /// Such as `14` for C++14. One that was asked for overrules the site's.
    pub(crate) fn version(&self, language: Language) -> Option<&str> {
        let asked = self.dialect.as_ref().and_then(|dialect| dialect.version.as_deref());
        asked.or_else(|| self.site?.version_of(language))
    }
}
