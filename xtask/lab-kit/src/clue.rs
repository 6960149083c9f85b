//! Building blocks for [`Lab::facts`](crate::Lab::facts) and [`Lab::changes`](crate::Lab::changes).

use grid_common::{Grid, Pos};

/// The facts that hold, out of pairs of a condition and its wording.
pub fn holding<S: Into<String>>(facts: impl IntoIterator<Item = (bool, S)>) -> Vec<String> {
    facts.into_iter().filter(|(holds, _)| *holds).map(|(_, fact)| fact.into()).collect()
}

/// `what` followed by each edge of `board` on which one of `cells` lies, such as `the top row`.
pub fn at_edges<T>(what: &str, board: &Grid<T>, cells: &[Pos]) -> Vec<String> {
    let edges = [
        (cells.iter().any(|pos| pos.row == 0), "top row"),
        (cells.iter().any(|pos| pos.row == board.rows() - 1), "bottom row"),
        (cells.iter().any(|pos| pos.col == 0), "left column"),
        (cells.iter().any(|pos| pos.col == board.cols() - 1), "right column"),
    ];
    holding(edges.map(|(holds, edge)| (holds, format!("{what} the {edge}"))))
}

/// Whether `board` is tall, wide or square.
pub fn proportions<T>(board: &Grid<T>) -> Vec<String> {
    holding([
        (board.rows() > board.cols(), "the board is taller than it is wide"),
        (board.rows() < board.cols(), "the board is wider than it is tall"),
        (board.rows() != board.cols(), "the board is not square"),
    ])
}

/// What gravity does to a board with holes in it. `piece` is, for example, `a block`.
pub fn of_fall(piece: &str, board: &Grid<u8>, empty: u8) -> Vec<String> {
    let is_hole = |row: i32, col: i32| board[Pos::new(row, col)] == empty;
    let drop = |pos: Pos| (pos.row..board.rows()).filter(|&row| is_hole(row, pos.col)).count();
    let falling: Vec<Pos> =
        board.positions().filter(|&pos| board[pos] != empty && drop(pos) > 0).collect();
    let any = |is: &dyn Fn(Pos) -> bool| falling.iter().any(|&pos| is(pos));
    let facts = [
        (!falling.is_empty(), "falls"),
        (any(&|pos| drop(pos) > 1), "falls two cells or more"),
        (any(&|pos| drop(pos) > 2), "falls three cells or more"),
        (any(&|pos| !is_hole(pos.row + 1, pos.col)), "falls together with the one below it"),
        (any(&|pos| pos.row + drop(pos) as i32 == board.rows() - 1), "falls to the floor"),
    ];
    let mut facts = holding(facts.map(|(holds, what)| (holds, format!("{piece} {what}"))));
    facts.extend(at_edges(&format!("{piece} falls from a cell of"), board, &falling));
    facts
}

pub fn mirrored(board: &Grid<u8>) -> (String, Grid<u8>) {
    let cell = |pos: Pos| board[Pos::new(pos.row, board.cols() - 1 - pos.col)];
    ("it is mirrored left to right".into(), Grid::from_fn(board.rows(), board.cols(), cell))
}

pub fn upside_down(board: &Grid<u8>) -> (String, Grid<u8>) {
    let cell = |pos: Pos| board[Pos::new(board.rows() - 1 - pos.row, pos.col)];
    ("it is turned upside down".into(), Grid::from_fn(board.rows(), board.cols(), cell))
}

pub fn transposed(board: &Grid<u8>) -> (String, Grid<u8>) {
    let cell = |pos: Pos| board[Pos::new(pos.col, pos.row)];
    ("its rows and columns are swapped".into(), Grid::from_fn(board.cols(), board.rows(), cell))
}

/// `board` with each of its `letters` in turn replaced by one that it lacks.
pub fn renamed(board: &Grid<u8>, letters: &[u8]) -> Vec<(String, Grid<u8>)> {
    let (used, unused): (Vec<u8>, Vec<u8>) =
        letters.iter().partition(|letter| board.cells().contains(letter));
    // From the middle, since the ends of the alphabet are where programs go wrong.
    let Some(&new) = unused.get(unused.len() / 2) else { return Vec::new() };
    let without = |old: u8| {
        let cell = |pos: Pos| if board[pos] == old { new } else { board[pos] };
        (format!("{} is renamed", char::from(old)), Grid::from_fn(board.rows(), board.cols(), cell))
    };
    used.into_iter().map(without).collect()
}
