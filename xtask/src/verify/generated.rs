//! The binary and the submission on generated inputs.

use anyhow::{ensure, Result};
use engine::{Fault, Grader, Search, Sources};
use lab_kit::protocol::DEFAULT_COUNT;
use messages::layout::tool_name;
use runner::Program;

use super::memo::Memo;
use super::report::{Check, Failure};
use super::Subject;

const SEED: u64 = 2026;

pub fn check(subject: &Subject, binary: Grader, submission: Option<&Program>) -> Check {
    if subject.lab.is_none() && subject.problem.roles.generators.is_empty() {
        return Check::default();
    }
    let of_binary = check_one(subject, "binary", "", binary);
    let Some(program) = submission.filter(|_| of_binary.has_passed()) else { return of_binary };
    let file = format!(" {}/submit/main.rs", subject.problem.name);
    let of_submission = check_one(subject, "submission", &file, Grader { program, ..binary });
    let is_remembered = of_binary.is_remembered || of_submission.is_remembered;
    Check { is_remembered: is_remembered && of_submission.has_passed(), ..of_submission }
}

/// `file` is how `judge` is told to run the same program.
fn check_one(subject: &Subject, what: &str, file: &str, grader: Grader) -> Check {
    let next = format!("{} judge {}{file} --seed {SEED}", tool_name(), subject.problem.name);
    run(subject, what, &next, grader).unwrap_or_else(|error| {
        let failure = Failure::new("its inputs cannot be generated", next);
        Check::failed("broken", failure.with_detail(format!("{error:#}")))
    })
}

fn run(subject: &Subject, what: &str, next: &str, grader: Grader) -> Result<Check> {
    let memo = memo(subject, what, grader.program)?;
    if let Some(passed) = memo.as_ref().and_then(Memo::recall) {
        return Ok(Check { is_remembered: true, ..Check::tally(passed, passed, Vec::new()) });
    }
    ensure!(subject.sources.has_oracle(), Fault::NothingAnswersGenerator);
    let search = Search {
        grader,
        sources: &Sources::new(&subject.problem, subject.lab.clone(), None)?,
        files: &[],
        seed: SEED,
        count: DEFAULT_COUNT,
        has_budget: false,
        on_failure: |_, _| {},
    };
    let outcome = search.run()?;
    if let Some(found) = outcome.failure {
        let verdict = found.attempt.verdict;
        let failure = Failure::new(
            format!("the {what}, on {}: {}", found.name, wording::verdict(verdict)),
            next,
        );
        return Ok(Check::failed(
            verdict.code(),
            failure.with_detail(wording::attempt(&found.attempt)),
        ));
    }
    let passed = outcome.tally.generated;
    if let Some(memo) = memo {
        memo.remember(passed)?;
    }
    Ok(Check::tally(passed, passed, Vec::new()))
}

/// A script depends on its interpreter and on whatever it imports, so its passes are never kept.
fn memo(subject: &Subject, what: &str, program: &Program) -> Result<Option<Memo>> {
    let problem = &subject.problem;
    let Some(lab) = subject.lab.as_ref().filter(|_| problem.roles.all().next().is_none()) else {
        return Ok(None);
    };
    let rules = format!("{:?}{:?}", problem.limits, problem.comparison);
    subject.memory.memo(what, &[lab.executable(), program.executable()], &rules)
}
