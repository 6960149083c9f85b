//! Work on all cores, with results that do not depend on how many there are.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;
use itertools::Itertools;

use crate::{interrupt, ui};

/// Does `work` for every item, under a progress bar that says `doing`.
pub fn map<T: Sync, R: Send>(
    doing: &str,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>> {
    let bar = ui::bar(doing, items.len());
    let step = |index: usize| {
        let result = work(&items[index]);
        bar.inc(1);
        result
    };
    let results = until(items.len(), step, |_| false);
    // Work that was interrupted looks failed, and must not be reported as such.
    interrupt::check()?;
    Ok(results)
}

/// The results of `work` for 0, 1, 2 and so on, up to `count` or through the first that `is_last`.
pub fn until<R: Send>(
    count: usize,
    work: impl Fn(usize) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= end.load(Ordering::Relaxed) {
                return done;
            }
            let result = work(index);
            if is_last(&result) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            done.push((index, result));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let done = thread::scope(|scope| {
        let workers = (0..cores.min(count)).map(|_| scope.spawn(worker)).collect_vec();
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| resume_unwind(panic))
        };
        workers.into_iter().flat_map(join).collect_vec()
    });
    let in_order = done.into_iter().sorted_by_key(|&(index, _)| index);
    in_order.take(end.into_inner()).map(|(_, result)| result).collect()
}
