//! Legal boards. Random ones seldom last three rounds, so most are built on purpose.

use grid_common::{Grid, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::{pick, Rng, Size};

pub(super) fn board(rng: &mut Rng, size: Size) -> Grid<u8> {
    let rows = size.pick(rng, 2..=30);
    let cols = if rng.u8(..3) == 0 { rows } else { size.pick(rng, 2..=30) };
    let mut letters = (b'A'..=b'Z').collect_vec();
    rng.shuffle(&mut letters);
    let kinds = pick(rng, &[2, 2, 3, 3, 4, 8, 26]);
    match rng.u8(..4) {
        0 | 1 => scattered(rng, rows, cols, &letters[..kinds]),
        2 => patched(rng, rows, cols, &letters[..kinds]),
        _ => cascade(rng, rows, cols, &letters[..kinds.max(3)], Walk::Wander),
    }
}

pub(super) fn extremes() -> [Grid<u8>; 5] {
    let rng = &mut Rng::with_seed(0);
    let alphabet = (b'A'..=b'Z').collect_vec();
    [
        Grid::from_fn(2, 2, |_| b'A'),
        scattered(rng, 2, 30, b"AZ"),
        cascade(rng, 30, 2, &alphabet, Walk::Sweep),
        Grid::from_fn(30, 30, |_| b'Z'),
        cascade(rng, 30, 30, &alphabet, Walk::Sweep),
    ]
}

fn scattered(rng: &mut Rng, rows: i32, cols: i32, letters: &[u8]) -> Grid<u8> {
    Grid::from_fn(rows, cols, |_| pick(rng, letters))
}

/// Overlapping rectangles of one letter each, often against an edge.
fn patched(rng: &mut Rng, rows: i32, cols: i32, letters: &[u8]) -> Grid<u8> {
    let mut board = scattered(rng, rows, cols, letters);
    let stretch = |rng: &mut Rng, side: i32| {
        let longest = pick(rng, &[2, 3, 4, side]).min(side);
        let len = rng.i32(2..=longest);
        let start = rng.i32(-side / 4..=side - len + side / 4).clamp(0, side - len);
        start..start + len
    };
    for _ in 0..rng.i32(1..=1 + rows * cols / 16) {
        let letter = pick(rng, letters);
        for (row, col) in iproduct!(stretch(rng, rows), stretch(rng, cols)) {
            board[Pos::new(row, col)] = letter;
        }
    }
    board
}

/// How a cascade moves across the board.
#[derive(Clone, Copy, PartialEq)]
enum Walk {
    Wander,
    /// Fills two columns after two columns, for as many rounds as will fit.
    Sweep,
}

/// Plays the game backwards: each new square is pushed in where it breaks the one before,
/// which therefore has to wait a round.
fn cascade(rng: &mut Rng, rows: i32, cols: i32, letters: &[u8], walk: Walk) -> Grid<u8> {
    let (height, last_pair) = (rows as usize, cols as usize - 2);
    let mut columns: Vec<Vec<u8>> = vec![Vec::new(); cols as usize];
    let mut left = if walk == Walk::Sweep { 0 } else { rng.usize(..=last_pair) };
    let mut level = 0;
    for &letter in letters.iter().cycle() {
        for column in &mut columns[left..left + 2] {
            column.splice(level..level, [letter; 2]);
        }
        let has_room = |left: usize, spare: usize| {
            left <= last_pair && columns[left..left + 2].iter().all(|c| c.len() + spare <= height)
        };
        let next = match walk {
            Walk::Sweep if has_room(left, 4) => Some(left),
            Walk::Sweep => [left + 1, left].into_iter().find(|&left| has_room(left, 2)),
            Walk::Wander => {
                let near = left.saturating_sub(1)..=left + 1;
                rng.choice(near.filter(|&left| has_room(left, 2)).collect_vec())
            }
        };
        let Some(next) = next else { break };
        let lowest = columns[next].len().min(columns[next + 1].len());
        level = if next == left { level + 1 } else { rng.usize(..=lowest.min(level + 1)) };
        left = next;
    }
    Grid::from_fn(rows, cols, |pos| {
        let built = columns[pos.col as usize].get((rows - 1 - pos.row) as usize);
        built.copied().unwrap_or_else(|| pick(rng, letters))
    })
}
