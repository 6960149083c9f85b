//! What says whether an input is legal: a lab's parser, and a problem's own program.

use std::sync::{Arc, OnceLock};

use anyhow::{anyhow, Result};
use runner::{Mode, Settings};
use support::{say, Message};

use crate::helper::{Helper, Role};
use crate::{Case, Lab, Origin, Refused, Script};

pub struct Validator {
    lab: Option<Arc<Lab>>,
    script: Option<Script>,
    settings: Settings,
    is_quick: bool,
    /// Compiled when it is first asked.
    helper: OnceLock<Result<Helper, String>>,
}

impl Validator {
    pub fn new(lab: Option<Arc<Lab>>, script: Option<Script>, settings: &Settings) -> Self {
        Self {
            is_quick: !script.iter().any(|script| runner::is_slow_to_compile(&script.path)),
            lab,
            script,
            settings: settings.for_tools(),
            helper: OnceLock::new(),
        }
    }

    pub fn has_lab(&self) -> bool {
        self.lab.is_some()
    }

    /// To compile. If so, it is worth showing it every input, and not only those that fail.
    pub fn is_quick(&self) -> bool {
        self.is_quick
    }

    /// In the lab's clean form, with its weight and its answer.
    pub fn tidy(&self, case: Case) -> Result<Case> {
        match &self.lab {
            Some(lab) if !matches!(case.origin, Origin::Lab | Origin::LabExtreme) => {
                let Case { input, answer, weight, .. } = lab.case_of(&case.input)?;
                Ok(Case { input, answer, weight, ..case })
            }
            _ => Ok(case),
        }
    }

    /// `None` if the lab refuses it.
    pub fn tidy_or_drop(&self, case: Case) -> Result<Option<Case>> {
        match self.tidy(case) {
            Err(error) if error.is::<Refused>() => Ok(None),
            case => case.map(Some),
        }
    }

    /// Returns what the validator has against the input, if anything.
    pub fn validate(&self, input: &str) -> Result<Option<Message>> {
        let Some(script) = &self.script else { return Ok(None) };
        let helper = self.helper(script)?;
        let run = helper.run(Mode::Warm, &[], input)?;
        if run.succeeded() {
            return Ok(None);
        }
        let stderr = helper.program.clean_stderr(&run.stderr);
        let reason = match stderr.lines().last().or(run.stdout.lines().last()) {
            Some(said) => say::verbatim(said),
            None => run.ending(),
        };
        Ok(Some(say::rejects_it(&helper.name, reason)))
    }

    fn helper(&self, script: &Script) -> Result<&Helper> {
        let compiled = self.helper.get_or_init(|| {
            script.compile(Role::Validator, &self.settings).map_err(|error| format!("{error:#}"))
        });
        compiled.as_ref().map_err(|error| anyhow!("{error}"))
    }
}
