//! Descendants and what they use, as Linux tells of them in `/proc`.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::process::{self, Pid};

use super::{Memory, Usage};

/// What `/proc/PID/stat` says of a process. The `procfs` crate would add a twentieth to the time of
/// a first `verify`, for these three fields.
struct Stat {
    wants_a_core: bool,
    group: u64,
    /// Its own CPU time, and that of the children that it has waited for.
    ticks: u64,
}

/// From here on, a process that loses its parent becomes our child, and so stays within reach.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The children of our first thread, which is where orphans go.
pub fn own_children() -> Vec<Pid> {
    let us = process::getpid();
    pids(&fs::read_to_string(format!("/proc/{us}/task/{us}/children")).unwrap_or_default())
}

/// As cargo is, or a shell's `>(tee log)`.
pub fn is_in_our_group(id: Pid) -> bool {
    group(id) == group(process::getpid())
}

/// `getpgid` is no help: it panics on a group that was made outside our container.
fn group(id: Pid) -> Option<u64> {
    Some(stat(id)?.group)
}

pub fn usage(id: Pid) -> Usage {
    let Some(stat) = stat(id) else { return Usage::default() };
    let mut total = Usage {
        cpu: Duration::from_millis(stat.ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: peak_so_far(id).unwrap_or(0),
        wants_a_core: stat.wants_a_core,
    };
    for child in children(id).into_iter().map(usage) {
        total.cpu += child.cpu;
        total.memory = total.memory.max(child.memory);
        total.wants_a_core |= child.wants_a_core;
    }
    total
}

/// A child's peak starts at ours. The counters lag a little, so one just above proves nothing.
pub fn peak(reported: u64) -> Memory {
    // Ours only ever rises, so it need not be read again for a program that is below it.
    static OURS: AtomicU64 = AtomicU64::new(0);
    let is_above_ours = || reported > OURS.load(Ordering::Relaxed).saturating_add(2 << 20);
    if is_above_ours() {
        OURS.store(peak_so_far(process::getpid()).unwrap_or(u64::MAX), Ordering::Relaxed);
    }
    if is_above_ours() {
        Memory::exactly(reported)
    } else {
        Memory { at_least: 0, at_most: reported }
    }
}

/// Unlike the peak that `wait4` reports, this one starts afresh with the program.
fn peak_so_far(id: Pid) -> Option<u64> {
    let status = read(id, "status")?;
    let field = |name: &str| status.lines().find_map(|line| line.strip_prefix(name));
    let peak = field("VmHWM:").or_else(|| field("VmRSS:"))?;
    let kib: u64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kib << 10)
}

fn children(id: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    pids(&lists.collect::<String>())
}

fn pids(list: &str) -> Vec<Pid> {
    list.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
}

fn stat(id: Pid) -> Option<Stat> {
    let text = read(id, "stat")?;
    // The second field is the process's name in brackets, which may hold spaces and brackets too.
    let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
    // The numbers are those of proc_pid_stat(5), in which the first of `fields` is 3.
    let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
    Some(Stat {
        wants_a_core: ["R", "D"].contains(fields.first()?),
        group: number(5)?,
        ticks: number(14)? + number(15)? + number(16)? + number(17)?,
    })
}

/// These files hold the first 15 bytes of a process's name, which may end inside a character.
fn read(id: Pid, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_was_freed_between_two_looks_counts() {
        const SPIKE: usize = 200 << 20;
        drop(std::hint::black_box(vec![1_u8; SPIKE]));
        // The counters lag a little.
        assert!(usage(process::getpid()).memory > SPIKE as u64 * 9 / 10);
    }
}
