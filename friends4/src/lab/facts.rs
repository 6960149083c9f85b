//! What happens in a game, as clues to what a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::clue::{at_edges, holding, of_fall, proportions};

use super::reference::{in_squares, square_at, EMPTY};

const CORNERS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

pub(super) fn of(start: &Grid<u8>) -> Vec<String> {
    let (mut board, mut facts) = (start.clone(), proportions(start));
    for round in 1.. {
        facts.extend(near_squares(&board));
        let cells = in_squares(&board);
        if cells.is_empty() {
            break;
        }
        let squares = board.positions().filter_map(|pos| square_at(&board, pos)).count();
        facts.extend(holding([
            (true, "a square disappears"),
            (round == 2, "a second round clears blocks"),
            (round == 3, "a third round clears blocks"),
            (squares > 1, "several squares disappear in one round"),
            (cells.len() < 4 * squares, "two squares overlap"),
            (!cells.iter().map(|&pos| board[pos]).all_equal(), "two letters disappear at once"),
        ]));
        for letter in cells.iter().map(|&pos| char::from(board[pos])).unique() {
            facts.push(format!("a square of {letter} disappears"));
        }
        facts.extend(at_edges("a square disappears from", &board, &cells));
        if round > 1 {
            facts.extend(at_edges("a later round clears blocks in", &board, &cells));
        }
        for &pos in &cells {
            board[pos] = EMPTY;
        }
        facts.extend(of_fall("a block", &board, EMPTY));
        board.fall(EMPTY);
    }
    facts.into_iter().unique().collect()
}

/// Where three blocks of a square are alike, a forgotten comparison shows.
fn near_squares(board: &Grid<u8>) -> impl Iterator<Item = String> + '_ {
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
    corners.map(|odd| format!("a square is of one letter but for its {} block", CORNERS[odd]))
}
