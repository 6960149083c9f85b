//! Running a crate's program on its stored cases, for `verify` and `bundle`.

use anyhow::{ensure, Context, Result};
use engine::case_files::CaseFile;
use engine::{Attempt, Case, Grader, Origin, Problem, Sources, Verdict};
use support::say;

pub struct Marked<'a> {
    pub file: &'a CaseFile,
    pub attempt: Attempt,
}

/// The cases that `judge` would run, but for samples that lack their answer. One that times out is
/// the last to run.
///
/// `sources` may have to build a lab, so it is asked only for a case that fails as it is stored,
/// or that has no answer. A solution need read only what a judge writes, and a lab tidies the rest.
pub fn run_all<'a, 's>(
    grader: Grader,
    problem: &'a Problem,
    sources: impl Fn() -> Result<&'s Sources>,
) -> Result<Vec<Marked<'a>>> {
    let mut all = Vec::new();
    for file in
        problem.files.iter().filter(|file| file.answer.is_some() || !is_sample(problem, file))
    {
        let attempt = run_one(grader, file, &sources).with_context(|| file.name.clone())?;
        let Some(attempt) = attempt else { continue };
        let has_timed_out = attempt.verdict == Verdict::TimeLimit;
        all.push(Marked { file, attempt });
        if has_timed_out {
            break;
        }
    }
    Ok(all)
}

pub fn is_sample(problem: &Problem, file: &CaseFile) -> bool {
    file.path().is_some_and(|path| path.starts_with(&problem.samples_folder))
}

fn run_one<'s>(
    grader: Grader,
    file: &CaseFile,
    sources: impl Fn() -> Result<&'s Sources>,
) -> Result<Option<Attempt>> {
    let (Some(input), Some(answer)) = (file.stored_input(), &file.answer) else {
        let case = engine::stored_case(file, sources()?, grader.rules)?;
        ensure!(case.iter().all(|case| case.answer.is_some()), say::no_answer());
        return case.map(|case| grader.confirmed(&case)).transpose();
    };
    let case = Case::new(input, Origin::AnswerFile).answered(&answer.read()?);
    let attempt = grader.confirmed(&case)?;
    if attempt.passed() {
        return Ok(Some(attempt));
    }
    match sources().and_then(|sources| sources.tidy(case.clone())) {
        Ok(tidy) if tidy.input != case.input => {
            grader.confirmed(&Case { input: tidy.input, ..case }).map(Some)
        }
        _ => Ok(Some(attempt)),
    }
}

/// What to do about a wrong answer that differs in far decimals only.
pub fn tolerance_advice(grader: Grader, attempt: &Attempt) -> Option<String> {
    let error =
        grader.rules.comparison.tolerance_for(attempt.expected_text(), &attempt.actual, false)?;
    Some(format!(
        "if the statement allows such an error, add tolerance = {error:e} under [package.metadata.judge]"
    ))
}
