//! Windows, where memory is not measured and a tree can be killed only while its root lives.

use std::io;
use std::process::{Child, Command, ExitStatus};

use super::Memory;

/// `python3` is often a stub that opens the Store.
pub const PYTHON_NAMES: [&str; 2] = ["py", "python"];

/// Linker options that give a C or C++ program what it has on a judge.
pub const LINK_OPTIONS: &[&str] = &["-Wl,--stack,268435456"];

pub fn spawn_tree(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn kill_tree(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}

pub fn clear_up_after(_id: u32) {}

pub fn kill_daemons() {}

pub fn kill_descendants() {}

pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Memory)> {
    Ok((child.wait()?, Memory::Unknown))
}

pub fn resident_memory(_id: u32) -> u64 {
    0
}

/// `word` as PowerShell needs it.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', "''"))
}
