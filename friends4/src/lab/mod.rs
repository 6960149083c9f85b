//! The problem solved a second time, plainly, and the inputs to compare solutions on.

mod facts;
mod generate;
mod mistakes;
mod reference;
mod shrink;

use std::fmt::{self, Display};

use grid_common::{Grid, InputError};
use lab_kit::{observe, Film, Lab, Mistake, Phrase, Rng, Size};

pub use reference::rounds;

pub struct Friends4Lab;

#[derive(Clone, Debug)]
pub struct Case(pub Grid<u8>);

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.0.rows(), self.0.cols(), lab_kit::grid_text(&self.0, ""))
    }
}

impl Lab for Friends4Lab {
    type Case = Case;
    type Parsed = crate::Board;

    const COUNTER: &'static str = "cleared";
    const LEGEND: &'static str = "[A] about to disappear   (A) has just fallen";

    fn parse(text: &str) -> Result<Self::Parsed, InputError> {
        crate::parse(text)
    }

    fn solve(parsed: &Self::Parsed) -> impl Display {
        crate::solve(parsed)
    }

    fn read(text: &str) -> Result<Case, InputError> {
        grid_common::read(text, |input| {
            let (rows, cols) = (input.number("m", 2..=30)?, input.number("n", 2..=30)?);
            input.grid(rows, cols, "a letter", |cell| cell.is_ascii_uppercase()).map(Case)
        })
    }

    fn reference(case: &Case, film: &mut Film) -> String {
        rounds(&case.0, film).iter().map(Vec::len).sum::<usize>().to_string()
    }

    fn generate(rng: &mut Rng, size: Size) -> Case {
        Case(generate::board(rng, size))
    }

    fn extremes() -> Vec<Case> {
        generate::extremes().map(Case).into()
    }

    fn shrink(case: &Case) -> impl Iterator<Item = Case> {
        lab_kit::shrink::boxed(shrink::candidates(&case.0).map(Case))
    }

    fn mistakes() -> Vec<Mistake<Case>> {
        mistakes::all()
    }

    fn counter() -> Phrase {
        Phrase::new(Self::COUNTER, "지운 블록")
    }

    fn legend() -> Phrase {
        Phrase::new(Self::LEGEND, "[A] 곧 사라질 블록   (A) 방금 떨어진 블록")
    }

    fn facts(case: &Case) -> Vec<impl Into<Phrase>> {
        facts::of(&case.0)
    }

    fn changes(case: &Case) -> Vec<(impl Into<Phrase>, Case)> {
        let letters: Vec<u8> = (b'A'..=b'Z').collect();
        let changes =
            observe::renamed(&case.0, &letters).into_iter().chain([observe::mirrored(&case.0)]);
        changes.map(|(how, board)| (how, Case(board))).collect()
    }
}
