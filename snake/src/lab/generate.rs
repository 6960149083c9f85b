//! Legal games. Random turns kill a snake in seconds, so the route comes first and apples
//! are laid along it.

use grid_common::{Dir, Grid, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::{pick, Rng, Size};

use super::{route, Case, Turn, START};

pub(super) fn game(rng: &mut Rng, size: Size) -> Case {
    let side = size.pick(rng, 2..=100).max(size.pick(rng, 2..=12));
    let count = size.pick(rng, 1..=100).max(rng.i32(1..=6)) as usize;
    let mut case = Case { size: side, apples: Vec::new(), turns: wander(rng, side, count) };

    let cells = route::cells(&case);
    let wanted = size.pick(rng, 0..=100).max(rng.i32(0..=4)) as usize;
    let close_call = if rng.bool() { close_call(rng, side, &cells) } else { None };
    let (until, on_route) = close_call.unwrap_or_else(|| (cells.len(), rng.usize(..=wanted)));
    case.apples = first_visits(side, &cells[..until]);
    rng.shuffle(&mut case.apples);
    case.apples.truncate(on_route);
    if close_call.is_none() {
        let anywhere = (on_route..wanted).map(|_| Pos::new(rng.i32(1..=side), rng.i32(1..=side)));
        case.apples =
            case.apples.into_iter().chain(anywhere).filter(|&pos| pos != START).unique().collect();
    }

    // A snake that turns the wrong way dies at once, and looks like any other that does.
    // On a mirrored route it is that one which lives.
    if rng.u8(..12) == 0 {
        for (_, turn) in &mut case.turns {
            *turn = if *turn == Turn::Left { Turn::Right } else { Turn::Left };
        }
    }

    // Turns that the snake does not live to make.
    if count < 100 && rng.u8(..8) == 0 {
        if let Some(&(last, _)) = case.turns.last() {
            case.turns.push((rng.i32(last + 1..=10_000), pick(rng, &[Turn::Left, Turn::Right])));
        }
    }
    case
}

pub(super) fn extremes() -> [Case; 4] {
    let laps = |apples: Vec<Pos>| Case {
        size: 100,
        apples,
        turns: (1..=100).map(|leg| (99 * leg, Turn::Right)).collect(),
    };
    let bottom_row = (1..=100).map(|col| Pos::new(100, col)).collect();
    let all_but_start = iproduct!(1..=10, 1..=10).skip(1).map(|(row, col)| Pos::new(row, col));
    // Along each row in turn, eating the whole board.
    let zigzag = (1..10).flat_map(|row| {
        let turn = if row % 2 == 1 { Turn::Right } else { Turn::Left };
        [(10 * row - 1, turn), (10 * row, turn)]
    });
    [
        Case { size: 2, apples: Vec::new(), turns: vec![(1, Turn::Left)] },
        Case { size: 100, apples: vec![Pos::new(100, 100)], turns: vec![(10_000, Turn::Right)] },
        Case { size: 10, apples: all_but_start.collect(), turns: zigzag.collect() },
        laps(bottom_row),
    ]
}

/// Turns that keep the head on the board until they run out, or nearly always.
fn wander(rng: &mut Rng, side: i32, count: usize) -> Vec<(i32, Turn)> {
    let room = |pos: Pos, dir: Dir| match dir {
        Dir::Up => pos.row - 1,
        Dir::Left => pos.col - 1,
        Dir::Down => side - pos.row,
        Dir::Right => side - pos.col,
    };
    let (longest, full_leg_percent) =
        pick(rng, &[(2, 0), (4, 10), (12, 10), (side, 30), (side, 90)]);
    let (usual, other) = pick(rng, &[(Turn::Left, Turn::Right), (Turn::Right, Turn::Left)]);
    let usual_percent = pick(rng, &[50, 85]);

    let (mut head, mut heading, mut second) = (START, Dir::Right, 0);
    let mut turns = Vec::new();
    while turns.len() < count && room(head, heading) > 0 {
        let most = room(head, heading);
        let steps =
            if rng.u8(..100) < full_leg_percent { most } else { rng.i32(1..=most.min(longest)) };
        (head, second) = (head.go(heading, steps), second + steps);
        let (first, fallback) =
            if rng.u8(..100) < usual_percent { (usual, other) } else { (other, usual) };
        let may_crash = turns.len() + 1 == count && rng.u8(..4) == 0;
        let turn = if may_crash || room(head, first.apply(heading)) > 0 { first } else { fallback };
        turns.push((second, turn));
        heading = turn.apply(heading);
    }
    turns
}

/// A second in which the head returns to a cell, and a number of apples to eat before it
/// with which it just meets the tail, just misses it, or bites the part next to it.
fn close_call(rng: &mut Rng, side: i32, cells: &[Pos]) -> Option<(usize, usize)> {
    let mut entered = Grid::from_fn(side + 1, side + 1, |_| None);
    // Only a loop that is tighter than all before it is sure to be reached.
    let mut tightest = 102;
    let mut loops = Vec::new();
    for (second, &cell) in cells.iter().enumerate() {
        if let Some(before) =
            entered[cell].replace(second).filter(|before| second - before < tightest)
        {
            tightest = second - before;
            loops.push((second, tightest));
        }
    }
    let (second, length) = rng.choice(loops)?;
    Some((second, (length - pick(rng, &[1, 1, 2, 0])).min(100)))
}

/// The cells of the route on which an apple may lie.
fn first_visits(side: i32, cells: &[Pos]) -> Vec<Pos> {
    let mut is_new = Grid::from_fn(side + 1, side + 1, |pos| pos != START);
    cells.iter().copied().filter(|&cell| std::mem::take(&mut is_new[cell])).collect()
}
