//! The binary and the submission on generated inputs.

use std::path::PathBuf;

use anyhow::Result;
use itertools::Itertools;
use lab_kit::protocol::DEFAULT_COUNT;

use super::memo::Memo;
use super::report::{Check, Failure};
use crate::problem::attempt::Examiner;
use crate::problem::search::Search;
use crate::problem::{Lab, Oracle, Problem};
use crate::program::Program;
use crate::ui;

const SEED: u64 = 2026;

pub fn check(
    problem: &Problem,
    lab: Option<Lab>,
    binary: Examiner,
    submission: Option<&Program>,
) -> Check {
    if lab.is_none() && problem.roles.generators.is_empty() {
        return Check::skipped();
    }
    run(problem, lab, binary, submission).unwrap_or_else(|error| {
        let next = format!("{} judge {} --seed {SEED}", ui::tool_name(), problem.name);
        Check::failed(
            "broken",
            Failure::new("its inputs cannot be generated", format!("{error:#}"), next),
        )
    })
}

fn run(
    problem: &Problem,
    mut lab: Option<Lab>,
    binary: Examiner,
    submission: Option<&Program>,
) -> Result<Check> {
    let scripts = problem.roles.all().map(|script| script.path.clone());
    let sources = scripts.chain(lab.as_ref().map(|lab| lab.executable().into())).collect_vec();
    let rules = format!("{:?}{:?}", problem.limits, problem.comparison);

    let (mut oracle, mut count): (Option<Box<dyn Oracle>>, usize) = (None, 0);
    for (subject, program) in [("binary", Some(binary.program)), ("submission", submission)] {
        let Some(program) = program else { continue };
        let files =
            sources.iter().map(PathBuf::as_path).chain([program.executable()]).collect_vec();
        let memo =
            Memo::new(&problem.store, &format!("{}-{subject}", problem.name), &files, &rules)?;
        if let Some(passed) = memo.recall() {
            count = passed;
            continue;
        }

        let oracle = match &mut oracle {
            Some(oracle) => oracle,
            unset => unset.insert(problem.oracle(lab.take())?),
        };
        let search = Search {
            examiner: Examiner { program, ..binary },
            oracle: &**oracle,
            files: &[],
            settings: problem.settings(),
            seed: SEED,
            count: DEFAULT_COUNT,
            patience: None,
            announces: false,
        };
        let (tally, failure) = search.run()?;
        if let Some(failure) = failure {
            let title =
                format!("the {subject}, on {}: {}", failure.case_name, failure.attempt.verdict);
            let file = if subject == "binary" {
                String::new()
            } else {
                format!(" {}/submit/main.rs", problem.name)
            };
            let next = format!("{} judge {}{file} --seed {SEED}", ui::tool_name(), problem.name);
            return Ok(Check::failed(
                failure.attempt.verdict.code(),
                Failure::new(title, failure.attempt.describe(), next),
            ));
        }
        count = tally.generated;
        memo.remember(count)?;
    }
    Ok(Check::tally(count, count, Vec::new()))
}
