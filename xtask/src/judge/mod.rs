//! `cargo xtask judge`: a small input that a solution gets wrong, and the likely reason.

mod args;
mod clues;
mod evidence;
mod report;
mod survey;
mod warnings;

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use lab_kit::protocol::DEFAULT_COUNT;

pub use self::args::Args;
use self::evidence::Evidence;
use self::report::{Counterexample, Finding, Report};
use crate::checksum::fingerprint;
use crate::problem::attempt::{Attempt, Examiner, Rules, Verdict};
use crate::problem::samples::FreeName;
use crate::problem::search::{Search, Shrinking};
use crate::problem::{case_files, Oracle, Problem};
use crate::program::{Launch, Program};
use crate::ui::{self, Outcome};
use crate::{files, interrupt};

/// How long a generator is given, unless a count was asked for.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn run(args: &Args) -> Result<Outcome> {
    let start = Instant::now();
    let mut problem = args.problem()?;
    let save_as = args
        .save
        .as_deref()
        .map(|name| FreeName::check(&problem.samples_folder, name))
        .transpose()?;
    let mut warnings =
        Vec::from_iter(args.generator.is_none().then(|| problem.drop_unanswered()).flatten());
    if let Some(folder) = &args.cases {
        let (files, unused) = case_files::under(folder)?;
        problem.files.extend(files);
        warnings.extend(warnings::unused_files(&unused));
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));

    let mut report = Report {
        problem: &problem,
        seed,
        tally: None,
        finding: Finding::Accepted,
        warnings,
        start,
    };
    match prepare(&problem, args)? {
        Err(errors) => report.finding = Finding::DoesNotCompile(errors),
        Ok((program, oracle, rules)) => {
            let search = Search {
                examiner: Examiner { program: &program, rules: &rules },
                oracle: &*oracle,
                files: &problem.files,
                settings: problem.settings(),
                seed,
                count: args.random.map_or(DEFAULT_COUNT, |count| count as usize),
                patience: (args.random.is_none() && !problem.roles.generators.is_empty())
                    .then_some(PATIENCE),
                announces: true,
            };
            let (tally, failure) = search.run()?;
            report.warnings.extend(warnings::of(&problem, &search, &tally, failure.as_ref()));
            report.tally = Some((tally, program.limits));
            if let Some(failure) = failure {
                let evidence = match failure.shrinking {
                    Shrinking::Done(_) => Evidence::gather(&search, &failure)?,
                    Shrinking::Interrupted | Shrinking::Disputed(_) => Evidence::default(),
                };
                let is_saved = save_as.is_some();
                let file = keep(&failure.attempt, save_as, &problem)?;
                let source = args
                    .source
                    .as_deref()
                    .or(problem.own_source().filter(|_| args.command.is_empty()));
                let replay = problem
                    .replay_command(&file, source)
                    .filter(|_| source.is_some() || problem.has_lab());
                let replay = replay.map(|command| command + &args.options.as_arguments());
                let advice = oracle.advice(&failure.case.input);
                report.finding = Finding::Failed(Box::new(Counterexample {
                    failure,
                    evidence,
                    file,
                    is_saved,
                    replay,
                    advice,
                }));
            }
        }
    }
    if report.verdict() == Verdict::Accepted {
        interrupt::check()?;
    }
    report.print(args.json);
    Ok(if report.verdict() == Verdict::Accepted { Outcome::Passed } else { Outcome::Failed })
}

type Prepared = (Program, Box<dyn Oracle>, Rules);

/// Compiles everything side by side. The inner error is what the compiler said of the solution.
fn prepare(problem: &Problem, args: &Args) -> Result<Result<Prepared, String>> {
    let settings = args.options.settings(problem, args.time_limit)?;
    thread::scope(|scope| {
        let oracle = scope.spawn(|| {
            let lab = problem.lab()?;
            let _spinner = problem
                .roles
                .shape_cases()
                .then(|| ui::spinner("compiling the problem's programs"));
            problem.oracle(lab)
        });
        let rules = scope.spawn(|| problem.rules());
        let program = match &args.command[..] {
            [program, rest @ ..] => {
                Ok(Ok(Program::of_command(Launch::of(program).args(rest), &settings)))
            }
            [] => problem.solution(args.source.as_deref(), &settings),
        };
        let oracle = oracle.join().unwrap_or_else(|panic| resume_unwind(panic));
        let rules = rules.join().unwrap_or_else(|panic| resume_unwind(panic));
        Ok(match program? {
            Ok(program) => Ok((program, oracle?, rules?)),
            Err(errors) => Err(errors),
        })
    })
}

/// Writes the input and its answer as a sample, or else under a name that no other input gets.
fn keep(attempt: &Attempt, save_as: Option<FreeName>, problem: &Problem) -> Result<PathBuf> {
    if let Some(name) = save_as {
        return name.save(&attempt.input, &attempt.expected);
    }
    let name = format!("{}-{}.in", problem.name, &fingerprint(attempt.input.as_bytes())[8..]);
    let file = problem.store.folder("found")?.join(name);
    files::replace(&file, &attempt.input)?;
    files::replace(&file.with_extension("out"), format!("{}\n", attempt.expected))?;
    Ok(file)
}
