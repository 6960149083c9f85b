//! How much a failure on an input says against a program.

use anyhow::Result;
use support::{say, Message};

use crate::attempt::FailingCase;
use crate::sources::Opinion;
use crate::{Attempt, Case, Grader, Origin, Sources, Verdict};

/// Why a failure does not count at all, if something that was measured speaks against it.
pub fn objection(
    sources: &Sources,
    grader: Grader,
    case: &Case,
    attempt: &Attempt,
) -> Result<Option<Message>> {
    if matches!(case.origin, Origin::Extreme(_)) {
        if let Some(rejection) = sources.validate(&case.input)? {
            return Ok(Some(rejection));
        }
    }
    match sources.second_opinion.on(case, attempt, grader)? {
        Opinion::Confirms => return Ok(None),
        Opinion::GivesProgramsAnswer(solution) => {
            return Ok(Some(say::gives_your_answer(solution)))
        }
        Opinion::None | Opinion::GivesThirdAnswer(_) => {}
    }
    // A statement may promise that the answer fits an integer type, and no bound says that.
    let is_made_from_bounds = matches!(case.origin, Origin::Extreme(_) | Origin::Format);
    if attempt.verdict != Verdict::WrongAnswer || !is_made_from_bounds {
        return Ok(None);
    }
    let overflow = sources.oracle.overflow_on(&case.input)?;
    Ok(overflow.map(|finding| say::trusted_overflows(finding.message())))
}

/// Why the program may be right although it fails `shown`, which was shrunk from `first`.
pub(crate) fn doubt(
    sources: &Sources,
    grader: Grader,
    first: &Case,
    shown: &FailingCase,
) -> Result<Option<Message>> {
    match sources.second_opinion.on(&shown.case, &shown.attempt, grader)? {
        Opinion::Confirms => return Ok(None),
        Opinion::GivesProgramsAnswer(solution) => {
            return Ok(Some(say::gives_your_answer(solution)))
        }
        Opinion::GivesThirdAnswer(solution) => return Ok(Some(say::third_answer(solution))),
        Opinion::None => {}
    }
    if sources.has_lab() || matches!(shown.case.origin, Origin::Generator { .. }) {
        return Ok(None);
    }
    let is_from_validator =
        matches!(&first.origin, Origin::Extreme(extreme) if extreme.is_from_validator);
    Ok(match shown.attempt.verdict {
        Verdict::WrongAnswer if shown.case.is_guessed => Some(say::doubt_of_guess()),
        Verdict::WrongAnswer | Verdict::RuntimeError if is_from_validator => {
            Some(say::doubt_of_validator())
        }
        _ => None,
    })
}
