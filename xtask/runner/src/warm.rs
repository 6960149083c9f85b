//! Runs that skip an interpreter's start-up.
//!
//! A language's driver stays alive in a folder of its own and says that it is ready. For each
//! line of tab-separated arguments it runs the program afresh, on the files `in`, `out` and `err`
//! in that folder, and replies with the exit status and the peak memory. It replies `fresh` if the
//! program has reached for something that only a process of its own has.
//!
//! Python's driver also looks for a file `edit`: a time limit in seconds on its first line, and
//! then a text to run in place of the source.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use support::lock;
use tempfile::TempDir;

use crate::process::{self, End, Limits, Run};
use crate::server::{Reply, Server};
use crate::{Launch, Memory, Request};

const REPLY_MARK: &str = "#reply#";
const START_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_STDERR_BYTES: u64 = 64 << 20;
/// After so many drivers have died, the program runs fresh only.
const MAX_DEATHS: usize = 3;

/// Starts as many drivers as there are threads asking at once, for each hash seed.
pub struct Pool {
    launch: Launch,
    idle: Mutex<Vec<Driver>>,
    deaths: AtomicUsize,
}

struct Driver {
    server: Server,
    folder: TempDir,
    hash_seed: u32,
}

enum Response {
    Ran(Run),
    NeedsFresh,
    Died,
}

impl Pool {
    pub fn new(launch: Launch) -> Self {
        Self { launch, idle: Mutex::default(), deaths: AtomicUsize::new(0) }
    }

    pub fn is_open(&self) -> bool {
        self.deaths.load(Ordering::Relaxed) < MAX_DEATHS
    }

    pub fn close(&self) {
        self.deaths.store(MAX_DEATHS, Ordering::Relaxed);
        lock(&self.idle).clear();
    }

    /// `None` if the program cannot run warm. Time is by the wall clock.
    pub fn run(&self, home: &Path, request: Request, edited: Option<&str>) -> Result<Option<Run>> {
        if !self.is_open() || request.args.iter().any(|arg| arg.contains(['\t', '\n'])) {
            return Ok(None);
        }
        let Some(mut driver) = self.driver(home, request.hash_seed)? else {
            self.close();
            return Ok(None);
        };
        match driver.run(request, edited)? {
            Response::Ran(run) => {
                if driver.server.is_ready() {
                    lock(&self.idle).push(driver);
                }
                return Ok(Some(run));
            }
            Response::NeedsFresh => self.close(),
            Response::Died => _ = self.deaths.fetch_add(1, Ordering::Relaxed),
        }
        Ok(None)
    }

    /// An idle one, or else a new one. `None` if it does not start.
    fn driver(&self, home: &Path, hash_seed: u32) -> Result<Option<Driver>> {
        let mut idle = lock(&self.idle);
        if let Some(index) = idle.iter().position(|driver| driver.hash_seed == hash_seed) {
            return Ok(Some(idle.swap_remove(index)));
        }
        drop(idle);

        let folder = TempDir::new()?;
        let mut command = self.launch.with_hash_seed(hash_seed);
        let mut server = Server::start(command.arg(folder.path()).current_dir(home), REPLY_MARK)?;
        Ok(match server.receive_within(START_TIMEOUT)? {
            Reply::Line(_) => Some(Driver { server, folder, hash_seed }),
            Reply::GaveUp(()) | Reply::Died(_) => None,
        })
    }
}

impl Driver {
    fn run(&mut self, request: Request, edited: Option<&str>) -> Result<Response> {
        let limits = request.limits;
        let folder = self.folder.path();
        // New files, because some file systems flush one that is cut short and written again.
        for name in ["in", "out", "err", "edit"] {
            let _ = fs::remove_file(folder.join(name));
        }
        fs::write(folder.join("in"), request.input)?;
        let mut watched = limits;
        if let Some(text) = edited {
            fs::write(folder.join("edit"), format!("{}\n{text}", limits.time.as_secs_f64()))?;
            // It stops itself by its CPU time, which spares us the start of another driver.
            watched.time = 3 * limits.time + Duration::from_millis(500);
        }
        let mut stdout = create(&folder.join("out"))?;
        let mut stderr = create(&folder.join("err"))?;

        let start = Instant::now();
        let exceeded = |memory: u64| limit_exceeded(watched, start, memory, &stdout, &stderr);
        self.server.send(&request.args.join("\t"));
        let end = match self.server.receive(|running| exceeded(running.usage().memory))? {
            Reply::GaveUp(end) => end,
            Reply::Died(_) => return Ok(Response::Died),
            Reply::Line(line) => {
                let Some((Ok(status), Ok(peak))) =
                    line.trim().split_once(' ').map(|(a, b)| (a.parse::<i64>(), b.parse::<u64>()))
                else {
                    return Ok(Response::NeedsFresh);
                };
                // A fresh process holds more, so being near the limit has to count.
                exceeded(2 * peak).unwrap_or(End::Returned(status as i32))
            }
        };
        Ok(Response::Ran(Run {
            end,
            time: start.elapsed(),
            stdout: text::from_output(process::read(&mut stdout, 0, limits.output_bytes)?),
            stderr: process::start_and_end(&mut stderr, limits.stderr_bytes, text::from_output)?,
            memory: Memory::default(),
            has_read_stdin: true,
        }))
    }
}

fn create(path: &Path) -> std::io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(true).open(path)
}

fn limit_exceeded(
    limits: Limits,
    start: Instant,
    memory: u64,
    stdout: &File,
    stderr: &File,
) -> Option<End> {
    let size = |file: &File| file.metadata().map_or(0, |file| file.len());
    if size(stderr) > MAX_STDERR_BYTES {
        return Some(End::OutOfTime);
    }
    limits.exceeded_by(start.elapsed(), memory, size(stdout))
}
