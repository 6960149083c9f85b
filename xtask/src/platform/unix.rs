//! Linux, macOS and their kin. What reads `/proc` finds nothing outside Linux, and does without.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitOptions};
use wait4::Wait4;

use super::Memory;

pub const PYTHON_NAMES: [&str; 2] = ["python3", "python"];

/// Linker options that give a C or C++ program what it has on a judge.
pub const LINK_OPTIONS: &[&str] = &["-lm"];

/// Children that we had before we ran any program, such as a shell's `>(tee log)`.
static BYSTANDERS: OnceLock<Vec<u32>> = OnceLock::new();

/// Starts a program so that [`kill_tree`] reaches all that it starts.
pub fn spawn_tree(command: &mut Command) -> io::Result<Child> {
    BYSTANDERS.get_or_init(|| {
        // Processes that leave the group then become our children when their parent dies.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children(std::process::id())
    });
    command.process_group(0).spawn()
}

pub fn kill_tree(id: u32) {
    if let Some(group) = pid(id) {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
}

/// Ends what a program left behind, once [`wait`] has returned for it.
pub fn clear_up_after(id: u32) {
    kill_tree(id);
    while let Some(Ok(Some(_))) =
        pid(id).map(|group| process::waitpgid(group, WaitOptions::empty()))
    {}
}

/// Ends the orphans that escaped their group by starting a session of their own.
pub fn kill_daemons() {
    kill_children(|child| process::getsid(Some(child)).ok() != process::getsid(None).ok());
}

pub fn kill_descendants() {
    while kill_children(|_| true) > 0 {}
}

fn kill_children(is_doomed: impl Fn(Pid) -> bool) -> usize {
    let Some(bystanders) = BYSTANDERS.get() else { return 0 };
    let ours = children(std::process::id()).into_iter().filter(|id| !bystanders.contains(id));
    let doomed = ours.filter_map(pid).filter(|&id| is_doomed(id));
    let kill = |&child: &Pid| {
        process::kill_process(child, Signal::KILL).is_ok()
            && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
    };
    doomed.filter(kill).count()
}

pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Memory)> {
    // Read after the child has started, so it is no less than what the child inherited.
    let inherited = status_field(std::process::id(), "VmHWM:");
    let usage = child.wait4()?;
    let peak = usage.rusage.maxrss;
    // The kernel's counters lag a little, so a figure just above ours proves nothing.
    let is_own = inherited.is_some_and(|inherited| peak > inherited + (2 << 20));
    Ok((usage.status, if is_own { Memory::Exactly(peak) } else { Memory::AtMost(peak) }))
}

/// The resident bytes of the largest process in a running program.
pub fn resident_memory(id: u32) -> u64 {
    let own = status_field(id, "VmRSS:").unwrap_or(0);
    children(id).into_iter().map(resident_memory).fold(own, u64::max)
}

/// `word` as a shell needs it.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

fn children(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}

fn status_field(id: u32, name: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kib: u64 = status.split_once(name)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}
