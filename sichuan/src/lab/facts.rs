//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::observe::{edges, holding, proportions};
use lab_kit::{phrase, Phrase};

use super::reference::{between, is_clear, pairs, paths};
use super::{EMPTY, WALL};

pub(super) fn of(start: &Grid<u8>) -> Vec<Phrase> {
    let (mut board, mut left) = (start.clone(), pairs(start));
    let tiles = left.values().flat_map(|&pair| <[Pos; 2]>::from(pair)).collect_vec();
    let mut facts = proportions(start);
    for edge in edges(start, &tiles) {
        facts.push(phrase!("a tile lies in {edge}", "{edge}에 타일이 있음", edge));
    }
    for letter in left.keys().copied().map(char::from) {
        facts.push(phrase!("there is a pair of {letter}", "{letter} 타일이 있음"));
    }
    facts.extend(holding([
        (left.len() > 1, "there are several pairs", "짝이 여러 개 있음"),
        (start.cells().contains(&WALL), "there is a wall", "막힌 칸이 있음"),
        (start.cells().contains(&EMPTY), "there is an empty cell", "빈칸이 있음"),
    ]));

    let mut order = Vec::new();
    let mut of_paths = Vec::new();
    loop {
        let can_go = |&(a, b): &(Pos, Pos)| paths(a, b).iter().any(|path| is_clear(&board, path));
        for &pair in left.values().take_while(|pair| !can_go(pair)) {
            facts.extend(of_blocked(&board, pair));
        }
        let Some((&letter, &(a, b))) = left.iter().find(|(_, pair)| can_go(pair)) else { break };
        let joined = of_joined(start, &board, (a, b));
        facts.extend(joined.clone());
        of_paths.extend(joined);
        (board[a], board[b]) = (EMPTY, EMPTY);
        left.remove(&letter);
        order.push(letter);
    }
    facts.extend(holding([
        (left.is_empty(), "every pair can go", "모든 짝을 없앨 수 있음"),
        (!left.is_empty(), "the game gets stuck", "도중에 막힘"),
        (
            !left.is_empty() && !order.is_empty(),
            "the game gets stuck after a removal",
            "타일을 없앤 뒤에 막힘",
        ),
        (
            left.is_empty() && order.len() > 1,
            "several pairs go and none is left",
            "여러 짝을 남김없이 없앰",
        ),
        (
            left.is_empty() && order.windows(2).any(|pair| pair[0] > pair[1]),
            "a letter is freed by a later one",
            "뒤 글자를 없애야 앞 글자의 길이 열림",
        ),
    ]));
    // A stuck game has one answer however it went, so these matter far more when it is solved.
    if left.is_empty() {
        for fact in of_paths {
            facts.push(phrase!(
                "every pair can go and {fact}",
                "모든 짝을 없앨 수 있고 {fact}",
                fact
            ));
        }
    }
    facts.into_iter().unique().collect()
}

fn of_joined(start: &Grid<u8>, board: &Grid<u8>, (a, b): (Pos, Pos)) -> Vec<Phrase> {
    let [by_row, by_column] = paths(a, b).map(|path| is_clear(board, &path));
    let is_bent = a.towards(b).is_none();
    holding([
        (a.row == b.row, "a pair is joined along a row", "가로로 잇는 짝이 있음"),
        (a.col == b.col, "a pair is joined along a column", "세로로 잇는 짝이 있음"),
        (a.distance(b) == 1, "a pair is joined side by side", "맞붙은 짝을 이음"),
        (a.distance(b) > 1, "a pair is joined over empty cells", "빈칸을 지나 잇는 짝이 있음"),
        (is_bent, "a pair is joined with a bend", "꺾어서 잇는 짝이 있음"),
        (
            is_bent && b.col < a.col,
            "a pair is joined whose lower tile is further left",
            "아래 타일이 더 왼쪽인 짝을 이음",
        ),
        (
            is_bent && b.col > a.col,
            "a pair is joined whose lower tile is further right",
            "아래 타일이 더 오른쪽인 짝을 이음",
        ),
        (
            by_row && !by_column,
            "a pair is joined only by the bend in its upper row",
            "윗줄에서 꺾어야만 이어지는 짝이 있음",
        ),
        (
            by_column && !by_row,
            "a pair is joined only by the bend in its lower row",
            "아랫줄에서 꺾어야만 이어지는 짝이 있음",
        ),
        (
            !paths(a, b).iter().any(|path| is_clear(start, path)),
            "a pair is joined where a tile was",
            "타일이 있던 칸을 지나 잇는 짝이 있음",
        ),
    ])
}

fn of_blocked(board: &Grid<u8>, (a, b): (Pos, Pos)) -> Vec<Phrase> {
    let of_path = |path: Vec<Pos>| {
        let obstacles = between(&path).iter().filter(|&&pos| board[pos] != EMPTY).collect_vec();
        let all = |is: &dyn Fn(Pos) -> bool| obstacles.iter().all(|&&pos| is(pos));
        let is_corner = |pos: Pos| pos == Pos::new(a.row, b.col) || pos == Pos::new(b.row, a.col);
        let is_in_row = |pos: Pos| pos.row == a.row || pos.row == b.row;
        let is_in_column = |pos: Pos| pos.col == a.col || pos.col == b.col;
        holding([
            (true, "the smallest letter left cannot go", "남은 것 중 가장 앞 글자를 없앨 수 없음"),
            (
                all(&|pos| board[pos] == WALL),
                "only walls block a path",
                "막힌 칸만이 가로막는 경로가 있음",
            ),
            (
                all(&|pos| board[pos] != WALL),
                "only tiles block a path",
                "타일만이 가로막는 경로가 있음",
            ),
            (
                all(&is_corner),
                "a path is blocked only on its corner",
                "꺾이는 칸만 막힌 경로가 있음",
            ),
            (all(&is_in_row), "a path is blocked only along a row", "가로 구간만 막힌 경로가 있음"),
            (
                all(&is_in_column),
                "a path is blocked only along a column",
                "세로 구간만 막힌 경로가 있음",
            ),
            (
                all(&|pos| pos.distance(a).min(pos.distance(b)) == 1),
                "a path is blocked only beside a tile",
                "타일 바로 옆만 막힌 경로가 있음",
            ),
        ])
    };
    paths(a, b).into_iter().flat_map(of_path).collect()
}
