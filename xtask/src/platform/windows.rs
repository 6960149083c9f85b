//! Windows, where memory is not measured and a tree can be killed only while its root lives.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::{Event, Memory};

pub const LIBRARY_PATH: &str = "PATH";
/// `python3` is often a stub that opens the Store.
pub const PYTHON_NAMES: [&str; 2] = ["py", "python"];
/// Linker options that give a C or C++ program what it has on a judge.
pub const LINK_OPTIONS: &[&str] = &["-Wl,--stack,268435456"];

/// A program with a thread for each pipe. None is joined, as a child may hold its pipe open.
pub struct Running {
    id: u32,
    events: Receiver<io::Result<Event>>,
}

impl Running {
    pub fn start(command: &mut Command, input: &[u8]) -> io::Result<Self> {
        let mut child = command.spawn()?;
        let (sender, events) = mpsc::sync_channel(16);
        let (id, stdin, input) = (child.id(), child.stdin.take(), input.to_vec());
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
        forward(child.stdout.take(), Event::Stdout, sender.clone());
        forward(child.stderr.take(), Event::Stderr, sender.clone());
        let exited = |status: ExitStatus| Event::Exited(status, Memory::Unknown);
        thread::spawn(move || _ = sender.send(child.wait().map(exited)));
        Ok(Self { id, events })
    }

    pub fn next_event(&mut self, timeout: Duration) -> io::Result<Event> {
        self.events.recv_timeout(timeout).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Ok(Event::Nothing),
            RecvTimeoutError::Disconnected => Ok(Event::Finished),
        })
    }

    /// Kills the program and all that it started.
    pub fn kill(&self) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &self.id.to_string()]).output();
    }

    pub fn resident_memory(&self) -> u64 {
        0
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<io::Result<Event>>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(Ok(event(buffer[..count].to_vec()))).is_err() {
                break;
            }
        }
    });
}

pub fn kill_strays() {}

/// `word` as PowerShell needs it.
pub fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', "''"))
}
