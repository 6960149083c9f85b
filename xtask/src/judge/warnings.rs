//! What the verdict alone would not tell. None of it changes the verdict.

use std::path::PathBuf;

use itertools::Itertools;
use lab_kit::counted;
use lab_kit::samples::trimmed;

use crate::problem::attempt::Verdict;
use crate::problem::search::{Failure, Search, Tally};
use crate::problem::Problem;
use crate::program::{Limits, Mode};
use crate::{text, ui};

pub fn unused_files(files: &[PathBuf]) -> Option<String> {
    const NAMED: usize = 5;
    let names = files.iter().take(NAMED).map(|file| ui::path(file)).join(", ");
    let more = files.len().checked_sub(NAMED + 1).map(|more| format!(" and {} more", more + 1));
    (!files.is_empty()).then(|| format!("--cases did not use {names}{}", more.unwrap_or_default()))
}

pub fn of(
    problem: &Problem,
    search: &Search,
    tally: &Tally,
    failure: Option<&Failure>,
) -> Vec<String> {
    let mut warnings = Vec::from_iter(second_call(search));
    for (generator, (runs, inputs)) in tally.variety.iter().sorted_by_key(|(name, _)| *name) {
        match inputs.len() {
            _ if *runs < 10 => {}
            1 => warnings.push(format!(
                "{generator} printed the same input in all {runs} runs; does it use its seed?"
            )),
            few @ 2..=3 => warnings
                .push(format!("{generator} printed only {few} different inputs in {runs} runs")),
            _ => {}
        }
    }
    let is_wrong = failure.is_some_and(|failure| failure.attempt.verdict == Verdict::WrongAnswer);
    if is_wrong && problem.needs_checker && problem.roles.checker.is_none() {
        warnings.push(
            "this problem has several right answers but no checker, so yours may be right".into(),
        );
    }
    if failure.is_none() && tally.generated == 0 && search.count > 0 {
        let missing = if problem.roles.trusted.is_some() {
            "--generator gen.py"
        } else {
            "--trusted SOLUTION and --generator gen.py"
        };
        let cases = counted(tally.from_files, "stored case");
        warnings
            .push(format!("passing {cases} proves little; for generated inputs, add {missing}"));
    }
    warnings
}

/// Calls a function on some samples twice over in one process, as Programmers may.
fn second_call(search: &Search) -> Option<String> {
    const SAMPLES: usize = 3;
    let (program, comparison) = (search.examiner.program, &search.examiner.rules.comparison);
    if !program.is_function() {
        return None;
    }
    let stored = search.files.iter().filter_map(|file| {
        let input = text::read(file.path()?).ok()?;
        Some(search.oracle.solve(&input).ok()?.map_or(input, |case| case.input))
    });
    let count = search.oracle.length(SAMPLES).ok()?;
    let generated = (0..count)
        .filter_map(|index| Some(search.oracle.generate(search.seed, count, index).ok()?.input));
    let inputs = stored.chain(generated).take(SAMPLES);
    let calls = inputs.filter_map(|input| comparison.input_for(program, &input).ok()).collect_vec();

    let limits = Limits { time: program.limits.time / 4, ..program.limits };
    let answers = |calls: &str| {
        let run = program.run(Mode::Fresh, &[], calls, limits).ok()?;
        Some(comparison.answers_in(&run.stdout).iter().map(|answer| trimmed(answer)).collect_vec())
    };
    let together = answers(&Some(calls.concat().repeat(2)).filter(|calls| !calls.is_empty())?)?;
    let (first, second) = together.split_at_checked(calls.len())?;
    let differs = |(index, later): (usize, &String)| {
        // What the first round gave may itself be spoilt by the calls before it.
        let is_suspect = first[index] != *later || index > 0;
        let alone = is_suspect.then(|| answers(&calls[index]))??.pop()?;
        // A function that varies by itself is another matter.
        (alone != *later && answers(&calls[index])?.pop()? == alone).then(|| (alone, later.clone()))
    };
    let (alone, later) = second.iter().enumerate().find_map(differs)?;
    let [alone, later] = [alone, later].map(|answer| answer.chars().take(30).collect::<String>());
    Some(format!(
        "solution returns {alone} on a first call, but {later} for the same arguments later in one process; reset its globals inside it"
    ))
}
