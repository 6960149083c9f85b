//! Windows, where a program and all that it starts live in a Job Object.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;
use win32job::{ExtendedLimitInfo, Job};

use super::{Exit, Memory, Usage};

pub const LIBRARY_PATH: &str = "PATH";
/// `python` is that of an active venv or conda environment, which `py` may pass over.
pub const PYTHON_NAMES: &[&str] = &["python", "py", "python3"];

/// Keeps the console's Ctrl-C from the program, so that it never looks like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// Measuring takes a snapshot of every process of the system, so a long run is measured seldom.
const MAX_USAGE_AGE: Duration = Duration::from_millis(100);

/// A program runs for an instant before it joins its own job. Whatever it starts by then is still
/// in this one, and so ends when we do.
pub fn prepare() {
    if let Ok(job) = deadly_job() {
        let _ = job.assign_current_process();
        job.into_handle();
    }
}

/// Closing it kills its processes, also when we are killed ourselves.
fn deadly_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

pub struct Running {
    pub child: Child,
    job: Option<Job>,
    started: Instant,
    /// With the time at which it was measured.
    last_usage: Cell<(Usage, Instant)>,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = deadly_job()?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A program that has ended already cannot join, and need not.
        if let (Err(error), None) =
            (job.assign_process(child.as_raw_handle() as isize), child.try_wait()?)
        {
            child.kill()?;
            return Err(error.into());
        }
        let started = Instant::now();
        let last_usage = Cell::new((Usage::default(), started));
        Ok(Self { child, job: Some(job), started, last_usage })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn usage(&self) -> Usage {
        let (mut usage, measured) = self.last_usage.get();
        if measured.elapsed() >= MAX_USAGE_AGE.min(self.started.elapsed() / 3) {
            usage = self.measure();
            self.last_usage.set((usage, Instant::now()));
        }
        usage
    }

    fn measure(&self) -> Usage {
        let members = self.job.iter().flat_map(Job::query_process_id_list).flatten();
        let ids: Vec<Pid> = members.map(Pid::from).collect();
        let (mut system, wanted) =
            (System::new(), ProcessRefreshKind::nothing().with_cpu().with_memory());
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), false, wanted);
        let processes = || ids.iter().filter_map(|&id| system.process(id));
        Usage {
            cpu: Duration::from_millis(processes().map(|p| p.accumulated_cpu_time()).sum()),
            memory: processes().map(|process| process.memory()).max().unwrap_or(0),
            wants_a_core: false,
        }
    }

    /// Kills whatever of the job is left.
    pub fn finish(&mut self) -> io::Result<Exit> {
        self.job = None;
        let wait4::ResUse { status, rusage } = self.child.wait4()?;
        Ok(Exit {
            status,
            cpu: rusage.utime + rusage.stime,
            memory: Memory::exactly(rusage.maxrss),
        })
    }
}

pub fn has_strays() -> bool {
    false
}

pub fn kill_strays() {}

/// `word` as PowerShell needs it.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', "''"))
}
