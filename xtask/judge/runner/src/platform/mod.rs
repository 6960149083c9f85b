//! Everything that differs between operating systems.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod family;
#[cfg(all(unix, not(target_os = "linux")))]
#[path = "macos.rs"]
mod family;
#[cfg(unix)]
mod groups;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use crate::Launch;

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

/// How deep a program may recurse. As on a judge, the memory limit comes first.
pub const STACK_BYTES: u64 = 512 << 20;

pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub memory: Memory,
}

/// What a running program and its descendants have used so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// In bytes, of the largest process.
    pub memory: u64,
    /// Known to be on a core or in line for one.
    pub wants_a_core: bool,
}

/// Bounds on the most memory that a program used, in bytes. They differ where the system starts
/// a child's peak at its parent's, which hides anything smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub at_least: u64,
    pub at_most: u64,
}

impl Memory {
    pub fn exactly(bytes: u64) -> Self {
        Self { at_least: bytes, at_most: bytes }
    }

    /// Bounds on the higher of two peaks.
    pub fn or_higher(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.max(other.at_most),
        }
    }
}

/// What to tell the linker for `target`, where the stack is set at link time.
pub fn stack_option(target: &str, bytes: u64) -> Option<String> {
    if target.contains("msvc") {
        Some(format!("/STACK:{bytes}"))
    } else if ["mingw", "windows", "cygwin", "msys"].iter().any(|name| target.contains(name)) {
        Some(format!("--stack,{bytes}"))
    } else {
        target.contains("apple").then(|| format!("-stack_size,{bytes:#x}"))
    }
}

/// Starts `executable` with so small a stack. Only Linux sets that as a program starts.
pub fn with_stack(executable: &Path, bytes: u64) -> Launch {
    if !cfg!(target_os = "linux") {
        return Launch::of(executable);
    }
    let script = format!("ulimit -s {} && exec \"$0\" \"$@\"", bytes >> 10);
    Launch::of("/bin/sh").args(["-c", &script]).arg(executable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_above_an_exact_peak_stays_a_bound() {
        let peak = Memory::exactly(15).or_higher(Memory { at_least: 0, at_most: 40 });
        assert_eq!(peak, Memory { at_least: 15, at_most: 40 });
        assert_eq!(peak.or_higher(Memory::exactly(50)), Memory::exactly(50));
    }

    #[test]
    fn each_linker_gets_its_own_spelling() {
        for (target, option) in [
            ("x86_64-pc-windows-msvc", Some("/STACK:536870912")),
            ("x86_64-pc-windows-gnu", Some("--stack,536870912")),
            ("x86_64-w64-mingw32", Some("--stack,536870912")),
            ("arm64-apple-darwin23.1.0", Some("-stack_size,0x20000000")),
            ("x86_64-linux-gnu", None),
        ] {
            assert_eq!(stack_option(target, STACK_BYTES).as_deref(), option);
        }
    }
}
