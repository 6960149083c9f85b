use crate::Pos;

const SIDE: usize = 100;

/// A set of cells on a board of up to 100 x 100; its methods panic beyond that.
/// Each cell is a bit of its row and of its column, so any straight line is one mask.
#[derive(Clone, Debug)]
pub struct BitGrid {
    rows: [u128; SIDE],
    cols: [u128; SIDE],
}

impl BitGrid {
    pub const EMPTY: Self = Self { rows: [0; SIDE], cols: [0; SIDE] };

    pub fn insert(&mut self, pos: Pos) {
        self.rows[pos.row as usize] |= 1 << pos.col;
        self.cols[pos.col as usize] |= 1 << pos.row;
    }

    pub fn remove(&mut self, pos: Pos) {
        self.rows[pos.row as usize] &= !(1 << pos.col);
        self.cols[pos.col as usize] &= !(1 << pos.row);
    }

    /// The members from `from` to `to`, which share a row or a column. `from` is left out.
    pub fn line(&self, from: Pos, to: Pos) -> Line {
        let span = |from: i32, to: i32| -> u128 {
            if from <= to {
                (2 << to) - (2 << from)
            } else {
                (1 << from) - (1 << to)
            }
        };
        let across = from.row == to.row;
        let bits = if across {
            self.rows[from.row as usize] & span(from.col, to.col)
        } else {
            self.cols[from.col as usize] & span(from.row, to.row)
        };
        Line { from, across, bits }
    }
}

/// Cells of one row or column, from left to right or top to bottom.
#[derive(Clone, Debug)]
pub struct Line {
    from: Pos,
    across: bool,
    bits: u128,
}

impl Iterator for Line {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let index = (self.bits != 0).then_some(self.bits.trailing_zeros() as i32)?;
        self.bits &= self.bits - 1;
        Some(if self.across {
            Pos::new(self.from.row, index)
        } else {
            Pos::new(index, self.from.col)
        })
    }
}
