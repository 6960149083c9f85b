//! Work on all cores, with results that do not depend on how many there are.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};

use anyhow::Result;

use crate::progress::Task;
use crate::{interrupt, lock};

/// Does `work` for every item, as a task with this `title`.
pub fn map<T: Sync, R: Send>(
    title: &str,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>> {
    let task = Task::with_steps(title, items.len());
    let step = |index: usize| {
        let result = work(&items[index]);
        task.step();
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
    let done = Mutex::new(Vec::new());
    let end = on_all_cores(count, &|index| {
        let result = work(index);
        let is_last = is_last(&result);
        let mut done = lock(&done);
        if done.len() <= index {
            done.resize_with(index + 1, || None);
        }
        done[index] = Some(result);
        is_last
    });
    let results = std::mem::take(&mut *lock(&done));
    results.into_iter().take(end).flatten().collect()
}

/// As [`until`], for work that may fail. The first error ends it.
pub fn try_until<R: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<R> + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Result<Vec<R>> {
    until(count, work, |result| result.as_ref().map_or(true, &is_last)).into_iter().collect()
}

/// Returns how many indices count: all through the first for which `work` is true.
fn on_all_cores(count: usize, work: &(dyn Fn(usize) -> bool + Sync)) -> usize {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    let worker = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        if index >= end.load(Ordering::Relaxed) {
            return;
        }
        if work(index) {
            end.fetch_min(index + 1, Ordering::Relaxed);
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores.min(count)).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().for_each(join);
    });
    end.into_inner()
}

/// Does two things side by side.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (join(first), second)
    })
}

/// Does `work` on another thread, and waits for it.
pub fn apart<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    both(work, || ()).0
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
