//! [`observe`] in English only, for [`Lab::facts`](crate::Lab::facts) and
//! [`Lab::changes`](crate::Lab::changes).

use grid_common::{Grid, Pos};

use crate::{observe, Phrase};

/// The facts that hold, out of pairs of a condition and its wording.
pub fn holding<S: Into<String>>(facts: impl IntoIterator<Item = (bool, S)>) -> Vec<String> {
    facts.into_iter().filter(|(holds, _)| *holds).map(|(_, fact)| fact.into()).collect()
}

/// `what` followed by each of the [`observe::edges`].
pub fn at_edges<T>(what: &str, board: &Grid<T>, cells: &[Pos]) -> Vec<String> {
    observe::edges(board, cells).iter().map(|edge| format!("{what} {}", edge.english())).collect()
}

pub fn proportions<T>(board: &Grid<T>) -> Vec<String> {
    english(observe::proportions(board))
}

pub fn of_fall(piece: &str, board: &Grid<u8>, empty: u8) -> Vec<String> {
    english(observe::fall(&piece.into(), board, empty))
}

pub fn mirrored(board: &Grid<u8>) -> (String, Grid<u8>) {
    in_english(observe::mirrored(board))
}

pub fn upside_down(board: &Grid<u8>) -> (String, Grid<u8>) {
    in_english(observe::upside_down(board))
}

pub fn transposed(board: &Grid<u8>) -> (String, Grid<u8>) {
    in_english(observe::transposed(board))
}

pub fn renamed(board: &Grid<u8>, letters: &[u8]) -> Vec<(String, Grid<u8>)> {
    observe::renamed(board, letters).into_iter().map(in_english).collect()
}

fn english(phrases: Vec<Phrase>) -> Vec<String> {
    phrases.into_iter().map(Phrase::into_english).collect()
}

fn in_english<T>((how, changed): (Phrase, T)) -> (String, T) {
    (how.into_english(), changed)
}
