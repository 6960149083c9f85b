//! Running a program through a problem's cases, up to a failure that is small and stands.

#[cfg(all(test, unix))]
mod tests;

use std::fmt;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use runner::{Mode, Run};
use support::progress::Task;
use support::{parallel, say, Message};

use crate::attempt::FailingCase;
use crate::budget::{batches, Budget};
use crate::case_files::CaseFile;
use crate::recheck::{Recheck, Rechecker};
use crate::sources::Made;
use crate::tally::Receipt;
use crate::{
    evidence, stored_case, Attempt, Basis, Case, Extreme, Failure, Generator, Grader, Origin,
    Running, SetAside, Sources, Tally, Tried, Verdict,
};

/// So many of the slowest warm runs are repeated fresh, for their time and memory.
const REMEASURED: usize = 3;
/// Python's sets are tried in so many orders. Each costs the start of an interpreter.
const HASH_SEEDS: usize = 8;
/// For generated inputs and their answers together.
const BYTES: usize = 256 << 20;
/// A slow program gets fewer inputs, rather than keep its author waiting.
const BACKSTOP: Duration = Duration::from_secs(8);
const BACKSTOP_FOR_EXTREMES: Duration = Duration::from_secs(6);
/// For reading the sizes of the inputs that have run, the longest first.
const BACKSTOP_FOR_SIZES: Duration = Duration::from_secs(2);
/// So many stored cases run fresh. The bulk of a thousand need not.
const FRESH_FILES: usize = 16;

pub struct Search<'a> {
    pub grader: Grader<'a>,
    pub sources: &'a Sources,
    pub files: &'a [CaseFile],
    pub seed: u64,
    /// How many inputs to generate.
    pub count: usize,
    /// Fewer will do, if they are huge or slow.
    pub has_budget: bool,
    /// Is asked about a case that has failed.
    pub may_shrink: &'a (dyn Fn(&Case) -> bool + Sync),
    pub running: &'a Running,
    /// Is told of a case that has failed, before it is shrunk and confirmed.
    pub on_failure: &'a (dyn Fn(Verdict, &Message) + Sync),
}

pub struct SearchResult {
    pub tally: Tally,
    pub failure: Option<Failure>,
}

/// The error that none of so many generated inputs was of any use.
#[derive(Debug)]
pub struct AllDropped(usize);

impl fmt::Display for AllDropped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        say::all_dropped(self.0).fmt(f)
    }
}

/// What is kept of one case.
struct Record {
    index: usize,
    name: Message,
    receipt: Receipt,
    run: Run,
    failure: Option<Box<FailingCase>>,
    tried: Option<Tried>,
}

/// The state of a search.
#[derive(Default)]
struct Progress {
    tally: Tally,
    /// The time and index of each case that passed warm.
    warm: Vec<(Duration, usize)>,
    /// The length and index of each stored or generated case.
    lengths: Vec<(usize, usize)>,
    passed: Vec<Tried>,
}

impl Search<'_> {
    pub fn run(&self) -> Result<SearchResult> {
        let generated = self.sources.length(self.count)?;
        let mut progress = Progress::default();
        let mut failure = self.run_all(generated, &mut progress)?;
        for &(_, index) in progress.warm.iter().k_largest(REMEASURED) {
            if failure.is_some() {
                break;
            }
            if let Some(record) = self.record(index, generated, Mode::Fresh)? {
                failure = self.look_at(record, &mut progress.tally)?;
            }
        }
        if failure.is_none() && progress.tally.generated == 0 && progress.tally.dropped > 0 {
            let count = progress.tally.dropped;
            self.sources.fault_of_first_guess(self.seed, generated).context(AllDropped(count))?;
            bail!(AllDropped(count));
        }
        if failure.is_none() && self.count > 0 {
            failure = self.run_extremes(&mut progress)?;
        }
        if failure.is_none() && self.count > 0 && self.sources.knows_limits() {
            self.measure_sizes(generated, &mut progress)?;
        }
        ensure!(progress.tally.cases() > 0, say::nothing_to_judge_on());
        if let Some(failure) = &mut failure {
            failure.tried.append(&mut progress.passed);
        }
        Ok(SearchResult { tally: progress.tally, failure })
    }

    /// The stored cases, and as many generated ones as `time` allows.
    pub fn cases(&self, count: usize, time: Duration) -> Result<Vec<Case>> {
        let generated = self.sources.length(count)?;
        let mut budget = Budget::new(BYTES / 4, time);
        let mut cases = Vec::new();
        for batch in batches(0..self.files.len() + generated) {
            if batch.start > self.files.len() && budget.is_spent() {
                break;
            }
            let more = parallel::try_until(
                batch.len(),
                |nth| self.case(batch.start + nth, generated),
                |_| false,
            )?;
            for case in more.into_iter().flatten() {
                budget.spend(case.bytes());
                cases.push(case);
            }
        }
        Ok(cases)
    }

    fn run_all(&self, generated: usize, progress: &mut Progress) -> Result<Option<Failure>> {
        let stored = self.files.len();
        let total = stored + generated;
        let mut budget = Budget::unlimited();
        let mut task = Task::with_steps(say::judging(), total);
        for mut batch in batches(0..stored).chain(batches(stored..total)) {
            if batch.start == stored {
                budget = self.budget(BACKSTOP);
            }
            while !batch.is_empty() {
                if batch.start > stored && budget.is_spent() {
                    progress.tally.warnings.push(cut_short(
                        &budget,
                        batch.start - stored,
                        generated,
                    ));
                    return Ok(None);
                }
                let work = |nth| {
                    self.record(batch.start + nth, generated, Mode::Warm).inspect(|_| task.step())
                };
                for record in parallel::try_until(batch.len(), work, |record| {
                    has_failed(record) || budget.is_late()
                })? {
                    batch.start += 1;
                    let Some(record) = record else {
                        progress.tally.dropped += usize::from(batch.start > stored);
                        continue;
                    };
                    budget.spend(record.receipt.bytes);
                    if record.failure.is_some() {
                        task = Task::start(say::looking_closer());
                    }
                    if let Some(failure) = self.take(record, progress)? {
                        return Ok(Some(failure));
                    }
                }
            }
        }
        Ok(None)
    }

    fn budget(&self, backstop: Duration) -> Budget {
        if self.has_budget {
            Budget::new(BYTES, backstop)
        } else {
            Budget::unlimited()
        }
    }

    fn run_extremes(&self, progress: &mut Progress) -> Result<Option<Failure>> {
        let mut task = Task::start(say::trying_the_largest_inputs());
        let count = self.sources.extreme_count()?;
        let budget = self.budget(BACKSTOP_FOR_EXTREMES);
        let mut done = 0;
        while done < count {
            if budget.is_late() {
                progress.tally.warnings.push(say::extremes_timed_out(done, count));
                break;
            }
            let records = parallel::try_until(
                count - done,
                |nth| self.extreme(done + nth),
                |made| {
                    matches!(made, Made::Ready(record) if record.failure.is_some())
                        || budget.is_late()
                },
            )?;
            done += records.len();
            for made in records {
                let record = match made {
                    Made::Ready(record) => record,
                    Made::Dropped(dropped) => {
                        progress.tally.dropped_extremes.push(dropped);
                        continue;
                    }
                    Made::Nothing => continue,
                };
                if record.failure.is_some() {
                    task = Task::start(say::looking_closer());
                }
                if let Some(failure) = self.take(record, progress)? {
                    return Ok(Some(failure));
                }
            }
        }
        drop(task);
        Ok(None)
    }

    /// Where the extreme inputs have missed a limit, another input may have come closer.
    fn measure_sizes(&self, generated: usize, progress: &mut Progress) -> Result<()> {
        let budget = self.budget(BACKSTOP_FOR_SIZES);
        for &(_, index) in progress.lengths.iter().sorted().rev() {
            if progress.tally.has_reached_every_limit() || budget.is_late() {
                break;
            }
            let input = match index.checked_sub(self.files.len()) {
                Some(nth) => self.sources.regenerate(self.seed, generated, nth)?,
                None => self.case(index, generated)?.map(|case| case.input),
            };
            let Some(input) = input else { continue };
            for size in self.sources.sizes_in(&input)? {
                progress.tally.reach(&size);
            }
        }
        Ok(())
    }

    fn extreme(&self, index: usize) -> Result<Made<Record>> {
        let case = match self.sources.make_extreme(index, i64::MAX)? {
            Made::Ready(case) => case,
            Made::Dropped(dropped) => return Ok(Made::Dropped(dropped)),
            Made::Nothing => return Ok(Made::Nothing),
        };
        let Origin::Extreme(Extreme { name, .. }) = case.origin.clone() else {
            return Ok(Made::Nothing);
        };
        let attempt =
            self.grader.with_hash_seed(self.hash_seed(index)).attempt(&case, Mode::Fresh)?;
        Ok(Made::Ready(Record::new(index, name, case, attempt)))
    }

    /// `None` if there turns out to be no such case.
    fn record(&self, index: usize, generated: usize, mode: Mode) -> Result<Option<Record>> {
        let Some(case) = self.case(index, generated).with_context(|| self.name(index))? else {
            return Ok(None);
        };
        let grader = self.grader.with_hash_seed(self.hash_seed(index));
        let may_be_warm = match case.origin {
            Origin::Lab | Origin::Generator { .. } | Origin::Format(_) => index > 0,
            Origin::AnswerFile | Origin::InputFile => index >= FRESH_FILES,
            _ => false,
        };
        let attempt = self.running.during(&case, || {
            if mode == Mode::Warm && may_be_warm {
                grader.quickly(&case)
            } else {
                grader.attempt(&case, Mode::Fresh)
            }
        });
        let attempt = attempt.with_context(|| self.name(index))?;
        Ok(Some(Record::new(index, self.name(index), case, attempt)))
    }

    fn case(&self, index: usize, generated: usize) -> Result<Option<Case>> {
        match self.files.get(index) {
            Some(file) => stored_case(file, self.sources, self.grader.rules),
            None => self.sources.generate(self.seed, generated, index - self.files.len()),
        }
    }

    /// Never 0, which would turn Python's randomising off.
    fn hash_seed(&self, index: usize) -> u32 {
        let first = fastrand::Rng::with_seed(self.seed).u32(1..1 << 30);
        first + (index % HASH_SEEDS) as u32
    }

    fn name(&self, index: usize) -> Message {
        match self.files.get(index) {
            Some(file) => file.name.clone(),
            None if self.sources.generator().and_then(Generator::basis) == Some(Basis::Samples) => {
                say::guessed_input(index - self.files.len() + 1)
            }
            None => say::generated_input(index - self.files.len() + 1),
        }
    }

    fn take(&self, record: Record, progress: &mut Progress) -> Result<Option<Failure>> {
        if let Some(found) = &record.failure {
            if let Some(reason) = evidence::objection(self.sources, self.grader, self.files, found)?
            {
                progress.tally.set_aside.push(SetAside { case: found.case.clone(), reason });
                return Ok(None);
            }
        }
        progress.tally.count(record.receipt.clone());
        progress.passed.extend(record.tried.clone().filter(Tried::passed));
        match record.receipt.extreme() {
            Some(extreme) => progress.tally.time(extreme, record.run.time),
            None => progress.lengths.push((record.receipt.bytes, record.index)),
        }
        if record.failure.is_none() && record.run.was_warm() {
            progress.warm.push((record.run.time, record.index));
            return Ok(None);
        }
        self.look_at(record, &mut progress.tally)
    }

    /// Takes the figures of a fresh run, and looks into it if it failed.
    fn look_at(&self, record: Record, tally: &mut Tally) -> Result<Option<Failure>> {
        let name = record.name;
        let Some(found) = record.failure else {
            tally.measure(&record.run, name);
            return Ok(None);
        };
        let first_verdict = found.attempt.verdict;
        let Self { grader, sources, files, seed, running, may_shrink, on_failure, .. } = *self;
        let rechecker = Rechecker { grader, sources, files, seed, running, may_shrink, on_failure };
        // A time-out that did not stand leaves no figures behind.
        match rechecker.look_closer(name.clone(), *found)? {
            Recheck::Passed(attempt) => {
                tally.measure(&attempt.run, name);
                Ok(None)
            }
            Recheck::Failed(failure) => {
                let has_stood = failure.attempt.verdict == first_verdict;
                tally.measure(if has_stood { &record.run } else { &failure.attempt.run }, name);
                Ok(Some(*failure))
            }
        }
    }
}

impl Record {
    fn new(index: usize, name: Message, case: Case, attempt: Attempt) -> Self {
        Self {
            index,
            name,
            receipt: Receipt::of(&case),
            run: attempt.run.clone(),
            tried: Tried::if_short(&case, &attempt),
            failure: (!attempt.passed()).then(|| Box::new(FailingCase { case, attempt })),
        }
    }
}

fn has_failed(record: &Option<Record>) -> bool {
    record.as_ref().is_some_and(|record| record.failure.is_some())
}

fn cut_short(budget: &Budget, ran: usize, asked: usize) -> Message {
    if budget.has_timed_out() {
        say::search_timed_out(ran, asked)
    } else {
        say::inputs_too_large(ran, asked)
    }
}
