//! From a case that failed to a failure that is small, and that a fresh process has shown.

use anyhow::Result;
use runner::Mode;
use support::progress::Task;
use support::{interrupt, say, Message};

use crate::attempt::FailingCase;
use crate::case_files::CaseFile;
use crate::checker::Check;
use crate::shrink::{self, Shrunk};
use crate::{
    evidence, Attempt, Case, Failure, Grader, Origin, Running, Shrinking, Sources, Verdict,
};

/// Up to this size, an extreme input is cut down like any other.
const CHEAP_TO_CUT_BYTES: usize = 2 << 10;

pub struct Rechecker<'a> {
    pub grader: Grader<'a>,
    pub sources: &'a Sources,
    pub files: &'a [CaseFile],
    pub seed: u64,
    pub running: &'a Running,
    pub may_shrink: &'a (dyn Fn(&Case) -> bool + Sync),
    pub on_failure: &'a (dyn Fn(Verdict, &Message) + Sync),
}

pub enum Recheck {
    /// It passed after all.
    Passed(Box<Attempt>),
    Failed(Box<Failure>),
}

impl Rechecker<'_> {
    pub fn look_closer(&self, name: Message, mut found: FailingCase) -> Result<Recheck> {
        let is_timeout = found.attempt.verdict == Verdict::TimeLimit;
        (self.on_failure)(found.attempt.verdict, &name);
        // Ctrl-C here leaves the larger one.
        if let Ok(Some(smaller)) = self.smaller_extreme(&found) {
            found = smaller;
        }
        let mut name = match &found.case.origin {
            Origin::Extreme(extreme) => extreme.name.clone(),
            _ => name,
        };
        let first = found.case.clone();
        let mut shrunk = Shrunk::default();
        let shrinking = match self.shrink_and_confirm(&mut found, &mut shrunk) {
            // A time-out that was not confirmed is no verdict.
            Err(_) if interrupt::has_happened() && !is_timeout => Shrinking::Interrupted,
            result => result?,
        };
        if found.attempt.passed() {
            return Ok(Recheck::Passed(Box::new(found.attempt)));
        }
        if is_timeout && found.attempt.verdict != Verdict::TimeLimit {
            return self.look_closer(name, found);
        }
        let votes = match self.sources.second_opinion.on(&found.case, &found.attempt, self.grader) {
            Err(_) if interrupt::has_happened() => Vec::new(),
            votes => votes?,
        };
        let doubt = evidence::doubt(self.sources, &found.case, &votes);
        if matches!(first.origin, Origin::Extreme(_)) && first.input != found.case.input {
            // Its name gives sizes that it no longer has.
            name = say::a_cut_extreme();
        }
        let FailingCase { case, attempt } = found;
        let failure = Failure {
            name,
            first,
            case,
            attempt,
            shrinking,
            split: None,
            doubt,
            votes,
            tried: shrunk.tried,
        };
        Ok(Recheck::Failed(Box::new(failure)))
    }

    /// The same kind of extreme input, at the least of a few sizes at which it fails alike.
    fn smaller_extreme(&self, large: &FailingCase) -> Result<Option<FailingCase>> {
        let Origin::Extreme(extreme) = &large.case.origin else { return Ok(None) };
        if large.attempt.verdict.is_over_limit() || !(self.may_shrink)(&large.case) {
            return Ok(None);
        }
        let _task = Task::start(say::shrinking());
        let largest = extreme.sizes.iter().map(|size| size.value).max().unwrap_or(0);
        for cap in [3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000] {
            if 2 * cap > largest {
                break;
            }
            let Some(case) = self.sources.extreme(extreme.index, cap)? else { continue };
            let attempt =
                self.grader.with_hash_seed(large.attempt.hash_seed).attempt(&case, Mode::Fresh)?;
            let smaller = FailingCase { case, attempt };
            if smaller.attempt.verdict == large.attempt.verdict
                && evidence::objection(self.sources, self.grader, self.files, &smaller)?.is_none()
            {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }

    /// Ctrl-C may end any step, so `best` is kept up to date.
    fn shrink_and_confirm(&self, best: &mut FailingCase, shrunk: &mut Shrunk) -> Result<Shrinking> {
        let grader = self.grader.with_hash_seed(best.attempt.hash_seed);
        let verdict = best.attempt.verdict;
        if let Some(dispute) = self.dispute(&best.case)? {
            self.confirm_unshrunk(grader, best)?;
            return Ok(Shrinking::Disputed(dispute));
        }
        let is_large = best.case.input.len() > CHEAP_TO_CUT_BYTES || verdict.is_over_limit();
        let is_large_extreme = is_large && matches!(best.case.origin, Origin::Extreme(_));
        let may_shrink = !is_large_extreme && (self.may_shrink)(&best.case);
        // Twice, if warm runs led to an input that a fresh one gets right.
        let attempts = if may_shrink { 2 } else { 0 };
        for _ in 0..attempts {
            let first = best.clone();
            shrunk.add(shrink::smallest(self.sources, grader, self.running, self.seed, best)?);
            interrupt::check()?;
            if best.case.input == first.case.input {
                break;
            }
            *best = self.confirm(grader, best.case.clone(), verdict)?;
            if best.attempt.verdict == verdict {
                return Ok(done(shrunk));
            }
            *best = first;
            if verdict == Verdict::TimeLimit || !grader.program.runs_warm() {
                break;
            }
            grader.program.stop_running_warm();
        }
        self.confirm_unshrunk(grader, best)?;
        Ok(done(shrunk))
    }

    /// The run was fresh already. But a time-out must happen twice, and the answer may be that of
    /// a warm run of the trusted solution.
    fn confirm_unshrunk(&self, grader: Grader, best: &mut FailingCase) -> Result<()> {
        let verdict = best.attempt.verdict;
        if verdict == Verdict::TimeLimit {
            *best = self.confirm(grader, best.case.clone(), verdict)?;
        } else {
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
        match case.origin {
            Origin::AnswerFile | Origin::Extreme(_) => Ok(case),
            _ if case.answer.is_none() => Ok(case),
            _ => self.sources.solve(case, Mode::Fresh),
        }
    }

    /// A generator that is in the wrong is an error. A file that is in dispute is still the user's.
    fn dispute(&self, case: &Case) -> Result<Option<Message>> {
        let _task = Task::start(say::checking_the_input());
        if !case.origin.is_stored() {
            self.sources.refuse_if_illegal(case)?;
            return Ok(None);
        }
        if let Some(rejection) = self.sources.validate(&case.input)? {
            return Ok(Some(rejection));
        }
        // A trusted solution has been held to the answer file already.
        if case.origin != Origin::AnswerFile || self.sources.trusted_name().is_some() {
            return Ok(None);
        }
        let unanswered = Case::new(case.input.clone(), Origin::InputFile);
        let Some(answer) = self.sources.solve(unanswered, Mode::Fresh)?.answer else {
            return Ok(None);
        };
        Ok(match self.grader.rules.check(case, &answer, false)? {
            Check::Right => None,
            Check::Wrong(_) => Some(say::reference_disagrees(&*answer)),
        })
    }
}

fn done(shrunk: &Shrunk) -> Shrinking {
    Shrinking::Done { runs: shrunk.runs, has_timed_out: shrunk.has_timed_out }
}
