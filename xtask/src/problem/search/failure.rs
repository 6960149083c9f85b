//! From a case that failed to a failure that is small, and that a fresh process has shown.

use anyhow::{bail, Result};
use lab_kit::samples::trimmed;

use super::Search;
use crate::problem::attempt::{Attempt, Verdict};
use crate::problem::shrink::{self, Found};
use crate::problem::{Case, Origin};
use crate::program::Mode;
use crate::{interrupt, ui};

pub struct Failure {
    /// Of the case that failed first.
    pub case_name: String,
    pub case: Case,
    pub attempt: Attempt,
    pub shrinking: Shrinking,
}

pub enum Shrinking {
    /// In so many runs, which may be none.
    Done(usize),
    /// Before the failure was confirmed.
    Interrupted,
    /// Why nothing stands behind the input or its expected answer.
    Disputed(String),
}

impl Search<'_> {
    /// The inner `Ok` is an attempt that passed after all.
    pub(super) fn look_into(
        &self,
        name: String,
        mut found: Found,
    ) -> Result<Result<Attempt, Box<Failure>>> {
        let is_time_out = found.attempt.verdict == Verdict::TimeLimit;
        if self.announces {
            let what = if is_time_out {
                "over the time limit".into()
            } else {
                found.attempt.verdict.to_string()
            };
            ui::note(format!("{what} on {name}; looking closer"));
        }
        let shrinking = match self.settle(&mut found) {
            // A time-out that was not confirmed is no verdict.
            Err(_) if interrupt::check().is_err() && !is_time_out => Shrinking::Interrupted,
            settled => settled?,
        };
        match found.attempt.verdict {
            Verdict::Accepted => Ok(Ok(found.attempt)),
            other if is_time_out && other != Verdict::TimeLimit => self.look_into(name, found),
            _ => {
                let Found { case, attempt } = found;
                Ok(Err(Box::new(Failure { case_name: name, case, attempt, shrinking })))
            }
        }
    }

    /// Checks, shrinks and confirms. Ctrl-C may end any step, so `best` is kept up to date.
    fn settle(&self, best: &mut Found) -> Result<Shrinking> {
        let (verdict, doubt) = (best.attempt.verdict, self.doubt(&best.case)?);
        let mut runs = 0;
        // Twice, if warm runs led to an input that a fresh one gets right.
        while doubt.is_none() {
            let first = best.clone();
            runs += shrink::smallest(self.oracle, self.examiner, self.seed, best)?;
            interrupt::check()?;
            if best.case.input == first.case.input {
                break;
            }
            *best = self.again(best.case.clone(), verdict)?;
            if best.attempt.verdict == verdict {
                return Ok(Shrinking::Done(runs));
            }
            *best = first;
            if verdict == Verdict::TimeLimit || !self.examiner.program.runs_warm() {
                break;
            }
            self.examiner.program.stop_running_warm();
        }

        let is_answer_in_doubt =
            best.case.origin != Origin::File && self.oracle.trusted().is_some();
        if verdict == Verdict::TimeLimit || is_answer_in_doubt {
            let second = self.again(best.case.clone(), verdict)?;
            if verdict == Verdict::TimeLimit || second.attempt.expected != best.attempt.expected {
                *best = second;
            }
        }
        Ok(doubt.map_or(Shrinking::Done(runs), Shrinking::Disputed))
    }

    /// With nothing warm, the trusted solution included.
    fn again(&self, mut case: Case, verdict: Verdict) -> Result<Found> {
        if case.origin != Origin::File {
            case.answer =
                self.oracle.solve(&case.input)?.map_or(case.answer, |solved| solved.answer);
        }
        let mode = if verdict == Verdict::TimeLimit { Mode::Alone } else { Mode::Fresh };
        Ok(Found { attempt: self.examiner.attempt(&case.input, &case.answer, mode)?, case })
    }

    /// A generator that is in the wrong is an error. A file that is in doubt is still the user's.
    fn doubt(&self, case: &Case) -> Result<Option<String>> {
        let spinner = ui::spinner("checking the input");
        let objection = self.oracle.objection(&case.input)?;
        drop(spinner);
        match (&case.origin, objection) {
            (Origin::Generator { name, seed, .. }, Some(objection)) => {
                bail!(
                    "{name}, with the argument {seed}, printed an illegal input: {objection}\n{}",
                    ui::field("input", &case.input)
                )
            }
            (_, Some(objection)) => Ok(Some(objection)),
            (Origin::File, None) if self.oracle.trusted().is_none() => {
                Ok(match self.oracle.solve(&case.input)? {
                    Some(own) if !self.agree(&own, &case.answer)? => Some(format!(
                        "the reference answers {}, so check the answer file",
                        trimmed(&own.answer)
                    )),
                    _ => None,
                })
            }
            _ => Ok(None),
        }
    }
}
