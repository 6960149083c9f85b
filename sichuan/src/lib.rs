//! A pair of tiles goes when a path with at most one bend joins it over empty cells.
//! Which is the alphabetically first order that removes them all?
//!
//! There is nothing to search. A pair has only two such paths, one through each free corner of
//! the rectangle that it spans, and a straight path is one whose corner is a tile's own cell.
//!
//! ```text
//! A - - - +     With a bit mask for each row and each column,
//! |       |     either leg of a path is tested with one AND.
//! + - - - A
//! ```
//!
//! Removing a pair never blocks another, so it is always right to take the smallest letter that
//! can go, and then to start again from `A`.
//!
//! Reading takes O(mn), 16 cells at a time. Solving P pairs takes O(P^2) mask tests at worst.

use std::fmt;

use grid_common::{read, BitGrid, InputError, Place, Pos};

#[cfg(feature = "lab")]
pub mod lab;
mod stdin;

pub use self::stdin::check_stdin;

const MAX_SIDE: usize = 100;

/// A legal board: at least one pair, and no tile without exactly one partner.
#[derive(Clone, Debug)]
pub struct Board {
    /// Walls and tiles.
    occupied: BitGrid,
    /// In alphabetical order.
    pairs: Vec<Pair>,
}

#[derive(Clone, Copy, Debug)]
struct Pair {
    letter: char,
    a: Pos,
    b: Pos,
}

/// The order of removal, if every pair can go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(Option<String>);

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.as_deref().unwrap_or("IMPOSSIBLE"))
    }
}

pub fn parse(text: &str) -> Result<Board, InputError> {
    read(text, |input| {
        let height = input.number("the height", 1..=MAX_SIDE)?;
        let width = input.number("the width", 1..=MAX_SIDE)?;
        let is_cell = |cell: u8| cell.is_ascii_uppercase() | (cell == b'.') | (cell == b'*');
        let mut occupied = BitGrid::EMPTY;
        // For each letter: how many tiles it has, and where the first and the last are.
        let mut tiles = [(0, Pos::default(), Pos::default()); 26];
        let mut places = [Place::default(); MAX_SIDE];
        for (row, place) in (0..).zip(&mut places[..height]) {
            let cells = input.row(width, "., * or a letter A-Z", is_cell)?;
            for_each_occupied(&cells, |col, cell| {
                let pos = Pos::new(row, col);
                occupied.insert(pos);
                if let Some(letter) = cell.checked_sub(b'A') {
                    let (count, first, last) = &mut tiles[usize::from(letter)];
                    *first = if *count == 0 { pos } else { *first };
                    (*count, *last) = (*count + 1, pos);
                }
            });
            *place = input.place();
        }

        let mut pairs = Vec::with_capacity(tiles.len());
        for (letter, &(count, a, b)) in ('A'..='Z').zip(&tiles) {
            if count == 2 {
                pairs.push(Pair { letter, a, b });
            } else if count > 0 {
                let message = format!("found {count} of the tile {letter}, expected 2");
                return Err(input.error_at(places[b.row as usize], message));
            }
        }
        if pairs.is_empty() {
            return Err(input.error("found no tiles, expected at least one pair"));
        }
        Ok(Board { occupied, pairs })
    })
}

pub fn solve(board: &Board) -> Order {
    let Board { mut occupied, mut pairs } = board.clone();
    let mut order = String::with_capacity(pairs.len());
    while let Some(index) = pairs.iter().position(|pair| pair.can_go(&occupied)) {
        let pair = pairs.remove(index);
        occupied.remove(pair.a);
        occupied.remove(pair.b);
        order.push(pair.letter);
    }
    Order(pairs.is_empty().then_some(order))
}

impl Pair {
    fn can_go(&self, occupied: &BitGrid) -> bool {
        let Self { a, b, .. } = *self;
        let is_free = |from, corner| occupied.line(from, corner).all(|pos| pos == a || pos == b);
        let corners = [Pos::new(a.row, b.col), Pos::new(b.row, a.col)];
        corners.iter().any(|&corner| is_free(a, corner) && is_free(b, corner))
    }
}

/// Visits the column and content of each wall and tile, passing over 16 empty cells at once.
fn for_each_occupied(cells: &[u8], mut visit: impl FnMut(i32, u8)) {
    for (index, run) in cells.chunks(16).enumerate() {
        if run == [b'.'; 16] {
            continue;
        }
        // A mask, because a branch per cell is unpredictable among walls.
        let mut occupied = run.iter().rfold(0, |mask, &cell| mask << 1 | u32::from(cell != b'.'));
        while occupied != 0 {
            let offset = occupied.trailing_zeros() as usize;
            visit((16 * index + offset) as i32, run[offset]);
            occupied &= occupied - 1;
        }
    }
}
