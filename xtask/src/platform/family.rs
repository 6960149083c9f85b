//! Descendants and their memory, as Linux tells of them in `/proc`. Elsewhere none is found.

use std::fs;
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Children that we had before we ran any program, such as a shell's `>(tee log)`.
static BYSTANDERS: OnceLock<Vec<Pid>> = OnceLock::new();

/// Shared by running programs, which cannot be told from strays.
static TRUCE: RwLock<()> = RwLock::new(());

/// Holds off [`kill_strays`] for as long as it lives.
pub type Truce = RwLockReadGuard<'static, ()>;

/// From here on, a process that loses its parent becomes our child, and so stays within reach.
pub fn adopt_orphans() {
    BYSTANDERS.get_or_init(|| {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children(process::getpid())
    });
}

pub fn truce() -> Truce {
    TRUCE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until no program runs, then ends whatever programs have left behind.
pub fn kill_strays() {
    let Some(bystanders) = BYSTANDERS.get() else { return };
    let _alone = TRUCE.write().unwrap_or_else(PoisonError::into_inner);
    let us = process::getpid();
    // Cargo and the labs stay in our group.
    let our_group = group(us);
    let is_stray = |id: &Pid| !bystanders.contains(id) && group(*id) != our_group;
    let kill = |&id: &Pid| {
        process::kill_process(id, Signal::KILL).is_ok()
            && process::waitpid(Some(id), WaitOptions::empty()).is_ok()
    };
    // Each round hands us the children of those it ended.
    while children(us).into_iter().filter(is_stray).filter(kill).count() > 0 {}
}

/// The resident bytes of the largest of a process and its descendants.
pub fn resident_memory(id: Pid) -> u64 {
    let own = status_field(id, "VmRSS:").unwrap_or(0);
    children(id).into_iter().map(resident_memory).fold(own, u64::max)
}

pub fn own_peak_memory() -> Option<u64> {
    status_field(process::getpid(), "VmHWM:")
}

/// 0 for a group that was made outside our container, on which rustix's `getpgid` panics.
fn group(id: Pid) -> Option<u32> {
    // `pid (any name) state parent group ...`
    read(id, "stat")?.rsplit_once(')')?.1.split_whitespace().nth(2)?.parse().ok()
}

fn children(id: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
}

fn status_field(id: Pid, name: &str) -> Option<u64> {
    let status = read(id, "status")?;
    let kib: u64 = status.split_once(name)?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}

/// These files hold the first 15 bytes of a process's name, which may end inside a character.
fn read(id: Pid, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
