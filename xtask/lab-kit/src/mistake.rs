//! Wrong solutions that a lab knows.

use std::any::Any;
use std::fmt::Display;

use grid_common::{Dir, Grid, Pos};

use crate::Phrase;

/// A runnable wrong solution.
pub struct Mistake<Case> {
    pub(crate) description: Phrase,
    pub(crate) has_many_causes: bool,
    pub(crate) answer: Box<dyn Fn(&Case) -> String>,
    slip: Option<Slip<Case>>,
}

/// What it takes to make a mistake together with another.
struct Slip<Case> {
    value: Box<dyn Any>,
    answer_with: AnswerWith<Case>,
}

/// Takes the other's value, and gives `None` if that is of another type.
type AnswerWith<Case> = Box<dyn Fn(&Case, &dyn Any) -> Option<String>>;

impl<Case> Mistake<Case> {
    /// `description` completes "behaves like a solution that ...".
    /// Several ways to make one mistake may share it.
    pub fn new<A: Display>(
        description: impl Into<Phrase>,
        run: impl Fn(&Case) -> A + 'static,
    ) -> Self {
        let answer = Box::new(move |case: &Case| run(case).to_string());
        Self { description: description.into(), has_many_causes: false, answer, slip: None }
    }

    /// As [`new`](Self::new), where `play` makes whichever slips it is given. `judge` can then
    /// name this one in a program that has a second mistake too.
    pub fn of_slip<S: Copy + 'static, A: Display + 'static>(
        description: impl Into<Phrase>,
        slip: S,
        play: fn(&Case, &[S]) -> A,
    ) -> Self
    where
        Case: 'static,
    {
        let answer_with = Box::new(move |case: &Case, other: &dyn Any| {
            Some(play(case, &[slip, *other.downcast_ref()?]).to_string())
        });
        Self {
            slip: Some(Slip { value: Box::new(slip), answer_with }),
            ..Self::new(description, move |case| play(case, &[slip]))
        }
    }

    /// `None` unless the two can be made together.
    pub(crate) fn answer_with(&self, other: &Self, case: &Case) -> Option<String> {
        (self.slip.as_ref()?.answer_with)(case, &*other.slip.as_ref()?.value)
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
