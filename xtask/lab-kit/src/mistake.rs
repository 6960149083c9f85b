//! Wrong solutions that a lab knows.

use std::fmt::Display;

use grid_common::{Dir, Grid, Pos};

use crate::Phrase;

/// A runnable wrong solution.
pub struct Mistake<Case> {
    pub(crate) description: Phrase,
    pub(crate) has_many_causes: bool,
    pub(crate) answer: Box<dyn Fn(&Case) -> String>,
}

impl<Case> Mistake<Case> {
    /// `description` completes "behaves like a solution that ...".
    /// Several ways to make one mistake may share it.
    pub fn new<A: Display>(
        description: impl Into<Phrase>,
        run: impl Fn(&Case) -> A + 'static,
    ) -> Self {
        let answer = Box::new(move |case: &Case| run(case).to_string());
        Self { description: description.into(), has_many_causes: false, answer }
    }

    /// For a description that other slips fit as well, such as "stops after one round".
    /// `judge` leaves it out where it has found the line that is wrong.
    #[must_use]
    pub fn with_many_causes(self, has_many_causes: bool) -> Self {
        Self { has_many_causes, ..self }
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
