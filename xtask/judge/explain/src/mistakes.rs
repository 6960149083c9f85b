//! Whether a program answers as one of its lab's known mistakes does.

use anyhow::Result;
use engine::{Attempt, Case, Origin, Verdict};
use lab_kit::diagnosis::Diagnosis;
use lab_kit::protocol;
use runner::Mode;
use support::parallel;

use crate::Explainer;

pub fn diagnose(explainer: &Explainer) -> Result<Option<Diagnosis>> {
    let attempt = &explainer.failure.attempt;
    if attempt.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let Some(lab) = explainer.lab else { return Ok(None) };
    let probe = lab.probe(&attempt.input, explainer.search.seed)?;
    let attempts = parallel::try_until(
        probe.cases.len(),
        |index| run(explainer, &probe.cases[index]),
        is_slow,
    )?;
    if attempts.iter().any(is_slow) {
        return Ok(None);
    }
    lab.diagnose(&probe, &attempts.iter().map(answer).collect::<Vec<_>>())
}

fn run(explainer: &Explainer, case: &protocol::Case) -> Result<Attempt> {
    let case = Case::new(case.input.as_str(), Origin::Lab).answered(&case.answer);
    explainer.grader().attempt(&case, Mode::Warm)
}

fn is_slow(attempt: &Attempt) -> bool {
    attempt.verdict == Verdict::TimeLimit
}

fn answer(attempt: &Attempt) -> Option<String> {
    attempt.verdict.has_answer().then(|| attempt.actual.to_string())
}
