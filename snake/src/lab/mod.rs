//! The problem solved a second time, plainly, and the inputs to compare solutions on.

mod facts;
mod generate;
mod mistakes;
mod reference;
mod route;
mod shrink;

use std::fmt::{self, Display};

use grid_common::{Dir, InputError, Pos};
use itertools::Itertools;
use lab_kit::{Film, Lab, Mistake, Phrase, Rng, Size};

pub use reference::{play, Ending, Obstacle};

const START: Pos = Pos::new(1, 1);

pub struct SnakeLab;

/// Rows and columns count from 1 here, as in the statement.
#[derive(Clone, Debug)]
pub struct Case {
    pub size: i32,
    pub apples: Vec<Pos>,
    /// Each with the second after which it happens.
    pub turns: Vec<(i32, Turn)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Left,
    Right,
}

impl Turn {
    fn apply(self, heading: Dir) -> Dir {
        match self {
            Self::Left => heading.turn_left(),
            Self::Right => heading.turn_right(),
        }
    }
}

impl Case {
    fn contains(&self, pos: Pos) -> bool {
        (1..=self.size).contains(&pos.row) && (1..=self.size).contains(&pos.col)
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.size, self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row, apple.col)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        for &(second, turn) in &self.turns {
            writeln!(f, "{second} {}", if turn == Turn::Left { 'L' } else { 'D' })?;
        }
        Ok(())
    }
}

impl Lab for SnakeLab {
    type Case = Case;
    type Parsed = crate::Game;

    const COUNTER: &'static str = "second";
    const LEGEND: &'static str =
        "> head and heading   o body   t tail   @ apple   # wall   !o! what it hit";

    fn parse(text: &str) -> Result<Self::Parsed, InputError> {
        crate::parse(text)
    }

    fn solve(parsed: &Self::Parsed) -> impl Display {
        crate::solve(parsed)
    }

    fn read(text: &str) -> Result<Case, InputError> {
        grid_common::read(text, |input| {
            let size = input.number("N", 2..=100)?;
            let (mut apples, mut turns) = (Vec::new(), Vec::new());
            for _ in 0..input.number("K", 0..=100)? {
                apples.push(Pos::new(
                    input.number("a row", 1..=size)?,
                    input.number("a column", 1..=size)?,
                ));
            }
            for _ in 0..input.number("L", 0..=100)? {
                let second = input.number("X", 1..=10_000)?;
                let is_left = input.letter("C", b"LD")? == b'L';
                turns.push((second, if is_left { Turn::Left } else { Turn::Right }));
            }
            Ok(Case { size, apples: apples.into_iter().unique().collect(), turns })
        })
    }

    fn reference(case: &Case, film: &mut Film) -> String {
        play(case, film).second.to_string()
    }

    fn generate(rng: &mut Rng, size: Size) -> Case {
        generate::game(rng, size)
    }

    fn extremes() -> Vec<Case> {
        generate::extremes().into()
    }

    fn shrink(case: &Case) -> impl Iterator<Item = Case> {
        lab_kit::shrink::boxed(shrink::candidates(case))
    }

    fn weight(case: &Case) -> usize {
        let seconds = play(case, &mut Film::off()).second;
        (case.size + seconds) as usize + 2 * (case.apples.len() + case.turns.len())
    }

    fn mistakes() -> Vec<Mistake<Case>> {
        mistakes::all()
    }

    fn counter() -> Phrase {
        Phrase::new(Self::COUNTER, "지난 시간(초)")
    }

    fn legend() -> Phrase {
        Phrase::new(Self::LEGEND, "> 머리와 방향   o 몸   t 꼬리   @ 사과   # 벽   !o! 부딪힌 곳")
    }

    fn facts(case: &Case) -> Vec<impl Into<Phrase>> {
        facts::of(case)
    }

    fn changes(case: &Case) -> Vec<(impl Into<Phrase>, Case)> {
        facts::changes(case)
    }
}
