//! `--guess`: a generator that is drafted from the samples.

use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use engine::case_files::Answer;
use engine::{Problem, Script, Sources};
use guess::{Sample, Shape};
use messages::say;
use runner::{Language, Program};

use super::artifacts::Artifacts;
use crate::report::GuessSummary;

/// A larger file is a stress test, and takes long to read.
const MAX_SAMPLE_BYTES: u64 = 1 << 20;

pub struct Guess {
    pub shape: Shape,
    generator: PathBuf,
}

impl Guess {
    pub fn draft(
        problem: &Problem,
        program: &Program,
        sources: &Sources,
        artifacts: &Artifacts,
    ) -> Result<Self> {
        ensure!(!samples(problem).is_empty(), say::guess_needs_samples());
        let shape = shape(problem, program, sources).with_context(say::samples_fit_no_shape)?;
        runner::toolchain(Language::Python).with_context(say::guess_needs_python)?;
        Ok(Self { generator: artifacts.keep_draft(&shape.draft_generator())?, shape })
    }

    pub fn generate_for(&self, sources: &mut Sources) -> Result<()> {
        let shape = self.shape.clone();
        sources.guess_with(
            Script::new(self.generator.clone()),
            Box::new(move |from, cut| shape.allows(from, cut)),
        )
    }

    pub fn summary(&self) -> GuessSummary {
        GuessSummary { assumptions: self.shape.assumptions(), generator: self.generator.clone() }
    }
}

pub fn shape(problem: &Problem, program: &Program, sources: &Sources) -> Option<Shape> {
    let is_called = program.is_function() || sources.answers_by_function();
    Shape::infer(&samples(problem), is_called && problem.comparison.takes_notation())
}

pub fn samples(problem: &Problem) -> Vec<Sample> {
    let mut samples = Vec::new();
    for file in &problem.files {
        let answer_file = match &file.answer {
            Some(Answer::File(path)) => Some(path.as_path()),
            Some(Answer::Text(_)) | None => None,
        };
        if file.path().into_iter().chain(answer_file).any(is_large) {
            continue;
        }
        if let Some(input) = file.stored_input() {
            samples.push(Sample {
                input,
                answer: file.answer.as_ref().and_then(|answer| answer.read().ok()),
            });
        }
    }
    samples
}

fn is_large(file: &Path) -> bool {
    file.metadata().is_ok_and(|file| file.len() > MAX_SAMPLE_BYTES)
}
