//! The problem solved a second time, plainly, and the inputs to compare solutions on.

mod facts;
mod generate;
mod mistakes;
mod reference;
mod shrink;

use std::fmt::{self, Display};

use grid_common::{Grid, InputError};
use lab_kit::{observe, Film, Lab, Mistake, Phrase, Rng, Size};

pub use reference::{chains, Group};

const ROWS: i32 = 12;
const COLS: i32 = 6;
const EMPTY: u8 = b'.';
const COLOURS: [u8; 5] = *b"RGBPY";

pub struct PuyoLab;

#[derive(Clone, Debug)]
pub struct Case(pub Grid<u8>);

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&lab_kit::grid_text(&self.0, ""))
    }
}

impl Lab for PuyoLab {
    type Case = Case;
    type Parsed = crate::Field;

    const COUNTER: &'static str = "chains";
    const LEGEND: &'static str = "[R] about to pop   (R) has just fallen";

    fn parse(text: &str) -> Result<Self::Parsed, InputError> {
        crate::parse(text)
    }

    fn solve(parsed: &Self::Parsed) -> impl Display {
        crate::solve(parsed)
    }

    fn read(text: &str) -> Result<Case, InputError> {
        let is_cell = |cell| cell == EMPTY || COLOURS.contains(&cell);
        grid_common::read(text, |input| input.grid(ROWS, COLS, "a cell", is_cell).map(Case))
    }

    fn reference(case: &Case, film: &mut Film) -> String {
        chains(&case.0, film).len().to_string()
    }

    fn generate(rng: &mut Rng, size: Size) -> Case {
        Case(generate::field(rng, size))
    }

    fn extremes() -> Vec<Case> {
        generate::extremes().map(Case).into()
    }

    fn shrink(case: &Case) -> impl Iterator<Item = Case> {
        lab_kit::shrink::boxed(shrink::candidates(&case.0).map(Case))
    }

    fn weight(case: &Case) -> usize {
        case.0.cells().iter().filter(|&&cell| cell != EMPTY).count()
    }

    fn mistakes() -> Vec<Mistake<Case>> {
        mistakes::all()
    }

    fn counter() -> Phrase {
        Phrase::new(Self::COUNTER, "연쇄")
    }

    fn legend() -> Phrase {
        Phrase::new(Self::LEGEND, "[R] 곧 터질 뿌요   (R) 방금 떨어진 뿌요")
    }

    fn facts(case: &Case) -> Vec<impl Into<Phrase>> {
        facts::of(&case.0)
    }

    fn changes(case: &Case) -> Vec<(impl Into<Phrase>, Case)> {
        let changes =
            observe::renamed(&case.0, &COLOURS).into_iter().chain([observe::mirrored(&case.0)]);
        changes.map(|(how, board)| (how, Case(board))).collect()
    }
}
