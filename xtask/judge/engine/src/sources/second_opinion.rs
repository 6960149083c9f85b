//! A folder's second trusted solution, for inputs that its first may never have been tried on.

use std::sync::OnceLock;

use runner::{Mode, Settings};

use crate::helper::{Helper, Role};
use crate::{Attempt, Script, Verdict};

pub struct SecondOpinion {
    script: Option<Script>,
    settings: Settings,
    /// Compiled when it is first asked. One that does not compile has no opinion.
    helper: OnceLock<Option<Helper>>,
}

impl SecondOpinion {
    pub fn new(script: Option<Script>, settings: &Settings) -> Self {
        Self { script, settings: settings.for_tools(), helper: OnceLock::new() }
    }

    /// Whether it gives the very answer that was found wrong.
    pub fn agrees_with(&self, attempt: &Attempt) -> bool {
        if attempt.verdict != Verdict::WrongAnswer || attempt.actual.is_empty() {
            return false;
        }
        let Some(helper) = self.helper() else { return false };
        let Ok(run) = helper.run(Mode::Fresh, &[], &attempt.input) else { return false };
        run.succeeded() && run.stdout.split_whitespace().eq(attempt.actual.split_whitespace())
    }

    fn helper(&self) -> Option<&Helper> {
        let script = self.script.as_ref()?;
        self.helper.get_or_init(|| script.compile(Role::Trusted, &self.settings).ok()).as_ref()
    }
}
