//! The statement, word for word.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{counted, phrase, Film, Frame, Mark, Palette, Phrase, Sprite};

pub(super) const EMPTY: u8 = b'.';

/// The blocks that disappear in each round.
pub fn rounds(start: &Grid<u8>, film: &mut Film) -> Vec<Vec<(Pos, u8)>> {
    let frame = |board: &Grid<u8>, caption: Phrase, total: usize, marked: &[Pos], mark: Mark| {
        let palette = Palette::of(start);
        Frame::of_grid(board, caption, total, |pos, letter| {
            let block = Sprite::block(letter.into(), palette.colour(letter));
            (letter != EMPTY).then(|| block.marked(marked.contains(&pos).then_some(mark)))
        })
    };

    let mut board = start.clone();
    let mut rounds = Vec::new();
    let mut total = 0;
    film.shoot(|| {
        frame(&board, phrase!("the board at the start", "처음 보드"), total, &[], Mark::Moved)
    });
    loop {
        let cells = in_squares(&board);
        if cells.is_empty() {
            film.shoot(|| {
                frame(
                    &board,
                    phrase!("no 2x2 square is left", "지울 2×2가 더 없습니다"),
                    total,
                    &[],
                    Mark::Moved,
                )
            });
            return rounds;
        }
        total += cells.len();
        rounds.push(cells.iter().map(|&pos| (pos, board[pos])).collect());
        let round = rounds.len();
        film.shoot(|| {
            let letters =
                cells.iter().map(|&pos| char::from(board[pos])).sorted().dedup().join(", ");
            let count = cells.len();
            let blocks = counted(count, "block");
            let caption = phrase!(
                "round {round} clears {blocks}, in squares of {letters}",
                "{round}라운드: {letters}의 2×2에서 블록 {count}개가 지워집니다"
            );
            frame(&board, caption, total, &cells, Mark::Going)
        });

        for &pos in &cells {
            board[pos] = EMPTY;
        }
        film.shoot(|| {
            frame(
                &board,
                phrase!("the blocks leave holes", "블록이 사라져 빈칸이 생깁니다"),
                total,
                &[],
                Mark::Moved,
            )
        });
        let landed = board.fall(EMPTY);
        if !landed.is_empty() {
            film.shoot(|| {
                let count = landed.len();
                let blocks = counted(count, "block");
                let caption = phrase!("{blocks} fell", "블록 {count}개가 떨어졌습니다");
                frame(&board, caption, total, &landed, Mark::Moved)
            });
        }
    }
}

/// Every cell that lies in some square, once.
pub(super) fn in_squares(board: &Grid<u8>) -> Vec<Pos> {
    board.positions().filter_map(|pos| square_at(board, pos)).flatten().sorted().dedup().collect()
}

/// The 2x2 square of one letter whose top left cell is `pos`, if there is one.
pub(super) fn square_at(board: &Grid<u8>, pos: Pos) -> Option<[Pos; 4]> {
    let (cells, letter) = (square(pos), board[pos]);
    (letter != EMPTY && cells[1..].iter().all(|&cell| board.get(cell) == Some(&letter)))
        .then_some(cells)
}

/// The four cells from this top left one, in reading order.
pub(super) fn square(Pos { row, col }: Pos) -> [Pos; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Pos::new(row + down, col + right))
}
