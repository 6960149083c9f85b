//! `judge`: a small input that a solution gets wrong, and the likely reason.

mod artifacts;
mod guessing;
mod setup;

use std::path::Path;
use std::time::Instant;

use anyhow::{ensure, Result};
use engine::samples::FreeName;
use engine::{BuiltIn, Failure, Grader, Problem, Search, Shrinking, Tally, Verdict, Warning};
use explain::{Explainer, Explanation};
use guess::{split, Shape};
use lab_kit::protocol::DEFAULT_COUNT;
use messages::say;
use support::interrupt;
use terminal::Status;

use self::artifacts::Artifacts;
use self::setup::{Ready, Setup};
use crate::args::JudgeArgs;
use crate::report::{self, Counterexample, Figures, Finding, KeptFix, Report};

struct Judging<'a> {
    args: &'a JudgeArgs,
    problem: &'a Problem,
    artifacts: &'a Artifacts,
    ready: &'a Ready,
    search: Search<'a>,
}

pub fn run(args: &JudgeArgs, built_in: &[BuiltIn]) -> Result<Status> {
    let start = Instant::now();
    let mut problem = setup::problem(args, built_in)?;
    let save_as = args.save.as_deref().map(|name| free_name(&problem, name)).transpose()?;
    let artifacts = Artifacts::of(&problem)?;
    if args.forget {
        artifacts.forget()?;
    }
    if args.seed.is_none() {
        problem.files.splice(..0, artifacts.earlier(args.guess));
    }

    let mut report = Report::new(&problem, args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)));
    report.warnings.extend(setup::ignored_versions(&problem, args));
    match setup::prepare(&problem, args, &artifacts)? {
        Setup::CompileError(error) => report.finding = Finding::DoesNotCompile(error),
        Setup::Ready(ready) => {
            let search = Search {
                grader: Grader::new(&ready.program, &ready.rules),
                sources: &ready.sources,
                files: &problem.files,
                seed: report.seed,
                count: args.random.map_or(DEFAULT_COUNT, |count| count as usize),
                has_budget: args.random.is_none(),
                on_failure: report::text::announce,
            };
            let judging =
                Judging { args, problem: &problem, artifacts: &artifacts, ready: &ready, search };
            judging.fill(&mut report, save_as, start)?;
        }
    }

    if args.json {
        terminal::print_json(&report::json(&report).to_string());
    } else {
        terminal::print(report::text::closing(&report));
    }
    Ok(if report.verdict() == Verdict::Accepted { Status::Passed } else { Status::Failed })
}

fn free_name(problem: &Problem, name: &str) -> Result<FreeName> {
    ensure!(!problem.is_built_in(), say::built_in_has_no_folder(&problem.name));
    FreeName::check(&problem.samples_folder, name)
}

impl Judging<'_> {
    /// A counterexample is printed here, so that nobody waits for its explanation to see it.
    fn fill(&self, report: &mut Report, save_as: Option<FreeName>, start: Instant) -> Result<()> {
        let program = &self.ready.program;
        let engine::SearchResult { tally, failure } = self.search.run()?;
        report.called =
            program.source().filter(|_| program.is_function()).map(|source| source.path.clone());
        report.guess = self.ready.guess.as_ref().map(|guess| guess.summary());
        report.warnings.extend(self.warnings(&tally, failure.as_ref()));
        match failure {
            None => interrupt::check()?,
            Some(failure) => {
                let mut counterexample = self.counterexample(failure, save_as)?;
                if !self.args.json {
                    terminal::print(report::text::opening(&counterexample));
                }
                self.explain(&mut counterexample)?;
                report.warnings.append(&mut counterexample.explanation.warnings);
                report.finding = Finding::Failed(Box::new(counterexample));
            }
        }
        report.warnings.extend(explain::second_call(&self.search));
        report.figures = Some(Figures { tally, limits: program.limits, took: start.elapsed() });
        Ok(())
    }

    fn warnings(&self, tally: &Tally, failure: Option<&Failure>) -> Vec<Warning> {
        let Ready { sources, rules, .. } = self.ready;
        let mut warnings = rules.warnings();
        warnings.extend(tally.warnings(sources, failure.is_none()));
        let Some(failure) = failure else {
            if sources.length(self.search.count).is_ok_and(|length| length == 0)
                && self.search.count > 0
            {
                let has_trusted = sources.trusted_name().is_some();
                warnings.push(Warning::StoredCasesOnly { count: tally.from_files, has_trusted });
            }
            return warnings;
        };
        if failure.attempt.verdict == Verdict::WrongAnswer
            && self.problem.needs_checker
            && !rules.has_checker()
        {
            warnings.push(Warning::NoChecker);
        }
        if let Shrinking::Done { has_timed_out: true, .. } = failure.shrinking {
            warnings.push(Warning::ShrinkingTimedOut);
        }
        warnings
    }

    fn counterexample(
        &self,
        mut failure: Failure,
        save_as: Option<FreeName>,
    ) -> Result<Counterexample> {
        let sources = &self.ready.sources;
        let stands = matches!(failure.shrinking, Shrinking::Done { .. });
        let mut split = None;
        if stands && sources.lab.is_none() {
            // Ctrl-C here leaves the whole input, which is still a counterexample.
            split = split::narrow(&self.search, &guessing::samples(self.problem), &mut failure)
                .unwrap_or(None);
        }
        let is_guessed = sources.is_guessed(&failure.case);
        let is_saved = save_as.is_some();
        let file = match save_as {
            Some(name) => name.save(&failure.attempt.input, &failure.attempt.expected)?,
            None => self.artifacts.keep(&failure.attempt)?,
        };
        if stands && !is_saved && !failure.case.origin.is_stored() {
            self.artifacts.remember(&file, is_guessed)?;
        }
        let has_answer_file = failure.case.origin == engine::Origin::AnswerFile;
        Ok(Counterexample {
            split,
            is_guessed,
            trusted: sources.trusted_name().filter(|_| !has_answer_file).cloned(),
            replay: self.replay_command(&file),
            advice: sources.advice(&failure.case.input).filter(|_| split.is_none()),
            explanation: Explanation::default(),
            fixes: Vec::new(),
            file,
            is_saved,
            failure,
        })
    }

    fn replay_command(&self, input: &Path) -> Option<String> {
        let own = self.problem.own_source().filter(|_| self.args.command.is_empty());
        let command = self.problem.replay_command(input, self.args.source.as_deref().or(own))?;
        Some(command + &self.args.options.as_arguments())
    }

    fn explain(&self, counterexample: &mut Counterexample) -> Result<()> {
        let failure = &counterexample.failure;
        if !matches!(failure.shrinking, Shrinking::Done { .. }) {
            return Ok(());
        }
        let shape = self.shape();
        let facts_of = |input: &str| shape.iter().flat_map(|shape| shape.facts(input)).collect();
        let explainer = Explainer {
            search: &self.search,
            failure,
            facts_of: &facts_of,
            wants_fixes: !self.args.no_fix,
        };
        counterexample.explanation = explainer.explain()?;

        let Some(source) = self.ready.program.source() else { return Ok(()) };
        for fix in counterexample.explanation.fixes.drain(..) {
            let copy = self.artifacts.keep_edited(&source.path, &fix.text)?;
            counterexample.fixes.push(KeptFix { fix, source: source.path.clone(), copy });
        }
        Ok(())
    }

    /// For clues, where no lab knows better.
    fn shape(&self) -> Option<Shape> {
        match &self.ready.guess {
            _ if self.ready.sources.lab.is_some() => None,
            Some(guess) => Some(guess.shape.clone()),
            None => guessing::shape(self.problem, &self.ready.program, &self.ready.sources),
        }
    }
}
