//! Wrong solutions, each a slip away from a right one.

use grid_common::{Grid, Pos};
use itertools::{chain, Itertools};
use lab_kit::{drop_one_cell, phrase, Mistake};

use super::reference::{square, EMPTY};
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
    /// This block of a square, in reading order, is left out of the comparison or of the marking.
    NeverCompares(usize),
    NeverMarks(usize),
}

pub(super) fn all() -> Vec<Mistake<Case>> {
    let slips = [
        (
            Slip::SharedCellsTwice,
            phrase!(
                "counts a block once for each square that it lies in",
                "겹친 2×2의 블록을 중복해서 셉니다"
            ),
        ),
        (
            Slip::ClearsAtOnce,
            phrase!(
                "clears a square before it has found them all",
                "2×2를 모두 찾기 전에 지웁니다"
            ),
        ),
        (
            Slip::ReversedFall,
            phrase!(
                "reverses the blocks of a column as they fall",
                "블록이 떨어지면서 순서가 뒤집힙니다"
            ),
        ),
        (
            Slip::ShortFallFromBelow,
            phrase!("lets blocks fall only one cell", "블록을 한 칸만 떨어뜨립니다"),
        ),
        (
            Slip::ShortFallFromAbove,
            phrase!(
                "makes one pass of swaps from the top, so that blocks are left hanging",
                "위에서부터 한 번만 자리를 바꿔서 블록이 공중에 남습니다"
            ),
        ),
        (Slip::OneRound, phrase!("stops after one round", "한 라운드만 하고 멈춥니다")),
        (
            Slip::SkipsLastRow,
            phrase!("misses squares in the last row", "마지막 행의 2×2를 놓칩니다"),
        ),
        (
            Slip::SkipsLastColumn,
            phrase!("misses squares in the last column", "마지막 열의 2×2를 놓칩니다"),
        ),
        (
            Slip::LetterForEmpty,
            phrase!(
                "uses a letter, X, for an empty cell",
                "빈칸을 블록에도 쓰이는 글자 X로 표시합니다"
            ),
        ),
    ];
    let uncompared = (1..4).map(|nth| {
        (
            Slip::NeverCompares(nth),
            phrase!("compares only three blocks of a square", "2×2에서 블록 세 개만 비교합니다"),
        )
    });
    let unmarked = (0..4).map(|nth| {
        (
            Slip::NeverMarks(nth),
            phrase!("marks only three blocks of a square", "2×2에서 블록 세 개만 표시합니다"),
        )
    });
    let mistake = |(slip, description)| {
        Mistake::of_slip(description, slip, play).with_many_causes(slip == Slip::OneRound)
    };
    chain!(slips, uncompared, unmarked).map(mistake).collect()
}

fn play(Case(board): &Case, slips: &[Slip]) -> usize {
    let has = |slip| slips.contains(&slip);
    let is_lost = |letter: u8| has(Slip::LetterForEmpty) && letter == b'X';
    let cell = |pos: Pos| if is_lost(board[pos]) { EMPTY } else { board[pos] };
    let mut board = Grid::from_fn(board.rows(), board.cols(), cell);
    let mut total = 0;
    loop {
        let mut found = Vec::new();
        for pos in board.positions() {
            for cell in marked_at(&board, pos, slips) {
                found.push(cell);
                if has(Slip::ClearsAtOnce) {
                    board[cell] = EMPTY;
                }
            }
        }
        let cells = found.iter().unique().count();
        total += if has(Slip::SharedCellsTwice) { found.len() } else { cells };
        if found.is_empty() || has(Slip::OneRound) {
            return total;
        }
        for pos in found {
            board[pos] = EMPTY;
        }
        fall(&mut board, slips);
    }
}

fn fall(board: &mut Grid<u8>, slips: &[Slip]) {
    if slips.contains(&Slip::ReversedFall) {
        let flipped = |pos: Pos| board[Pos::new(board.rows() - 1 - pos.row, pos.col)];
        *board = Grid::from_fn(board.rows(), board.cols(), flipped);
    }
    if slips.contains(&Slip::ShortFallFromBelow) {
        drop_one_cell(board.positions().rev(), board, EMPTY);
    } else if slips.contains(&Slip::ShortFallFromAbove) {
        drop_one_cell(board.positions(), board, EMPTY);
    } else {
        board.fall(EMPTY);
    }
}

/// What gets marked of the square whose top left cell is `corner`.
fn marked_at(board: &Grid<u8>, corner: Pos, slips: &[Slip]) -> Vec<Pos> {
    let has = |slip| slips.contains(&slip);
    let rows = board.rows() - i32::from(has(Slip::SkipsLastRow));
    let cols = board.cols() - i32::from(has(Slip::SkipsLastColumn));
    let cells_but = |left_out: fn(usize) -> Slip| {
        let numbered = square(corner).into_iter().enumerate();
        numbered.filter(move |&(nth, _)| !has(left_out(nth))).map(|(_, cell)| cell)
    };
    let is_square = corner.row + 1 < rows
        && corner.col + 1 < cols
        && board[corner] != EMPTY
        && cells_but(Slip::NeverCompares).all(|cell| board[cell] == board[corner]);
    if !is_square {
        return Vec::new();
    }
    cells_but(Slip::NeverMarks).collect()
}
