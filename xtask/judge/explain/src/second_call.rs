//! Calling a function twice over in one process, as Programmers may.

use engine::{Case, Origin, Search};
use itertools::Itertools;
use support::layout::clipped;
use support::{say, Message};

const CALLS: usize = 3;
const MAX_INPUT_BYTES: usize = 1 << 20;

/// Warns if a later call returns something else than a first one does.
pub fn second_call(search: &Search) -> Option<Message> {
    if !search.grader.program.is_function() {
        return None;
    }
    let calls = first_calls(search);
    let together = answers(search, &calls.concat().repeat(2))?;
    let (first_round, second_round) = together.split_at_checked(calls.len())?;
    for (index, later) in second_round.iter().enumerate() {
        // What the first round gave may itself be spoilt by the calls before it.
        if index == 0 && first_round[0] == *later {
            continue;
        }
        let alone = answers(search, &calls[index])?.pop()?;
        // A function that varies by itself is another matter.
        if alone != *later && answers(search, &calls[index])?.pop()? == alone {
            return Some(say::keeps_state(clipped(&alone, 30), clipped(later, 30)));
        }
    }
    None
}

/// A line for the driver each.
fn first_calls(search: &Search) -> Vec<String> {
    let Search { grader, sources, seed, .. } = search;
    let stored = search.files.iter().filter_map(|file| {
        let case = Case::new(file.stored_input()?, Origin::InputFile);
        Some(sources.tidy(case).ok()?.input)
    });
    let count = sources.length(CALLS).unwrap_or(0);
    let generated =
        (0..count).filter_map(|index| Some(sources.generate(*seed, count, index).ok()??.input));
    let inputs = stored.chain(generated).take(CALLS).filter(|input| input.len() <= MAX_INPUT_BYTES);
    inputs
        .filter_map(|input| {
            Some(grader.rules.comparison.input_for(grader.program, &input).ok()?.into())
        })
        .collect()
}

fn answers(search: &Search, calls: &str) -> Option<Vec<String>> {
    if calls.is_empty() {
        return None;
    }
    let program = search.grader.program;
    let mut request = program.request(calls);
    request.limits.time /= 4;
    let run = program.run(request).ok()?;
    let answers = search.grader.rules.comparison.answers_in(&run.stdout);
    Some(answers.iter().map(|answer| text::trimmed(answer)).collect_vec())
}
