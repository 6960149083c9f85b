//! Every 2x2 square of one letter disappears, the rest falls, and so on. How many blocks go?
//!
//! A letter is five bits, so the board is five *bit planes*: plane `p` holds bit `p` of every
//! block, one `u32` per column, floor in bit 0. Two blocks are alike when no plane tells them
//! apart, so a few XORs compare a whole column with its neighbour, or with itself one row up.
//!
//! ```text
//! two        like the block    like the block    lower left corner    cleared in
//! columns    on its right      above it          of a square          both columns
//!   C C            1                 0                  0                  0
//!   A A            1                 0                  0        ->        1
//!   A A            1                 1                  1                  1
//!   B D            0                 0                  0                  0
//! ```
//!
//! To let a column fall, cut each run of cleared bits out of its five words.
//!
//! Reading takes O(mn). A round takes O(n) word operations, plus one cut per run.

use grid_common::{read, InputError};

#[cfg(feature = "lab")]
pub mod lab;
mod stdin;

pub use self::stdin::check_stdin;

const MAX_SIDE: usize = 30;
/// Loops cover this many rows and columns on any board, so that they vectorise evenly.
const LANES: usize = 32;
const PLANES: usize = 5;

/// One bit per cell: a word per column, with the floor in bit 0.
/// The spare columns stay empty, so every real one has a neighbour.
type Plane = [u32; LANES + 1];
const BLANK: Plane = [0; LANES + 1];

/// A legal board. A letter is stored as 1 to 26, and an empty cell as 0.
#[derive(Clone, Debug)]
pub struct Board {
    planes: [Plane; PLANES],
}

pub fn parse(text: &str) -> Result<Board, InputError> {
    read(text, |input| {
        let height = input.number("the height", 2..=MAX_SIDE)?;
        let width = input.number("the width", 2..=MAX_SIDE)?;
        let mut rows = [[0; LANES]; LANES];
        for row in rows[..height].iter_mut().rev() {
            let letters = input.row(width, "a letter A-Z", |cell| cell.is_ascii_uppercase())?;
            row[..width].copy_from_slice(&letters);
        }
        Ok(Board::from_rows(&rows))
    })
}

/// The number of blocks that disappear.
pub fn solve(board: &Board) -> u32 {
    let mut board = board.clone();
    let mut total = 0;
    loop {
        let cleared = board.squares();
        let count: u32 = cleared.iter().map(|column| column.count_ones()).sum();
        if count == 0 {
            return total;
        }
        total += count;
        board.remove(&cleared);
    }
}

impl Board {
    /// Slices rows of letters, floor first, into planes.
    fn from_rows(rows: &[[u8; LANES]; LANES]) -> Self {
        let mut planes = [BLANK; PLANES];
        for (bit, plane) in planes.iter_mut().enumerate() {
            // Eight rows fill a byte per column, and bytes vectorise four times as wide as words.
            for (band, rows) in rows.chunks_exact(8).enumerate() {
                let mut bytes = [0_u8; LANES];
                for row in rows.iter().rev() {
                    for (byte, letter) in bytes.iter_mut().zip(row) {
                        *byte = (*byte << 1) | ((letter >> bit) & 1);
                    }
                }
                for (column, &byte) in plane.iter_mut().zip(&bytes) {
                    *column |= u32::from(byte) << (8 * band);
                }
            }
        }
        Self { planes }
    }

    /// Every cell that lies in a 2x2 square of one letter.
    fn squares(&self) -> Plane {
        let mut left_halves = BLANK;
        for col in 0..LANES {
            let (mut filled, mut unlike_right, mut unlike_above) = (0, 0, 0);
            for plane in &self.planes {
                filled |= plane[col];
                unlike_right |= plane[col] ^ plane[col + 1];
                unlike_above |= plane[col] ^ (plane[col] >> 1);
            }
            let corners = filled & !(unlike_right | (unlike_right >> 1) | unlike_above);
            left_halves[col] = corners | (corners << 1);
        }
        let mut cleared = left_halves;
        for (column, half) in cleared[1..].iter_mut().zip(&left_halves) {
            *column |= half;
        }
        cleared
    }

    /// Takes out the `cleared` cells and lets the blocks above them fall.
    fn remove(&mut self, cleared: &Plane) {
        for (col, &cleared) in cleared.iter().enumerate() {
            let mut gaps = cleared;
            while gaps != 0 {
                let cut = Cut::lowest_run_of(gaps);
                for plane in &mut self.planes {
                    plane[col] = cut.apply(plane[col]);
                }
                gaps = cut.apply(gaps);
            }
        }
    }
}

/// Takes a run of bits out of a word, so that those above it come down.
#[derive(Clone, Copy)]
struct Cut {
    below: u32,
    len: u32,
}

impl Cut {
    fn lowest_run_of(bits: u32) -> Self {
        Self { below: !bits & (bits - 1), len: (bits >> bits.trailing_zeros()).trailing_ones() }
    }

    fn apply(self, word: u32) -> u32 {
        (word & self.below) | ((word >> self.len) & !self.below)
    }
}
