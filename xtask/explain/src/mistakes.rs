//! Whether a program answers as one of its lab's known mistakes does.

use anyhow::Result;
use engine::{Attempt, Case, Origin, Verdict};
use lab_kit::diagnosis::Diagnosis;
use runner::Mode;
use support::parallel;

use crate::Explainer;

pub fn diagnose(explainer: &Explainer) -> Result<Option<Diagnosis>> {
    let attempt = &explainer.failure.attempt;
    let lab = explainer.search.sources.lab.as_ref();
    let Some(lab) = lab.filter(|_| attempt.verdict == Verdict::WrongAnswer) else {
        return Ok(None);
    };
    let probe = lab.probe(&attempt.input, explainer.search.seed)?;
    if !probe.has_mistake_for(&attempt.actual) {
        return Ok(None);
    }
    let run = |index: usize| {
        let case = &probe.cases[index];
        explainer.grader().attempt(&Case::new(&case.input, &case.answer, Origin::Lab), Mode::Warm)
    };
    let is_slow = |attempt: &Attempt| attempt.verdict == Verdict::TimeLimit;
    let attempts = parallel::try_until(probe.cases.len(), run, is_slow)?;
    if attempts.iter().any(is_slow) {
        return Ok(None);
    }
    let answer =
        |attempt: &Attempt| attempt.verdict.has_answer().then(|| attempt.actual.to_string());
    Ok(probe.diagnose(&attempts.iter().map(answer).collect::<Vec<_>>()))
}
