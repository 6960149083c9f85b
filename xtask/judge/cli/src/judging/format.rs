//! The input's format: from a file or guessed from the samples, with `--limits` for its bounds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{anyhow, Context, Result};
use engine::{Case, Cuts, Problem, Sources};
use inputs::format::{Format, FormatInputs, Frame, Naming};
use runner::Program;
use support::layout::{self, indented};
use support::{files, say, Message};

use super::artifacts::Artifacts;
use super::samples;
use crate::args::JudgeArgs;

pub struct FormatFile {
    pub format: Format,
    pub path: PathBuf,
    pub is_guess: bool,
}

/// `None` if nothing asks for one.
pub fn choose(
    problem: &Problem,
    args: &JudgeArgs,
    program: &Program,
    sources: &Sources,
    artifacts: &Artifacts,
) -> Result<Option<FormatFile>> {
    let limits = args.judging.limits.as_deref();
    if let Some(path) = &problem.roles.format {
        let format = with_limits(read(path)?, limits, Naming::ByName, problem)?;
        return Ok(Some(FormatFile { format, path: path.clone(), is_guess: false }));
    }
    if !args.judging.guess && limits.is_none() {
        return Ok(None);
    }
    let format = samples::guess_format(problem, program, sources)?;
    let has_own_names =
        format.frame == Frame::Arguments && !samples::parameters(program).is_empty();
    let naming = if has_own_names { Naming::ByName } else { Naming::InOrder };
    let format = with_limits(format, limits, naming, problem)?;
    let path = artifacts.keep_format(&format!("{}\n{format}", say::how_to_edit_a_format()))?;
    Ok(Some(FormatFile { format, path, is_guess: true }))
}

fn read(path: &Path) -> Result<Format> {
    files::read(path)?.parse().with_context(|| layout::path(path))
}

fn with_limits(
    format: Format,
    limits: Option<&str>,
    naming: Naming,
    problem: &Problem,
) -> Result<Format> {
    let Some(limits) = limits else { return Ok(format) };
    let limited = format
        .with_limits(limits, naming)
        .map_err(|error| with_fields(format!("{error:#}"), &format))?;
    match first_misfit(&limited, problem, |input| format.flaw_in(input).is_none()) {
        Some((sample, flaw)) => {
            let cause = say::sample_breaks_format(sample, say::the_limits(), flaw);
            Err(with_fields(cause.to_string(), &limited))
        }
        None => Ok(limited),
    }
}

fn with_fields(cause: String, format: &Format) -> anyhow::Error {
    anyhow!(say::with_the_fields(cause, indented(&format.to_string())))
}

/// The name and the flaw of a stored input that `counts` and breaks the format.
fn first_misfit(
    format: &Format,
    problem: &Problem,
    counts: impl Fn(&str) -> bool,
) -> Option<(Message, Message)> {
    problem.files.iter().find_map(|file| {
        let input = samples::read(file)?.input;
        let flaw = format.flaw_in(&input)?;
        counts(&input).then(|| (file.name.clone(), flaw))
    })
}

impl FormatFile {
    /// Gives it every part that nothing else plays better.
    pub fn add_to(&self, sources: &mut Sources, args: &JudgeArgs) {
        let inputs = Arc::new(FormatInputs::new(
            self.format.clone(),
            say::the_format(&self.path),
            self.is_guess,
        ));
        if args.judging.guess
            || args.judging.generator.as_ref() == Some(&self.path)
            || sources.generator().is_none()
        {
            sources.generate_with(inputs.clone());
        }
        if self.format.has_limits() && !args.judging.no_extremes {
            sources.end_with(inputs.clone());
        }
        // A guess must not turn a real failure into one that may be illegal.
        let is_guess = self.is_guess;
        sources.shrink_with(Arc::new(Cuts(move |from: &Case, cut: &str| {
            (from.is_guessed || !is_guess) && inputs.format.allows(&from.input, cut)
        })));
    }

    /// It is no error, since a format may be narrowed on purpose.
    pub fn warning(&self, problem: &Problem) -> Option<Message> {
        if self.is_guess {
            return None;
        }
        let (sample, flaw) = first_misfit(&self.format, problem, |_| true)?;
        Some(say::sample_breaks_format(sample, say::the_format(&self.path), flaw))
    }
}
