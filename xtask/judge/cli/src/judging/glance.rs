//! What only `practice` is told: an endless loop before its verdict, and how many samples pass.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use engine::case_files::Input;
use engine::{stored_case, Verdict};
use itertools::Itertools;
use runner::Mode;
use support::{interrupt, parallel};

use super::{Judging, News};
use crate::report::SampleCount;

/// A run that has taken this long is looked into.
const SUSPICIOUS: Duration = Duration::from_millis(300);
/// For each sample, once the verdict is known.
const PATIENCE: Duration = Duration::from_millis(500);
/// More than this are a judge's test data, and would take long to count.
const MAX_SAMPLES: usize = 32;

impl Judging<'_> {
    pub(super) fn looking_out_for_loops<T>(&self, search: impl FnOnce() -> T) -> T {
        if !self.wishes.is_practice {
            return search();
        }
        let (searching, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(interrupt::TICK) == Err(RecvTimeoutError::Timeout) {
                    if self.look_at_the_slowest() {
                        return;
                    }
                }
            });
            let result = search();
            drop(searching);
            result
        })
    }

    /// Returns whether there was a slow run to look at.
    fn look_at_the_slowest(&self) -> bool {
        let Some(slow) = self.search.running.longer_than(SUSPICIOUS) else { return false };
        if let Some(stuck) = explain::endless_loop(&self.search, slow) {
            let is_function = self.ready.program.is_function();
            (self.wishes.tell)(News::Stuck { stuck: &stuck, is_function });
        }
        true
    }

    pub(super) fn count_samples(&self, verdict: Verdict) -> Result<Option<SampleCount>> {
        let files = self.problem.files.iter();
        let samples =
            files.filter(|file| !matches!(file.input, Input::Earlier { .. })).collect_vec();
        let all = samples.len();
        if !self.wishes.is_practice || !(1..=MAX_SAMPLES).contains(&all) {
            return Ok(None);
        }
        if verdict == Verdict::Accepted {
            return Ok(Some(SampleCount { passed: all, stopped: 0, all }));
        }
        let grader = self.search.grader;
        let verdict_on = |index: usize| {
            let case = stored_case(samples[index], self.search.sources, grader.rules)?;
            let time = grader.program.limits.time.min(PATIENCE);
            let attempt = case.map(|case| grader.within(time, &case, Mode::Warm)).transpose()?;
            Ok(attempt.map(|attempt| attempt.verdict))
        };
        let verdicts = parallel::try_until(all, verdict_on, |_| false)?;
        let count = |wanted| verdicts.iter().filter(|&&own| own == Some(wanted)).count();
        Ok(Some(SampleCount {
            passed: count(Verdict::Accepted),
            stopped: count(Verdict::TimeLimit),
            all,
        }))
    }
}
