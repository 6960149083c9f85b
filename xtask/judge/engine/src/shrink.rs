//! Making a failing input as simple as it gets while it keeps its verdict.
//!
//! Cutting one input down can get stuck where cutting another does not. So small inputs are also
//! generated afresh, before the cutting and after it.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use runner::Mode;
use support::progress::Task;
use support::{parallel, say};

use crate::attempt::FailingCase;
use crate::budget::{batches, Budget};
use crate::sources::Candidate;
use crate::{Attempt, Case, Generator, Grader, Running, Sources, Tried, Verdict, Vote};

const MAX_RUNS: usize = 2000;
/// Of runs that go over a limit, each of which takes long.
const MAX_SLOW_RUNS: usize = 12;
const PATIENT_RUNS: usize = 4;
const BRISK_TIMEOUT: Duration = Duration::from_millis(100);
/// Of the inputs that are run, and again of the small ones that are generated.
const BYTES: usize = 32 << 20;
const BACKSTOP: Duration = Duration::from_secs(30);
/// After so many passes in a row, an input counts as cut down.
const MAX_RUNS_WITHOUT_GAIN: usize = 400;
const BATCH: usize = 32;
const FRESH_STARTS: usize = 3;
/// So short an input is cut down sooner than others are generated.
const TINY_BYTES: usize = 16;
const SMALL_INPUTS_BEFORE: Range<usize> = 0..200;
const SMALL_INPUTS_AFTER: Range<usize> = 200..800;

#[derive(Default)]
pub struct Shrunk {
    pub runs: usize,
    pub has_timed_out: bool,
    pub tried: Vec<Tried>,
}

impl Shrunk {
    pub fn add(&mut self, more: Self) {
        self.runs += more.runs;
        self.has_timed_out |= more.has_timed_out;
        self.tried.extend(more.tried);
    }
}

/// Improves `best` in place, so that an error such as Ctrl-C loses nothing.
/// The result has yet to be confirmed in a fresh process.
pub fn smallest(
    sources: &Sources,
    grader: Grader,
    running: &Running,
    seed: u64,
    best: &mut FailingCase,
) -> Result<Shrunk> {
    let limit = grader.program.limits.time;
    let (mode, timeout) = match best.attempt.verdict {
        // Whatever is still running by then is likely to be the same endless loop.
        Verdict::TimeLimit => (Mode::Warm, Duration::from_millis(150).max(limit / 25)),
        Verdict::MemoryLimit | Verdict::OutputLimit => (Mode::Fresh, limit),
        _ => (Mode::Warm, Duration::from_millis(400).max(4 * best.attempt.run.time)),
    };
    let votes = sources.second_opinion.on(&best.case, &best.attempt, grader)?;
    let mut descent = Descent {
        is_disputed: Vote::are_split(&votes),
        sources,
        grader,
        running,
        mode,
        timeout: timeout.min(limit),
        budget: Budget::new(BYTES, BACKSTOP),
        generated_bytes: 0,
        slow_runs: 0,
        tried: HashSet::from([text::fingerprint(best.case.input.as_bytes())]),
        short_runs: Vec::new(),
        task: Task::start(say::shrinking()),
        best,
    };
    descent.run(seed)?;
    Ok(Shrunk {
        runs: descent.runs(),
        has_timed_out: descent.budget.has_timed_out(),
        tried: descent.short_runs,
    })
}

struct Descent<'a> {
    sources: &'a Sources,
    grader: Grader<'a>,
    running: &'a Running,
    /// The trusted solutions disagree on the input that failed first.
    is_disputed: bool,
    mode: Mode,
    /// For one run.
    timeout: Duration,
    budget: Budget,
    generated_bytes: usize,
    slow_runs: usize,
    tried: HashSet<String>,
    short_runs: Vec<Tried>,
    task: Task,
    best: &'a mut FailingCase,
}

/// A simpler input that fails alike.
struct Gain {
    /// Of its candidate.
    place: usize,
    found: FailingCase,
}

impl Descent<'_> {
    fn run(&mut self, seed: u64) -> Result<()> {
        // A real failure is worth more than a smaller one that we invented.
        let invents = self.sources.generator().and_then(Generator::basis).is_some();
        if invents && self.best.case.origin.basis().is_none() {
            return self.descend(self.best.clone());
        }
        for start in self.starts(seed)? {
            self.descend(start)?;
        }
        let mut small = self.small_inputs(seed, SMALL_INPUTS_AFTER)?;
        while let Some(start) = self.take_failure(&mut small, &self.best.case.clone())? {
            self.descend(start)?;
        }
        Ok(())
    }

    /// The failures to cut down.
    fn starts(&mut self, seed: u64) -> Result<Vec<FailingCase>> {
        let first = self.best.clone();
        if first.case.weight <= TINY_BYTES && !self.has_cheap_inputs() {
            return Ok(vec![first]);
        }
        let mut small = self.small_inputs(seed, SMALL_INPUTS_BEFORE)?;
        let mut starts = Vec::new();
        while starts.len() < FRESH_STARTS {
            let Some(start) = self.take_failure(&mut small, &first.case)? else { break };
            starts.push(start);
        }
        // The first failure may be the only one that cuts down well, or too large to be worth it.
        if starts.len() < FRESH_STARTS || first.case.weight <= 4 * starts[0].case.weight {
            starts.insert(starts.len().min(1), first);
        }
        Ok(starts)
    }

    fn has_cheap_inputs(&self) -> bool {
        self.sources.generator().is_some_and(Generator::is_cheap)
    }

    fn runs(&self) -> usize {
        self.tried.len() - 1
    }

    fn is_over(&self) -> bool {
        let slow_runs = if self.best.attempt.verdict.is_over_limit() {
            MAX_SLOW_RUNS
        } else {
            3 * MAX_SLOW_RUNS
        };
        self.runs() >= MAX_RUNS || self.slow_runs >= slow_runs || self.budget.is_spent()
    }

    /// The lightest first.
    fn small_inputs(&mut self, seed: u64, indices: Range<usize>) -> Result<Vec<Case>> {
        let mut drafts = Vec::new();
        let mut seen = HashSet::new();
        for batch in batches(indices) {
            if self.generated_bytes > BYTES || self.is_over() {
                break;
            }
            let generate = |nth| self.sources.small_input(seed, batch.start + nth);
            let more = parallel::try_until(batch.len(), generate, |_| self.budget.is_late())?;
            let mut has_news = false;
            for draft in more.into_iter().flatten() {
                self.generated_bytes += draft.input.len();
                has_news |=
                    draft.rank() < self.best.case.rank() && seen.insert(draft.input.clone());
                drafts.push(draft);
            }
            if !has_news && batch.len() >= BATCH && !self.has_cheap_inputs() {
                break;
            }
        }
        drafts.sort_by(|a, b| a.rank().cmp(&b.rank()));
        drafts.dedup_by(|a, b| a.input == b.input);
        Ok(drafts)
    }

    /// Uses up `drafts` through the first that is simpler than `bound` and fails.
    fn take_failure(
        &mut self,
        drafts: &mut Vec<Case>,
        bound: &Case,
    ) -> Result<Option<FailingCase>> {
        let candidates = drafts
            .iter()
            .cloned()
            .enumerate()
            .map(|(place, draft)| Ok(Candidate::ready(place, draft)));
        let gain = self.first_gain(candidates, bound, MAX_RUNS)?;
        drafts.drain(..gain.as_ref().map_or(drafts.len(), |gain| gain.place + 1));
        Ok(gain.map(|gain| gain.found))
    }

    /// Takes simpler inputs that fail alike until there is none.
    fn descend(&mut self, start: FailingCase) -> Result<()> {
        let mut case = start.case;
        let mut skip = 0;
        while !self.is_over() {
            let gain =
                self.first_gain(self.sources.simpler(&case, skip), &case, MAX_RUNS_WITHOUT_GAIN)?;
            match gain {
                Some(Gain { place, found }) => {
                    // After a small gain, the bolder cuts that just failed would fail again.
                    let is_leap = found.case.weight * 4 <= case.weight * 3;
                    skip = if is_leap { 0 } else { place };
                    case = found.case;
                }
                None if skip > 0 => skip = 0,
                None => break,
            }
        }
        Ok(())
    }

    /// The first of `candidates` that is new, simpler than `bound` and gets the verdict.
    fn first_gain<'c>(
        &mut self,
        mut candidates: impl Iterator<Item = Result<Candidate<'c>>>,
        bound: &Case,
        max_runs: usize,
    ) -> Result<Option<Gain>> {
        let last_run = self.runs() + max_runs;
        // Bytes are counted between batches.
        let size = (BYTES / 8 / bound.bytes().max(1)).clamp(2, BATCH);
        loop {
            let batch: Vec<Candidate> = candidates.by_ref().take(size).try_collect()?;
            if batch.is_empty() || self.runs() > last_run || self.is_over() {
                return Ok(None);
            }
            if let Some(gain) = self.try_batch(&batch, bound)? {
                return Ok(Some(gain));
            }
        }
    }

    fn try_batch(&mut self, batch: &[Candidate], bound: &Case) -> Result<Option<Gain>> {
        let verdict = self.best.attempt.verdict;
        let is_last = |ran: &Option<FailingCase>| {
            ran.as_ref().is_some_and(|ran| ran.attempt.verdict == verdict) || self.budget.is_late()
        };
        let results =
            parallel::try_until(batch.len(), |index| self.try_one(&batch[index], bound), is_last)?;

        let mut gain = None;
        for (candidate, ran) in batch.iter().zip(results) {
            let Some(found) = ran else { continue };
            self.tried.insert(text::fingerprint(found.case.input.as_bytes()));
            self.budget.spend(found.case.bytes());
            self.short_runs.extend(Tried::if_short(&found.case, &found.attempt));
            self.count_if_slow(&found.attempt);
            if found.attempt.verdict == verdict {
                if found.case.rank() < self.best.case.rank() {
                    *self.best = found.clone();
                }
                gain = Some(Gain { place: candidate.place, found });
            }
        }
        self.task.detail(say::shrinking_progress(self.runs(), self.best.case.input.len()));
        Ok(gain)
    }

    fn count_if_slow(&mut self, attempt: &Attempt) {
        if attempt.verdict.is_over_limit() || attempt.run.time > self.timeout / 3 && self.is_timed()
        {
            self.slow_runs += 1;
        }
        // The program has an endless loop too, which is not worth waiting for each time.
        if self.slow_runs >= PATIENT_RUNS && self.best.attempt.verdict.has_answer() {
            self.timeout = self.timeout.min(BRISK_TIMEOUT.max(4 * self.best.attempt.run.time));
        }
    }

    fn is_timed(&self) -> bool {
        self.best.attempt.verdict == Verdict::TimeLimit
    }

    /// `None` if the candidate is not worth a run.
    fn try_one(&self, candidate: &Candidate, bound: &Case) -> Result<Option<FailingCase>> {
        let Some(draft) = (candidate.make)()? else { return Ok(None) };
        if draft.rank() >= bound.rank()
            || self.tried.contains(&text::fingerprint(draft.input.as_bytes()))
        {
            return Ok(None);
        }
        let Some(case) = self.sources.accept(draft)? else { return Ok(None) };
        if case.answer.is_none() && self.best.attempt.verdict == Verdict::WrongAnswer {
            return Ok(None);
        }
        let attempt =
            self.running.during(&case, || self.grader.within(self.timeout, &case, self.mode))?;
        // Or shrinking would end where it is the trusted solution that is wrong.
        if !self.is_disputed && attempt.verdict == Verdict::WrongAnswer {
            let votes = self.sources.second_opinion.on(&case, &attempt, self.grader)?;
            if Vote::are_split(&votes) {
                return Ok(None);
            }
        }
        Ok(Some(FailingCase { case, attempt }))
    }
}
