//! Running a program that has failed on more inputs, to see what its failures have in common.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use lab_kit::diagnosis::Diagnosis;

use crate::parallel;
use crate::problem::attempt::{Attempt, Verdict};
use crate::problem::search::{Failure, Search};
use crate::problem::{Case, Insight};
use crate::program::Mode;

const INPUTS: usize = 500;
/// While failures are fewer than this, up to three more series are run.
const WANTED_FAILURES: usize = 20;
const TIME: Duration = Duration::from_millis(1200);
/// So many failing inputs are tried in other guises.
const CHANGED: usize = 12;
/// A program that went over a limit cannot be waited for by the dozen, so it gets this long.
pub const MOMENT: Duration = Duration::from_millis(100);

/// One input and what the program made of it.
pub struct Trial {
    pub attempt: Attempt,
    pub facts: Vec<String>,
}

impl Trial {
    /// Whether it was stopped before it could give an answer or crash.
    pub fn was_cut_short(&self) -> bool {
        self.attempt.verdict.is_over_limit()
    }
}

/// A change to the input, and of how many failing inputs it makes a pass.
pub struct Cure {
    pub change: String,
    pub cured: usize,
    pub tried: usize,
}

pub struct Survey<'a> {
    search: &'a Search<'a>,
    failure: &'a Failure,
    /// For one run.
    time: Duration,
}

impl<'a> Survey<'a> {
    /// Warm runs count only if they give the counterexample the answer that a fresh one gave.
    pub fn new(search: &'a Search<'a>, failure: &'a Failure) -> Result<Self> {
        let time = Duration::from_millis(400).max(4 * failure.attempt.run.time);
        let survey = Self { search, failure, time: time.min(search.examiner.program.limits.time) };
        let warm = survey.attempt(&failure.case)?;
        if (warm.verdict, &warm.actual) != (failure.attempt.verdict, &failure.attempt.actual) {
            search.examiner.program.stop_running_warm();
        }
        Ok(survey)
    }

    /// For a counterexample that went over a limit. `None` if it did so within a moment.
    pub fn timed(search: &'a Search<'a>, failure: &'a Failure) -> Option<Self> {
        (failure.attempt.run.time > MOMENT).then_some(Self { search, failure, time: MOMENT })
    }

    fn attempt(&self, case: &Case) -> Result<Attempt> {
        self.search.examiner.within(self.time, &case.input, &case.answer, Mode::Warm)
    }

    fn trial(&self, attempt: Attempt) -> Result<Trial> {
        let facts =
            self.search.oracle.insight().map(|lab| lab.facts(&attempt.input)).transpose()?;
        Ok(Trial { attempt, facts: facts.unwrap_or_default() })
    }

    /// The counterexample first, then distinct generated inputs of every size.
    pub fn trials(&self) -> Result<Vec<Trial>> {
        let is_timed = self.failure.attempt.verdict.is_over_limit();
        let time = if is_timed { 2 * TIME } else { TIME };
        let (oracle, deadline) = (self.search.oracle, Instant::now() + time);
        let (count, mut trials) =
            (oracle.length(INPUTS)?, vec![self.trial(self.failure.attempt.clone())?]);
        for series in 1..=4 {
            let seed = self.search.seed.wrapping_add(series);
            let run = |nth: usize| {
                // In a large game everything happens, so it takes small ones to tell facts apart.
                // A series goes from small to large: stride through it, in case time runs out.
                let case = match nth % 2 {
                    0 => oracle.generate(seed, count, nth * 149 % count).map(Some),
                    _ => oracle
                        .small(seed, nth)
                        .and_then(|draft| draft.map_or(Ok(None), |d| oracle.finish(d))),
                };
                // A fault of the problem on another input takes nothing from this failure.
                case.ok().flatten().map(|case| self.trial(self.attempt(&case)?)).transpose()
            };
            let more =
                parallel::until(count, run, |trial| trial.is_err() || Instant::now() > deadline);
            trials.extend(more.into_iter().flatten_ok().collect::<Result<Vec<_>>>()?);
            if trials.iter().filter(|trial| !trial.attempt.passed()).count() >= WANTED_FAILURES
                || Instant::now() > deadline
            {
                break;
            }
        }
        // These runs have limits of their own, so going over one is no verdict. A timed survey
        // counts it only as having run past a moment.
        let counts =
            |trial: &Trial| !trial.was_cut_short() || is_timed && trial.attempt.run.time > MOMENT;
        Ok(trials
            .into_iter()
            .filter(counts)
            .unique_by(|trial| trial.attempt.input.clone())
            .collect())
    }

    /// The changes that cure the counterexample, each tried on other failures too.
    pub fn cures(&self, lab: &dyn Insight, trials: &[Trial]) -> Result<Vec<Cure>> {
        let mut cures = Vec::new();
        for (change, case) in lab.changes(&self.failure.case.input)? {
            if self.attempt(&case)?.passed() {
                cures.push(Cure { change, cured: 1, tried: 1 });
            }
        }
        let others =
            trials.iter().skip(1).map(|trial| &trial.attempt).filter(|attempt| !attempt.passed());
        let others = others
            .sorted_by_key(|attempt| attempt.input.len())
            .take(if cures.is_empty() { 0 } else { CHANGED - 1 });
        for other in others {
            for (change, case) in lab.changes(&other.input)? {
                if let Some(cure) = cures.iter_mut().find(|cure| cure.change == change) {
                    cure.tried += 1;
                    cure.cured += usize::from(self.attempt(&case)?.passed());
                }
            }
        }
        Ok(cures)
    }

    /// Another answer that the counterexample gets in a fresh process, if there is one.
    pub fn other_answer(&self) -> Result<Option<String>> {
        let Failure { case, attempt, .. } = self.failure;
        let again = |_| self.search.examiner.attempt(&case.input, &case.answer, Mode::Fresh);
        let runs: Vec<Attempt> =
            parallel::until(4, again, Result::is_err).into_iter().try_collect()?;
        let has_answer =
            |run: &Attempt| matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        Ok(runs
            .into_iter()
            .filter(|run| has_answer(run) && has_answer(attempt))
            .map(|run| run.actual)
            .find(|other| *other != attempt.actual))
    }

    pub fn diagnosis(&self, lab: &dyn Insight) -> Result<Option<Diagnosis>> {
        let quiz = lab.quiz(&self.failure.case.input, self.search.seed)?;
        if self.failure.attempt.verdict != Verdict::WrongAnswer
            || !quiz.has_suspect_for(&self.failure.attempt.actual)
        {
            return Ok(None);
        }
        let examiner = self.search.examiner;
        let answer = |index: usize| {
            examiner.attempt(&quiz.cases[index].input, &quiz.cases[index].answer, Mode::Warm)
        };
        let is_slow = |attempt: &Attempt| attempt.verdict == Verdict::TimeLimit;
        let attempts = parallel::until(quiz.cases.len(), answer, |attempt| {
            attempt.as_ref().map_or(true, is_slow)
        });
        let attempts: Vec<Attempt> = attempts.into_iter().try_collect()?;
        let is_whole = !attempts.iter().any(is_slow);
        let given = |attempt: Attempt| {
            matches!(attempt.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                .then_some(attempt.actual)
        };
        Ok(is_whole
            .then(|| quiz.diagnose(&attempts.into_iter().map(given).collect_vec()))
            .flatten())
    }
}
