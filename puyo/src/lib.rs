//! Groups of four or more of one colour pop, the rest falls, and so on. How many times?
//!
//! The field fits in a `u128`, 16 bits per column. A colour is a three-bit code, so three such
//! *bit planes* hold everything, and a shift and an XOR find each puyo that is joined to its
//! neighbour in one direction, for all colours at once.
//!
//! No flood fill is needed. A group has four or more puyos exactly when it has a *core*: a puyo
//! with three joins, or two joined puyos with two joins each. The rest of it touches a core.
//!
//! ```text
//!     1
//!     |
//! 1 - 3 - 1       1 - 2 - 2 - 1       1 - 2 - 1       (each digit counts a puyo's joins)
//!   pops              pops              stays
//! ```
//!
//! A chain takes a fixed number of word operations, plus a few for each row that puyos fall.

use grid_common::{read, InputError, Place};

#[cfg(feature = "lab")]
pub mod lab;
mod stdin;

pub use self::stdin::check_stdin;

const HEIGHT: usize = 12;
const WIDTH: usize = 6;

/// A set of cells. Column `c` starts at bit `16 * c`, floor first.
/// The four spare bits above each column stay clear, so no shift links two columns.
type Cells = u128;
const UP: usize = 1;
const RIGHT: usize = 16;
const FLOOR: Cells = 0x0001_0001_0001_0001_0001_0001;
const CEILING: Cells = FLOOR << HEIGHT;

/// A legal field: no puyo has an empty cell below it.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    planes: [Cells; 3],
}

pub fn parse(text: &str) -> Result<Field, InputError> {
    read(text, |input| {
        let is_cell = |cell| (Column::CODES[usize::from(cell)] != 0) | (cell == b'.');
        let mut columns = [Column(0); WIDTH];
        let mut places = [Place::default(); HEIGHT];
        for place in places.iter_mut().rev() {
            let row = input.row(WIDTH, "one of . R G B P Y", is_cell)?;
            for (column, &cell) in columns.iter_mut().zip(&row[..WIDTH]) {
                column.push_under(cell);
            }
            *place = input.place();
        }
        let field = Field::of(&columns);
        if let Some((col, height)) = field.floating_puyo() {
            let message =
                format!("the puyo in column {} floats, expected a puyo below it", col + 1);
            return Err(input.error_at(places[height], message));
        }
        Ok(field)
    })
}

/// The number of chains.
pub fn solve(field: &Field) -> u32 {
    let mut field = *field;
    let mut chains = 0;
    loop {
        let popping = field.popping();
        if popping == 0 {
            return chains;
        }
        field.remove(popping);
        chains += 1;
    }
}

/// A column being read: its 16 bits of each plane, side by side.
#[derive(Clone, Copy)]
struct Column(u64);

impl Column {
    /// Each colour's code, with its three bits 16 apart.
    const CODES: [u64; 256] = {
        let mut codes = [0; 256];
        codes[b'R' as usize] = 0x0000_0000_0001;
        codes[b'G' as usize] = 0x0000_0001_0000;
        codes[b'B' as usize] = 0x0000_0001_0001;
        codes[b'P' as usize] = 0x0001_0000_0000;
        codes[b'Y' as usize] = 0x0001_0000_0001;
        codes
    };

    fn push_under(&mut self, cell: u8) {
        self.0 = (self.0 << UP) | Self::CODES[usize::from(cell)];
    }

    fn plane(self, plane: usize) -> Cells {
        Cells::from((self.0 >> (16 * plane)) as u16)
    }
}

impl Field {
    fn of(columns: &[Column; WIDTH]) -> Self {
        let plane = |p| columns.iter().rfold(0, |cells, column| (cells << RIGHT) | column.plane(p));
        Self { planes: [plane(0), plane(1), plane(2)] }
    }

    fn filled(&self) -> Cells {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// The column and height of a puyo that has nothing to stand on.
    fn floating_puyo(&self) -> Option<(usize, usize)> {
        let floating = self.filled() & !((self.filled() << UP) | FLOOR);
        let bit = floating.trailing_zeros() as usize;
        (floating != 0).then_some((bit / RIGHT, bit % RIGHT))
    }

    /// The puyos whose neighbour, `step` bits further on, has the same colour.
    fn joined(&self, step: usize) -> Cells {
        let unlike = |cells, plane: &Cells| cells | (plane ^ (plane >> step));
        self.filled() & !self.planes.iter().fold(0, unlike)
    }

    /// Every puyo in a group of four or more.
    fn popping(&self) -> Cells {
        let (up, right) = (self.joined(UP), self.joined(RIGHT));
        let (down, left) = (up << UP, right << RIGHT);
        let joined_to = |cells: Cells| {
            let in_column = (up & (cells >> UP)) | (down & (cells << UP));
            in_column | (right & (cells >> RIGHT)) | (left & (cells << RIGHT))
        };
        let two_joins = (up & down) | (left & right) | ((up | down) & (left | right));
        let three_joins = (up & down & (left | right)) | (left & right & (up | down));
        let cores = three_joins | (two_joins & joined_to(two_joins));
        cores | joined_to(cores)
    }

    /// Takes out the `gaps`, the lowest one of every column at a time.
    fn remove(&mut self, mut gaps: Cells) {
        while gaps != 0 {
            // Subtracting 1 from a column sets the bits below its lowest gap, or its ceiling.
            let below = ((gaps | CEILING) - FLOOR) & !gaps;
            let above = (CEILING - FLOOR) & !below;
            let fall = |cells: Cells| (cells & below) | ((cells >> UP) & above);
            self.planes = self.planes.map(fall);
            gaps = fall(gaps);
        }
    }
}
