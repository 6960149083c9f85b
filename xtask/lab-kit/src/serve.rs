//! The lab's side of the protocol.

use std::io::{self, Write};

use grid_common::InputError;
use serde::Serialize;

use crate::generate::{self, Series};
use crate::protocol::{Case, Quiz, Request, Suspect, REPLY_MARK};
use crate::{answer, film, read_legal, shrink, Lab, Size};

/// The whole `main` of a `PROBLEM-lab` binary: answers xtask until stdin closes.
pub fn serve<L: Lab>() -> io::Result<()> {
    // Kept between requests, because its extremes are costly to build.
    let mut series: Option<((u64, usize), Series<L>)> = None;
    for line in io::stdin().lines() {
        match serde_json::from_str(&line?)? {
            Request::Length { count } => reply(Ok(Series::<L>::new(0, count).len())),
            Request::Generate { seed, count, index } => {
                series.take_if(|(key, _)| *key != (seed, count));
                let (_, series) =
                    series.get_or_insert_with(|| ((seed, count), Series::new(seed, count)));
                reply(Ok(solved::<L>(&series.get(index))))
            }
            Request::Solve { input } => reply(read_legal::<L>(&input).map(|c| solved::<L>(&c))),
            Request::Shrink { input, skip, take } => reply(read_legal::<L>(&input).map(|case| {
                let batch = shrink::simpler::<L>(&case).skip(skip).take(take);
                batch.map(|case| solved::<L>(&case)).collect::<Vec<Case>>()
            })),
            Request::Quiz { input, seed } => {
                reply(read_legal::<L>(&input).map(|case| quiz::<L>(case, seed)))
            }
            Request::Replay { input } => {
                reply(read_legal::<L>(&input).map(|case| film::record::<L>(&case)))
            }
        }?;
    }
    Ok(())
}

fn reply(result: Result<impl Serialize, InputError>) -> io::Result<()> {
    let json = serde_json::to_string(&result.map_err(|error| error.to_string()))?;
    writeln!(io::stdout(), "{REPLY_MARK}{json}")
}

fn solved<L: Lab>(case: &L::Case) -> Case {
    Case { input: case.to_string(), answer: answer::<L>(case), weight: L::weight(case) }
}

/// Picks inputs on which each mistake shows, and ordinary ones of every size.
fn quiz<L: Lab>(first: L::Case, seed: u64) -> Quiz {
    const PER_MISTAKE: usize = 12;
    const ORDINARY: usize = 24;
    const TRIES: usize = 3000;

    let mistakes = L::mistakes();
    let mut missing = vec![PER_MISTAKE; mistakes.len()];
    let mut cases = vec![first];
    for index in 0..TRIES {
        let case = generate::one::<L>(seed, index, Size::percent((index % 8 * 10) as i64));
        let right = answer::<L>(&case);
        let mut is_telling = false;
        for (mistake, missing) in mistakes.iter().zip(&mut missing) {
            if *missing > 0 && (mistake.answer)(&case) != right {
                *missing -= 1;
                is_telling = true;
            }
        }
        cases.extend(is_telling.then_some(case));
        if missing.iter().all(|&missing| missing == 0) {
            break;
        }
    }
    cases.extend(Series::<L>::new(seed, ORDINARY).into_cases());

    let suspects = mistakes.iter().map(|mistake| Suspect {
        description: mistake.description.into(),
        answers: cases.iter().map(&mistake.answer).collect(),
    });
    Quiz { suspects: suspects.collect(), cases: cases.iter().map(solved::<L>).collect() }
}
