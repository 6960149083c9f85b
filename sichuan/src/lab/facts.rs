//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::clue::{at_edges, holding, proportions};

use super::reference::{between, is_clear, pairs, paths};
use super::{EMPTY, WALL};

pub(super) fn of(start: &Grid<u8>) -> Vec<String> {
    let (mut board, mut left) = (start.clone(), pairs(start));
    let tiles = left.values().flat_map(|&pair| <[Pos; 2]>::from(pair)).collect_vec();
    let mut facts = [proportions(start), at_edges("a tile lies in", start, &tiles)].concat();
    facts.extend(left.keys().map(|&letter| format!("there is a pair of {}", char::from(letter))));
    facts.extend(holding([
        (left.len() > 1, "there are several pairs"),
        (start.cells().contains(&WALL), "there is a wall"),
        (start.cells().contains(&EMPTY), "there is an empty cell"),
    ]));

    let mut order = Vec::new();
    loop {
        let can_go = |&(a, b): &(Pos, Pos)| paths(a, b).iter().any(|path| is_clear(&board, path));
        for &pair in left.values().take_while(|pair| !can_go(pair)) {
            facts.extend(of_blocked(&board, pair));
        }
        let Some((&letter, &(a, b))) = left.iter().find(|(_, pair)| can_go(pair)) else { break };
        facts.extend(of_joined(start, &board, (a, b)));
        (board[a], board[b]) = (EMPTY, EMPTY);
        left.remove(&letter);
        order.push(letter);
    }
    facts.extend(holding([
        (left.is_empty(), "every pair can go"),
        (!left.is_empty(), "the game gets stuck"),
        (!left.is_empty() && !order.is_empty(), "the game gets stuck after a removal"),
        (left.is_empty() && order.len() > 1, "several pairs go and none is left"),
        (
            left.is_empty() && order.windows(2).any(|pair| pair[0] > pair[1]),
            "a letter is freed by a later one",
        ),
    ]));
    // A stuck game has one answer however it went, so these matter far more when it is solved.
    let of_paths = facts.iter().filter(|fact| left.is_empty() && fact.starts_with("a pair"));
    let when_solved = of_paths.map(|fact| format!("every pair can go and {fact}")).collect_vec();
    facts.into_iter().chain(when_solved).unique().collect()
}

fn of_joined(start: &Grid<u8>, board: &Grid<u8>, (a, b): (Pos, Pos)) -> Vec<String> {
    let [by_row, by_column] = paths(a, b).map(|path| is_clear(board, &path));
    let is_bent = a.towards(b).is_none();
    holding([
        (a.row == b.row, "a pair is joined along a row"),
        (a.col == b.col, "a pair is joined along a column"),
        (a.distance(b) == 1, "a pair is joined side by side"),
        (a.distance(b) > 1, "a pair is joined over empty cells"),
        (is_bent, "a pair is joined with a bend"),
        (is_bent && b.col < a.col, "a pair is joined whose lower tile is further left"),
        (is_bent && b.col > a.col, "a pair is joined whose lower tile is further right"),
        (by_row && !by_column, "a pair is joined only by the bend in its upper row"),
        (by_column && !by_row, "a pair is joined only by the bend in its lower row"),
        (
            !paths(a, b).iter().any(|path| is_clear(start, path)),
            "a pair is joined where a tile was",
        ),
    ])
}

fn of_blocked(board: &Grid<u8>, (a, b): (Pos, Pos)) -> Vec<String> {
    let of_path = |path: Vec<Pos>| {
        let obstacles = between(&path).iter().filter(|&&pos| board[pos] != EMPTY).collect_vec();
        let all = |is: &dyn Fn(Pos) -> bool| obstacles.iter().all(|&&pos| is(pos));
        let is_corner = |pos: Pos| pos == Pos::new(a.row, b.col) || pos == Pos::new(b.row, a.col);
        let is_in_row = |pos: Pos| pos.row == a.row || pos.row == b.row;
        let is_in_column = |pos: Pos| pos.col == a.col || pos.col == b.col;
        holding([
            (true, "the smallest letter left cannot go"),
            (all(&|pos| board[pos] == WALL), "only walls block a path"),
            (all(&|pos| board[pos] != WALL), "only tiles block a path"),
            (all(&is_corner), "a path is blocked only on its corner"),
            (all(&is_in_row), "a path is blocked only along a row"),
            (all(&is_in_column), "a path is blocked only along a column"),
            (
                all(&|pos| pos.distance(a).min(pos.distance(b)) == 1),
                "a path is blocked only beside a tile",
            ),
        ])
    };
    paths(a, b).into_iter().flat_map(of_path).collect()
}
