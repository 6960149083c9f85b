//! Whether a file is a whole program or a `solution` function, decided by what it does.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use runner::value::Value;
use runner::{Build, Mode, Program, Settings, Source, Style};

use crate::compare::{Call, Rules};
use crate::{Case, Grader, Origin, Problem};

/// A program reads its input within moments of starting.
const PROBE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Stdin,
    Function,
}

impl Entry {
    /// As `--entry` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stdin => "stdin",
            Self::Function => "function",
        }
    }
}

/// With no `entry`, a file that defines `solution` is first run as a program. If it then reads
/// its input, it is one.
pub(crate) fn build(
    path: &Path,
    settings: &Settings,
    entry: Option<Entry>,
    problem: &Problem,
) -> Result<Build> {
    let build_as = |style: Style| Program::build(path, &Settings { style, ..settings.clone() });
    let source = settings.language_of(path).and_then(|language| Source::read(path, language).ok());
    let source = match (entry, source) {
        (None | Some(Entry::Function), Some(source)) if source.is_only_an_uncallable_function() => {
            anyhow::bail!(support::say::function_not_supported(path))
        }
        (Some(Entry::Function), Some(source)) if !source.defines_solution() => {
            anyhow::bail!(support::say::no_solution_function(path))
        }
        (Some(Entry::Function), _) => return build_as(Style::Function),
        (None, Some(source)) if source.defines_solution() => source,
        _ => return build_as(Style::Program),
    };
    // A statement's examples are calls, whatever a `main` for trying them at home may read.
    if has_nothing_else_to_run(&source) || problem.statement.is_some() {
        return build_as(Style::Function);
    }
    let program = match build_as(Style::Program)? {
        Build::Ready(program) => program,
        error => return Ok(error),
    };

    let first = problem.first_stored_case();
    let probe = first.clone().unwrap_or_else(|| Case::new("1\n", Origin::InputFile));
    let rules = Rules { comparison: problem.comparison, checker: None };
    let time = program.limits.time.min(PROBE_TIME);
    let as_program = Grader::new(&program, &rules).within(time, &probe, Mode::Fresh)?;
    let has_crashed_early = source.has_main() && !as_program.run.succeeded();
    let is_program = as_program.run.has_read_stdin
        || source.opens_its_input()
        || probe.input.trim().is_empty()
        || has_crashed_early
            && source.mentions(r"\b(cin|scanf|System\s*\.\s*`?in|readl\w+|readLine|stdin)\b");
    if !is_program {
        return build_as(Style::Function);
    }

    // Cases that are written as arguments, which a `main` for trying it at home cannot read.
    let is_call =
        problem.comparison.call == Call::Notation && is_written_as_arguments(&probe.input);
    if is_call && first.is_some() && !as_program.passed() {
        if let Build::Ready(function) = build_as(Style::Function)? {
            if Grader::new(&function, &rules).within(time, &probe, Mode::Fresh)?.run.succeeded() {
                return Ok(Build::Ready(function));
            }
        }
    }
    Ok(Build::Ready(program))
}

pub(crate) fn has_nothing_else_to_run(source: &Source) -> bool {
    !source.language.is_script() && !source.has_main()
}

fn is_written_as_arguments(input: &str) -> bool {
    let is_plain = |value: &Value| matches!(value, Value::Number(_));
    Value::all_in(input).is_ok_and(|values| !values.iter().all(is_plain))
        && input.contains(['[', '"'])
}
