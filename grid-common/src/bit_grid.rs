use crate::Pos;

const SIDE: usize = 100;

/// A set of cells on a board of up to 100 x 100; its methods panic beyond that.
/// Each cell is a bit of its row and of its column, so any straight line is one mask.
///
/// ```
/// # use grid_common::{BitGrid, Pos};
/// let (mut walls, from, to) = (BitGrid::EMPTY, Pos::new(3, 0), Pos::new(3, 99));
/// walls.insert(Pos::new(3, 7));
/// assert!(walls.line(from, to).eq([Pos::new(3, 7)]));
/// walls.remove(Pos::new(3, 7));
/// assert_eq!(walls.line(from, to).count(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct BitGrid {
    rows: [u128; SIDE],
    cols: [u128; SIDE],
}

impl BitGrid {
    pub const EMPTY: Self = Self { rows: [0; SIDE], cols: [0; SIDE] };

    #[track_caller]
    pub fn insert(&mut self, pos: Pos) {
        self.rows[pos.row as usize] |= 1 << pos.col;
        self.cols[pos.col as usize] |= 1 << pos.row;
    }

    #[track_caller]
    pub fn remove(&mut self, pos: Pos) {
        self.rows[pos.row as usize] &= !(1 << pos.col);
        self.cols[pos.col as usize] &= !(1 << pos.row);
    }

    /// The members from `from` (left out) to `to`, which share a row or a column.
    #[track_caller]
    pub fn line(&self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + 'static {
        let across = from.row == to.row;
        let (line, span): (u128, u128) = match across {
            true => (self.rows[from.row as usize], span(from.col, to.col)),
            false => (self.cols[from.col as usize], span(from.row, to.row)),
        };
        let mut bits = line & span;
        std::iter::from_fn(move || {
            let at = (bits != 0).then_some(bits.trailing_zeros() as i32)?;
            bits &= bits - 1;
            Some(if across { Pos::new(from.row, at) } else { Pos::new(at, from.col) })
        })
    }
}

/// The bits from `from` (left out) to `to`.
#[track_caller]
fn span(from: i32, to: i32) -> u128 {
    if from <= to {
        (2 << to) - (2 << from)
    } else {
        (1 << from) - (1 << to)
    }
}
