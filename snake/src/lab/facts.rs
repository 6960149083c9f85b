//! What happens in a game, as clues to what a program gets wrong.

use std::collections::HashSet;

use grid_common::{Dir, Pos};
use itertools::Itertools;
use lab_kit::clue::holding;
use lab_kit::Film;

use super::shrink::without_late_turns;
use super::{play, route, Case, Ending, Obstacle, Turn, START};

pub(super) fn of(case: &Case) -> Vec<String> {
    let Ending { second: end, obstacle, length, heading } = play(case, &mut Film::off());
    let route = route::cells(case);
    // Where the head was alive, and the same with the cell of a bite.
    let (lived, entered) = (&route[..end as usize], &route[..route.len().min(end as usize + 1)]);
    let eaten = case.apples.iter().filter(|apple| lived.contains(apple)).collect_vec();
    let turns = case.turns.iter().filter(|&&(second, _)| second < end).collect_vec();
    let moves: HashSet<Dir> =
        lived.iter().tuple_windows().flat_map(|(a, b)| a.towards(*b)).collect();
    let is_revisited = |cell: &Pos| entered.iter().filter(|&pos| pos == cell).count() > 1;
    let hits_wall = |dir: Dir| obstacle == Obstacle::Wall && heading == dir;
    let last = case.size;
    holding([
        (obstacle == Obstacle::Wall, "the head hits a wall"),
        (hits_wall(Dir::Up), "the head hits the top wall"),
        (hits_wall(Dir::Down), "the head hits the bottom wall"),
        (hits_wall(Dir::Left), "the head hits the left wall"),
        (hits_wall(Dir::Right), "the head hits the right wall"),
        (obstacle != Obstacle::Wall, "the snake bites itself"),
        (obstacle == Obstacle::Tail, "the head hits the tail"),
        (obstacle == Obstacle::Body, "the head hits the body short of the tail"),
        (
            obstacle != Obstacle::Wall && entered.last() == Some(&START),
            "the snake bites itself on the start cell",
        ),
        (!eaten.is_empty(), "an apple is eaten"),
        (!case.apples.is_empty(), "there is an apple"),
        (
            eaten.iter().any(|pos| pos.row == last || pos.col == last),
            "an apple is eaten in row or column N",
        ),
        (eaten.iter().any(|pos| is_revisited(pos)), "the head comes back to where an apple was"),
        (case.apples.iter().any(|pos| pos.row == last), "an apple lies in row N"),
        (case.apples.iter().any(|pos| pos.col == last), "an apple lies in column N"),
        (is_revisited(&START), "the head comes back to the start cell"),
        (!entered.iter().all_unique(), "the head comes back to a cell"),
        (!lived.iter().all_unique(), "the head enters a cell that the tail has left"),
        (length >= 10, "the snake grows to 10 cells"),
        (length >= 20, "the snake grows to 20 cells"),
        (length >= 50, "the snake grows to 50 cells"),
        (end > 100, "the game lasts over 100 seconds"),
        (end > 1000, "the game lasts over 1,000 seconds"),
        (!turns.is_empty(), "the snake turns"),
        (turns.len() > 1, "the snake turns more than once"),
        (turns.iter().any(|turn| turn.1 == Turn::Left), "the snake turns left"),
        (turns.iter().any(|turn| turn.1 == Turn::Right), "the snake turns right"),
        (turns.iter().tuple_windows().any(|(a, b)| a.0 + 1 == b.0), "two turns are a second apart"),
        (turns.len() == case.turns.len(), "the snake outlives its last turn"),
        (moves.contains(&Dir::Up), "the snake moves up"),
        (moves.contains(&Dir::Down), "the snake moves down"),
        (moves.contains(&Dir::Left), "the snake moves left"),
        (lived.iter().any(|pos| pos.row == last), "the head enters row N"),
        (lived.iter().any(|pos| pos.col == last), "the head enters column N"),
        (lived.iter().skip(1).any(|pos| pos.col == 1), "the head comes back to column 1"),
    ])
}

pub(super) fn changes(case: &Case) -> Vec<(String, Case)> {
    let Ending { second: end, obstacle, heading, .. } = play(case, &mut Film::off());
    let lived = &route::cells(case)[..end as usize];
    let eaten = case.apples.iter().copied().filter(|apple| lived.contains(apple)).collect();
    let ends_on_far_wall = obstacle == Obstacle::Wall && matches!(heading, Dir::Down | Dir::Right);
    let size = if ends_on_far_wall { case.size } else { (case.size + 1).min(100) };
    let reversed = case.apples.iter().rev().copied().collect();
    let changes = [
        ("the apples that are never eaten are left out", Case { apples: eaten, ..case.clone() }),
        ("the apples are listed in reverse", Case { apples: reversed, ..case.clone() }),
        ("the turns after the end of the game are left out", without_late_turns(case)),
        ("the board is one cell larger", Case { size, ..case.clone() }),
    ];
    let real = changes.into_iter().filter(|(_, changed)| changed.to_string() != case.to_string());
    real.map(|(how, changed)| (how.into(), changed)).collect()
}
