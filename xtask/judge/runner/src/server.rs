//! A process that stays, and answers a line with a line.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use support::interrupt::{self, TICK};

use crate::platform::Running;
use crate::{process, Confine};

pub struct Server {
    running: Running,
    stdin: ChildStdin,
    replies: Receiver<String>,
    stderr: File,
    is_ready: bool,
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
        Self::start_confined(command, mark, None)
    }

    pub(crate) fn start_confined(
        command: &mut Command,
        mark: &'static str,
        confine: Option<Confine>,
    ) -> Result<Self> {
        let stderr = tempfile::tempfile()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr.try_clone()?);
        let mut running = process::beside_others(|| process::start(command, confine))?;
        let stdin = running.child.stdin.take().context("no stdin")?;
        let lines = BufReader::new(running.child.stdout.take().context("no stdout")?).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                let Some((_, reply)) = line.split_once(mark) else { continue };
                if sender.send(reply.to_owned()).is_err() {
                    return;
                }
            }
        });
        Ok(Self { running, stdin, replies, stderr, is_ready: true })
    }

    pub fn send(&mut self, line: &str) {
        // If this fails the process has died, and its stderr says more than the error would.
        let _ = self.stdin.write_all(format!("{line}\n").as_bytes());
    }

    /// Whether it has answered every request so far. If not, it is of no more use.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn receive_within(&mut self, timeout: Duration) -> Result<Reply<()>> {
        let asked = Instant::now();
        self.receive(|_| (asked.elapsed() > timeout).then_some(()))
    }

    /// Waits until there is a reply, or `give_up` finds a reason to.
    pub(crate) fn receive<R>(
        &mut self,
        give_up: impl Fn(&Running) -> Option<R>,
    ) -> Result<Reply<R>> {
        self.is_ready = false;
        loop {
            interrupt::check()?;
            match self.replies.recv_timeout(TICK) {
                Ok(line) => {
                    self.is_ready = true;
                    return Ok(Reply::Line(line));
                }
                Err(RecvTimeoutError::Timeout) => {
                    if let Some(reason) = give_up(&self.running) {
                        return Ok(Reply::GaveUp(reason));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.running.finish()?.status;
                    let stderr =
                        process::start_and_end(&mut self.stderr, 16 << 10, text::from_output)?;
                    return Ok(Reply::Died(format!("{status}\n{}", stderr.trim())));
                }
            }
        }
    }
}
