//! The problem solved a second time, plainly, and the inputs to compare solutions on.

mod facts;
mod generate;
mod mistakes;
mod reference;
mod shrink;

use std::fmt::{self, Display};

use grid_common::{Grid, InputError};
use lab_kit::{observe, Film, Lab, Mistake, Phrase, Rng, Size};

const EMPTY: u8 = b'.';
const WALL: u8 = b'*';

pub struct SichuanLab;

#[derive(Clone, Debug)]
pub struct Case(pub Grid<u8>);

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.0.rows(), self.0.cols(), lab_kit::grid_text(&self.0, ""))
    }
}

impl Lab for SichuanLab {
    type Case = Case;
    type Parsed = crate::Board;

    const COUNTER: &'static str = "pairs removed";
    const LEGEND: &'static str =
        "[A] about to go   - | + its path   * wall   (A) stuck   !B! in its way";

    fn parse(text: &str) -> Result<Self::Parsed, InputError> {
        crate::parse(text)
    }

    fn solve(parsed: &Self::Parsed) -> impl Display {
        crate::solve(parsed)
    }

    fn read(text: &str) -> Result<Case, InputError> {
        grid_common::read(text, |input| {
            let (rows, cols) = (input.number("m", 1..=100)?, input.number("n", 1..=100)?);
            let is_cell = |cell: u8| cell == EMPTY || cell == WALL || cell.is_ascii_uppercase();
            input.grid(rows, cols, "a cell", is_cell).map(Case)
        })
    }

    fn reference(case: &Case, film: &mut Film) -> String {
        reference::order(&case.0, film)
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

    fn weight(case: &Case) -> usize {
        case.0.cells().iter().map(|&cell| if cell == EMPTY { 1 } else { 2 }).sum()
    }

    fn mistakes() -> Vec<Mistake<Case>> {
        mistakes::all()
    }

    fn counter() -> Phrase {
        Phrase::new(Self::COUNTER, "없앤 짝")
    }

    fn legend() -> Phrase {
        Phrase::new(Self::LEGEND, "[A] 곧 없어질 타일   - | + 경로   * 막힌 칸   (A) 이을 수 없는 타일   !B! 길을 막는 칸")
    }

    fn facts(case: &Case) -> Vec<impl Into<Phrase>> {
        facts::of(&case.0)
    }

    fn changes(case: &Case) -> Vec<(impl Into<Phrase>, Case)> {
        let changes = [observe::mirrored, observe::upside_down, observe::transposed].iter();
        changes.map(|change| change(&case.0)).map(|(how, board)| (how, Case(board))).collect()
    }
}
