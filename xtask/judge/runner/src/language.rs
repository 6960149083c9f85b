//! The languages that a source file may be in.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use support::{say, Message};

use crate::platform::PYTHON_NAMES;
use crate::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Go,
    Java,
    JavaScript,
    Kotlin,
    PyPy,
    Python,
    Rust,
}

struct LanguageRow {
    language: Language,
    /// What users and testcase.ac call it, without a version.
    names: &'static [&'static str],
    extensions: &'static [&'static str],
    /// BOJ's allowance: a factor and extra seconds, a factor and extra MiB.
    time: (u32, u64),
    memory: (u64, u64),
}

#[rustfmt::skip]
const TABLE: [LanguageRow; 9] = [
    LanguageRow { language: Language::Rust, names: &["rust"], extensions: &["rs"], time: (1, 0), memory: (1, 16) },
    LanguageRow { language: Language::C, names: &["c"], extensions: &["c"], time: (1, 0), memory: (1, 0) },
    LanguageRow { language: Language::Cpp, names: &["cpp", "c++"], extensions: &["cpp", "cc", "cxx"], time: (1, 0), memory: (1, 0) },
    LanguageRow { language: Language::Python, names: &["python", "py"], extensions: &["py"], time: (3, 2), memory: (2, 32) },
    LanguageRow { language: Language::PyPy, names: &["pypy"], extensions: &[], time: (3, 2), memory: (2, 128) },
    LanguageRow { language: Language::Java, names: &["java"], extensions: &["java"], time: (2, 1), memory: (2, 16) },
    LanguageRow { language: Language::Kotlin, names: &["kotlin"], extensions: &["kt"], time: (2, 1), memory: (2, 16) },
    LanguageRow { language: Language::JavaScript, names: &["node", "nodejs", "javascript"], extensions: &["js", "cjs"], time: (3, 2), memory: (2, 0) },
    LanguageRow { language: Language::Go, names: &["go", "golang"], extensions: &["go"], time: (1, 2), memory: (1, 512) },
];

/// A language, with the version that a name such as `cpp14` asks for.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub language: Language,
    pub version: Option<String>,
}

impl std::str::FromStr for Dialect {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.to_ascii_lowercase();
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let version = Some(text[name.len()..].to_owned()).filter(|version| !version.is_empty());
        let row = TABLE.iter().find(|row| row.names.contains(&name));
        match row {
            Some(row) => Ok(Self { language: row.language, version }),
            None => Err(say::expected_one_of(TABLE.iter().map(|row| row.names[0]).join(", "))),
        }
    }
}

impl std::fmt::Display for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.language.name(), self.version.as_deref().unwrap_or(""))
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.language)
    }

    /// As `--language` takes it.
    pub fn name(self) -> &'static str {
        self.row().names[0]
    }

    /// What its compiler or interpreter may be called, the likeliest first.
    pub(crate) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Go => &["go"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Kotlin => &["kotlinc", "kotlinc-jvm"],
            Self::PyPy => &["pypy3", "pypy"],
            Self::Python => PYTHON_NAMES,
            Self::Rust => &["rustc"],
        }
    }

    /// On this system.
    pub fn how_to_install(self) -> Message {
        let (what, site) = match self {
            Self::C | Self::Cpp if cfg!(windows) => ("GCC (MinGW-w64)", "https://www.msys2.org"),
            Self::C | Self::Cpp if cfg!(target_os = "macos") => {
                return say::install_with("Clang", "xcode-select --install")
            }
            Self::C | Self::Cpp => return say::install_with("GCC or Clang", "apt install g++"),
            Self::Go => ("Go", "https://go.dev/dl"),
            Self::Java => ("JDK", "https://adoptium.net"),
            Self::JavaScript => ("Node.js", "https://nodejs.org"),
            Self::Kotlin => ("Kotlin", "https://kotlinlang.org/docs/command-line.html"),
            Self::PyPy => ("PyPy", "https://pypy.org"),
            Self::Python => ("Python 3", "https://www.python.org/downloads"),
            Self::Rust => ("Rust", "https://rustup.rs"),
        };
        say::install_from(what, site)
    }

    /// Whether a file runs from its first line, with no `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Self::JavaScript | Self::PyPy | Self::Python)
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        TABLE.iter().find(|row| row.extensions.contains(&&*extension)).map(|row| row.language)
    }

    /// The language that a command runs, if it is a well-known interpreter.
    pub fn of_interpreter(program: &Path) -> Option<Self> {
        let language = program.file_stem()?.to_str()?.parse::<Dialect>().ok()?.language;
        (!language.is_native()).then_some(language)
    }

    /// `.rs, .c, .cpp` and so on.
    pub fn extensions() -> String {
        TABLE.iter().filter_map(|row| Some(format!(".{}", row.extensions.first()?))).join(", ")
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Go | Self::Rust)
    }

    /// `limits` with the extra time and memory that judges give this language.
    pub fn allowing(self, limits: Limits) -> Limits {
        let LanguageRow { time, memory, .. } = self.row();
        let memory_bytes = limits.memory_bytes * memory.0 + (memory.1 << 20);
        Limits {
            time: limits.time * time.0 + Duration::from_secs(time.1),
            memory_bytes: memory_bytes.max(self.least_memory_bytes()),
            ..limits
        }
    }

    /// Roughly how many times as long as C++ it takes over the same loops.
    pub fn slowness(self) -> u32 {
        match self {
            Self::C | Self::Cpp | Self::Go | Self::Rust => 1,
            Self::Java | Self::Kotlin | Self::JavaScript => 3,
            Self::PyPy => 5,
            Self::Python => 30,
        }
    }

    /// These runtimes take some 40 MiB before a program starts, so a lower limit would fail them all.
    fn least_memory_bytes(self) -> u64 {
        match self {
            Self::Java | Self::Kotlin | Self::JavaScript => 128 << 20,
            _ => 0,
        }
    }

    fn row(self) -> &'static LanguageRow {
        TABLE.iter().find(|row| row.language == self).expect("every language has a row")
    }
}
