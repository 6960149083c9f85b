//! The binary and the submission on generated inputs. A pass is remembered by checksum.

use std::fs;
use std::path::Path;

use anyhow::Result;
use lab_kit::protocol::DEFAULT_COUNT;

use super::report::{Check, Failure};
use crate::checksum::fingerprint;
use crate::problem::attempt::Examiner;
use crate::problem::search::Search;
use crate::problem::{Lab, Oracle, Problem};
use crate::program::Program;
use crate::{files, ui};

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
    let checksum = |path: &Path| fs::read(path).map(|bytes| fingerprint(&bytes));
    let sources = problem
        .roles
        .all()
        .map(|script| script.path.as_path())
        .chain(lab.as_ref().map(Lab::executable));
    let sources: String = sources.map(checksum).collect::<Result<_, _>>()?;
    let rules = format!("{sources}{:?}{:?}", problem.limits, problem.comparison);

    let (mut oracle, mut count): (Option<Box<dyn Oracle>>, usize) = (None, 0);
    for (subject, program) in [("binary", Some(binary.program)), ("submission", submission)] {
        let Some(program) = program else { continue };
        let key = fingerprint((checksum(program.executable())? + &rules).as_bytes());
        let memo = problem.store.folder("passed")?.join(format!("{}-{subject}", problem.name));
        let remembered = fs::read_to_string(&memo).unwrap_or_default();
        if let Some(Ok(passed)) = remembered.strip_prefix(&key).map(|rest| rest.trim().parse()) {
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
        files::replace(&memo, format!("{key} {count}"))?;
    }
    Ok(Check::tally(count, count, Vec::new()))
}
