//! Wrong solutions, each a slip away from a right one.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{drop_one_cell, Mistake};

use super::reference::{square_at, EMPTY};
use super::Case;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SharedCellsTwice,
    ClearsAtOnce,
    ReversedFall,
    ShortFallFromBelow,
    ShortFallFromAbove,
    OneRound,
    SkipsLastRow,
    SkipsLastColumn,
    LetterForEmpty,
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    [
        (Slip::SharedCellsTwice, "counts a block once for each square that it lies in"),
        (Slip::ClearsAtOnce, "clears a square before it has found them all"),
        (Slip::ReversedFall, "reverses the blocks of a column as they fall"),
        (Slip::ShortFallFromBelow, "lets blocks fall only one cell"),
        (
            Slip::ShortFallFromAbove,
            "makes one pass of swaps from the top, so that blocks are left hanging",
        ),
        (Slip::OneRound, "stops after one round"),
        (Slip::SkipsLastRow, "misses squares in the last row"),
        (Slip::SkipsLastColumn, "misses squares in the last column"),
        (Slip::LetterForEmpty, "uses a letter, X, for an empty cell"),
    ]
    .map(|(slip, description)| Mistake::new(description, move |case: &Case| play(&case.0, slip)))
    .into()
}

fn play(board: &Grid<u8>, slip: Slip) -> usize {
    let is_lost = |letter: u8| slip == Slip::LetterForEmpty && letter == b'X';
    let cell = |pos: Pos| if is_lost(board[pos]) { EMPTY } else { board[pos] };
    let mut board = Grid::from_fn(board.rows(), board.cols(), cell);
    let mut total = 0;
    loop {
        let mut found = Vec::new();
        for pos in board.positions() {
            let is_skipped = slip == Slip::SkipsLastRow && pos.row == board.rows() - 2
                || slip == Slip::SkipsLastColumn && pos.col == board.cols() - 2;
            for cell in square_at(&board, pos).filter(|_| !is_skipped).into_iter().flatten() {
                found.push(cell);
                if slip == Slip::ClearsAtOnce {
                    board[cell] = EMPTY;
                }
            }
        }
        total += match slip {
            Slip::SharedCellsTwice => found.len(),
            _ => found.iter().unique().count(),
        };
        if found.is_empty() || slip == Slip::OneRound {
            return total;
        }
        for pos in found {
            board[pos] = EMPTY;
        }
        match slip {
            Slip::ShortFallFromBelow => drop_one_cell(board.positions().rev(), &mut board, EMPTY),
            Slip::ShortFallFromAbove => drop_one_cell(board.positions(), &mut board, EMPTY),
            Slip::ReversedFall => {
                let flipped = |pos: Pos| board[Pos::new(board.rows() - 1 - pos.row, pos.col)];
                board = Grid::from_fn(board.rows(), board.cols(), flipped);
                board.fall(EMPTY);
            }
            _ => _ = board.fall(EMPTY),
        }
    }
}
