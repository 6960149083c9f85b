//! From a stored input to a case, with the problem's own programs held to it.

use std::sync::Arc;

use anyhow::{bail, Result};
use runner::Mode;
use support::{files, interrupt};

use crate::case::Draft;
use crate::case_files::{CaseFile, Input};
use crate::compare::Check;
use crate::helper::Role;
use crate::{Case, Fault, Origin, Rules, Sources};

/// The input as a judge would write it, since most programs read nothing else, and its answer.
/// `None` for an earlier counterexample that the problem no longer takes.
pub fn stored_case(file: &CaseFile, sources: &Sources, rules: &Rules) -> Result<Option<Case>> {
    let input: Arc<str> = match &file.input {
        Input::File(path) => text::with_final_newline(files::read(path)?).into(),
        Input::Text(text) => text.as_str().into(),
        Input::PrintedBy(script) => {
            let helper = script.compile(Role::SingleGenerator, &sources.settings.for_tools())?;
            helper.print_input(Mode::Fresh, &[])?
        }
        Input::Earlier { path, is_guessed } => {
            let Ok(input) = files::read(path) else { return Ok(None) };
            let draft =
                sources.legal_draft(input.into(), Origin::Earlier { is_guessed: *is_guessed })?;
            return draft.map_or(Ok(None), |draft| sources.finish(draft));
        }
    };
    let stored = file.answer.as_ref().map(|answer| answer.read()).transpose()?;
    match answered(input.clone(), stored, sources, rules) {
        Err(error) if error.is::<Fault>() && !interrupt::has_happened() => {
            // The trusted solution is not to blame for what an illegal input does to it.
            match sources.validate(&input)? {
                Some(rejection) => bail!(Fault::IllegalStoredInput { rejection, input }),
                None => Err(error),
            }
        }
        result => result.map(Some),
    }
}

fn answered(
    input: Arc<str>,
    stored: Option<String>,
    sources: &Sources,
    rules: &Rules,
) -> Result<Case> {
    let solved = sources.solve(input.clone(), Origin::InputFile)?;
    let Some(stored) = stored else { return Ok(solved.ok_or(Fault::NoAnswer)?) };
    let Some(solved) = solved else {
        return Ok(Draft::new(input, Origin::AnswerFile).answered(&stored));
    };

    let case = Draft { origin: Origin::AnswerFile, ..solved.clone().into() }.answered(&stored);
    if let Some(trusted) = sources.trusted_name() {
        let are_values = sources.answers_by_function();
        if matches!(rules.check(&case, &solved.answer, are_values)?, Check::Wrong(_)) {
            bail!(Fault::Contradiction {
                trusted: trusted.clone(),
                tolerance: rules.comparison.tolerance_for(&case.answer, &solved.answer, are_values),
                stored: case.answer,
                answer: solved.answer,
            });
        }
    }
    Ok(case)
}
