//! Which of the other side's boards a wrong board was meant to be.
//!
//! A round may have two boards: one with holes, and one after things have moved into them.
//! A program prints either or both, and is compared with the kind that it prints.

use itertools::Itertools;

use super::boards::{Shown, EMPTY};

/// A program may be a few rounds ahead, as when it prints once for each pass.
const LOOK_AHEAD: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Cells were emptied, and others are about to move.
    Holes,
    Moved,
    /// The start, or cells were emptied and nothing moves.
    AtRest,
}

/// An index into `theirs`, for `own[wrong]`. The boards before it are the `matched` of `theirs`.
pub fn counterpart(own: &[Shown], wrong: usize, matched: &[usize], theirs: &[Shown]) -> usize {
    let distinct =
        (0..theirs.len()).dedup_by(|&a, &b| theirs[a].board == theirs[b].board).collect_vec();
    let phases = phases(&distinct, theirs);
    let place_of = |index: usize| distinct.partition_point(|&first| first <= index) - 1;
    let printed = matched.iter().map(|&index| place_of(index)).collect_vec();
    let latest = printed.last().copied().unwrap_or(0);

    let was_printed = |phase: Phase| printed.iter().any(|&place| phases[place] == phase);
    let was_passed_over = |phase: Phase| !was_printed(phase) && phases[..latest].contains(&phase);
    let is_always_settled = own.iter().all(|shown| shown.board.is_settled());
    let is_of_its_kind = |&place: &usize| match phases[place] {
        Phase::Holes if was_printed(Phase::Holes) => true,
        Phase::Holes => {
            !was_passed_over(Phase::Holes)
                && (!is_always_settled || theirs[distinct[place]].board.is_settled())
        }
        Phase::Moved => !was_passed_over(Phase::Moved),
        Phase::AtRest => true,
    };
    let mut next =
        (latest + 1..distinct.len()).filter(is_of_its_kind).take(LOOK_AHEAD).collect_vec();
    if was_printed(Phase::Holes) && was_printed(Phase::Moved) {
        next.truncate(1);
    }

    let board = &own[wrong].board;
    let distance = |&index: &usize| {
        let other = &theirs[index].board;
        (other.holes().abs_diff(board.holes()), other.differing(board).len())
    };
    next.into_iter().map(|place| distinct[place]).min_by_key(distance).unwrap_or(distinct[latest])
}

fn phases(distinct: &[usize], theirs: &[Shown]) -> Vec<Phase> {
    let mut phases = vec![Phase::AtRest; distinct.len()];
    for (place, (&before, &after)) in distinct.iter().tuple_windows().enumerate() {
        let board = &theirs[after].board;
        if board.differing(&theirs[before].board).into_iter().any(|cell| board.cells[cell] != EMPTY)
        {
            phases[place + 1] = Phase::Moved;
            if place > 0 && phases[place] == Phase::AtRest {
                phases[place] = Phase::Holes;
            }
        }
    }
    phases
}
