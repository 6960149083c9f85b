//! The input's format: from a file or guessed from the samples, with `--limits` for its bounds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{anyhow, ensure, Context, Result};
use engine::{Basis, Case, Cuts, Generator, Problem, Sources, Statement};
use inputs::format::{Format, FormatInputs, Frame, Limited, Naming};
use inputs::guess;
use inputs::statement::{self, Translation};
use runner::Program;
use support::layout::{self, indented};
use support::{files, say, Message};

use super::artifacts::Artifacts;
use super::samples;
use crate::args::JudgeArgs;
use crate::report::Gaps;

pub struct FormatFile {
    pub format: Format,
    pub path: PathBuf,
    /// `None` for the problem's own file.
    pub basis: Option<Basis>,
    /// What each name of the limits was taken for, where order was the only evidence.
    pub taken_for: Option<Message>,
    warnings: Vec<Message>,
    /// `None` unless a statement's items have given it.
    pub gaps: Option<Gaps>,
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
    let flattened = limits.and_then(inputs::flattened_power);
    let mut warnings = Vec::from_iter(flattened.map(say::power_may_be_flattened));
    if let Some(path) = &problem.roles.format {
        let Limited { format, .. } = with_limits(read(path)?, limits, Naming::ByName, problem)?;
        format.refuse_if_too_large().with_context(|| layout::path(path))?;
        return Ok(Some(FormatFile {
            format,
            path: path.clone(),
            basis: None,
            taken_for: None,
            warnings,
            gaps: None,
        }));
    }
    // It is the way out where a statement is misread, so nothing else makes inputs.
    if limits.is_none() && !problem.roles.generators.is_empty() {
        return Ok(None);
    }
    let parameters = samples::parameters(problem, program);
    let prose = limits.filter(|limits| {
        !parameters.is_empty() && !limits.is_ascii() && !Format::are_comparisons(limits)
    });
    if problem.statement.is_some() || prose.is_some() {
        let mut known = problem
            .statement
            .clone()
            .unwrap_or_else(|| Statement { parameters, ..Statement::default() });
        known.items.extend(prose.map(statement::items_in).unwrap_or_default());
        let comparisons = if prose.is_some() { None } else { limits };
        return translated(problem, &known, comparisons, warnings, artifacts);
    }
    if !args.judging.guess && limits.is_none() {
        return Ok(None);
    }

    let generated = samples::of_own_generator(problem, sources);
    let format = samples::guess_format(problem, program, sources, &generated)?;
    let has_own_names = format.frame == Frame::Arguments && !parameters.is_empty();
    let naming = if has_own_names { Naming::ByName } else { Naming::InOrder };
    let Limited { mut format, taken_for } = with_limits(format, limits, naming, problem)?;
    format.refuse_if_too_large().context("--limits")?;
    let kept_words = guess::keep_shaped_words(&mut format, &generated);
    if !kept_words.is_empty() {
        warnings.push(say::words_are_the_generators(kept_words.join(", ")));
    }
    let path = artifacts.keep_format(&format!("{}\n{format}", say::how_to_edit_a_format()))?;
    Ok(Some(FormatFile {
        format,
        path,
        basis: Some(Basis::Samples),
        taken_for,
        warnings,
        gaps: None,
    }))
}

/// `limits` overrule the statement's own. Examples that fit no format can still be judged.
fn translated(
    problem: &Problem,
    known: &Statement,
    limits: Option<&str>,
    warnings: Vec<Message>,
    artifacts: &Artifacts,
) -> Result<Option<FormatFile>> {
    let Some(translation) = statement::translate(known, &samples::stored(problem)) else {
        ensure!(problem.statement.is_some() && limits.is_none(), say::samples_fit_no_shape());
        return Ok(None);
    };
    let Translation { format, mut text, unread, mut guessed } = translation;
    let Limited { format, .. } = with_limits(format, limits, Naming::ByName, problem)?;
    if limits.is_some() {
        text = format.to_string();
    }
    guessed.extend(format.guessed_bounds());
    format.refuse_if_too_large()?;
    Ok(Some(FormatFile {
        format,
        path: artifacts.keep_format(&format!("{}\n{text}", say::how_to_edit_a_format()))?,
        basis: Some(Basis::Statement),
        taken_for: None,
        warnings,
        gaps: Some(Gaps { unread, guessed }),
    }))
}

fn read(path: &Path) -> Result<Format> {
    files::read(path)?.parse().with_context(|| layout::path(path))
}

fn with_limits(
    format: Format,
    limits: Option<&str>,
    naming: Naming,
    problem: &Problem,
) -> Result<Limited> {
    let Some(limits) = limits else { return Ok(Limited { format, taken_for: None }) };
    let limited = format
        .with_limits(limits, naming)
        .map_err(|error| with_fields(format!("{error:#}"), &format))?;
    match first_misfit(&limited.format, problem, |input| format.flaw_in(input).is_none()) {
        Some((sample, flaw)) => {
            let cause = say::sample_breaks_format(sample, say::the_limits(), flaw);
            Err(with_fields(cause.to_string(), &limited.format))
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
    pub fn add_to(&self, sources: &mut Sources, args: &JudgeArgs, has_full_inputs: bool) {
        let inputs = Arc::new(FormatInputs::new(
            self.format.clone(),
            say::the_format(&self.path),
            self.basis,
            has_full_inputs,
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
        let is_own = self.basis.is_none();
        sources.shrink_with(Arc::new(Cuts(move |from: &Case, cut: &str| {
            (is_own || from.origin.basis() == inputs.basis())
                && inputs.format.allows(&from.input, cut)
        })));
    }

    pub fn warnings(&self, problem: &Problem) -> Vec<Message> {
        self.misfit(problem).into_iter().chain(self.warnings.clone()).collect()
    }

    /// It is no error, since a format may be narrowed on purpose.
    fn misfit(&self, problem: &Problem) -> Option<Message> {
        if self.basis.is_some() {
            return None;
        }
        let (sample, flaw) = first_misfit(&self.format, problem, |_| true)?;
        Some(say::sample_breaks_format(sample, say::the_format(&self.path), flaw))
    }
}
