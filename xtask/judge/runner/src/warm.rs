//! Runs that skip an interpreter's start-up.
//!
//! A language's driver stays alive in a folder of its own and says that it is ready. A request is a
//! line with tabs: the time limit in seconds, the edit if there is one, and the arguments. The driver
//! runs the program afresh on the file `in`, appends to `out` and `err`, and replies with the exit
//! status. It replies `fresh` if the program has reached for something that only a process of its
//! own has.
//!
//! An edit is the number of a switch, or the word `text` for what the file `edit` holds. After a
//! space comes the number of passes that it may make.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use support::lock;
use tempfile::TempDir;

use crate::process::{self, End, Limits, Run};
use crate::server::{Reply, Server};
use crate::{Change, Edit, Launch, Memory, Request};

const REPLY_MARK: &str = "#reply#";
const START_TIMEOUT: Duration = Duration::from_secs(20);
/// Of one run's stderr, and of all that one driver has written.
const MAX_BYTES: u64 = 64 << 20;
/// After so many in a row, the program runs fresh only.
const MAX_SETBACKS: usize = 4;

/// Starts as many drivers as there are threads asking at once, for each hash seed.
pub struct Pool {
    launch: Launch,
    idle: Mutex<Vec<Driver>>,
    is_closed: AtomicBool,
    setbacks: AtomicUsize,
}

struct Driver {
    server: Server,
    input: File,
    edit: File,
    stdout: Appended,
    stderr: Appended,
    hash_seed: u32,
    /// Last, so that it is removed once nothing has its files open.
    _folder: TempDir,
}

/// A file that each run adds to. Making a new one takes longer than many a run.
struct Appended {
    file: File,
    /// Where the latest run's part begins.
    start: u64,
}

enum Response {
    Ran(Run),
    NeedsFresh,
    Died,
}

impl Pool {
    pub fn new(launch: Launch) -> Self {
        Self { launch, idle: Mutex::default(), is_closed: false.into(), setbacks: 0.into() }
    }

    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        lock(&self.idle).clear();
    }

    /// For a run that came to nothing, as one may on a busy machine.
    pub fn count_setback(&self) {
        if self.setbacks.fetch_add(1, Ordering::Relaxed) + 1 >= MAX_SETBACKS {
            self.close();
        }
    }

    /// `None` if the program cannot run warm. Time is by the wall clock.
    pub fn run(&self, home: &Path, request: Request, edit: Option<Edit>) -> Result<Option<Run>> {
        if !self.is_open() || request.args.iter().any(|arg| arg.contains(['\t', '\n'])) {
            return Ok(None);
        }
        let Some(mut driver) = self.driver(home, request)? else {
            self.close();
            return Ok(None);
        };
        match driver.run(request, edit)? {
            Response::Ran(run) => {
                if run.was_warm() {
                    self.setbacks.store(0, Ordering::Relaxed);
                }
                if driver.is_fit() {
                    lock(&self.idle).push(driver);
                }
                return Ok(Some(run));
            }
            // What an edit does says nothing of the program.
            _ if edit.is_some() => {}
            Response::NeedsFresh => self.close(),
            Response::Died => self.count_setback(),
        }
        Ok(None)
    }

    /// An idle one, or else a new one. `None` if it does not start.
    fn driver(&self, home: &Path, request: Request) -> Result<Option<Driver>> {
        let hash_seed = request.hash_seed;
        let mut idle = lock(&self.idle);
        if let Some(index) = idle.iter().position(|driver| driver.hash_seed == hash_seed) {
            return Ok(Some(idle.swap_remove(index)));
        }
        drop(idle);

        let folder = TempDir::new_in(home)?;
        let [input, edit, stdout, stderr] =
            ["in", "edit", "out", "err"].map(|name| File::create_new(folder.path().join(name)));
        let mut command = self.launch.with_hash_seed(hash_seed);
        command.arg(folder.path()).current_dir(home);
        let mut driver = Driver {
            input: input?,
            edit: edit?,
            stdout: Appended { file: stdout?, start: 0 },
            stderr: Appended { file: stderr?, start: 0 },
            server: Server::start_confined(&mut command, REPLY_MARK, request.limits.confine)?,
            hash_seed,
            _folder: folder,
        };
        let has_started = matches!(driver.server.receive_within(START_TIMEOUT)?, Reply::Line(_));
        Ok(has_started.then_some(driver))
    }
}

impl Driver {
    fn is_fit(&self) -> bool {
        self.server.is_ready() && self.stdout.end() + self.stderr.end() < MAX_BYTES
    }

    /// Returns the edit as a request names it.
    fn load(&mut self, Edit { change, max_passes }: Edit) -> io::Result<String> {
        match change {
            Change::Switch(number) => Ok(format!("{number} {max_passes}")),
            Change::Text(text) => {
                overwrite(&mut self.edit, text)?;
                Ok(format!("text {max_passes}"))
            }
        }
    }

    fn run(&mut self, request: Request, edit: Option<Edit>) -> Result<Response> {
        let limits = request.limits;
        overwrite(&mut self.input, request.input)?;
        self.stdout.start = self.stdout.end();
        self.stderr.start = self.stderr.end();
        let edit_name = edit.map(|edit| self.load(edit)).transpose()?.unwrap_or_default();
        let start = Instant::now();
        let header = [limits.time.as_secs_f64().to_string(), edit_name];
        self.server.send(&header.iter().chain(request.args).join("\t"));
        let outputs = [&self.stdout, &self.stderr];
        let reply = self.server.receive(|running| {
            // A fresh process may hold more, so being near the limit has to count.
            limit_exceeded(limits, start, 3 * running.usage().memory / 2, outputs)
        });
        let end = match reply? {
            Reply::GaveUp(end) => end,
            Reply::Died(_) => return Ok(Response::Died),

            Reply::Line(line) => match line.trim().parse::<i64>() {
                Ok(status) => limit_exceeded(limits, start, 0, outputs)
                    .unwrap_or(End::Returned(status as i32)),
                Err(_) => return Ok(Response::NeedsFresh),
            },
        };
        Ok(Response::Ran(Run {
            end,
            time: start.elapsed(),
            stdout: self.stdout.read(limits.output_bytes)?,
            stderr: self.stderr.read(limits.stderr_bytes)?,
            memory: Memory::default(),
            has_read_stdin: true,
        }))
    }
}

impl Appended {
    fn end(&self) -> u64 {
        self.file.metadata().map_or(self.start, |file| file.len())
    }

    fn added(&self) -> u64 {
        self.end().saturating_sub(self.start)
    }

    fn read(&mut self, most: u64) -> io::Result<String> {
        Ok(text::from_output(process::read(&mut self.file, self.start, most)?))
    }
}

/// It is cut only afterwards, because some file systems flush a file that was emptied.
fn overwrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

fn limit_exceeded(
    limits: Limits,
    start: Instant,
    memory: u64,
    [stdout, stderr]: [&Appended; 2],
) -> Option<End> {
    if stderr.added() > MAX_BYTES {
        return Some(End::OutOfTime);
    }
    limits.exceeded_by(start.elapsed(), memory, stdout.added())
}
