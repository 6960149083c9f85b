//! `judge`: a small input that a solution gets wrong, and the likely reason.

mod artifacts;
mod format;
mod samples;
mod setup;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{ensure, Result};
use engine::samples::FreeName;
use engine::{
    BuiltIn, Failure, Grader, Origin, Problem, Search, Shrinking, Tally, Verdict, Warning,
};
use explain::{Explainer, Explanation, Knowledge};
use lab_kit::protocol::DEFAULT_COUNT;
use messages::say;
use support::{files, interrupt};
use terminal::Status;

use self::artifacts::Artifacts;
use self::setup::{Ready, Setup};
use crate::args::JudgeArgs;
use crate::report::{
    self, Counterexample, Figures, Finding, GuessSummary, KeptFix, Report, Suspect,
};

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
        problem.files.splice(..0, artifacts.earlier(args.guess || args.limits.is_some()));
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
        report.guess = self.guess();
        report.has_oracle = self.ready.sources.has_oracle();
        report.warnings.extend(self.warnings(&tally, failure.as_ref()));
        match failure {
            None => {
                report.suspect = self.suspect(&tally)?;
                interrupt::check()?;
            }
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

    fn guess(&self) -> Option<GuessSummary> {
        let file = self.ready.format.as_ref().filter(|file| file.is_guess)?;
        Some(GuessSummary { format: file.format.to_string(), file: file.path.clone() })
    }

    /// With no answers to compare, checks are all that can show an overflow.
    fn suspect(&self, tally: &Tally) -> Result<Option<Suspect>> {
        if tally.unchecked == 0 || self.ready.sources.has_oracle() {
            return Ok(None);
        }
        let Some(found) = explain::run_under_checks(&self.search) else { return Ok(None) };
        let file = self.artifacts.keep(&found.case.input, None)?;
        Ok(Some(Suspect { finding: found.finding, file }))
    }

    fn warnings(&self, tally: &Tally, failure: Option<&Failure>) -> Vec<Warning> {
        let Ready { sources, rules, format, .. } = self.ready;
        let mut warnings = rules.warnings();
        warnings.extend(format.iter().filter_map(|file| file.warning(self.problem)));
        if self.trusts_itself() {
            warnings.push(Warning::TrustedIsTheSolution);
        }
        warnings.extend(tally.warnings(sources, failure.is_none()));
        let Some(failure) = failure else {
            warnings.extend(self.what_is_untested(tally));
            return warnings;
        };
        let may_be_right = self.problem.needs_checker && !rules.has_checker();
        if failure.attempt.verdict == Verdict::WrongAnswer && may_be_right {
            warnings.push(Warning::NoChecker);
        }
        if let Shrinking::Done { has_timed_out: true, .. } = failure.shrinking {
            warnings.push(Warning::ShrinkingTimedOut);
        }
        warnings
    }

    fn trusts_itself(&self) -> bool {
        let both = self.problem.roles.trusted.as_ref().zip(self.ready.program.source());
        both.is_some_and(|(trusted, own)| {
            files::read(&trusted.path).is_ok_and(|text| text == own.text)
        })
    }

    fn what_is_untested(&self, tally: &Tally) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.search.count == 0 {
            return warnings;
        }
        if self.ready.sources.generator().is_none() {
            let has_trusted = self.ready.sources.has_oracle();
            warnings.push(Warning::StoredCasesOnly { count: tally.from_files, has_trusted });
        }
        let format = self.ready.format.as_ref().filter(|file| file.format.has_limits());
        let names = format.map(|file| file.format.unknown_limits()).unwrap_or_default();
        if tally.extremes == 0 && !tally.has_lab_extremes && !self.args.no_extremes {
            warnings.push(Warning::LimitsUnknown);
        } else if !names.is_empty() {
            warnings.push(Warning::SomeLimitsUnknown { names });
        }
        warnings
    }

    fn counterexample(
        &self,
        failure: Failure,
        save_as: Option<FreeName>,
    ) -> Result<Counterexample> {
        let sources = &self.ready.sources;
        let Failure { case, attempt, .. } = &failure;
        let is_saved = save_as.is_some();
        let file = match save_as {
            Some(name) => name.save(&case.input, attempt.expected.as_deref())?,
            None => self.artifacts.keep(&case.input, attempt.expected.as_deref())?,
        };
        // The others come again by themselves.
        let is_random = !case.origin.is_stored() && !matches!(case.origin, Origin::Extreme(_));
        if failure.stands() && !is_saved && is_random {
            self.artifacts.remember(&file, case.is_guessed)?;
        }
        let is_answered_by_a_run = case.origin != Origin::AnswerFile && case.answer.is_some();
        let may_shrink = failure.split.is_none() && !matches!(case.origin, Origin::Extreme(_));
        let is_guess_at_fault =
            case.is_guessed && case.origin != Origin::Earlier && failure.stands();
        Ok(Counterexample {
            trusted: sources.trusted_name().filter(|_| is_answered_by_a_run).cloned(),
            is_trusted_slow_too: case.answer.is_none() && sources.has_oracle(),
            failing_guesses: is_guess_at_fault
                .then(|| explain::failing_guesses(&self.search))
                .flatten(),
            replay: self.replay_command(&file),
            advice: sources.advice(&case.input).filter(|_| may_shrink),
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
        if !failure.stands() {
            return Ok(());
        }
        let knowledge = self.knowledge();
        let explainer = Explainer {
            search: &self.search,
            failure,
            knowledge: knowledge.as_deref(),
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

    fn knowledge(&self) -> Option<Arc<dyn Knowledge>> {
        let Ready { lab, program, sources, .. } = self.ready;
        match lab {
            Some(lab) => Some(lab.clone()),
            None => Some(Arc::new(samples::shape(self.problem, program, sources).ok()?)),
        }
    }
}
