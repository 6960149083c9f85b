//! Smaller boards to try in place of one that a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::iproduct;
use lab_kit::shrink::{cropped, relettered};

use super::reference::{in_squares, EMPTY};

pub(super) fn candidates(board: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> + '_ {
    cropped(board)
        .map(|(smaller, _)| smaller)
        .chain([after_a_round(board)])
        .chain(slid(board))
        .chain([relettered(board)])
}

/// The board one round later, without the rows that emptied and topped up where it is uneven.
fn after_a_round(board: &Grid<u8>) -> Grid<u8> {
    let mut next = board.clone();
    for pos in in_squares(board) {
        next[pos] = EMPTY;
    }
    next.fall(EMPTY);
    let top = next.positions().find(|&pos| next[pos] != EMPTY).map_or(0, |pos| pos.row);
    Grid::from_fn(next.rows() - top, next.cols(), |pos| {
        match next[Pos::new(pos.row + top, pos.col)] {
            // Chequered, so that it makes no new squares.
            EMPTY => b'A' + ((pos.row + pos.col) % 2) as u8,
            letter => letter,
        }
    })
}

/// One row fewer, cut at one height on the left and at another on the right.
/// A cascade that steps sideways survives this where it survives no straight cut.
fn slid(board: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> + '_ {
    let is_small = board.cells().len() <= 48;
    let rows = 0..if is_small { board.rows() } else { 0 };
    iproduct!(rows.clone(), rows, 1..board.cols()).filter(|(a, b, _)| a != b).map(
        |(a, b, split)| {
            Grid::from_fn(board.rows() - 1, board.cols(), |Pos { row, col }| {
                let cut = if col < split { a } else { b };
                board[Pos::new(row + i32::from(row >= cut), col)]
            })
        },
    )
}
