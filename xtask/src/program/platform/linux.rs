//! Descendants and what they use, as Linux tells of them in `/proc`.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid};

use super::{Memory, Usage};

/// From here on, a process that loses its parent becomes our child, and so stays within reach.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The children of our first thread, which is where orphans go, that are outside our own group.
/// Cargo and a shell's `>(tee log)` are inside it.
pub fn children_in_other_groups() -> Vec<Pid> {
    // `getpgid` is no help: it panics on a group that was made outside our container.
    let group = |id: Pid| stat(id).into_iter().nth(2);
    let us = process::getpid();
    let children = pids(&read(us, &format!("task/{us}/children")).unwrap_or_default());
    children.into_iter().filter(|&id| group(id) != group(us)).collect()
}

pub fn usage(id: Pid) -> Usage {
    let fields = stat(id);
    // Its own user and system time, and those of the children that it has waited for.
    let ticks: u64 = fields.iter().skip(11).take(4).flat_map(|field| field.parse::<u64>()).sum();
    let own = Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        // Unlike the peak that `wait4` reports, this one starts afresh with the program.
        memory: status_field(id, "VmHWM:").or_else(|| status_field(id, "VmRSS:")).unwrap_or(0),
        wants_a_core: fields.first().is_some_and(|state| state == "R" || state == "D"),
    };
    children(id).into_iter().map(usage).fold(own, |sum, child| Usage {
        cpu: sum.cpu + child.cpu,
        memory: sum.memory.max(child.memory),
        wants_a_core: sum.wants_a_core || child.wants_a_core,
    })
}

/// A child's peak starts at ours. The counters lag a little, so one just above proves nothing.
pub fn peak(reported: u64) -> Memory {
    match status_field(process::getpid(), "VmHWM:") {
        Some(ours) if reported > ours + (2 << 20) => Memory::exactly(reported),
        _ => Memory { at_least: 0, at_most: reported },
    }
}

/// The fields after the name: state, parent, group and so on.
fn stat(id: Pid) -> Vec<String> {
    let line = read(id, "stat").unwrap_or_default();
    line.rsplit(')').next().unwrap_or("").split(' ').skip(1).take(15).map(String::from).collect()
}

fn children(id: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    pids(&lists.collect::<String>())
}

fn pids(list: &str) -> Vec<Pid> {
    list.split_whitespace().flat_map(str::parse).filter_map(Pid::from_raw).collect()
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
