//! The ways in which a program may hold the same board: transposed, flipped, padded, or with a
//! symbol of its own for an empty cell.

use std::collections::HashSet;

use itertools::{iproduct, Itertools};
use messages::{say, Message};

use super::boards::{Board, Shown, EMPTY};
use crate::Size;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

/// Those under which the program starts from one of `starts`, the plainest first. A watched
/// program may take any number of steps to read its board.
pub fn candidates(shown: &[Shown], starts: &[Shown], is_by_assignment: bool) -> Vec<Notation> {
    let Some(start) = starts.first() else { return Vec::new() };
    let mut found = Vec::new();
    for size in shown.iter().map(|shown| shown.board.size).unique() {
        for notation in Notation::between(size, start.board.size) {
            let own = shown.iter().filter(|shown| shown.board.size == size);
            let mut firsts = own.take(if is_by_assignment { usize::MAX } else { 1 });
            if firsts
                .any(|own| starts.iter().any(|start| notation.agrees(&own.board, &start.board)))
            {
                found.push(notation);
            }
        }
    }
    found
}

impl Notation {
    fn between(own: Size, theirs: Size) -> Vec<Self> {
        let margins = |own: usize, theirs: usize| match own.checked_sub(theirs) {
            Some(0) => vec![0],
            Some(1) => vec![1, 0],
            Some(2) => vec![1],
            _ => Vec::new(),
        };
        let mut all = Vec::new();
        for (flips_rows, flips_cols, is_transposed) in
            iproduct!([false, true], [false, true], [false, true])
        {
            let inner =
                if is_transposed { Size { rows: theirs.cols, cols: theirs.rows } } else { theirs };
            for (top, left) in
                iproduct!(margins(own.rows, inner.rows), margins(own.cols, inner.cols))
            {
                all.push(Self { own, theirs, is_transposed, flips_rows, flips_cols, top, left });
            }
        }
        all
    }

    /// Where the program has the other side's `cell`, in rows that are `width` long.
    pub fn place_of(self, cell: usize, width: usize) -> usize {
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
        (row + self.top) * width + col + self.left
    }

    /// Cell for cell, but that any one symbol may stand for an empty cell.
    fn agrees(self, own: &Board, theirs: &Board) -> bool {
        let mut empty = None;
        let is_same = |(cell, &wanted): (usize, &&str)| {
            let found = own.cells[self.place_of(cell, self.own.cols)];
            if wanted != EMPTY {
                return found == wanted;
            }
            *empty.get_or_insert(found) == found
        };
        theirs.cells.iter().enumerate().all(is_same)
            && empty.is_none_or(|symbol| symbol == EMPTY || !theirs.cells.contains(&symbol))
    }

    /// The program's boards as the other side would draw them. `None` if they have symbols that
    /// cannot be accounted for.
    pub fn translate<'a>(
        self,
        shown: &[Shown<'a>],
        theirs: &[Shown],
        is_by_assignment: bool,
    ) -> Option<Vec<Shown<'a>>> {
        let mut own = Vec::new();
        for Shown { step, board } in shown.iter().filter(|shown| shown.board.size == self.own) {
            let places = (0..self.theirs.rows * self.theirs.cols)
                .map(|cell| self.place_of(cell, self.own.cols));
            let cells = places.map(|place| board.cells[place]).collect();
            own.push(Shown { step: *step, board: Board { size: self.theirs, cells } });
        }

        let known: HashSet<&str> =
            theirs.iter().flat_map(|shown| shown.board.cells.iter().copied()).collect();
        // A watched program's other lists, such as its visited marks, have no symbol of the board.
        let is_of_the_board = |shown: &&Shown| {
            !is_by_assignment
                || shown.board.cells.iter().any(|&cell| cell != EMPTY && known.contains(cell))
        };
        let symbols = own
            .iter()
            .filter(is_of_the_board)
            .flat_map(|shown| shown.board.cells.iter().copied())
            .unique()
            .collect_vec();
        let foreign =
            symbols.iter().copied().filter(|symbol| !known.contains(symbol)).collect_vec();
        match foreign[..] {
            [] => {}
            [empty] if !symbols.contains(&EMPTY) && known.contains(EMPTY) => {
                for cell in own
                    .iter_mut()
                    .flat_map(|shown| &mut shown.board.cells)
                    .filter(|cell| **cell == empty)
                {
                    *cell = EMPTY;
                }
            }
            _ if is_by_assignment => {}
            _ => return None,
        }
        Some(own)
    }

    /// The margin above and to the left, if the rulers can allow for it.
    pub fn even_margin(self) -> Option<usize> {
        (self.top == self.left).then_some(self.top)
    }

    /// `None` for the plain one.
    pub fn description(self) -> Option<Message> {
        let ways = [
            (self.is_transposed, say::notation_transposed()),
            (self.flips_rows || self.flips_cols, say::notation_flipped()),
            (
                self.own.rows * self.own.cols > self.theirs.rows * self.theirs.cols,
                say::notation_padded(),
            ),
        ];
        ways.into_iter().filter(|(holds, _)| *holds).map(|(_, way)| way).reduce(say::both)
    }
}
