//! From any source file to runs: languages, drivers, warm runs, limits and platforms.
//!
//! It starts processes, and writes to its build cache and to scratch folders. It knows nothing of
//! problems or of the workspace, and prints nothing.

mod build;
mod clock;
mod compile_error;
mod compile_server;
mod diagnostics;
mod environment;
mod installed;
mod language;
mod languages;
mod launch;
pub mod lexer;
mod platform;
pub mod process;
mod program;
mod request;
pub mod server;
mod settings;
mod site;
mod source;
mod toolchain;
mod trace;
pub mod value;
mod warm;

pub use self::build::{Abilities, Edits};
pub use self::compile_error::CompileError;
pub use self::diagnostics::{Finding, NamedFile, UnsetVariable};
pub use self::environment::supervise;
pub use self::installed::{is_version_honoured, toolchain, Toolchain};
pub use self::language::{Dialect, Language};
pub use self::languages::modules_beside;
pub use self::languages::python::{newer_than as python_newer_than, NewerFeature};
pub use self::languages::rust::stack_flag as rust_stack_flag;
pub use self::launch::Launch;
pub use self::platform::{quoted, Memory};
pub use self::process::{Confine, End, Limits, Run};
pub use self::program::{can_run, is_slow_to_compile, testlib_of, uses_testlib, Build, Program};
pub use self::request::{Change, Edit, Mode, Request};
pub use self::settings::{Library, Settings, Style};
pub use self::site::Site;
pub use self::source::{Source, SourceLine};
pub use self::trace::{Traced, Tracer};

/// What a driver prints before each value that `solution` returns.
pub const RETURN_MARK: &str = "#returned#";
