//! What a program inherits: our own environment, less whatever would make it behave as on no judge.

use std::env;
use std::path::Path;

use crate::{compile_server, platform, process};

/// Each configures an interpreter, a compiler or a runtime. A `*` stands for any ending.
const NOT_INHERITED: &str = "\
    PYTHON* PYPY* PYLAUNCHER* \
    _JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS JAVA_OPTS KOTLIN_OPTS CLASSPATH \
    NODE_* \
    GOFLAGS GODEBUG GOGC GOMEMLIMIT GOOS GOARCH \
    RUST_MIN_STACK ASAN_OPTIONS UBSAN_OPTIONS MALLOC_* GCC_COLORS LANGUAGE \
    FORCE_COLOR CLICOLOR_FORCE GRID_STEPS GRID_JUDGE_EDIT GRID_JUDGE_TRACE*";
/// An interpreter may not start without these.
const INHERITED: [&str; 2] = ["PYTHONHOME", "PYTHON_MANAGER_AUTOMATIC_INSTALL"];

/// Does `work` in a judge's environment, and then ends whatever its programs have left running.
/// Call it before any thread starts.
pub fn supervise<T>(work: impl FnOnce() -> T) -> T {
    prepare();
    let result = work();
    compile_server::stop_all();
    process::kill_strays();
    result
}

fn prepare() {
    for (name, _) in env::vars_os() {
        if !is_inherited(&name.to_string_lossy().to_uppercase()) {
            env::remove_var(name);
        }
    }
    // A backtrace would bury the message of a panic.
    env::set_var("RUST_BACKTRACE", "0");
    // Or asking Windows' `py` for its version would download a Python.
    env::set_var("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    remove_cargos_library_paths();
    platform::prepare();
}

fn is_inherited(name: &str) -> bool {
    let is_listed = NOT_INHERITED.split(' ').any(|listed| match listed.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == listed,
    });
    !is_listed || INHERITED.contains(&name)
}

/// `cargo run` adds these, and every program would search them for its C library.
fn remove_cargos_library_paths() {
    let paths = env::var_os(platform::LIBRARY_PATH).unwrap_or_default();
    match env::join_paths(env::split_paths(&paths).filter(|path| !is_cargos(path))) {
        Ok(own) if !own.is_empty() => env::set_var(platform::LIBRARY_PATH, own),
        _ => env::remove_var(platform::LIBRARY_PATH),
    }
}

fn is_cargos(path: &Path) -> bool {
    let own_folder = env::current_exe().unwrap_or_default().with_file_name("");
    if own_folder.join(".fingerprint").is_dir() && path.starts_with(own_folder) {
        return true;
    }
    // Elsewhere, as under conda, Rust shares this folder with libraries that programs need.
    let is_rustups = env::var_os("RUSTUP_HOME").is_some_and(|home| path.starts_with(home));
    is_rustups && path.join("rustlib").is_dir() || path.iter().any(|part| part == "rustlib")
}
