//! The lab's side of the protocol.

use std::io::{self, Write};

use grid_common::InputError;
use serde_core::Serialize;

use crate::erased::{AnyLab, Erased};
use crate::generate::{self, Series};
use crate::protocol::{Case, Request, REFUSAL, REPLY_MARK};
use crate::{counterexamples, film, probe, shrink, Lab, Phrase, Size};

/// The whole `main` of a `PROBLEM-lab` binary: answers the tools until stdin closes.
pub fn serve<L: Lab>() -> io::Result<()> {
    serve_erased(&Erased::<L>::new())
}

fn serve_erased(lab: &dyn AnyLab) -> io::Result<()> {
    let mut server = Server { lab, series: None };
    for line in io::stdin().lines() {
        let request = Request::from_line(&line?).ok_or(io::ErrorKind::InvalidData)?;
        match server.reply(request) {
            Ok(json) => writeln!(io::stdout(), "{REPLY_MARK}{json}")?,
            Err(error) => writeln!(io::stdout(), "{REPLY_MARK}{REFUSAL}{error}")?,
        }
    }
    Ok(())
}

struct Server<'a> {
    lab: &'a dyn AnyLab,
    /// Kept between requests, because its extremes are costly to build.
    series: Option<Series<'a>>,
}

impl Server<'_> {
    fn reply(&mut self, request: Request) -> Result<String, InputError> {
        let lab = self.lab;
        Ok(match request {
            Request::Length { count } => json(&Series::new(lab, 0, count).len()),
            Request::Generate { seed, count, index } => {
                self.series.take_if(|series| series.seed != seed || series.count != count);
                let series = self.series.get_or_insert_with(|| Series::new(lab, seed, count));
                json(&Case::solved(&*series.get(index)))
            }
            Request::Sized { seed, index, percent } => {
                let case = generate::one(lab, seed, index, Size::percent(percent as i64));
                json(&Case::solved(&*case))
            }
            Request::Facts { input } => json(&lab.read(&input)?.facts()),
            Request::Changes { input } => {
                let mut changes = Vec::new();
                for (how, case) in lab.read(&input)?.changes() {
                    if lab.is_legal(&case.text()) {
                        changes.push((how, Case::solved(&*case)));
                    }
                }
                json(&changes)
            }
            Request::Solve { input } => json(&Case::solved(&*lab.read(&input)?)),
            Request::Shrink { input, skip, take } => {
                let case = lab.read(&input)?;
                let mut page = Vec::new();
                for (place, simpler) in shrink::simpler(lab, &*case, skip).take(take) {
                    page.push((place, Case::solved(&*simpler)));
                }
                json(&page)
            }
            Request::Probe { input, seed } => {
                json(&probe::starting_with(lab, lab.read(&input)?, seed))
            }
            Request::Pairs { answers } => json(&probe::pairs_that_give(lab, &answers)?),
            Request::Counterexamples => json(&counterexamples::smallest(lab)),
            Request::Replay { input, is_korean: false } => {
                json(&film::record(lab, &*lab.read(&input)?, &Phrase::into_english))
            }
            Request::Replay { input, is_korean: true } => {
                json(&film::record(lab, &*lab.read(&input)?, &|phrase| phrase.korean().into()))
            }
        })
    }
}

fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies are lists, numbers and strings")
}
