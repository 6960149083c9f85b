//! Naming the mistake, when a program answers exactly as a known wrong solution does.

use anyhow::Result;
use itertools::Itertools;
use lab_kit::protocol::{Quiz, Request, Suspect};
use lab_kit::samples::trimmed;

use crate::lab::Lab;
use crate::verdict::{Attempt, Program, Verdict};
use crate::{parallel, ui};

/// The wrong answers that a program must share with a mistake before it is named.
const EVIDENCE: usize = 8;

/// Completes "behaves like a solution that ...". One answer that does not fit rules a mistake out.
pub fn mistake(
    lab: &Lab,
    program: &Program,
    seed: u64,
    failure: &Attempt,
) -> Result<Option<String>> {
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let _spinner = ui::spinner("comparing with known mistakes");
    let Quiz { cases, mut suspects } =
        lab.ask(&Request::Quiz { input: failure.input.clone(), seed })?;
    let gives = |suspect: &Suspect, index: usize, answer: &str| {
        trimmed(&suspect.answers[index]) == trimmed(answer)
    };
    suspects.retain(|suspect| gives(suspect, 0, &failure.actual));

    let fits_nobody = |index: usize, attempt: &Attempt| {
        !matches!(attempt.verdict, Verdict::Accepted | Verdict::WrongAnswer)
            || !suspects.iter().any(|suspect| gives(suspect, index, &attempt.actual))
    };
    let answer = |index: usize| {
        let attempt = program.attempt(&cases[index].input, &cases[index].answer)?;
        anyhow::Ok((!fits_nobody(index, &attempt)).then_some(attempt.actual))
    };
    let answers = parallel::until(cases.len(), answer, |result| !matches!(result, Ok(Some(_))));
    let Some(answers) = answers.into_iter().collect::<Result<Option<Vec<String>>>>()? else {
        return Ok(None);
    };

    let wrong = cases
        .iter()
        .zip(&answers)
        .filter(|(case, answer)| trimmed(&case.answer) != **answer)
        .count();
    suspects.retain(|suspect| {
        answers.iter().enumerate().all(|(index, answer)| gives(suspect, index, answer))
    });
    let only = suspects.into_iter().map(|suspect| suspect.description).unique().exactly_one().ok();
    Ok(only.filter(|_| wrong >= EVIDENCE))
}
