//! `judge`: a small input that a solution gets wrong, and the likely reason.

mod artifacts;
mod format;
mod samples;
mod setup;
mod site;
mod warnings;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use anyhow::{ensure, Result};
use engine::samples::FreeName;
use engine::{
    path_argument, BuiltIn, Entry, Failure, Grader, Origin, Problem, Search, SearchResult, Tally,
    Verdict,
};
use explain::{Explainer, Explanation, HeadStart};
use inputs::guess::split;
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{Build, Program, Site};
use support::terminal::Status;
use support::{files, interrupt, say, terminal, Message};

use self::artifacts::Artifacts;
pub use self::samples::stored as stored_samples;
use self::setup::{Ready, Setup};
use crate::args::JudgeArgs;
use crate::report::{
    self, Counterexample, Figures, GuessSummary, KeptFix, Outcome, Report, Suspect,
};

/// Nobody steps through a larger input.
const MAX_REPLAY_BYTES: usize = 256 << 10;

struct Judging<'a> {
    args: &'a JudgeArgs,
    problem: &'a Problem,
    artifacts: &'a Artifacts,
    ready: &'a Ready,
    search: Search<'a>,
    head_start: HeadStart,
    depth: Depth,
}

/// How much a report gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Counterexample,
    Explanation,
}

/// A problem as the options and the earlier judgings have left it.
pub struct Session<'a> {
    args: &'a JudgeArgs,
    problem: Problem,
    artifacts: Artifacts,
    depth: Depth,
    is_site_guessed: bool,
    start: Instant,
}

pub fn run(args: &JudgeArgs, built_in: &[BuiltIn]) -> Result<Status> {
    let session = Session::open(args, built_in, Depth::Explanation)?;
    let report = session.judge()?;
    if args.json {
        terminal::print_json(&report::json(&report).to_string());
    } else {
        terminal::print(report::text::closing(&report));
    }
    Ok(report.status())
}

impl<'a> Session<'a> {
    pub fn open(args: &'a JudgeArgs, built_in: &[BuiltIn], depth: Depth) -> Result<Self> {
        let start = Instant::now();
        let options = &args.judging;
        let mut problem = setup::problem(args, built_in)?;
        if depth == Depth::Counterexample {
            hide_telling_names(&mut problem);
        }
        let is_site_guessed = setup::is_function_of_no_site(&problem, args)?;
        if is_site_guessed {
            problem.site = Some(Site::PROGRAMMERS);
        }
        let artifacts = Artifacts::of(&problem, options.limits.as_deref())?;
        if options.forget {
            artifacts.forget()?;
        }
        if options.seed.is_none() {
            problem.files.splice(
                ..0,
                artifacts.earlier(
                    options.guess || options.limits.is_some() || problem.statement.is_some(),
                ),
            );
        }
        Ok(Self { args, problem, artifacts, depth, is_site_guessed, start })
    }

    /// Prints a counterexample as soon as there is one, and leaves the rest of the report to print.
    pub fn judge(&self) -> Result<Report<'_>> {
        let Self { args, problem, artifacts, depth, is_site_guessed, start } = self;
        let options = &args.judging;
        let save_as = args.save.as_deref().map(|name| free_name(problem, name)).transpose()?;
        let seed = options.seed.unwrap_or_else(engine::new_seed);
        let mut report = Report::new(problem, seed);
        report.is_site_guessed = *is_site_guessed;
        report.warnings.extend(setup::ignored_versions(problem, args));

        match setup::prepare(problem, args, artifacts)? {
            Setup::CompileError(error) => report.outcome = Outcome::DoesNotCompile(error),
            Setup::Ready(ready) => {
                let search = Search {
                    grader: Grader::new(&ready.program, &ready.rules),
                    sources: &ready.sources,
                    files: &problem.files,
                    seed,
                    count: options.random.map_or(DEFAULT_COUNT, |count| count as usize),
                    has_budget: options.random.is_none(),
                    on_failure: &report::text::announce,
                };
                let judging = Judging {
                    args,
                    problem,
                    artifacts,
                    ready: &ready,
                    search,
                    head_start: HeadStart::default(),
                    depth: *depth,
                };
                judging.fill(&mut report, save_as, *start)?;
            }
        }
        Ok(report)
    }
}

/// A sample that is not the statement's is named for the mistake that it catches.
fn hide_telling_names(problem: &mut Problem) {
    for file in &mut problem.files {
        let Some(name) =
            file.path().and_then(|path| path.strip_prefix(&problem.samples_folder).ok())
        else {
            continue;
        };
        if !name.to_string_lossy().starts_with("sample") {
            file.name = say::an_extra_sample();
        }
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
        let wants_fixes = self.depth == Depth::Explanation && !self.args.judging.no_fix;
        thread::scope(|scope| {
            let on_failure = |verdict: Verdict, case: &Message| {
                report::text::announce(verdict, case);
                // A run that went over a limit is repeated with nothing else running.
                if wants_fixes && !verdict.is_over_limit() {
                    scope.spawn(|| self.head_start.make(&self.search));
                }
            };
            let result = Search { on_failure: &on_failure, ..self.search }.run()?;
            self.conclude(result, report, save_as, start)
        })
    }

    /// A counterexample is printed here, so that nobody waits for its explanation to see it.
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
                interrupt::check()?;
            }
            Some(mut failure) => {
                if failure.stands() && self.ready.lab.is_none() {
                    // Ctrl-C here leaves the whole input, which is still a counterexample.
                    let _ = split::keep_the_failing_case(
                        &self.search,
                        &samples::stored(self.problem),
                        &mut failure,
                    );
                }
                let mut counterexample =
                    self.counterexample(failure, save_as, &mut report.warnings)?;
                if !self.args.json {
                    terminal::print(report::text::opening(&counterexample));
                }
                if self.depth == Depth::Explanation {
                    self.explain(&mut counterexample)?;
                }
                report.warnings.append(&mut counterexample.explanation.warnings);
                report.outcome = Outcome::Failed(Box::new(counterexample));
            }
        }
        report.warnings.extend(explain::second_call(&self.search));
        if let Some(site) = self.problem.site {
            let verdict = report.verdict();
            report.warnings.extend(site::warnings(
                site,
                program,
                &self.ready.sources,
                &tally,
                verdict,
            ));
        }
        report.figures = Some(Figures { tally, limits: program.limits, took: start.elapsed() });
        Ok(())
    }

    /// `None` unless the file passed with libraries that only this workspace has.
    fn how_to_bundle(&self) -> Option<Message> {
        let program = &self.ready.program;
        let file = &program.source()?.path;
        let libraries = program.libraries().iter().map(|library| &library.name).join(", ");
        if libraries.is_empty() {
            return None;
        }
        Some(say::needs_bundling(file, libraries, self.problem.bundle_command(file)))
    }

    fn guess(&self) -> Option<GuessSummary> {
        let file =
            self.ready.format.as_ref().filter(|file| file.is_guess || file.gaps.is_some())?;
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

    fn counterexample(
        &self,
        failure: Failure,
        save_as: Option<FreeName>,
        warnings: &mut Vec<Message>,
    ) -> Result<Counterexample> {
        let sources = &self.ready.sources;
        let Failure { case, attempt, .. } = &failure;
        let is_saved = save_as.is_some();
        let file = match save_as {
            Some(name) => Some(name.save(&case.input, attempt.expected.as_deref())?),
            None => or_warn(self.keep(&failure), warnings),
        };
        let is_answered_by_a_run = case.origin != Origin::AnswerFile && case.answer.is_some();
        let trusted = match &self.problem.roles.trusted {
            Some(script) if is_answered_by_a_run => Some(script.path.clone()),
            _ => None,
        };
        let replay = match &file {
            Some(file) if case.input.len() <= MAX_REPLAY_BYTES => self.replay_command(file),
            _ => None,
        };
        let is_cut = failure.first.input != case.input;
        let first_file = if is_cut && !self.problem.has_lab() && !failure.first.origin.is_stored() {
            or_warn(
                self.artifacts.keep(&failure.first.input, failure.first.answer.as_deref()),
                warnings,
            )
        } else {
            None
        };
        let is_from_statement = self.ready.format.iter().any(|file| file.gaps.is_some());
        Ok(Counterexample {
            is_from_statement,
            first_file,
            trusted,
            is_trusted_slow_too: case.answer.is_none() && sources.has_oracle(),
            replay,
            explanation: Explanation::default(),
            fix: None,
            file,
            is_saved,
            failure,
        })
    }

    fn keep(&self, failure: &Failure) -> Result<PathBuf> {
        let case = &failure.case;
        let file = self.artifacts.keep(&case.input, failure.attempt.expected.as_deref())?;
        // A cut is our invention, and next time nothing would show that a real input failed first.
        let again = if case.origin == Origin::Cut && !self.problem.has_lab() {
            &failure.first
        } else {
            case
        };
        // The others come again by themselves.
        let is_random = !again.origin.is_stored() && !matches!(again.origin, Origin::Extreme(_));
        if failure.stands() && is_random {
            let kept = self.artifacts.keep(&again.input, again.answer.as_deref())?;
            self.artifacts.remember(&kept, again.is_guessed)?;
        }
        self.artifacts.prune();
        Ok(file)
    }

    fn replay_command(&self, input: &Path) -> Option<String> {
        let source = match &self.args.source {
            None if self.args.command.is_empty() => self.problem.own_source(),
            named => named.as_deref(),
        };
        let command = self.problem.replay_command(input, source)?;
        Some(command + &self.args.options.as_arguments())
    }

    fn explain(&self, counterexample: &mut Counterexample) -> Result<()> {
        let failure = &counterexample.failure;
        if !failure.stands() {
            return Ok(());
        }
        let from_source = self.built_from_source()?;
        let program = from_source.as_ref().unwrap_or(&self.ready.program);
        let search = Search { grader: Grader { program, ..self.search.grader }, ..self.search };
        let explainer = Explainer {
            search: &search,
            failure,
            lab: self.ready.lab.as_deref(),
            wants_fixes: !self.args.judging.no_fix,
            head_start: Some(&self.head_start),
        };
        counterexample.explanation = explainer.explain()?;

        let Some(source) = program.source() else { return Ok(()) };
        if let Some(fix) = counterexample.explanation.fix.take() {
            let copy = or_warn(
                self.artifacts.keep_edited(&source.path, &fix.text),
                &mut counterexample.explanation.warnings,
            );
            let can_watch = program.abilities.can_be_watched;
            if let (Some(replay), Some(copy), true) = (&mut counterexample.replay, &copy, can_watch)
            {
                *replay += &format!(" --fixed {}", path_argument(copy));
            }
            counterexample.fix = Some(KeptFix { fix, source: source.path.clone(), copy });
        }
        Ok(())
    }

    /// A crate's own binary is cargo's work, which can be neither edited nor traced.
    fn built_from_source(&self) -> Result<Option<Program>> {
        let is_cargos = self.ready.program.source().is_none() && self.args.command.is_empty();
        let (true, Some(main)) = (is_cargos, self.problem.own_source()) else { return Ok(None) };
        if self.args.source.iter().any(|named| !files::is_same(main, named)) {
            return Ok(None);
        }
        let settings = self.args.options.settings(self.problem, self.args.judging.time_limit)?;
        Ok(self.problem.build(main, &settings, Some(Entry::Stdin)).ok().and_then(Build::ready))
    }
}
