//! How much work a search may do.
//!
//! It is counted in cases and bytes, so that a seed gives the same result on any machine. The
//! clock is only a backstop, and whoever uses it says so when it has cut something short.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const LARGEST_BATCH: usize = 128;

pub struct Budget {
    bytes_left: usize,
    deadline: Option<Instant>,
    has_timed_out: AtomicBool,
}

impl Budget {
    pub fn new(bytes: usize, backstop: Duration) -> Self {
        let deadline = Some(Instant::now() + backstop);
        Self { bytes_left: bytes, deadline, has_timed_out: AtomicBool::new(false) }
    }

    pub fn unlimited() -> Self {
        Self { bytes_left: usize::MAX, deadline: None, has_timed_out: AtomicBool::new(false) }
    }

    pub fn spend(&mut self, bytes: usize) {
        self.bytes_left = self.bytes_left.saturating_sub(bytes);
    }

    /// Ask only where there is work left, since a yes by the clock is remembered.
    pub fn is_spent(&self) -> bool {
        self.bytes_left == 0 || self.is_late()
    }

    /// As [`is_spent`](Self::is_spent), by the clock alone.
    pub fn is_late(&self) -> bool {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        self.has_timed_out.fetch_or(is_late, Ordering::Relaxed);
        is_late
    }

    /// Whether the clock has cut something short.
    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out.load(Ordering::Relaxed)
    }
}

/// `all` in stretches that grow, so that bytes can be counted between them and in order.
pub fn batches(all: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut next = all.start;
    let mut size = 1;
    std::iter::from_fn(move || {
        size = LARGEST_BATCH.min(2 * size);
        let batch = next..all.end.min(next + size);
        next = batch.end;
        (!batch.is_empty()).then_some(batch)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_cover_every_index_once_and_in_order() {
        assert!(batches(5..1000).flatten().eq(5..1000));
        assert_eq!(batches(5..1000).map(|batch| batch.len()).max(), Some(LARGEST_BATCH));
    }

    #[test]
    fn spent_bytes_are_no_time_out() {
        let mut budget = Budget::new(10, Duration::from_secs(3600));
        budget.spend(9);
        assert!(!budget.is_spent());
        budget.spend(9);
        assert!(budget.is_spent() && !budget.has_timed_out());
    }
}
