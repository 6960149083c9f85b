//! The program that says whether an input is legal. It is compiled when it is first asked.

use std::sync::OnceLock;

use anyhow::{anyhow, Result};
use messages::say;
use runner::{Mode, Settings};

use crate::helper::{Helper, Role};
use crate::{Rejection, Script};

pub struct Validator {
    script: Script,
    settings: Settings,
    is_quick_to_compile: bool,
    helper: OnceLock<Result<Helper, String>>,
}

impl Validator {
    pub fn new(script: Script, settings: &Settings) -> Self {
        Self {
            is_quick_to_compile: !runner::is_slow_to_compile(&script.path),
            script,
            settings: settings.for_tools(),
            helper: OnceLock::new(),
        }
    }

    /// If so, it is worth showing it every generated input, and not only those that fail.
    pub fn is_quick_to_compile(&self) -> bool {
        self.is_quick_to_compile
    }

    pub fn validate(&self, input: &str) -> Result<Option<Rejection>> {
        let helper = self.helper()?;
        let run = helper.run(Mode::Warm, &[], input)?;
        if run.succeeded() {
            return Ok(None);
        }
        let stderr = helper.program.clean_stderr(&run.stderr);
        let reason = match stderr.lines().last().or(run.stdout.lines().last()) {
            Some(said) => say::verbatim(said),
            None => run.ending(),
        };
        Ok(Some(Rejection { validator: helper.name.clone(), reason }))
    }

    fn helper(&self) -> Result<&Helper> {
        let compiled = self.helper.get_or_init(|| {
            self.script
                .compile(Role::Validator, &self.settings)
                .map_err(|error| format!("{error:#}"))
        });
        compiled.as_ref().map_err(|error| anyhow!("{error}"))
    }
}
