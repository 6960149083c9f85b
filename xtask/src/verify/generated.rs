//! The binary and the submission on generated inputs.

use std::process::Command;

use anyhow::{bail, ensure, Result};
use engine::{Grader, Search, Sources};
use lab_kit::protocol::DEFAULT_COUNT;
use runner::{Language, Program};
use serde_json::Value;
use support::layout::{tool_name, Field};
use support::say;
use support::terminal::Styled;

use super::memo::Memo;
use super::report::{Check, Complaint};
use super::Subject;

const SEED: u64 = 2026;

pub fn check(subject: &Subject, binary: Grader, submission: Option<&Program>) -> Check {
    let roles = &subject.problem.roles;
    if subject.lab.is_none() && roles.generators.is_empty() && roles.format.is_none() {
        return Check::default();
    }
    let of_binary = check_one(subject, "binary", "", binary);
    if !of_binary.has_passed() {
        return of_binary;
    }
    let Some(program) = submission else { return of_binary };
    let file = format!(" {}/submit/main.rs", subject.problem.name);
    let of_submission = check_one(subject, "submission", &file, Grader { program, ..binary });
    let is_remembered = of_binary.is_remembered || of_submission.is_remembered;
    Check { is_remembered: is_remembered && of_submission.has_passed(), ..of_submission }
}

/// `file` is how `judge` is told to run the same program.
fn check_one(subject: &Subject, what: &str, file: &str, grader: Grader) -> Check {
    let next = format!("{} judge {}{file} --seed {SEED}", tool_name(), subject.problem.name);
    run(subject, what, &next, grader).unwrap_or_else(|error| {
        let failure = Complaint::new("its inputs cannot be generated", next);
        Check::failed("broken", failure.with_detail(format!("{error:#}")))
    })
}

fn run(subject: &Subject, what: &str, next: &str, grader: Grader) -> Result<Check> {
    if subject.problem.roles.format.is_some() {
        return by_the_judge(subject, what, next, grader.program);
    }
    let memo = memo(subject, what, grader.program)?;
    if let Some(passed) = memo.as_ref().and_then(Memo::recall) {
        return Ok(Check { is_remembered: true, ..Check::tally(passed, passed, Vec::new()) });
    }
    ensure!(subject.sources.has_oracle(), say::nothing_answers_generator(Language::extensions()));
    let search = Search {
        grader,
        sources: &Sources::new(&subject.problem, subject.lab.clone(), None)?,
        files: &[],
        seed: SEED,
        count: DEFAULT_COUNT,
        has_budget: false,
        may_shrink: &|_| true,
        running: &engine::Running::default(),
        on_failure: &|_, _| {},
    };
    let outcome = search.run()?;
    if let Some(found) = outcome.failure {
        let verdict = found.attempt.verdict;
        let failure =
            Complaint::new(format!("the {what}, on {}: {}", found.name, verdict.message()), next);
        return Ok(Check::failed(verdict.code(), failure.with_detail(found.attempt.describe())));
    }
    let passed = outcome.tally.generated;
    if let Some(memo) = memo {
        memo.remember(passed)?;
    }
    Ok(Check::tally(passed, passed, Vec::new()))
}

/// Only the judge reads format files, and a first `verify` should not have to build that.
fn by_the_judge(subject: &Subject, what: &str, next: &str, program: &Program) -> Result<Check> {
    let mut judge = Command::new(std::env::current_exe()?);
    judge.args(["judge", &subject.problem.name, "--json", "--no-fix", "--language", "rust"]);
    judge.args(["--seed", &SEED.to_string(), "--random", &DEFAULT_COUNT.to_string(), "--"]);
    judge.arg(program.executable()).env("GRID_JUDGE_LANG", "en");
    let output = judge.output()?;
    let Ok(report) = serde_json::from_slice::<Value>(&output.stdout) else {
        bail!("{}", text::decode(&output.stderr).trim().trim_start_matches("error: "));
    };

    let text = |field: &str| report[field].as_str().unwrap_or("");
    if text("verdict") != "AC" {
        let mut fields = Vec::new();
        for name in ["input", "expected", "actual", "detail"] {
            fields.extend(report[name].as_str().map(|value| Field::new(name, value)));
        }
        let title = format!("the {what}, on {}: {}", text("case"), text("verdict"));
        let failure = Complaint::new(title, next).with_detail(Styled::lines(fields));
        return Ok(Check::failed(text("verdict"), failure));
    }

    let cases = report["cases"].as_u64().unwrap_or(0) as usize;
    let generated = cases.saturating_sub(subject.problem.files.len());
    if !subject.sources.has_oracle() {
        let summary = format!("{generated} ran, with no answers to compare");
        return Ok(Check { summary: Some(summary), ..Check::default() });
    }
    Ok(Check::tally(generated, generated, Vec::new()))
}

/// A script depends on its interpreter and on whatever it imports, so its passes are never kept.
fn memo(subject: &Subject, what: &str, program: &Program) -> Result<Option<Memo>> {
    let problem = &subject.problem;
    if problem.roles.all().next().is_some() {
        return Ok(None);
    }
    let Some(lab) = &subject.lab else { return Ok(None) };
    let rules = format!("{:?}{:?}", problem.limits, problem.comparison);
    subject.memory.memo(what, &[lab.executable(), program.executable()], &rules)
}
