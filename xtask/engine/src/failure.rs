//! From a case that failed to a failure that is small, and that a fresh process has shown.

use std::sync::Arc;

use anyhow::Result;
use messages::{say, Message};
use runner::Mode;
use support::interrupt;
use support::progress::Task;

use crate::compare::Check;
use crate::shrink::{self, Shrunk};
use crate::{Attempt, Case, Grader, Origin, Rejection, Search, Verdict};

pub struct Failure {
    /// Of the case that failed first.
    pub name: Message,
    pub first: Case,
    pub case: Case,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
}

pub enum Shrinking {
    /// In so many runs, which may be none.
    Done {
        runs: usize,
        has_timed_out: bool,
    },
    /// Before the failure was confirmed.
    Interrupted,
    Disputed(Dispute),
}

/// Why nothing stands behind a stored input or its answer file.
pub enum Dispute {
    Illegal(Rejection),
    ReferenceDisagrees { answer: Arc<str> },
}

/// A case with the attempt that failed it.
#[derive(Clone)]
pub(crate) struct FailingCase {
    pub case: Case,
    pub attempt: Attempt,
}

pub(crate) enum Recheck {
    /// It passed after all.
    Passed(Box<Attempt>),
    Failed(Box<Failure>),
}

impl Search<'_> {
    pub(crate) fn look_closer(&self, name: Message, mut found: FailingCase) -> Result<Recheck> {
        let first = found.case.clone();
        let is_timeout = found.attempt.verdict == Verdict::TimeLimit;
        (self.on_failure)(found.attempt.verdict, &name);
        let shrinking = match self.shrink_and_confirm(&mut found) {
            // A time-out that was not confirmed is no verdict.
            Err(_) if interrupt::has_happened() && !is_timeout => Shrinking::Interrupted,
            result => result?,
        };
        let FailingCase { case, attempt } = found;
        if attempt.passed() {
            return Ok(Recheck::Passed(Box::new(attempt)));
        }
        if is_timeout && attempt.verdict != Verdict::TimeLimit {
            return self.look_closer(name, FailingCase { case, attempt });
        }
        Ok(Recheck::Failed(Box::new(Failure { name, first, case, attempt, shrinking })))
    }

    /// Ctrl-C may end any step, so `best` is kept up to date.
    fn shrink_and_confirm(&self, best: &mut FailingCase) -> Result<Shrinking> {
        let grader = self.grader.with_hash_seed(best.attempt.hash_seed);
        let verdict = best.attempt.verdict;
        if let Some(dispute) = self.dispute(&best.case)? {
            self.confirm_unshrunk(grader, best)?;
            return Ok(Shrinking::Disputed(dispute));
        }
        let mut shrunk = Shrunk::default();
        // A real failure is worth more than a smaller one that is only a guess.
        let may_shrink = !self.sources.is_guessing() || self.sources.is_guessed(&best.case);
        // Twice, if warm runs led to an input that a fresh one gets right.
        let attempts = if may_shrink { 2 } else { 0 };
        for _ in 0..attempts {
            let first = best.clone();
            shrunk.add(shrink::smallest(self.sources, grader, self.seed, best)?);
            interrupt::check()?;
            if best.case.input == first.case.input {
                break;
            }
            *best = self.confirm(grader, best.case.clone(), verdict)?;
            if best.attempt.verdict == verdict {
                return Ok(shrunk.into());
            }
            *best = first;
            if verdict == Verdict::TimeLimit || !grader.program.runs_warm() {
                break;
            }
            grader.program.stop_running_warm();
        }
        self.confirm_unshrunk(grader, best)?;
        Ok(shrunk.into())
    }

    /// The run was fresh already. But a time-out must happen twice, and the answer may be that of
    /// a warm run of the trusted solution.
    fn confirm_unshrunk(&self, grader: Grader, best: &mut FailingCase) -> Result<()> {
        let verdict = best.attempt.verdict;
        let was_answered_warm =
            !best.case.origin.is_stored() && self.sources.trusted_name().is_some();
        if verdict == Verdict::TimeLimit {
            *best = self.confirm(grader, best.case.clone(), verdict)?;
        } else if was_answered_warm {
            let case = self.answered_fresh(best.case.clone())?;
            if case.answer != best.case.answer {
                *best = FailingCase { attempt: grader.attempt(&case, Mode::Fresh)?, case };
            }
        }
        Ok(())
    }

    /// With nothing warm, the trusted solution included.
    fn confirm(&self, grader: Grader, case: Case, verdict: Verdict) -> Result<FailingCase> {
        let case = self.answered_fresh(case)?;
        let mode = if verdict == Verdict::TimeLimit { Mode::Alone } else { Mode::Fresh };
        Ok(FailingCase { attempt: grader.attempt(&case, mode)?, case })
    }

    fn answered_fresh(&self, case: Case) -> Result<Case> {
        if case.origin.is_stored() {
            return Ok(case);
        }
        Ok(self.sources.solve(case.input.clone(), case.origin.clone())?.unwrap_or(case))
    }

    /// A generator that is in the wrong is an error. A file that is in dispute is still the user's.
    fn dispute(&self, case: &Case) -> Result<Option<Dispute>> {
        let _task = Task::start(say::checking_the_input());
        if !case.origin.is_stored() {
            self.sources.refuse_if_illegal(&case.input, &case.origin)?;
            return Ok(None);
        }
        if let Some(rejection) = self.sources.validate(&case.input)? {
            return Ok(Some(Dispute::Illegal(rejection)));
        }
        // A trusted solution has been held to the answer file already.
        let lab = self.sources.lab.as_ref().filter(|_| self.sources.trusted_name().is_none());
        let Some(lab) = lab.filter(|_| case.origin == Origin::AnswerFile) else { return Ok(None) };
        let answer = lab.case_of(&case.input)?.answer;
        Ok(match self.grader.rules.check(case, &answer, false)? {
            Check::Right => None,
            Check::Wrong(_) => Some(Dispute::ReferenceDisagrees { answer }),
        })
    }
}

impl From<Shrunk> for Shrinking {
    fn from(Shrunk { runs, has_timed_out }: Shrunk) -> Self {
        Self::Done { runs, has_timed_out }
    }
}
