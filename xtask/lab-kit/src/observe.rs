//! Building blocks for [`Lab::facts`](crate::Lab::facts) and [`Lab::changes`](crate::Lab::changes),
//! in English and Korean.

use grid_common::{Grid, Pos};

use crate::{phrase, Phrase};

/// The facts that hold, out of triples of a condition, its English and its Korean.
pub fn holding<'a>(facts: impl IntoIterator<Item = (bool, &'a str, &'a str)>) -> Vec<Phrase> {
    let holding = facts.into_iter().filter(|(holds, ..)| *holds);
    holding.map(|(_, english, korean)| Phrase::new(english, korean)).collect()
}

/// Each edge of `board` on which one of `cells` lies, such as `the top row`.
pub fn edges<T>(board: &Grid<T>, cells: &[Pos]) -> Vec<Phrase> {
    holding([
        (cells.iter().any(|pos| pos.row == 0), "the top row", "맨 윗줄"),
        (cells.iter().any(|pos| pos.row == board.rows() - 1), "the bottom row", "맨 아랫줄"),
        (cells.iter().any(|pos| pos.col == 0), "the left column", "맨 왼쪽 열"),
        (cells.iter().any(|pos| pos.col == board.cols() - 1), "the right column", "맨 오른쪽 열"),
    ])
}

/// Whether `board` is tall, wide or square.
pub fn proportions<T>(board: &Grid<T>) -> Vec<Phrase> {
    let (rows, cols) = (board.rows(), board.cols());
    holding([
        (rows > cols, "the board is taller than it is wide", "보드의 세로가 가로보다 긺"),
        (rows < cols, "the board is wider than it is tall", "보드의 가로가 세로보다 긺"),
        (rows != cols, "the board is not square", "보드가 정사각형이 아님"),
    ])
}

/// What gravity does to a board with holes in it. `piece` is, for example, `a block`.
pub fn fall(piece: &Phrase, board: &Grid<u8>, empty: u8) -> Vec<Phrase> {
    let mut falling = Vec::new();
    let mut longest = 0;
    let mut is_stacked = false;
    let mut reaches_floor = false;
    for pos in board.positions().filter(|&pos| board[pos] != empty) {
        let holes = (pos.row..board.rows()).filter(|&row| board[(row, pos.col)] == empty).count();
        if holes > 0 {
            falling.push(pos);
            longest = holes.max(longest);
            is_stacked |= board[pos + (1, 0)] != empty;
            reaches_floor |= pos.row + holes as i32 == board.rows() - 1;
        }
    }
    let mut ways = holding([
        (longest > 0, "falls", "낙하"),
        (longest > 1, "falls two cells or more", "두 칸 이상 낙하"),
        (longest > 2, "falls three cells or more", "세 칸 이상 낙하"),
        (is_stacked, "falls together with the one below it", "둘 이상이 겹쳐서 낙하"),
        (reaches_floor, "falls to the floor", "바닥까지 낙하"),
    ]);
    for way in &mut ways {
        *way = phrase!("{piece} {way}", "{piece} {way}", piece, way);
    }
    for edge in edges(board, &falling) {
        ways.push(phrase!(
            "{piece} falls from a cell of {edge}",
            "{edge}의 {piece} 낙하",
            piece,
            edge
        ));
    }
    ways
}

pub fn mirrored(board: &Grid<u8>) -> (Phrase, Grid<u8>) {
    (phrase!("it is mirrored left to right", "좌우 뒤집기"), board.flipped_left_right())
}

pub fn upside_down(board: &Grid<u8>) -> (Phrase, Grid<u8>) {
    (phrase!("it is turned upside down", "위아래 뒤집기"), board.flipped_up_down())
}

pub fn transposed(board: &Grid<u8>) -> (Phrase, Grid<u8>) {
    (phrase!("its rows and columns are swapped", "행과 열 바꾸기"), board.transposed())
}

/// `board` with each of its `letters` in turn replaced by one that it lacks.
pub fn renamed(board: &Grid<u8>, letters: &[u8]) -> Vec<(Phrase, Grid<u8>)> {
    let (used, unused): (Vec<u8>, Vec<u8>) =
        letters.iter().partition(|letter| board.cells().contains(letter));
    // From the middle, since the ends of the alphabet are where programs go wrong.
    let Some(&new) = unused.get(unused.len() / 2) else { return Vec::new() };
    let mut boards = Vec::new();
    for old in used {
        let letter = char::from(old);
        let how = phrase!("{letter} is renamed", "{letter} 글자를 다른 글자로 바꾸기");
        boards.push((how, board.map(|&cell| if cell == old { new } else { cell })));
    }
    boards
}
