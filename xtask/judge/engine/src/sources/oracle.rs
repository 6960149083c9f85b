//! What says the right answer.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{bail, Result};
use runner::{End, Finding, Limits, Mode, Program, Request, Run, Settings};

use crate::case_files::CaseFile;
use crate::helper::{Helper, Role};
use crate::{Case, Comparison, Lab, Origin, Problem, Script};

/// For an input that may be illegal, and that can be done without.
const TRIAL_TIME: Duration = Duration::from_secs(1);

pub enum Oracle {
    Trusted(Box<Trusted>),
    /// The lab's, whose answer comes with every input that it has tidied.
    Reference,
    None,
}

/// The solution whose answers are taken to be right.
pub struct Trusted {
    pub helper: Helper,
    /// The same with overflow checks, compiled when it is first needed, if those can tell anything.
    checked: OnceLock<Option<Program>>,
    comparison: Comparison,
    trial_time: Duration,
    /// In bytes, of the shortest extreme input that it ran out of time on.
    too_slow_from: AtomicUsize,
}

impl Oracle {
    pub fn choose(
        problem: &Problem,
        lab: Option<Arc<Lab>>,
        time_limit: Option<Duration>,
    ) -> Result<Self> {
        Ok(match (&problem.roles.trusted, lab) {
            (Some(script), _) => {
                Self::Trusted(Box::new(Trusted::build(script, problem, time_limit)?))
            }
            (None, Some(_)) => Self::Reference,
            (None, None) => Self::None,
        })
    }

    pub fn trusted(&self) -> Option<&Helper> {
        match self {
            Self::Trusted(trusted) => Some(&trusted.helper),
            Self::Reference | Self::None => None,
        }
    }

    /// A failure of the trusted solution is an error.
    pub fn answer(&self, case: Case, mode: Mode) -> Result<Case> {
        let Self::Trusted(trusted) = self else { return Ok(case) };
        let input = trusted.comparison.input_for(&trusted.helper.program, &case.input)?;
        let run = trusted.helper.run(mode, &[], &input)?;
        if !run.succeeded() {
            bail!(trusted.helper.crash(&run, Some(case.input.clone())));
        }
        Ok(trusted.answered(case, run))
    }

    /// `None` if the trusted solution crashes on the input, or takes long.
    pub fn try_answer(&self, case: Case) -> Result<Option<Case>> {
        let Self::Trusted(trusted) = self else { return Ok(Some(case)) };
        trusted.try_answer(case, trusted.trial_time)
    }

    /// Where the trusted solution overflows on `input`, if its compiler can check for that. One
    /// that overflows on a sample too, and is right all the same, tells nothing by that.
    pub fn telling_overflow(&self, input: &str, samples: &[CaseFile]) -> Result<Option<Finding>> {
        let Self::Trusted(trusted) = self else { return Ok(None) };
        let checked = trusted.checked.get_or_init(|| {
            let program = trusted.helper.program.with_checks()?;
            let mut inputs = samples.iter().filter_map(CaseFile::stored_input);
            let is_idle =
                inputs.any(|input| matches!(trusted.overflow(&program, &input), Ok(Some(_))));
            (!is_idle).then_some(program)
        });
        checked.as_ref().map_or(Ok(None), |program| trusted.overflow(program, input))
    }

    /// With no answer if the trusted solution goes over a limit, as a brute force will.
    /// `None` if it crashes, which is a sign of an illegal input.
    pub fn answer_if_in_time(&self, mut case: Case) -> Result<Option<Case>> {
        let Self::Trusted(trusted) = self else { return Ok(Some(case)) };
        if case.input.len() > trusted.too_slow_from.load(Ordering::Relaxed) / 4 {
            return Ok(Some(Case { answer: None, ..case }));
        }
        let program = &trusted.helper.program;
        let input = trusted.comparison.input_for(program, &case.input)?;
        let limits = Limits { time: program.limits.time / 2, ..program.limits };
        let run = program.run(Request { limits, ..program.request(&input) })?;
        if matches!(run.end, End::OutOfTime | End::OutOfMemory) {
            trusted.too_slow_from.fetch_min(case.input.len(), Ordering::Relaxed);
            return Ok(Some(Case { answer: None, ..case }));
        }
        if let Origin::Extreme(extreme) = &mut case.origin {
            extreme.trusted_time = Some(run.time);
        }
        Ok(run.succeeded().then(|| trusted.answered(case, run)))
    }
}

impl Trusted {
    pub fn build(script: &Script, problem: &Problem, time_limit: Option<Duration>) -> Result<Self> {
        let usual = problem.settings();
        // This machine may be slower than the judge's, and that is no fault of the problem.
        let limits = Limits {
            time: 2 * problem.limits.time + Duration::from_secs(1),
            memory_bytes: 4 * problem.limits.memory_bytes,
            ..usual.for_tools().limits
        };
        let settings = Settings {
            limits,
            has_allowances: true,
            site: None,
            dialect: script.dialect.clone(),
            ..usual
        };
        let build = problem.build(&script.path, &settings, None);
        let mut helper = Helper::of_build(script.name(Role::Trusted), build)?.with_memo();
        let asked = time_limit.unwrap_or_default();
        let least = problem.time_of_site().unwrap_or_default().max(2 * asked);
        helper.program.limits.time = helper.program.limits.time.max(least);
        Ok(Self {
            helper,
            checked: OnceLock::new(),
            comparison: problem.comparison,
            trial_time: TRIAL_TIME.max(asked),
            too_slow_from: AtomicUsize::new(usize::MAX),
        })
    }

    /// `None` if it crashes on the input, or takes longer than `time`.
    pub fn try_answer(&self, case: Case, time: Duration) -> Result<Option<Case>> {
        let Ok(input) = self.comparison.input_for(&self.helper.program, &case.input) else {
            return Ok(None);
        };
        let run = self.helper.try_run(&[], &input, time)?;
        Ok(run.succeeded().then(|| self.answered(case, run)))
    }

    fn overflow(&self, checked: &Program, input: &str) -> Result<Option<Finding>> {
        let input = self.comparison.input_for(checked, input)?;
        let run = checked.run(checked.request(&input))?;
        Ok(checked.finding(&run).filter(Finding::is_arithmetic_overflow))
    }

    fn answered(&self, case: Case, run: Run) -> Case {
        case.answered(&self.comparison.answer_in(&self.helper.program, run.stdout).answer)
    }
}
