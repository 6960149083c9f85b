//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::observe::{edges, fall, holding, proportions};
use lab_kit::{phrase, Phrase};

use super::reference::{in_squares, square_at, EMPTY};

const CORNERS: [(&str, &str); 4] = [
    ("top left", "왼쪽 위"),
    ("top right", "오른쪽 위"),
    ("bottom left", "왼쪽 아래"),
    ("bottom right", "오른쪽 아래"),
];

pub(super) fn of(start: &Grid<u8>) -> Vec<Phrase> {
    let (mut board, mut facts) = (start.clone(), proportions(start));
    for round in 1.. {
        facts.extend(near_squares(&board));
        let cells = in_squares(&board);
        if cells.is_empty() {
            break;
        }
        let squares = board.positions().filter_map(|pos| square_at(&board, pos)).count();
        facts.extend(holding([
            (true, "a square disappears", "2×2가 지워짐"),
            (round == 2, "a second round clears blocks", "2라운드에도 지워짐"),
            (round == 3, "a third round clears blocks", "3라운드에도 지워짐"),
            (
                squares > 1,
                "several squares disappear in one round",
                "한 라운드에 2×2가 여러 개 지워짐",
            ),
            (cells.len() < 4 * squares, "two squares overlap", "2×2끼리 겹침"),
            (
                !cells.iter().map(|&pos| board[pos]).all_equal(),
                "two letters disappear at once",
                "두 종류의 블록이 동시에 지워짐",
            ),
        ]));
        for letter in cells.iter().map(|&pos| char::from(board[pos])).unique() {
            facts.push(phrase!("a square of {letter} disappears", "{letter}의 2×2가 지워짐"));
        }
        for edge in edges(&board, &cells) {
            facts.push(phrase!("a square disappears from {edge}", "{edge}에서 2×2가 지워짐", edge));
        }
        if round > 1 {
            for edge in edges(&board, &cells) {
                facts.push(phrase!(
                    "a later round clears blocks in {edge}",
                    "2라운드 이후에 {edge}의 블록이 지워짐",
                    edge
                ));
            }
        }
        for &pos in &cells {
            board[pos] = EMPTY;
        }
        facts.extend(fall(&phrase!("a block", "블록"), &board, EMPTY));
        board.fall(EMPTY);
    }
    facts.into_iter().unique().collect()
}

/// Where three blocks of a square are alike, a forgotten comparison shows.
fn near_squares(board: &Grid<u8>) -> impl Iterator<Item = Phrase> + '_ {
    let odd_corner = |Pos { row, col }| {
        let at = |down: i32, right: i32| board.get(Pos::new(row + down, col + right));
        let cells = [at(0, 0)?, at(0, 1)?, at(1, 0)?, at(1, 1)?];
        (0..4).find(|&odd| {
            let others = (0..4).filter(|&corner| corner != odd).map(|corner| *cells[corner]);
            others
                .dedup()
                .exactly_one()
                .is_ok_and(|letter| letter != EMPTY && letter != *cells[odd])
        })
    };
    let corners = board.positions().filter_map(odd_corner).unique();
    corners.map(|odd| {
        let corner = Phrase::new(CORNERS[odd].0, CORNERS[odd].1);
        phrase!(
            "a square is of one letter but for its {corner} block",
            "{corner} 블록만 다른 2×2가 있음",
            corner
        )
    })
}
