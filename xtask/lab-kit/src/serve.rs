//! The lab's side of the protocol.

use std::io::{self, Write};

use grid_common::InputError;
use serde::Serialize;

use crate::generate::{self, Series};
use crate::protocol::{Case, Request, REPLY_MARK};
use crate::{film, quiz, read_legal, shrink, Lab, Size};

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
                reply(Ok(Case::solved::<L>(&series.get(index))))
            }
            Request::Sized { seed, index, percent } => {
                let size = Size::percent(percent.into());
                reply(Ok(Case::solved::<L>(&generate::one::<L>(seed, index, size))))
            }
            Request::Facts { input } => reply(read_legal::<L>(&input).map(|case| L::facts(&case))),
            Request::Changes { input } => reply(read_legal::<L>(&input).map(|case| {
                let changes = L::changes(&case).into_iter();
                let legal = changes.filter(|(_, case)| L::parse(&case.to_string()).is_ok());
                legal.map(|(how, case)| (how, Case::solved::<L>(&case))).collect::<Vec<_>>()
            })),
            Request::Solve { input } => {
                reply(read_legal::<L>(&input).map(|c| Case::solved::<L>(&c)))
            }
            Request::Shrink { input, skip, take } => reply(read_legal::<L>(&input).map(|case| {
                let batch = shrink::simpler::<L>(&case, skip).take(take);
                batch.map(|(place, case)| (place, Case::solved::<L>(&case))).collect::<Vec<_>>()
            })),
            Request::Quiz { input, seed } => {
                reply(read_legal::<L>(&input).map(|case| quiz::starting_with::<L>(case, seed)))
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
