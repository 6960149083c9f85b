//! Legal boards. Random ones are either trivial or hopeless, so most are built on purpose.

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{pick, Rng, Size};

use super::reference::{between, is_clear, paths};
use super::{EMPTY, WALL};

pub(super) fn board(rng: &mut Rng, size: Size) -> Grid<u8> {
    // Most boards stay small enough for the tiles to be in each other's way.
    let longest = pick(rng, &[8, 16, 100]);
    let (rows, cols) = match (size.pick(rng, 1..=longest), size.pick(rng, 1..=longest)) {
        (1, 1) => (2, 2),
        sides => sides,
    };
    let mut letters = (b'A'..=b'Z').collect_vec();
    rng.shuffle(&mut letters);
    let most = (rows * cols / 2).min(26);
    letters.truncate(rng.i32(1..=2 * most).min(most) as usize);

    let mut layout = Layout::new(rows, cols);
    let is_solvable = rng.u8(..4) > 0;
    for (index, &letter) in letters.iter().enumerate() {
        // A pair placed with no regard for its path may spoil the board, or just the order.
        let is_careless = !is_solvable && (index < 2 || rng.u8(..4) == 0);
        layout.add_pair(rng, letter, is_careless);
    }
    let wall_percent = pick(rng, &[0, 0, 10, 40, 100]);
    let is_spoilt = rng.u8(..4) == 0;
    layout.add_walls(rng, wall_percent);
    if let Some(pos) =
        rng.choice(&layout.trodden).filter(|&&pos| is_spoilt && layout.board[pos] == EMPTY)
    {
        layout.board[*pos] = WALL;
    }
    layout.board
}

pub(super) fn extremes() -> [Grid<u8>; 5] {
    let ends = |rows: i32, cols: i32| {
        let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
        Grid::from_fn(rows, cols, |pos| if corners.contains(&pos) { b'Z' } else { EMPTY })
    };
    // Nested pairs along the last row: Z is innermost, so the whole alphabet goes backwards.
    let nested = Grid::from_fn(100, 100, |pos| match (pos.row, pos.col.min(99 - pos.col)) {
        (99, depth @ 0..=25) => b'A' + depth as u8,
        (99, _) => EMPTY,
        _ => WALL,
    });
    [ends(1, 2), ends(1, 100), ends(100, 1), ends(100, 100), nested]
}

/// Plays the game backwards: a pair that has a path when it is put down can go before all
/// those that were put down earlier, and has to if it stands in their way.
struct Layout {
    board: Grid<u8>,
    /// The cells of the paths so far.
    trodden: Vec<Pos>,
}

impl Layout {
    fn new(rows: i32, cols: i32) -> Self {
        Self { board: Grid::from_fn(rows, cols, |_| EMPTY), trodden: Vec::new() }
    }

    /// Gives up when the board is too crowded. On an empty one it always succeeds.
    fn add_pair(&mut self, rng: &mut Rng, letter: u8, is_careless: bool) {
        let is_first = self.board.cells().iter().all(|&cell| cell == EMPTY);
        for _ in 0..if is_first { usize::MAX } else { 30 } {
            let a = match rng.choice(&self.trodden) {
                Some(&in_the_way) if rng.u8(..4) > 0 => in_the_way,
                _ => self.anywhere(rng),
            };
            let b = self.anywhere(rng);
            if a == b || self.board[a] != EMPTY || self.board[b] != EMPTY {
                continue;
            }
            let path = &paths(a, b)[rng.usize(..2)];
            if is_careless || is_clear(&self.board, path) {
                (self.board[a], self.board[b]) = (letter, letter);
                self.trodden.extend(between(path));
                return;
            }
        }
    }

    /// Edges are favoured, since that is where indices go wrong.
    fn anywhere(&self, rng: &mut Rng) -> Pos {
        let mut along = |side: i32| rng.i32(-side / 16..side + side / 16).clamp(0, side - 1);
        Pos::new(along(self.board.rows()), along(self.board.cols()))
    }

    /// Walls stay off the paths, so they only take away the alternatives.
    fn add_walls(&mut self, rng: &mut Rng, percent: u8) {
        let mut walled =
            Grid::from_fn(self.board.rows(), self.board.cols(), |pos| match self.board[pos] {
                EMPTY if rng.u8(..100) < percent => WALL,
                cell => cell,
            });
        for &pos in &self.trodden {
            walled[pos] = self.board[pos];
        }
        self.board = walled;
    }
}
