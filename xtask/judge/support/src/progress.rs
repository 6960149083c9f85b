//! One line on a terminal that says what is being worked on. It is gone when the work is.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::Duration;

use console::Term;

use crate::lock;
use crate::terminal::escaped;

const FRAME: Duration = Duration::from_millis(100);
const SPINNER: [char; 4] = ['|', '/', '-', '\\'];

static STATUS: Mutex<StatusLine> = Mutex::new(StatusLine { tasks: Vec::new(), is_drawn: false });

static IS_SILENT: AtomicBool = AtomicBool::new(false);

struct StatusLine {
    /// The one that started last is shown.
    tasks: Vec<TaskState>,
    is_drawn: bool,
}

struct TaskState {
    id: usize,
    title: String,
    done: usize,
    steps: Option<usize>,
    detail: String,
}

/// Work that goes on until this is dropped.
pub struct Task(usize);

impl Task {
    pub fn start(title: impl Display) -> Self {
        Self::new(title.to_string(), None)
    }

    pub fn with_steps(title: impl Display, steps: usize) -> Self {
        Self::new(title.to_string(), Some(steps))
    }

    fn new(title: String, steps: Option<usize>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        static DRAWING: Once = Once::new();
        DRAWING.call_once(start_drawing);
        let id = COUNT.fetch_add(1, Ordering::Relaxed);
        lock(&STATUS).tasks.push(TaskState { id, title, done: 0, steps, detail: String::new() });
        Self(id)
    }

    pub fn step(&self) {
        self.update(|state| state.done += 1);
    }

    pub fn detail(&self, text: impl Display) {
        self.update(|state| state.detail = text.to_string());
    }

    fn update(&self, change: impl FnOnce(&mut TaskState)) {
        if let Some(state) = lock(&STATUS).tasks.iter_mut().find(|state| state.id == self.0) {
            change(state);
        }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let mut status = lock(&STATUS);
        status.tasks.retain(|state| state.id != self.0);
        status.erase();
    }
}

/// For a command that draws the whole screen, and shows the [`title`] there. Call it before any
/// task starts.
pub fn draw_no_line() {
    IS_SILENT.store(true, Ordering::Relaxed);
}

/// Of the task that started last.
pub fn title() -> Option<String> {
    lock(&STATUS).tasks.last().map(|task| task.title.clone())
}

/// Takes the line off the screen for the time of `print`.
pub(crate) fn hidden<T>(print: impl FnOnce() -> T) -> T {
    let mut status = lock(&STATUS);
    status.erase();
    print()
}

fn start_drawing() {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if is_dumb || IS_SILENT.load(Ordering::Relaxed) || !Term::stderr().is_term() {
        return;
    }
    thread::spawn(|| {
        for spinner in SPINNER.into_iter().cycle() {
            thread::sleep(FRAME);
            lock(&STATUS).draw(spinner);
        }
    });
}

impl StatusLine {
    fn draw(&mut self, spinner: char) {
        let Some(TaskState { title, done, steps, detail, .. }) = self.tasks.last() else { return };
        let line = match steps {
            Some(steps) => format!("{spinner} {title} {done}/{steps}"),
            None => format!("{spinner} {title} {detail}"),
        };
        let line = escaped(&line).replace(['\n', '\t'], " ");
        let screen = Term::stderr();
        // A line that wraps could not be erased.
        let width = usize::from(screen.size().1).saturating_sub(1);
        self.erase();
        self.is_drawn = screen.write_str(&console::truncate_str(&line, width, "")).is_ok();
    }

    fn erase(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            let _ = Term::stderr().clear_line();
        }
    }
}
