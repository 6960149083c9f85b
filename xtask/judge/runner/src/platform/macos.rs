//! macOS, where only the program's own process is watched and no orphan can be adopted.

use std::time::Duration;

use rustix::process::Pid;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::{Memory, Usage};

pub fn adopt_orphans() {}

pub fn own_children() -> Vec<Pid> {
    Vec::new()
}

pub fn is_in_our_group(_: Pid) -> bool {
    true
}

pub fn usage(id: Pid) -> Usage {
    let id = sysinfo::Pid::from_u32(id.as_raw_nonzero().get().unsigned_abs());
    let (mut system, wanted) =
        (System::new(), ProcessRefreshKind::nothing().with_cpu().with_memory());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    system.process(id).map_or_else(Usage::default, |process| Usage {
        cpu: Duration::from_millis(process.accumulated_cpu_time()),
        memory: process.memory(),
        wants_a_core: false,
    })
}

pub fn peak(reported: u64) -> Memory {
    Memory::exactly(reported)
}
