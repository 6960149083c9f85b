//! The inputs that a program is at work on, for whoever wants to know before it has finished.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use support::lock;

use crate::Case;

#[derive(Default)]
pub struct Running(Mutex<Vec<(Instant, Case)>>);

impl Running {
    pub(crate) fn during<T>(&self, case: &Case, run: impl FnOnce() -> T) -> T {
        lock(&self.0).push((Instant::now(), case.clone()));
        let result = run();
        lock(&self.0).retain(|(_, other)| !Arc::ptr_eq(&other.input, &case.input));
        result
    }

    /// The one that was started first, if that was over `time` ago.
    pub fn longer_than(&self, time: Duration) -> Option<Case> {
        let running = lock(&self.0);
        let (started, case) = running.first()?;
        (started.elapsed() > time).then(|| case.clone())
    }
}
