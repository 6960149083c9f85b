//! The ways in which a program may hold the same board: transposed, flipped, padded, or with one
//! symbol of its own.

use itertools::{iproduct, Itertools};
use support::{say, Message};

use super::boards::{self, Board, Shown, EMPTY};
use crate::Size;

#[derive(Clone, Copy)]
pub struct Notation {
    /// Of the program's board, and of the other side's.
    own: Size,
    theirs: Size,
    is_transposed: bool,
    flips_rows: bool,
    flips_cols: bool,
    /// The program's margin.
    top: usize,
    left: usize,
}

/// All that the sizes allow, the plainest first.
pub fn between(own: Size, theirs: Size) -> Vec<Notation> {
    let mut all = Vec::new();
    for (flips_rows, flips_cols, is_transposed) in
        iproduct!([false, true], [false, true], [false, true])
    {
        let inner =
            if is_transposed { Size { rows: theirs.cols, cols: theirs.rows } } else { theirs };
        for (&top, &left) in iproduct!(margins(own.rows, inner.rows), margins(own.cols, inner.cols))
        {
            all.push(Notation { own, theirs, is_transposed, flips_rows, flips_cols, top, left });
        }
    }
    all
}

fn margins(own: usize, theirs: usize) -> &'static [usize] {
    match own.checked_sub(theirs) {
        Some(0) => &[0],
        Some(1 | 2) => &[1, 0],
        _ => &[],
    }
}

impl Notation {
    /// The row and the column in which the program has the other side's `cell`.
    pub fn place_of(self, cell: usize) -> (usize, usize) {
        let mut row = cell / self.theirs.cols;
        let mut col = cell % self.theirs.cols;
        if self.flips_rows {
            row = self.theirs.rows - 1 - row;
        }
        if self.flips_cols {
            col = self.theirs.cols - 1 - col;
        }
        if self.is_transposed {
            std::mem::swap(&mut row, &mut col);
        }
        (row + self.top, col + self.left)
    }

    /// The program's boards as the other side would draw them, each once, and without those of
    /// another kind, such as its visited marks.
    pub fn translate<'a>(self, shown: &[Shown<'a>], theirs: &[Shown<'a>]) -> Vec<Shown<'a>> {
        let places = (0..self.theirs.rows * self.theirs.cols).map(|cell| self.place_of(cell));
        let places = places.map(|(row, col)| row * self.own.cols + col).collect_vec();
        let known = boards::symbols(theirs);
        let mut own = Vec::new();
        for Shown { step, board } in shown {
            let cells = places.iter().map(|&place| board.cells[place]).collect();
            own.push(Shown { step: *step, board: Board { size: self.theirs, cells } });
        }
        // A program may have one symbol of its own, such as a space for an empty cell.
        let last = own.iter().rfind(|shown| shown.board.shares_a_symbol(&known));
        let last_symbols = boards::symbols(last.map_or(&[], std::slice::from_ref));
        let foreign = last_symbols.iter().filter(|symbol| !known.contains(*symbol));
        let mine = boards::symbols(&own);
        let lacking = known.iter().filter(|symbol| !mine.contains(*symbol));
        if let (Ok(&foreign), Ok(&lacking)) = (foreign.exactly_one(), lacking.exactly_one()) {
            let cells = own.iter_mut().flat_map(|shown| &mut shown.board.cells);
            cells.filter(|cell| **cell == foreign).for_each(|cell| *cell = lacking);
        }
        // An empty board counts only as the last, since a grid of marks starts out empty too.
        let last = own.last().map(|shown| shown.step);
        own.retain(|shown| {
            let is_cleared = shown.board.cells.iter().all(|&cell| cell == EMPTY);
            shown.board.shares_a_symbol(&known)
                || is_cleared && (Some(shown.step) == last || mine.contains(EMPTY))
        });
        own.dedup_by(|a, b| a.board == b.board);
        own
    }

    pub fn is_turned(self) -> bool {
        self.is_transposed || self.flips_rows || self.flips_cols
    }

    /// The margin above and to the left, if the rulers can allow for it.
    pub fn even_margin(self) -> Option<usize> {
        (self.top == self.left).then_some(self.top)
    }

    /// `None` for the plain one.
    pub fn description(self) -> Option<Message> {
        let is_padded = self.own.rows * self.own.cols > self.theirs.rows * self.theirs.cols;
        let ways = [
            (self.is_transposed, say::notation_transposed()),
            (self.flips_rows || self.flips_cols, say::notation_flipped()),
            (is_padded, say::notation_padded()),
        ];
        ways.into_iter().filter(|(holds, _)| *holds).map(|(_, way)| way).reduce(say::both)
    }
}
