//! Asking a problem's lab, which runs as a process of its own.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail, ensure, Context, Result};
use lab_kit::protocol::{Request, REPLY_MARK};
use serde::de::DeserializeOwned;

use crate::interrupt::{self, TICK};
use crate::workspace::{Problem, Workspace};
use crate::{cargo, ui};

const PATIENCE: Duration = Duration::from_secs(30);

/// The solver's own words for an input that is not legal.
#[derive(Debug)]
pub struct Refused(pub String);

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refused {}

/// Starts as many processes as there are threads asking at once.
pub struct Lab {
    name: String,
    executable: PathBuf,
    idle: Mutex<Vec<Server>>,
}

impl Lab {
    /// `None` if the problem has no lab.
    pub fn build(workspace: &Workspace, problem: &Problem) -> Result<Option<Self>> {
        let Some(name) = problem.lab_binary() else { return Ok(None) };
        let build = cargo::build(
            workspace,
            ["--package", &problem.name, "--features", "lab", "--bin", &name],
        )?;
        let executable = build
            .binary(problem, &name)
            .map_err(|errors| anyhow!("{name} does not compile:\n{errors}"))?;
        Ok(Some(Self { name, executable, idle: Mutex::default() }))
    }

    /// An illegal input is the error [`Refused`].
    pub fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        let idle = self.idle().pop();
        let mut server = idle.map_or_else(|| Server::start(&self.executable), Ok)?;
        let line = server
            .exchange(request)
            .with_context(|| format!("the reference in {} failed", self.name))?;
        self.idle().push(server);
        let reply: Result<T, String> = serde_json::from_str(&line[REPLY_MARK.len()..])?;
        Ok(reply.map_err(Refused)?)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Server {
    child: Child,
    stdin: ChildStdin,
    replies: Receiver<String>,
    stderr: File,
}

impl Server {
    fn start(executable: &Path) -> Result<Self> {
        let stderr = tempfile::tempfile()?;
        let mut command = Command::new(executable);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr.try_clone()?);
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", ui::path(executable)))?;
        let stdin = child.stdin.take().context("no stdin")?;
        let lines = BufReader::new(child.stdout.take().context("no stdout")?).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let reply = |mut line: String| Some(line.split_off(line.find(REPLY_MARK)?));
            lines.map_while(Result::ok).filter_map(reply).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, stdin, replies, stderr })
    }

    fn exchange(&mut self, request: &Request) -> Result<String> {
        // If this fails the process has died, and its stderr says more than the error would.
        let _ = self.stdin.write_all((serde_json::to_string(request)? + "\n").as_bytes());
        let start = Instant::now();
        loop {
            match self.replies.recv_timeout(TICK) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {
                    interrupt::check()?;
                    ensure!(start.elapsed() < PATIENCE, "no answer within {PATIENCE:?}");
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.child.wait()?;
                    self.stderr.rewind()?;
                    bail!("{status}\n{}", io::read_to_string(&self.stderr)?.trim());
                }
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
