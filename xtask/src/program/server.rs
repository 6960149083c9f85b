//! A process that stays, and answers a line with a line.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result};

use super::platform::Running;
use super::process;
use crate::interrupt::{self, TICK};

pub struct Server {
    running: Running,
    stdin: ChildStdin,
    replies: Receiver<String>,
    stderr: File,
}

pub enum Reply<Reason> {
    Line(String),
    GaveUp(Reason),
    /// With its exit status and stderr.
    Died(String),
}

impl Server {
    /// Only what follows `mark` on a line of its stdout is a reply.
    pub fn start(command: &mut Command, mark: &'static str) -> Result<Self> {
        let stderr = tempfile::tempfile()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr.try_clone()?);
        let mut running = process::beside_others(|| process::start(command))?;
        let stdin = running.child.stdin.take().context("no stdin")?;
        let lines = BufReader::new(running.child.stdout.take().context("no stdout")?).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let reply = |mut line: String| Some(line.split_off(line.find(mark)? + mark.len()));
            lines.map_while(Result::ok).filter_map(reply).try_for_each(|line| sender.send(line))
        });
        Ok(Self { running, stdin, replies, stderr })
    }

    pub fn send(&mut self, line: &str) {
        // If this fails the process has died, and its stderr says more than the error would.
        let _ = self.stdin.write_all(format!("{line}\n").as_bytes());
    }

    /// Waits until there is a reply, or `give_up` finds a reason to. After anything but a line,
    /// the server is of no more use.
    pub fn receive<R>(&mut self, give_up: impl Fn(&Running) -> Option<R>) -> Result<Reply<R>> {
        loop {
            interrupt::check()?;
            match self.replies.recv_timeout(TICK) {
                Ok(line) => return Ok(Reply::Line(line)),
                Err(RecvTimeoutError::Timeout) => {
                    if let Some(reason) = give_up(&self.running) {
                        return Ok(Reply::GaveUp(reason));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.running.finish()?.status;
                    let stderr = process::start_and_end(&mut self.stderr, 16 << 10)?;
                    return Ok(Reply::Died(format!("{status}\n{}", stderr.trim())));
                }
            }
        }
    }
}
