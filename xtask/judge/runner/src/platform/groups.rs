//! The process groups of the programs that are running, which stop and end when we do.
//!
//! Each program has a group of its own, so a terminal's signals never reach it.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::thread;

use itertools::Itertools;
use rustix::process::{self, Pid, Signal};
use signal_hook::consts::SIGTSTP;
use signal_hook::iterator::Signals;
use support::lock;

/// No handler of ours runs after a kill. So this script is told the groups whenever they change,
/// and kills them once our end of its pipe is closed.
const WATCHDOG: &str = r#"while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done"#;

static GROUPS: Mutex<Groups> = Mutex::new(Groups { ids: Vec::new(), watchdog: None });

struct Groups {
    ids: Vec<Pid>,
    watchdog: Option<ChildStdin>,
}

/// Returns the process that it starts.
pub fn start_watchdog() -> io::Result<Pid> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", WATCHDOG]).process_group(0);
    let mut child =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    lock(&GROUPS).watchdog = child.stdin.take();
    Ok(Pid::from_child(&child))
}

/// From here on, Ctrl-Z stops the programs too, and `fg` lets them go on.
pub fn pass_on_stops() -> io::Result<()> {
    let mut stops = Signals::new([SIGTSTP])?;
    thread::spawn(move || {
        for stop in stops.forever() {
            let groups = lock(&GROUPS);
            groups.signal(Signal::STOP);
            let _ = signal_hook::low_level::emulate_default_handler(stop);
            groups.signal(Signal::CONT);
        }
    });
    Ok(())
}

pub fn add(id: Pid) {
    let mut groups = lock(&GROUPS);
    groups.ids.push(id);
    groups.tell_the_watchdog();
}

pub fn remove(id: Pid) {
    let mut groups = lock(&GROUPS);
    groups.ids.retain(|&other| other != id);
    groups.tell_the_watchdog();
}

impl Groups {
    fn signal(&self, signal: Signal) {
        for &id in &self.ids {
            let _ = process::kill_process_group(id, signal);
        }
    }

    fn tell_the_watchdog(&mut self) {
        let line = format!("{}\n", self.ids.iter().format(" "));
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.write_all(line.as_bytes());
        }
    }
}
