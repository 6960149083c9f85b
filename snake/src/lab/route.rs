//! Where the turns take the head, whatever the body does. Games are built and cut along it.

use grid_common::{Dir, Pos};
use itertools::Itertools;

use super::{Case, Turn, START};

/// The head's cell after each second, from 0 until it leaves the board.
pub(super) fn cells(case: &Case) -> Vec<Pos> {
    let mut turns = case.turns.iter().peekable();
    let (mut cells, mut head, mut heading) = (Vec::new(), START, Dir::Right);
    while case.contains(head) {
        if let Some((_, turn)) = turns.next_if(|&&(after, _)| after as usize == cells.len()) {
            heading = turn.apply(heading);
        }
        cells.push(head);
        head = head.step(heading);
    }
    cells
}

/// The turns that take the head along `cells`, if any can.
pub(super) fn turns(cells: &[Pos]) -> Option<Vec<(i32, Turn)>> {
    let mut turns = Vec::new();
    let mut heading = Dir::Right;
    for (second, (&from, &to)) in (0..).zip(cells.iter().tuple_windows()) {
        if from.step(heading) != to {
            let reaches = |turn: &Turn| from.step(turn.apply(heading)) == to;
            let turn = [Turn::Left, Turn::Right].into_iter().find(reaches)?;
            turns.push((second, turn));
            heading = turn.apply(heading);
        }
    }
    Some(turns)
}
