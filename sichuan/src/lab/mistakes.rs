//! Wrong solutions, each a slip away from a right one.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{phrase, Mistake};

use super::reference::{between, pairs, paths, walk, IMPOSSIBLE};
use super::{Case, EMPTY, WALL};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RowFirstOnly,
    ColumnFirstOnly,
    /// The leg along a row always belongs to the tile that is further left, or right.
    LeftRowOnly,
    RightRowOnly,
    TwoBends,
    SkipsCorner,
    ThroughWalls,
    NoRestart,
    OnePass,
    PartialOrder,
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    let one_shape =
        phrase!("tries only one of the two L shapes", "한 번 꺾는 두 경로 중 하나만 확인합니다");
    [
        (Slip::RowFirstOnly, one_shape.clone()),
        (Slip::ColumnFirstOnly, one_shape.clone()),
        (Slip::LeftRowOnly, one_shape.clone()),
        (Slip::RightRowOnly, one_shape),
        (Slip::TwoBends, phrase!("allows a path with two bends", "두 번 꺾는 경로도 허용합니다")),
        (
            Slip::SkipsCorner,
            phrase!(
                "does not check the corner cell of a path",
                "경로가 꺾이는 칸을 확인하지 않습니다"
            ),
        ),
        (
            Slip::ThroughWalls,
            phrase!("lets a path run through walls", "경로가 막힌 칸을 지나갑니다"),
        ),
        (
            Slip::NoRestart,
            phrase!(
                "does not start again from A after a removal",
                "타일을 없앤 뒤 A부터 다시 찾지 않습니다"
            ),
        ),
        (
            Slip::OnePass,
            phrase!(
                "makes one pass from A to Z, then gives up",
                "A부터 Z까지 한 번만 훑고 포기합니다"
            ),
        ),
        (
            Slip::PartialOrder,
            phrase!(
                "prints the order so far when it is stuck",
                "막혔을 때 그때까지의 순서를 출력합니다"
            ),
        ),
    ]
    .map(|(slip, description)| Mistake::of_slip(description, slip, play))
    .into()
}

fn play(case: &Case, slips: &[Slip]) -> String {
    let has = |slip| slips.contains(&slip);
    let mut board = case.0.clone();
    let mut left = pairs(&board).into_iter().collect_vec();
    let mut order = String::new();
    let mut first = 0;
    while !left.is_empty() {
        let mut turns = (first..left.len()).chain(0..if has(Slip::OnePass) { 0 } else { first });
        let Some(index) = turns.find(|&index| joins(&board, left[index].1, slips)) else {
            return if has(Slip::PartialOrder) { order } else { IMPOSSIBLE.into() };
        };
        let (letter, (a, b)) = left.remove(index);
        (board[a], board[b]) = (EMPTY, EMPTY);
        order.push(letter.into());
        if has(Slip::NoRestart) || has(Slip::OnePass) {
            first = index;
        }
    }
    order
}

fn joins(board: &Grid<u8>, (a, b): (Pos, Pos), slips: &[Slip]) -> bool {
    let has = |slip| slips.contains(&slip);
    let is_open = |pos: Pos| {
        let is_corner = pos == Pos::new(a.row, b.col) || pos == Pos::new(b.row, a.col);
        board[pos] == EMPTY
            || has(Slip::SkipsCorner) && is_corner
            || has(Slip::ThroughWalls) && board[pos] == WALL
    };
    let is_clear = |path: &[Pos]| between(path).iter().all(|&pos| is_open(pos));
    if has(Slip::TwoBends) {
        let by_row = (0..board.rows()).map(|row| [Pos::new(row, a.col), Pos::new(row, b.col)]);
        let by_col = (0..board.cols()).map(|col| [Pos::new(a.row, col), Pos::new(b.row, col)]);
        return by_row.chain(by_col).any(|[first, second]| is_clear(&walk(&[a, first, second, b])));
    }
    let only_shape = slips.iter().find_map(|slip| match slip {
        Slip::RowFirstOnly => Some(0),
        Slip::ColumnFirstOnly => Some(1),
        Slip::LeftRowOnly => Some(usize::from(a.col > b.col)),
        Slip::RightRowOnly => Some(usize::from(a.col < b.col)),
        _ => None,
    });
    let shapes = paths(a, b);
    match only_shape {
        Some(shape) => is_clear(&shapes[shape]),
        None => shapes.iter().any(|path| is_clear(path)),
    }
}
