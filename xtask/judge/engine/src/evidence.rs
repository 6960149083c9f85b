//! How much a failure on an input says against a program. Nothing else decides that.

use anyhow::Result;
use support::{say, Message};

use crate::attempt::FailingCase;
use crate::case_files::CaseFile;
use crate::{Basis, Case, Grader, Origin, Side, Sources, Verdict, Vote};

/// Why a failure is set aside, if something that was measured on its input speaks against it.
pub(crate) fn objection(
    sources: &Sources,
    grader: Grader,
    samples: &[CaseFile],
    FailingCase { case, attempt }: &FailingCase,
) -> Result<Option<Message>> {
    let is_made_from_bounds = matches!(case.origin, Origin::Extreme(_) | Origin::Format(_));
    let is_invented = doubt_of(sources, case).is_some();
    if !is_made_from_bounds && !is_invented {
        return Ok(None);
    }
    if let Some(rejection) = sources.validate(&case.input)? {
        return Ok(Some(rejection));
    }
    if attempt.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let votes = sources.second_opinion.on(case, attempt, grader)?;
    if votes.iter().any(|vote| vote.side == Side::Expected) {
        return Ok(None);
    }
    if is_invented {
        if let Some(vote) = votes.iter().find(|vote| vote.side == Side::Program) {
            return Ok(Some(say::gives_your_answer(&vote.solution)));
        }
    }
    // A statement may promise that the answer fits an integer type, and no bound says that.
    let overflow = sources.oracle.telling_overflow(&case.input, samples)?;
    Ok(overflow.map(|finding| say::trusted_overflows(finding.message())))
}

/// An invented input is no proof, unless every trusted solution of several agrees on it.
pub(crate) fn doubt(sources: &Sources, case: &Case, votes: &[Vote]) -> Option<Basis> {
    let is_confirmed = !votes.is_empty() && !Vote::are_split(votes);
    if is_confirmed {
        return None;
    }
    doubt_of(sources, case)
}

fn doubt_of(sources: &Sources, case: &Case) -> Option<Basis> {
    // A lab's parser knows the statement's rules, and reads every input.
    if sources.has_lab() {
        return None;
    }
    case.origin.basis()
}
