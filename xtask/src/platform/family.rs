//! Descendants and their memory, as Linux tells of them in `/proc`. Elsewhere none is found.

use std::fs;
use std::sync::OnceLock;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Children that we had before we ran any program, such as a shell's `>(tee log)`.
static BYSTANDERS: OnceLock<Vec<Pid>> = OnceLock::new();

/// From here on, a process that loses its parent becomes our child, and so stays within reach.
pub fn adopt_orphans() {
    BYSTANDERS.get_or_init(|| {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children(process::getpid())
    });
}

/// Ends the orphans that escaped their process group by starting a session of their own.
pub fn kill_daemons() {
    kill_children(|child| process::getsid(Some(child)).ok() != process::getsid(None).ok());
}

pub fn kill_descendants() {
    while kill_children(|_| true) > 0 {}
}

/// The resident bytes of the largest of a process and its descendants.
pub fn resident_memory(id: Pid) -> u64 {
    let own = status_field(id, "VmRSS:").unwrap_or(0);
    children(id).into_iter().map(resident_memory).fold(own, u64::max)
}

pub fn own_peak_memory() -> Option<u64> {
    status_field(process::getpid(), "VmHWM:")
}

fn kill_children(is_doomed: impl Fn(Pid) -> bool) -> usize {
    let Some(bystanders) = BYSTANDERS.get() else { return 0 };
    let ours = children(process::getpid()).into_iter().filter(|id| !bystanders.contains(id));
    let kill = |&child: &Pid| {
        process::kill_process(child, Signal::KILL).is_ok()
            && process::waitpid(Some(child), WaitOptions::empty()).is_ok()
    };
    ours.filter(|&id| is_doomed(id)).filter(kill).count()
}

fn children(id: Pid) -> Vec<Pid> {
    let threads =
        fs::read_dir(format!("/proc/{}/task", id.as_raw_nonzero())).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
}

fn status_field(id: Pid, name: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", id.as_raw_nonzero())).ok()?;
    let kib: u64 = status.split_once(name)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}
