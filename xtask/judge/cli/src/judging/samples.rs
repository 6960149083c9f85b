//! The inputs that a problem's format is guessed from.

use std::path::Path;

use anyhow::{bail, Result};
use engine::case_files::{Answer, CaseFile};
use engine::{Problem, Sources};
use inputs::format::Format;
use inputs::guess::{self, Passing, Sample, MAX_SAMPLE_BYTES};
use runner::Program;
use support::say;
use syntax::Syntax;

/// A larger file is a stress test, and takes long to read.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// So many of a generator's inputs stand in where there is no sample.
const GENERATED: usize = 8;
/// So many of them show what shape they all keep.
const GENERATED_FOR_SHAPE: usize = 30;

/// From the samples and `more`, or else from what the generator prints.
pub fn guess_format(
    problem: &Problem,
    program: &Program,
    sources: &Sources,
    more: &[Sample],
) -> Result<Format> {
    let mut samples = stored(problem);
    samples.extend_from_slice(more);
    samples.retain(|sample| sample.input.len() <= MAX_SAMPLE_BYTES);
    if samples.is_empty() {
        samples = generated(sources, GENERATED);
    }
    if samples.is_empty() {
        match problem.files.iter().find(|file| file.stored_input().is_some()) {
            Some(file) => bail!(say::sample_too_large(&file.name, MAX_SAMPLE_BYTES >> 10)),
            None => bail!(say::guess_needs_samples()),
        }
    }
    let is_called = program.is_function() || sources.answers_by_function();
    let parameters = parameters(problem, program);
    let passing = if is_called && problem.comparison.takes_notation() {
        Passing::Arguments(&parameters)
    } else {
        Passing::Stdin
    };
    Ok(guess::format(&samples, passing).ok_or_else(say::samples_fit_no_shape)?)
}

/// As the statement names them, or else the program's own `solution`, if it has one.
pub fn parameters(problem: &Problem, program: &Program) -> Vec<String> {
    if let Some(statement) = &problem.statement {
        return statement.parameters.clone();
    }
    program.source().and_then(Syntax::of).map(|syntax| syntax.parameters()).unwrap_or_default()
}

pub fn stored(problem: &Problem) -> Vec<Sample> {
    problem.files.iter().filter_map(read).collect()
}

/// `None` if it is large, or no file at all.
pub fn read(file: &CaseFile) -> Option<Sample> {
    let answer_file = match &file.answer {
        Some(Answer::File(path)) => Some(path.as_path()),
        Some(Answer::Text(_)) | None => None,
    };
    if file.path().into_iter().chain(answer_file).any(is_large) {
        return None;
    }
    let answer = file.answer.as_ref().and_then(|answer| answer.read().ok());
    Some(Sample { input: file.stored_input()?, answer })
}

/// Empty unless the problem has a generator program.
pub fn of_own_generator(problem: &Problem, sources: &Sources) -> Vec<Sample> {
    if problem.roles.generators.is_empty() {
        return Vec::new();
    }
    generated(sources, GENERATED_FOR_SHAPE)
}

fn generated(sources: &Sources, count: usize) -> Vec<Sample> {
    let cases = (0..count).filter_map(|index| sources.generate(0, count, index).ok()?);
    let samples = cases.map(|case| Sample {
        input: case.input.to_string(),
        answer: case.answer.map(|answer| answer.to_string()),
    });
    samples.collect()
}

fn is_large(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES)
}
