//! Wrong solutions, each a slip away from a right one.

use std::collections::VecDeque;

use grid_common::{Dir, Grid, Pos};
use lab_kit::Mistake;

use super::{Case, START};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TailFirst,
    AppleStays,
    TurnsEarly,
    TurnsLate,
    SwapsTurns,
    SwapsAxes,
    ApplesFromZero,
    TimesAsDurations,
    /// Gives up this many seconds after the last turn.
    StopsWithTurns(i32),
    PassesThroughItself,
    StartUnmarked,
    LastSecondAlive,
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    [
        (Slip::TailFirst, "moves the tail before the head"),
        (Slip::AppleStays, "leaves an eaten apple in place"),
        (Slip::TurnsEarly, "turns one second early"),
        (Slip::TurnsLate, "turns one second late"),
        (Slip::SwapsTurns, "swaps L and D"),
        (Slip::SwapsAxes, "swaps the row and column of an apple"),
        (Slip::ApplesFromZero, "counts an apple's row and column from 0"),
        (Slip::TimesAsDurations, "takes X for the time since the turn before"),
        (Slip::StopsWithTurns(0), "stops when the turns run out"),
        (Slip::StopsWithTurns(1), "stops when the turns run out"),
        (Slip::PassesThroughItself, "lets the snake pass through its own body"),
        (Slip::StartUnmarked, "never marks the start cell as body"),
        (Slip::LastSecondAlive, "prints the last second that the snake survived"),
    ]
    .map(|(slip, description)| Mistake::new(description, move |case: &Case| play(case, slip)))
    .into()
}

fn play(case: &Case, slip: Slip) -> i32 {
    let Case { mut apples, turns, .. } = misread(case, slip);
    let mut turns = VecDeque::from(turns);
    let mut body = VecDeque::from([START]);
    let mut marked = Grid::filled(case.size + 2, case.size + 2, false);
    marked[START] = slip != Slip::StartUnmarked;
    let (mut heading, mut second) = (Dir::Right, 0);
    loop {
        if let Some(&(_, turn)) = turns.front().filter(|&&(after, _)| after == second) {
            heading = turn.apply(heading);
            if slip == Slip::SwapsTurns {
                heading = heading.reverse();
            }
            turns.pop_front();
        }
        if let (Slip::StopsWithTurns(extra), true) = (slip, turns.is_empty()) {
            return second + extra;
        }

        second += 1;
        let next = body[0].step(heading);
        let is_solid = match slip {
            Slip::PassesThroughItself => false,
            Slip::TailFirst => marked[next] && body.back() != Some(&next),
            _ => marked[next],
        };
        if !case.contains(next) || is_solid {
            return second - i32::from(slip == Slip::LastSecondAlive);
        }
        body.push_front(next);
        marked[next] = true;
        match apples.iter().position(|&apple| apple == next) {
            Some(_) if slip == Slip::AppleStays => {}
            Some(index) => _ = apples.swap_remove(index),
            None => {
                if let Some(tail) = body.pop_back() {
                    marked[tail] = slip == Slip::TailFirst && tail == next;
                }
            }
        }
    }
}

/// Many slips amount to playing a different input correctly.
fn misread(case: &Case, slip: Slip) -> Case {
    let mut case = case.clone();
    for apple in &mut case.apples {
        match slip {
            Slip::SwapsAxes => *apple = Pos::new(apple.col, apple.row),
            Slip::ApplesFromZero => *apple = Pos::new(apple.row + 1, apple.col + 1),
            _ => {}
        }
    }
    let mut before = 0;
    for (second, _) in &mut case.turns {
        *second += match slip {
            Slip::TurnsEarly => -1,
            Slip::TurnsLate => 1,
            Slip::TimesAsDurations => before,
            _ => 0,
        };
        before = *second;
    }
    case
}
