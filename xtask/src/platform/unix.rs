//! Linux, macOS and their kin. One thread serves all of a program's pipes, because a thread for
//! each would cost about as much as running a small solution.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use rustix::event::{poll, PollFd, PollFlags};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::Wait4;

use super::{family, Event, Memory};

pub const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
pub const PYTHON_NAMES: [&str; 2] = ["python3", "python"];
/// Linker options that give a C or C++ program what it has on a judge.
pub const LINK_OPTIONS: &[&str] = &["-lm"];

/// A program in a process group of its own, with all three pipes.
pub struct Running<'a> {
    child: Child,
    id: Pid,
    unwritten: &'a [u8],
    /// Until the program has exited.
    truce: Option<family::Truce>,
    /// How long to sleep when the pipes have closed and only the exit is left to wait for.
    nap: Duration,
}

impl<'a> Running<'a> {
    pub fn start(command: &mut Command, input: &'a [u8]) -> io::Result<Self> {
        family::adopt_orphans();
        let truce = Some(family::truce());
        let child = command.process_group(0).spawn()?;
        let (id, nap) = (Pid::from_child(&child), Duration::from_micros(20));
        let running = Self { child, id, unwritten: input, truce, nap };
        if let Some(stdin) = &running.child.stdin {
            rustix::io::ioctl_fionbio(stdin, true)?;
        }
        Ok(running)
    }

    pub fn next_event(&mut self, timeout: Duration) -> io::Result<Event> {
        self.feed();
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if !self.has_exited() && process::waitid(WaitId::Pid(self.id), only_look)?.is_some() {
            return self.reap();
        }

        let Child { stdin, stdout, stderr, .. } = &mut self.child;
        let (out, err) = (stdout.as_ref().map(AsFd::as_fd), stderr.as_ref().map(AsFd::as_fd));
        if out.is_none() && err.is_none() {
            if self.has_exited() {
                return Ok(Event::Finished);
            }
            thread::sleep(self.nap);
            self.nap = timeout.min(2 * self.nap);
            return Ok(Event::Nothing);
        }
        let readable =
            [out, err].into_iter().flatten().map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let mut pipes: Vec<PollFd> =
            readable.chain(stdin.iter().map(|fd| PollFd::new(fd, PollFlags::OUT))).collect();
        match poll(&mut pipes, timeout.try_into().ok().as_ref()) {
            Err(error) if error != Errno::INTR => return Err(error.into()),
            _ => {}
        }
        let mut is_ready = pipes.iter().map(|pipe| !pipe.revents().is_empty());
        let [out, err] = [out, err].map(|fd| fd.is_some() && is_ready.next() == Some(true));
        Ok(match (out, err) {
            (true, _) => Event::Stdout(read_some(stdout)),
            (_, true) => Event::Stderr(read_some(stderr)),
            _ => Event::Nothing,
        })
    }

    /// Kills the program and all that it started.
    pub fn kill(&self) {
        let _ = process::kill_process_group(self.id, Signal::KILL);
    }

    pub fn resident_memory(&self) -> u64 {
        family::resident_memory(self.id)
    }

    fn has_exited(&self) -> bool {
        self.truce.is_none()
    }

    /// A program need not read its input, so a closed pipe is no error.
    fn feed(&mut self) {
        let Some(stdin) = &mut self.child.stdin else { return };
        match stdin.write(self.unwritten) {
            Ok(count) if count < self.unwritten.len() => self.unwritten = &self.unwritten[count..],
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            _ => self.child.stdin = None,
        }
    }

    fn reap(&mut self) -> io::Result<Event> {
        // First, while its id cannot yet have gone to another process.
        self.kill();
        let usage = self.child.wait4()?;
        while let Ok(Some(_)) = process::waitpgid(self.id, WaitOptions::empty()) {}
        self.truce = None;

        // The kernel's counters lag a little, so a figure just above ours proves nothing.
        let peak = usage.rusage.maxrss;
        let is_own = family::own_peak_memory().is_some_and(|ours| peak > ours + (2 << 20));
        Ok(Event::Exited(
            usage.status,
            if is_own { Memory::Exactly(peak) } else { Memory::AtMost(peak) },
        ))
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        if !self.has_exited() {
            self.kill();
        }
    }
}

/// Closes the pipe at its end.
fn read_some(pipe: &mut Option<impl Read>) -> Vec<u8> {
    let mut buffer = [0; 16 << 10];
    let count = pipe.as_mut().and_then(|pipe| pipe.read(&mut buffer).ok()).unwrap_or(0);
    pipe.take_if(|_| count == 0);
    buffer[..count].to_vec()
}

/// `word` as a shell needs it.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}
