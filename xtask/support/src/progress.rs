//! The one way by which work in progress reaches the terminal.

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

pub enum Event {
    Started { task: usize, title: String, steps: Option<usize> },
    Stepped { task: usize },
    Detail { task: usize, text: String },
    Ended { task: usize },
}

static LISTENER: OnceLock<fn(Event)> = OnceLock::new();

pub fn listen(listener: fn(Event)) {
    let _ = LISTENER.set(listener);
}

fn send(event: Event) {
    if let Some(listener) = LISTENER.get() {
        listener(event);
    }
}

/// Work that goes on until this is dropped.
pub struct Task(usize);

impl Task {
    pub fn start(title: impl Display) -> Self {
        Self::announce(title.to_string(), None)
    }

    pub fn with_steps(title: impl Display, steps: usize) -> Self {
        Self::announce(title.to_string(), Some(steps))
    }

    fn announce(title: String, steps: Option<usize>) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let task = COUNT.fetch_add(1, Ordering::Relaxed);
        send(Event::Started { task, title, steps });
        Self(task)
    }

    pub fn step(&self) {
        send(Event::Stepped { task: self.0 });
    }

    pub fn detail(&self, text: impl Display) {
        send(Event::Detail { task: self.0, text: text.to_string() });
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        send(Event::Ended { task: self.0 });
    }
}
