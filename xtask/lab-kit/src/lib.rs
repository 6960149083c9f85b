//! A *lab* is everything that a problem knows besides its solution: a plain reference
//! simulation, a generator, a shrinker and the mistakes that people make.
//!
//! Implement [`Lab`], and this crate supplies the rest: the tests in [`check`] and [`snapshot`],
//! the benchmarks, and through [`serve`] the answers that `cargo xtask judge` and `show` ask for.
//!
//! It runs inside a problem's tests and its `-lab` binary, and touches that crate's folder only.

pub mod check;
pub mod clue;
pub mod observe;
pub mod shrink;
pub mod snapshot;

// Shared with the tools, and free to change along with them.
#[doc(hidden)]
pub mod diagnosis;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod samples;
#[doc(hidden)]
pub mod steps;
#[doc(hidden)]
pub mod trace;

mod bench;
mod counterexamples;
mod erased;
mod film;
mod generate;
mod glyph;
mod mistake;
mod phrase;
mod probe;
mod serve;
mod sprite;
mod wire;

use std::fmt::Display;

use grid_common::{Grid, InputError};

#[cfg(feature = "bench")]
pub use bench::bench;
#[doc(hidden)]
pub use bench::run_benchmarks;
pub use fastrand::Rng;
pub use film::{Film, Frame};
pub use generate::{pick, Size};
pub use mistake::{drop_one_cell, Mistake};
pub use phrase::Phrase;
pub use serve::serve;
#[doc(hidden)]
pub use sprite::Shape;
pub use sprite::{Colour, Mark, Palette, Sprite};

// See .cargo/config.toml.
const _: Option<&str> = option_env!("GRID_WORKSPACE");

pub trait Lab: 'static {
    /// An input in plain form. It displays exactly as a judge would write it.
    type Case: Clone + Display;
    /// An input as the solver holds it.
    type Parsed;

    /// What the running count of a replay counts, such as `chains`.
    const COUNTER: &'static str;
    /// One line that explains the symbols of a replay.
    const LEGEND: &'static str;

    /// The solver's `parse`.
    fn parse(text: &str) -> Result<Self::Parsed, InputError>;

    /// The solver's `solve`.
    fn solve(parsed: &Self::Parsed) -> impl Display;

    /// Reads a text that [`parse`](Self::parse) has accepted.
    fn read(text: &str) -> Result<Self::Case, InputError>;

    /// Follows the statement word for word, shooting a frame for each step.
    fn reference(case: &Self::Case, film: &mut Film) -> String;

    /// A legal input of about the given size.
    fn generate(rng: &mut Rng, size: Size) -> Self::Case;

    /// The statement's limits: the smallest input first, the worst case last.
    fn extremes() -> Vec<Self::Case>;

    /// Simpler relatives of `case`, the boldest cuts first.
    /// Those that `parse` refuses, or that are no simpler, are left out afterwards.
    fn shrink(case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// How hard `case` is to trace by hand. Shrinking lowers it.
    fn weight(case: &Self::Case) -> usize {
        case.to_string().len()
    }

    /// Wrong solutions that people write.
    fn mistakes() -> Vec<Mistake<Self::Case>> {
        Vec::new()
    }

    /// What the reference sees as it plays `case`. Each fact completes "inputs where ...", and
    /// `judge` reports the one that best tells a program's failures from its passes.
    fn facts(_case: &Self::Case) -> Vec<impl Into<Phrase>> {
        Vec::<Phrase>::new()
    }

    /// Changes to `case` that leave the game as it is. Each description completes "right on the
    /// same input once ...".
    fn changes(_case: &Self::Case) -> Vec<(impl Into<Phrase>, Self::Case)> {
        Vec::<(Phrase, Self::Case)>::new()
    }

    /// [`COUNTER`](Self::COUNTER) in both languages.
    fn counter() -> Phrase {
        Self::COUNTER.into()
    }

    /// [`LEGEND`](Self::LEGEND) in both languages.
    fn legend() -> Phrase {
        Self::LEGEND.into()
    }
}

/// The rows of a grid of ASCII cells, a line each, with `between` between their cells.
pub fn grid_text(grid: &Grid<u8>, between: &str) -> String {
    let mut text = String::new();
    for row in grid.cells().chunks(grid.cols().max(1) as usize) {
        for (col, &cell) in row.iter().enumerate() {
            text.push_str(if col == 0 { "" } else { between });
            text.push(cell.into());
        }
        text.push('\n');
    }
    text
}

/// `1 block`, `2 blocks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The reference's answer, with no replay.
pub fn answer<L: Lab>(case: &L::Case) -> String {
    L::reference(case, &mut Film::off())
}
