//! From the command line to a problem, and programs that are ready to run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Result};
use engine::{BuiltIn, Lab, Problem, Rules, Script, Sources};
use inputs::Backwards;
use runner::{Build, CompileError, Dialect, Launch, Program};
use support::progress::Task;
use support::{parallel, say, Message};

use super::artifacts::Artifacts;
use super::format::{self, FormatFile};
use crate::args::JudgeArgs;

pub enum Setup {
    Ready(Box<Ready>),
    CompileError(CompileError),
}

pub struct Ready {
    pub program: Program,
    pub sources: Sources,
    pub rules: Rules,
    pub lab: Option<Arc<Lab>>,
    pub format: Option<FormatFile>,
}

/// With whatever the options supply or override.
pub fn problem(args: &JudgeArgs, built_in: &[BuiltIn]) -> Result<Problem> {
    let sources = args.source.iter().chain(&args.judging.trusted).map(PathBuf::as_path);
    let mut problem = crate::problems::find_for(&args.problem, built_in, &Vec::from_iter(sources))?;
    let roles = &mut problem.roles;
    if let Some((first, others)) = args.judging.trusted.split_first() {
        roles.trusted = Some(existing(first)?);
        roles.other_trusted = others.iter().map(|path| existing(path)).collect::<Result<_>>()?;
    }
    roles.validator = script(&args.judging.validator)?.or(roles.validator.take());
    roles.checker = script(&args.judging.checker)?.or(roles.checker.take());
    if args.judging.guess {
        roles.generators.clear();
        roles.format = None;
    }
    match script(&args.judging.generator)? {
        Some(program) if runner::can_run(&program.path) => roles.generators = vec![program],
        Some(format) => {
            roles.generators.clear();
            roles.format = Some(format.path);
        }
        None => {}
    }
    problem.comparison.tolerance = args.judging.tolerance.or(problem.comparison.tolerance);
    if let Some(path) = &args.judging.cases {
        problem.add_cases(path)?;
    }
    problem.site = args.options.site.or(problem.site);
    Ok(problem)
}

/// Whether nothing says which site it is, but that the source is a function.
pub fn is_function_of_no_site(problem: &Problem, args: &JudgeArgs) -> Result<bool> {
    let Some(source) = &args.source else { return Ok(false) };
    let settings = args.options.settings(problem, args.judging.time_limit)?;
    let has_no_sign = problem.site.is_none() && problem.link.is_empty();
    Ok(has_no_sign && problem.is_function(source, &settings, args.options.entry))
}

fn script(path: &Option<PathBuf>) -> Result<Option<Script>> {
    path.as_deref().map(existing).transpose()
}

fn existing(path: &Path) -> Result<Script> {
    ensure!(path.is_file(), say::no_such_file(path));
    Ok(Script::new(path.into()))
}

pub fn ignored_versions(problem: &Problem, args: &JudgeArgs) -> Vec<Message> {
    let mut asked: Vec<(&Path, &Dialect)> =
        Vec::from_iter(args.source.as_deref().zip(args.options.language.as_ref()));
    for script in problem.roles.all() {
        asked.extend(script.dialect.iter().map(|dialect| (script.path.as_path(), dialect)));
    }
    let ignored = asked.into_iter().filter(|(_, dialect)| !runner::is_version_honoured(dialect));
    ignored.map(|(file, dialect)| say::version_ignored(file, dialect.to_string())).collect()
}

/// Compiles everything side by side.
pub fn prepare(problem: &Problem, args: &JudgeArgs, artifacts: &Artifacts) -> Result<Setup> {
    let (helpers, build) = parallel::both(|| helpers(problem, args), || solution(problem, args));
    let program = match build? {
        Build::Ready(program) => *program,
        Build::CompileError(error) => return Ok(Setup::CompileError(error)),
    };
    let (rules, mut sources, lab) = helpers?;
    let has_full_inputs = problem.site.is_some_and(|site| site.has_full_inputs);
    if !args.judging.no_extremes {
        let validator = problem.roles.validator.as_ref();
        if let Some(backwards) =
            validator.and_then(|script| Backwards::new(script, problem.settings(), has_full_inputs))
        {
            sources.end_with(Arc::new(backwards));
        }
    }
    let format = format::choose(problem, args, &program, &sources, artifacts)?;
    if let Some(format) = &format {
        format.add_to(&mut sources, args, has_full_inputs);
    }
    Ok(Setup::Ready(Box::new(Ready { program, sources, rules, lab, format })))
}

fn solution(problem: &Problem, args: &JudgeArgs) -> Result<Build> {
    let settings = args.options.settings(problem, args.judging.time_limit)?;
    match args.command.split_first() {
        Some((program, rest)) => {
            let program = Program::of_command(Launch::of(program).args(rest), &settings);
            Ok(Build::Ready(Box::new(program)))
        }
        None => problem.solution(args.source.as_deref(), &settings, args.options.entry),
    }
}

fn helpers(problem: &Problem, args: &JudgeArgs) -> Result<(Rules, Sources, Option<Arc<Lab>>)> {
    let lab = problem.lab()?;
    let has_programs = problem.roles.all().next().is_some();
    let _task = has_programs.then(|| Task::start(say::compiling_the_problems_programs()));
    let (rules, sources) = parallel::both(
        || problem.rules(),
        || Sources::new(problem, lab.clone(), args.judging.time_limit),
    );
    Ok((rules?, sources?, lab))
}
