// To submit, run `cargo xtask bundle sichuan` and paste sichuan/submit/main.rs, not this file.
//! Remove the smallest letter that can go, and repeat. Removing a pair never blocks another, so
//! that greedy choice gives the first order. A pair has only two paths with at most one bend:
//!
//! ```text
//! A - - +     One passes through each free corner. If the tiles
//! |     |     are in line, a corner is a tile's own cell.
//! + - - A
//! ```
//!
//! The trap: a removal may free a smaller letter, so start again from `A` every time.

use std::collections::BTreeMap;

use grid_common::{step, Grid, Pos, Scanner};

const EMPTY: char = '.';
const WALL: char = '*';
const STUCK: &str = "IMPOSSIBLE";

fn main() {
    #[cfg(not(submission))]
    sichuan::check_stdin();
    let mut input = Scanner::stdin();
    let (rows, cols) = (input.read(), input.read());
    let order = removal_order(input.char_grid(rows, cols));
    println!("{}", order.as_deref().unwrap_or(STUCK));
}

fn removal_order(mut board: Grid<char>) -> Option<String> {
    let mut pairs = pairs(&board);
    let mut order = String::new();
    step!(board, "the board at the start");
    while !pairs.is_empty() {
        let (&letter, &(a, b)) = pairs.iter().find(|&(_, &(a, b))| can_join(&board, a, b))?;
        pairs.remove(&letter);
        board[a] = EMPTY;
        board[b] = EMPTY;
        order.push(letter);
        step!(board, "{letter} goes, which makes {order}");
    }
    Some(order)
}

/// The two tiles of each letter, in alphabetical order.
fn pairs(board: &Grid<char>) -> BTreeMap<char, (Pos, Pos)> {
    let mut pairs = BTreeMap::new();
    for pos in board.positions().filter(|&pos| board[pos] != EMPTY && board[pos] != WALL) {
        let (_first, last) = pairs.entry(board[pos]).or_insert((pos, pos));
        *last = pos;
    }
    pairs
}

fn can_join(board: &Grid<char>, a: Pos, b: Pos) -> bool {
    let is_open = |pos: Pos| board[pos] == EMPTY || pos == a || pos == b;
    let corners = [Pos::new(a.row, b.col), Pos::new(b.row, a.col)];
    corners.iter().any(|&corner| line(a, corner).chain(line(corner, b)).all(is_open))
}

/// The cells from `a` to `b`, both included, which share a row or a column.
fn line(a: Pos, b: Pos) -> impl Iterator<Item = Pos> {
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    span(a.row, b.row).flat_map(move |row| span(a.col, b.col).map(move |col| Pos::new(row, col)))
}
