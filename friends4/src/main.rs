// To submit, run `cargo xtask bundle friends4` and paste friends4/submit/main.rs, not this file.
//! Mark every block that lies in a square, clear the marked ones, let the rest fall, and repeat.
//!
//! The trap: squares overlap. Clearing one at once would break its neighbour, and adding four
//! for each would count a block twice. So mark first, in a set, and clear afterwards.

use std::collections::HashSet;

use grid_common::{step, Grid, Pos, Scanner};

/// The side of a square that disappears.
const SIDE: i32 = 2;
/// Not a letter, since any letter may be a block.
const EMPTY: char = '.';

fn main() {
    #[cfg(not(submission))]
    friends4::check_stdin();
    let mut input = Scanner::stdin();
    let (rows, cols) = (input.read(), input.read());
    println!("{}", count_cleared(input.char_grid(rows, cols)));
}

fn count_cleared(mut board: Grid<char>) -> usize {
    let mut cleared = 0;
    step!(board, "the board at the start");
    loop {
        let marked = blocks_in_squares(&board);
        if marked.is_empty() {
            return cleared;
        }
        cleared += marked.len();
        for &pos in &marked {
            board[pos] = EMPTY;
        }
        step!(board, "{} blocks disappear, which makes {cleared}", marked.len());
        board.fall(EMPTY);
        step!(board, "the rest fall");
    }
}

fn blocks_in_squares(board: &Grid<char>) -> HashSet<Pos> {
    let mut marked = HashSet::new();
    for corner in board.positions() {
        let letter = board[corner];
        // `get` finds nothing off the board, so the edges need no case of their own.
        if letter != EMPTY && square(corner).all(|pos| board.get(pos) == Some(&letter)) {
            marked.extend(square(corner));
        }
    }
    marked
}

/// The cells of the square with this top left corner.
fn square(Pos { row, col }: Pos) -> impl Iterator<Item = Pos> {
    (row..row + SIDE).flat_map(move |row| (col..col + SIDE).map(move |col| Pos::new(row, col)))
}
