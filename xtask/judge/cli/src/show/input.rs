//! The input that the user named.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use engine::{Problem, Refused};
use itertools::Itertools;
use support::{files, say, terminal};

use crate::{call, practice};

const MAX_INPUT_MIB: usize = 1;

pub struct Input {
    pub name: String,
    pub text: String,
    /// The right one, if it is known.
    pub answer: Option<String>,
}

pub fn read(problem: &Problem, given: Option<&Path>) -> Result<Input> {
    if given == Some(Path::new("-")) {
        if io::stdin().is_terminal() {
            terminal::eprint(say::type_the_input());
        }
        return Ok(Input {
            name: "stdin".into(),
            text: decode(problem, io::stdin())?,
            answer: None,
        });
    }
    let call = given.and_then(Path::to_str).and_then(|text| call::read(text, &problem.comparison));
    if let Some(text) = call {
        return Ok(Input { name: "solution".into(), text, answer: None });
    }
    let path = find(problem, given)?;
    let file = File::open(path).with_context(|| say::cannot_read(path))?;
    Ok(Input {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        text: decode(problem, file)?,
        answer: stored_answer(problem, path).map(|answer| text::trimmed(&answer)),
    })
}

/// Whether it is a file, or the name of a sample.
pub fn exists(problem: &Problem, name: &Path) -> bool {
    name == Path::new("-") || find(problem, Some(name)).is_ok()
}

fn find<'a>(problem: &'a Problem, given: Option<&'a Path>) -> Result<&'a Path> {
    let samples = problem.files.iter().filter_map(|file| file.path()).collect_vec();
    let Some(name) = given else {
        return samples.first().copied().with_context(|| say::has_no_samples(&problem.name));
    };
    if name.exists() && !name.is_dir() {
        return Ok(name);
    }
    let found = samples
        .iter()
        .find(|path| path.file_stem() == Some(name.as_os_str()) || path.ends_with(name));
    found.copied().with_context(|| {
        let known = samples
            .iter()
            .filter_map(|path| path.file_stem())
            .map(|stem| stem.display())
            .join(", ");
        say::no_such_sample(format!("{name:?}"), known)
    })
}

/// A sample's, or that of a counterexample that a judging has kept.
fn stored_answer(problem: &Problem, input: &Path) -> Option<String> {
    let folder = input.parent()?;
    if files::is_same(folder, &problem.store.0.join("found")) || folder.ends_with(practice::FOLDER)
    {
        return files::read(&input.with_extension("out")).ok();
    }
    let sample = problem
        .files
        .iter()
        .find(|file| file.path().is_some_and(|path| files::is_same(path, input)))?;
    sample.answer.as_ref()?.read().ok()
}

fn decode(problem: &Problem, source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take((MAX_INPUT_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    // The solver's own limit, in its own words.
    grid_common::decode(&bytes, MAX_INPUT_MIB).map_err(|error| Refused(error.to_string()))?;
    let text = text::decode(&bytes);
    let text = call::read(&text, &problem.comparison).unwrap_or(text);
    Ok(if problem.has_lab() { text } else { text::with_final_newline(text) })
}
