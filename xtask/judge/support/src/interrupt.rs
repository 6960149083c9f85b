//! Ctrl-C as an error, so that programs are killed and scratch folders removed on the way out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Once;
use std::time::Duration;

use anyhow::{ensure, Result};

/// How long a wait may go without calling [`check`].
pub const TICK: Duration = Duration::from_millis(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static CANCELLED: AtomicBool = AtomicBool::new(false);

/// From here on, Ctrl-C and requests to terminate only make [`check`] fail.
pub fn catch() {
    static INSTALL: Once = Once::new();
    // Without a handler the signal still ends the process, only less tidily.
    INSTALL.call_once(|| _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)));
}

/// Stops the work in progress as Ctrl-C would, but only until [`resume`] is called.
pub fn cancel() {
    CANCELLED.store(true, Ordering::Relaxed);
}

pub fn resume() {
    CANCELLED.store(false, Ordering::Relaxed);
}

pub fn is_cancelled() -> bool {
    CANCELLED.load(Ordering::Relaxed)
}

/// Whether the user has asked the whole command to end.
pub fn is_final() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn has_happened() -> bool {
    is_final() || is_cancelled()
}

pub fn check() -> Result<()> {
    ensure!(!has_happened(), "interrupted");
    Ok(())
}
