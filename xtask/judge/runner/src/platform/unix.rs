//! What Linux and macOS share.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::Wait4;

use super::{family, groups, Exit, Usage, STACK_BYTES};

pub const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
pub const PYTHON_NAMES: &[&str] = &["python3", "python"];

/// The children that are no strays: programs that we run, and those that we were started with.
static ACCOUNTED_FOR: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn accounted_for() -> MutexGuard<'static, Vec<Pid>> {
    support::lock(&ACCOUNTED_FOR)
}

/// Sets up what programs inherit.
pub fn prepare() {
    family::adopt_orphans();
    accounted_for().extend(family::own_children());
    // Without these a judging still works, and ends its programs on Ctrl-C.
    accounted_for().extend(groups::start_watchdog());
    let _ = groups::pass_on_stops();
    let maximum = process::getrlimit(Resource::Stack).maximum;
    // Twice, so that a program is over any usual memory limit before it is out of stack.
    let current = Some(maximum.unwrap_or(u64::MAX).min(2 * STACK_BYTES));
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
}

/// A program in a process group of its own.
pub struct Running {
    pub child: Child,
    id: Pid,
    has_exited: bool,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let child = command.process_group(0).spawn()?;
        let id = Pid::from_child(&child);
        groups::add(id);
        accounted_for().push(id);
        Ok(Self { child, id, has_exited: false })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.id), only_look)?.is_some())
    }

    pub fn usage(&self) -> Usage {
        family::usage(self.id)
    }

    /// Kills whatever of the program and its group is left.
    pub fn finish(&mut self) -> io::Result<Exit> {
        // First, while its id cannot yet have gone to another process.
        let _ = process::kill_process_group(self.id, Signal::KILL);
        let _ = process::kill_process(self.id, Signal::KILL);
        groups::remove(self.id);
        self.has_exited = true;
        let ended = self.child.wait4();
        while let Ok(Some(_)) = process::waitpgid(self.id, WaitOptions::empty()) {}
        accounted_for().retain(|&id| id != self.id);
        let wait4::ResUse { status, rusage } = ended?;
        Ok(Exit { status, cpu: rusage.utime + rusage.stime, memory: family::peak(rusage.maxrss) })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.has_exited {
            let _ = self.finish();
        }
    }
}

fn strays() -> Vec<Pid> {
    let mut children = family::own_children();
    children.retain(|id| !accounted_for().contains(id));
    children.retain(|&id| !family::is_in_our_group(id));
    children
}

/// Whether a program has left a child behind, outside its group.
pub fn has_strays() -> bool {
    !strays().is_empty()
}

/// No program may be starting meanwhile, since it could not be told from a stray.
pub fn kill_strays() {
    let kill = |&id: &Pid| {
        process::kill_process(id, Signal::KILL).is_ok()
            && process::waitpid(Some(id), WaitOptions::empty()).is_ok()
    };
    // Each round hands us the children of those it ended.
    while strays().into_iter().filter(kill).count() > 0 {}
}

/// `word` as a shell needs it.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}
