//! Wrong solutions that a lab knows.

use std::fmt::Display;

use grid_common::{Dir, Grid, Pos};

/// A runnable wrong solution.
pub struct Mistake<Case> {
    pub(crate) description: &'static str,
    pub(crate) answer: Box<dyn Fn(&Case) -> String>,
}

impl<Case> Mistake<Case> {
    /// `description` completes "behaves like a solution that ...".
    /// Several ways to make one mistake may share it.
    pub fn new<A: Display>(description: &'static str, run: impl Fn(&Case) -> A + 'static) -> Self {
        Self { description, answer: Box::new(move |case| run(case).to_string()) }
    }
}

/// Gravity as it is often got wrong: one pass that moves each cell into a gap just below it.
pub fn drop_one_cell(order: impl Iterator<Item = Pos>, grid: &mut Grid<u8>, empty: u8) {
    for pos in order {
        let below = pos.step(Dir::Down);
        if grid.get(below) == Some(&empty) {
            (grid[below], grid[pos]) = (grid[pos], empty);
        }
    }
}
