//! From a stored input to a case, with the problem's own programs held to it.

use std::sync::Arc;

use anyhow::{bail, Result};
use runner::Mode;
use support::layout::Field;
use support::{files, interrupt, say};

use crate::case_files::{CaseFile, Input};
use crate::checker::Check;
use crate::fault::Fault;
use crate::helper::Role;
use crate::{Case, Origin, Rules, Sources};

const NO_BREAK_SPACE: char = '\u{A0}';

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
        Input::Earlier { path, basis } => {
            let Ok(input) = files::read(path) else { return Ok(None) };
            return sources.accept(Case::new(input, Origin::Earlier(*basis)));
        }
    };
    if input.contains(NO_BREAK_SPACE) {
        refuse_no_break_space(&sources.tidy(Case::new(input.clone(), Origin::InputFile))?.input)?;
    }
    let stored = file.answer.as_ref().map(|answer| answer.read()).transpose()?;
    match answered(input.clone(), stored, sources, rules) {
        Err(error) if error.is::<Fault>() && !interrupt::has_happened() => {
            // The trusted solution is not to blame for what an illegal input does to it.
            match sources.validate(&input)? {
                Some(rejection) => bail!(Fault::new(say::stored_input_illegal(rejection))
                    .with(Field::new(say::label_input(), &input))),
                None => Err(error),
            }
        }
        result => result.map(Some),
    }
}

/// It comes of copying from a web page, and no program reads it as a space.
fn refuse_no_break_space(input: &str) -> Result<()> {
    for (line, text) in (1_usize..).zip(input.lines()) {
        if let Some(before) = text.chars().position(|own| own == NO_BREAK_SPACE) {
            bail!(say::at_line_and_column(line, before + 1, say::no_break_space()));
        }
    }
    Ok(())
}

fn answered(
    input: Arc<str>,
    stored: Option<String>,
    sources: &Sources,
    rules: &Rules,
) -> Result<Case> {
    let solved = sources.solve(Case::new(input, Origin::InputFile), Mode::Warm)?;
    let Some(stored) = stored else { return Ok(solved) };
    let case = Case { origin: Origin::AnswerFile, ..solved.clone() }.answered(&stored);
    let Some(trusted) = sources.trusted_name() else { return Ok(case) };

    let are_values = sources.answers_by_function();
    if matches!(rules.check(&case, solved.answer_text(), are_values)?, Check::Right) {
        return Ok(case);
    }
    let answer: Arc<str> = sources.solve(solved, Mode::Fresh)?.answer_text().into();
    if matches!(rules.check(&case, &answer, are_values)?, Check::Wrong(_)) {
        let message = match rules.comparison.tolerance_for(case.answer_text(), &answer, are_values)
        {
            Some(error) => say::contradicts_in_decimals(trusted, format!("{error:e}")),
            None => say::contradicts(trusted),
        };
        bail!(Fault::new(message)
            .with(Field::new(say::label_in_file(), case.answer_text()))
            .with(Field::new(say::label_trusted(), &answer)));
    }
    Ok(case)
}
