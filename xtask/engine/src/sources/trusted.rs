//! The solution whose answers are taken to be right.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, Result};
use messages::Message;
use runner::{Limits, Mode, Settings};

use crate::helper::{Helper, Role};
use crate::{Comparison, Problem, Script};

/// For an input that may be illegal, and that can be done without.
const TRIAL_TIME: Duration = Duration::from_secs(1);

pub struct Trusted {
    helper: Helper,
    comparison: Comparison,
    trial_time: Duration,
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
        let settings =
            Settings { limits, has_allowances: true, dialect: script.dialect.clone(), ..usual };
        let build = problem.build(&script.path, &settings, None);
        let mut helper = Helper::of_build(script.name(Role::Trusted), build)?;
        let asked = time_limit.unwrap_or_default();
        helper.program.limits.time = helper.program.limits.time.max(2 * asked);
        Ok(Self { helper, comparison: problem.comparison, trial_time: TRIAL_TIME.max(asked) })
    }

    pub fn name(&self) -> &Message {
        &self.helper.name
    }

    pub fn is_function(&self) -> bool {
        self.helper.program.is_function()
    }

    pub fn answer(&self, input: &Arc<str>, mode: Mode) -> Result<String> {
        let program = &self.helper.program;
        let run = self.helper.run(mode, &[], &self.comparison.input_for(program, input)?)?;
        if !run.succeeded() {
            bail!(self.helper.crash(&run, Some(input.clone())));
        }
        Ok(self.comparison.answer_in(program, run.stdout).answer)
    }

    /// `None` if it crashes on the input, or takes long.
    pub fn try_answer(&self, input: &str) -> Result<Option<String>> {
        let program = &self.helper.program;
        let Ok(input) = self.comparison.input_for(program, input) else { return Ok(None) };
        let run = self.helper.try_run(&[], &input, self.trial_time)?;
        Ok(run.succeeded().then(|| self.comparison.answer_in(program, run.stdout).answer))
    }
}
