//! `judge`: a small input that a solution gets wrong, and the likely reason.

mod artifacts;
mod counterexample;
mod format;
mod glance;
mod samples;
mod setup;
mod site;
mod warnings;

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure, Result};
use engine::samples::FreeName;
use engine::{
    AllDropped, Attempt, BuiltIn, Case, Grader, Origin, Problem, Running, Search, SearchResult,
    Tally, Verdict,
};
use explain::{Depth, HeadStart, Stuck};
use inputs::guess::split;
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{CompileError, Mode, Site};
use support::terminal::Status;
use support::{files, interrupt, say, terminal, Message};

use self::artifacts::Artifacts;
pub use self::samples::stored as stored_samples;
use self::setup::{Ready, Setup};
use crate::args::JudgeArgs;
use crate::report::{self, Counterexample, Figures, GuessSummary, Outcome, Report, Suspect};

/// What the caller wants of a judging.
#[derive(Clone, Copy)]
pub struct Wishes<'a> {
    pub depth: Depth,
    /// Someone is waiting at a screen, which shows an endless loop early and counts the samples.
    pub is_practice: bool,
    pub may_shrink: &'a (dyn Fn(&Case) -> bool + Sync),
    pub tell: &'a (dyn Fn(News) + Sync),
}

/// What a judging finds before it has ended.
pub enum News<'a> {
    /// On the case of this name. It has yet to be shrunk and confirmed.
    Failed(Verdict, &'a Message),
    Stuck {
        stuck: &'a Stuck,
        is_function: bool,
    },
    /// It has yet to be explained.
    Counterexample(&'a Report<'a>, &'a Counterexample),
}

/// A problem as the options and the earlier judgings have left it.
pub struct Session<'a> {
    args: &'a JudgeArgs,
    problem: Problem,
    artifacts: Artifacts,
    is_site_guessed: bool,
    /// The user has named the judged file as a trusted solution, which it cannot be.
    trusts_itself: bool,
    start: Instant,
}

struct Judging<'a> {
    args: &'a JudgeArgs,
    problem: &'a Problem,
    artifacts: &'a Artifacts,
    ready: &'a Ready,
    search: Search<'a>,
    head_start: HeadStart,
    wishes: Wishes<'a>,
}

pub fn run(args: &JudgeArgs, built_in: &[BuiltIn]) -> Result<Status> {
    // Nobody should have to wait for the explanation to see a counterexample.
    let tell = |news: News| match news {
        News::Failed(verdict, case) => report::text::announce(verdict, case),
        News::Counterexample(report, found) if !args.json => {
            terminal::print(report::text::opening(report, found));
        }
        News::Counterexample(..) | News::Stuck { .. } => {}
    };
    let depth = args.judging.depth();
    let session = Session::open(args, built_in)?;
    let report =
        session.judge(Wishes { depth, is_practice: false, may_shrink: &|_| true, tell: &tell })?;
    if args.json {
        terminal::print_json(&report::json(&report).to_string());
    } else {
        terminal::print(report::text::closing(&report));
    }
    Ok(report.status())
}

impl<'a> Session<'a> {
    pub fn open(args: &'a JudgeArgs, built_in: &[BuiltIn]) -> Result<Self> {
        let start = Instant::now();
        let options = &args.judging;
        let mut problem = setup::problem(args, built_in)?;
        if options.any_order {
            problem.comparison = problem.comparison.in_any_order();
        }
        let judged = args.source.as_deref().and_then(|source| files::read(source).ok());
        let trusts_itself = judged.is_some_and(|text| problem.roles.distrust(&text));
        let is_site_guessed = setup::is_function_of_no_site(&problem, args)?;
        if is_site_guessed {
            problem.site = Some(Site::PROGRAMMERS);
        }
        let artifacts = Artifacts::of(&problem, options.limits.as_deref())?;
        if options.forget {
            artifacts.forget()?;
        }
        if options.seed.is_none() {
            let invents = options.guess || options.limits.is_some() || problem.statement.is_some();
            problem.files.splice(..0, artifacts.earlier(invents));
        }
        Ok(Self { args, problem, artifacts, is_site_guessed, trusts_itself, start })
    }

    pub fn judge(&self, wishes: Wishes) -> Result<Report<'_>> {
        let Self { args, problem, artifacts, .. } = self;
        let options = &args.judging;
        let save_as = args.save.as_deref().map(|name| free_name(problem, name)).transpose()?;
        let seed = options.seed.unwrap_or_else(engine::new_seed);
        let mut report = Report::new(problem, seed);
        report.is_site_guessed = self.is_site_guessed;
        report.warnings.extend(setup::ignored_versions(problem, args));
        report
            .warnings
            .extend(crate::practice::other_problems_starter(problem, args.source.as_deref()));
        if self.trusts_itself {
            report.warnings.push(say::trusted_is_the_solution());
        }

        let ready = match setup::prepare(problem, args, artifacts)? {
            Setup::Ready(ready) => ready,
            Setup::CompileError(error) => {
                report.outcome = Outcome::DoesNotCompile(error);
                return Ok(report);
            }
        };
        let search = Search {
            grader: Grader::new(&ready.program, &ready.rules),
            sources: &ready.sources,
            files: &problem.files,
            seed,
            count: options.random.map_or(DEFAULT_COUNT, |count| count as usize),
            has_budget: options.random.is_none(),
            may_shrink: wishes.may_shrink,
            running: &Running::default(),
            on_failure: &|_, _| {},
        };
        let head_start = HeadStart::default();
        let judging =
            Judging { args, problem, artifacts, ready: &ready, search, head_start, wishes };
        judging.fill(&mut report, save_as, self.start)?;
        Ok(report)
    }

    /// One run with its prints, of at most `patience`.
    pub fn run_on(&self, input: &str, patience: Duration) -> Result<Result<Attempt, CompileError>> {
        let ready = match setup::prepare(&self.problem, self.args, &self.artifacts)? {
            Setup::Ready(ready) => ready,
            Setup::CompileError(error) => return Ok(Err(error)),
        };
        let case = ready.sources.solve(Case::new(input, Origin::InputFile), Mode::Fresh)?;
        let time = ready.program.limits.time.min(patience);
        Grader::new(&ready.program, &ready.rules).with_prints(time, &case).map(Ok)
    }
}

fn free_name(problem: &Problem, name: &str) -> Result<FreeName> {
    ensure!(!problem.is_built_in(), say::built_in_has_no_folder(&problem.name));
    FreeName::check(&problem.samples_folder, name)
}

/// A full disk must not cost the user a result.
fn or_warn(kept: Result<PathBuf>, warnings: &mut Vec<Message>) -> Option<PathBuf> {
    kept.map_err(|error| warnings.push(say::not_kept(format!("{error:#}")))).ok()
}

impl Judging<'_> {
    /// The edits of a failing program are built while its input is shrunk.
    fn fill(&self, report: &mut Report, save_as: Option<FreeName>, start: Instant) -> Result<()> {
        thread::scope(|scope| {
            let on_failure = |verdict: Verdict, case: &Message| {
                (self.wishes.tell)(News::Failed(verdict, case));
                // A run that went over a limit is repeated with nothing else running.
                if self.wishes.depth == Depth::Fix && !verdict.is_over_limit() {
                    scope.spawn(|| self.head_start.make(&self.search));
                }
            };
            let search = Search { on_failure: &on_failure, ..self.search };
            let result = self.looking_out_for_loops(|| search.run());
            let result = result.map_err(|error| self.with_the_way_on(error))?;
            self.conclude(result, report, save_as, start)
        })
    }

    fn with_the_way_on(&self, error: anyhow::Error) -> anyhow::Error {
        match &self.ready.format {
            Some(format) if error.is::<AllDropped>() => {
                let way_on = report::text::way_on(&format.path, format.gaps.as_ref());
                anyhow!("{error:#}\n{way_on}")
            }
            _ => error,
        }
    }

    fn conclude(
        &self,
        SearchResult { tally, failure }: SearchResult,
        report: &mut Report,
        save_as: Option<FreeName>,
        start: Instant,
    ) -> Result<()> {
        let program = &self.ready.program;
        // Whoever has cancelled it wants no word of a text that is gone.
        ensure!(!interrupt::is_cancelled(), "cancelled");
        report.called = program.function_source().map(|source| source.path.clone());
        report.guess = self.guess();
        report.has_oracle = self.ready.sources.has_oracle();
        report.warnings.extend(self.warnings(&tally, failure.as_ref()));
        match failure {
            None => {
                report.suspect = self.suspect(&tally, &mut report.warnings);
                report.submit = self.how_to_bundle();
                if let Some(first) = tally.set_aside.first() {
                    let kept = self.artifacts.keep(&first.case.input, first.case.answer.as_deref());
                    report.set_aside_file = or_warn(kept, &mut report.warnings);
                }
                interrupt::check()?;
            }
            Some(mut failure) => {
                if failure.stands() && self.ready.lab.is_none() {
                    let samples = samples::stored(self.problem);
                    // Ctrl-C here leaves the whole input, which is still a counterexample.
                    let _ = split::keep_the_failing_case(&self.search, &samples, &mut failure);
                }
                let mut found = self.counterexample(failure, save_as, &mut report.warnings)?;
                (self.wishes.tell)(News::Counterexample(report, &found));
                self.explain(&mut found)?;
                report.warnings.append(&mut found.explanation.warnings);
                report.outcome = Outcome::Failed(Box::new(found));
            }
        }
        report.samples = self.count_samples(report.verdict())?;
        report.warnings.extend(explain::second_call(&self.search));
        if let Some(site) = self.problem.site {
            let sources = &self.ready.sources;
            let warnings = site::warnings(site, program, sources, &tally, report.verdict());
            report.warnings.extend(warnings);
        }
        report.figures = Some(Figures { tally, limits: program.limits, took: start.elapsed() });
        Ok(())
    }

    /// `None` unless the file passed with libraries or modules that a judge lacks.
    fn how_to_bundle(&self) -> Option<Message> {
        let program = &self.ready.program;
        let source = program.source()?;
        let file = &source.path;
        let libraries = program.libraries().iter().map(|library| &library.name).join(", ");
        if !libraries.is_empty() {
            return Some(say::needs_bundling(file, libraries, self.problem.bundle_command(file)));
        }
        let mut modules = runner::modules_beside(source);
        modules.retain(|module| module.is_file() && !files::is_same(module, file));
        Some(say::needs_its_modules(file, modules.first()?))
    }

    fn guess(&self) -> Option<GuessSummary> {
        let file = self.ready.format.as_ref().filter(|file| file.basis.is_some())?;
        Some(GuessSummary {
            format: file.format.to_string(),
            taken_for: file.taken_for.clone(),
            gaps: file.gaps.clone(),
            file: file.path.clone(),
        })
    }

    /// With no answers to compare, checks are all that can show an overflow.
    fn suspect(&self, tally: &Tally, warnings: &mut Vec<Message>) -> Option<Suspect> {
        if tally.unchecked == 0 || self.ready.sources.has_oracle() {
            return None;
        }
        let found = explain::run_under_checks(&self.search)?;
        let file = or_warn(self.artifacts.keep(&found.case.input, None), warnings);
        Some(Suspect { finding: found.finding, file })
    }
}
