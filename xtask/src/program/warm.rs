//! Runs that skip an interpreter's start-up.
//!
//! A language's driver stays alive in a folder of its own and says that it is ready. For each
//! line of tab-separated arguments it runs the program afresh, on the files `in`, `out` and `err`
//! in that folder, and replies with the exit status and the peak memory.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use tempfile::TempDir;

use super::launch::Launch;
use super::platform::{Memory, Running};
use super::process::{self, End, Limits, Run};
use super::server::{Reply, Server};

const REPLY_MARK: &str = "#reply#";
const PATIENCE_AT_START: Duration = Duration::from_secs(20);
const MAX_STDERR_BYTES: u64 = 64 << 20;
/// After so many drivers have died, the program runs fresh only.
const LIVES: usize = 3;

/// Starts as many drivers as there are threads asking at once.
pub struct Pool {
    launch: Launch,
    idle: Mutex<Vec<Driver>>,
    deaths: AtomicUsize,
}

struct Driver {
    server: Server,
    folder: TempDir,
}

impl Pool {
    pub fn new(launch: Launch) -> Self {
        Self { launch, idle: Mutex::default(), deaths: AtomicUsize::new(0) }
    }

    pub fn is_open(&self) -> bool {
        self.deaths.load(Ordering::Relaxed) < LIVES
    }

    pub fn close(&self) {
        self.deaths.store(LIVES, Ordering::Relaxed);
        self.idle().clear();
    }

    /// `None` if the program cannot run warm. Time is by the wall clock.
    pub fn run(
        &self,
        home: &Path,
        args: &[String],
        input: &str,
        limits: Limits,
    ) -> Result<Option<Run>> {
        if !self.is_open() || args.iter().any(|arg| arg.contains(['\t', '\n'])) {
            return Ok(None);
        }
        let idle = self.idle().pop();
        let Some(mut driver) = idle.map_or_else(|| self.start(home), |idle| Ok(Some(idle)))? else {
            self.close();
            return Ok(None);
        };
        let [stdin, stdout, stderr] =
            ["in", "out", "err"].map(|name| driver.folder.path().join(name));
        // New files, because some file systems flush one that is cut short and written again.
        for path in [&stdin, &stdout, &stderr] {
            let _ = fs::remove_file(path);
        }
        fs::write(stdin, input)?;
        let create =
            |path| File::options().read(true).write(true).create(true).truncate(true).open(path);
        let (mut stdout, mut stderr) = (create(stdout)?, create(stderr)?);

        let start = Instant::now();
        let size = |file: &File| file.metadata().map_or(0, |file| file.len());
        let over = |memory: u64| {
            let flood = (size(&stderr) > MAX_STDERR_BYTES).then_some(End::OutOfTime);
            process::exceeded(limits, start.elapsed(), memory, size(&stdout)).or(flood)
        };
        driver.server.send(&args.join("\t"));
        let reply = driver.server.receive(|running: &Running| over(running.usage().memory))?;
        let figures = |line: &str| line.split(' ').flat_map(str::parse::<i64>).collect_tuple();
        let end = match reply {
            Reply::GaveUp(end) => Some(end),
            Reply::Line(line) => figures(&line).map(|(status, peak)| {
                self.idle().push(driver);
                // A fresh process holds more, so being near the limit has to count.
                over(2 * peak.unsigned_abs()).unwrap_or(End::Returned(status as i32))
            }),
            Reply::Died(_) => None,
        };
        let Some(end) = end else {
            self.deaths.fetch_add(1, Ordering::Relaxed);
            return Ok(None);
        };
        Ok(Some(Run {
            end,
            time: start.elapsed(),
            stdout: process::text(&mut stdout, 0, limits.output_bytes)?,
            stderr: process::start_and_end(&mut stderr, limits.stderr_bytes)?,
            memory: Memory::default(),
        }))
    }

    fn start(&self, home: &Path) -> Result<Option<Driver>> {
        let (folder, start) = (TempDir::new()?, Instant::now());
        let mut command = self.launch.command();
        let mut server = Server::start(command.arg(folder.path()).current_dir(home), REPLY_MARK)?;
        let ready = server.receive(|_| (start.elapsed() > PATIENCE_AT_START).then_some(()))?;
        Ok(matches!(ready, Reply::Line(_)).then_some(Driver { server, folder }))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Driver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
