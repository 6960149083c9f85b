//! Moving about a board, and moving the board itself.

use std::collections::VecDeque;

use crate::grid::positions;
use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// The cells beside `pos` that are on the board, clockwise from above.
    ///
    /// The grid stays free to change meanwhile, at the cost of an allocation for each call.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let board = Grid::filled(2, 2, 0);
    /// assert!(board.neighbours(Pos::new(0, 0)).eq([Pos::new(0, 1), Pos::new(1, 0)]));
    /// ```
    ///
    /// In a search over a large board, [`Pos::neighbours`] with [`get`](Self::get) is the fast
    /// way. It allocates nothing:
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let mut board = Grid::filled(2, 2, '.');
    /// for next in Pos::new(0, 0).neighbours() {
    ///     if board.get(next) == Some(&'.') {
    ///         board[next] = '#';
    ///     }
    /// }
    /// assert_eq!(board.cells(), ['.', '#', '#', '.']);
    /// ```
    pub fn neighbours(&self, pos: Pos) -> std::vec::IntoIter<Pos> {
        self.on_board(pos.neighbours())
    }

    /// As [`neighbours`](Self::neighbours), with the diagonal ones too.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let board = Grid::filled(3, 3, 0);
    /// assert_eq!(board.neighbours8(Pos::new(1, 1)).count(), 8);
    /// assert_eq!(board.neighbours8(Pos::new(0, 0)).count(), 3);
    /// ```
    pub fn neighbours8(&self, pos: Pos) -> std::vec::IntoIter<Pos> {
        self.on_board(Pos::AROUND.iter().map(|&offset| pos + offset))
    }

    fn on_board(&self, cells: impl Iterator<Item = Pos>) -> std::vec::IntoIter<Pos> {
        let inside: Vec<Pos> = cells.filter(|&pos| self.contains(pos)).collect();
        inside.into_iter()
    }

    /// Where `pos` lies if each edge is joined to the opposite one. Panics on an empty board.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// assert_eq!(Grid::filled(3, 4, 0).wrap(Pos::new(-1, 9)), Pos::new(2, 1));
    /// ```
    #[track_caller]
    pub fn wrap(&self, pos: Pos) -> Pos {
        assert!(!self.cells().is_empty(), "the board is empty");
        Pos::new(pos.row.rem_euclid(self.rows()), pos.col.rem_euclid(self.cols()))
    }

    /// The first cell, in reading order, that holds `value`.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let board = Grid::from(vec![vec![0, 0], vec![-1, -1]]);
    /// assert_eq!(board.find(-1), Some(Pos::new(1, 0)));
    /// assert_eq!(board.find(7), None);
    /// ```
    pub fn find(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        let offset = self.iter().position(|cell| *cell == value)? as i32;
        Some(Pos::new(offset / self.cols(), offset % self.cols()))
    }

    /// The fewest steps to each cell from the nearest of `starts`, over cells that are `open`.
    /// A cell that cannot be reached has `None`.
    ///
    /// Takes O(rows × cols), and panics if a start is off the board.
    ///
    /// ```
    /// # use grid_common::{Pos, Scanner};
    /// let maze = Scanner::new(".#.\n...").char_grid(2, 3);
    /// let steps = maze.distances([Pos::new(0, 0)], |&cell| cell == '.');
    /// assert_eq!(steps[(0, 2)], Some(4));
    /// assert_eq!(steps[(0, 1)], None);
    /// ```
    #[track_caller]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        open: impl Fn(&T) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = self.map(|_| None);
        let mut queue = VecDeque::new();
        for start in starts {
            distances[start] = Some(0);
            queue.push_back((start, 0));
        }
        while let Some((pos, distance)) = queue.pop_front() {
            for next in pos.neighbours() {
                if distances.get(next) == Some(&None) && open(&self[next]) {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The connected components: two cells side by side are in one if they are `joined`.
    ///
    /// Every cell is in exactly one, if only by itself. They come in reading order of their first
    /// cells. Takes O(rows × cols).
    ///
    /// ```
    /// let map = grid_common::Scanner::new("##.\n..#").char_grid(2, 3);
    /// let mut islands = map.components(|a, b| a == b);
    /// islands.retain(|cells| map[cells[0]] == '#');
    /// assert_eq!(islands.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
    /// ```
    pub fn components(&self, joined: impl Fn(&T, &T) -> bool) -> Vec<Vec<Pos>> {
        let mut seen = self.map(|_| false);
        let mut components = Vec::new();
        for start in positions(self.rows(), self.cols()) {
            if seen[start] {
                continue;
            }
            seen[start] = true;
            let mut component = Vec::new();
            let mut stack = vec![start];
            while let Some(pos) = stack.pop() {
                component.push(pos);
                for next in pos.neighbours() {
                    if seen.get(next) == Some(&false) && joined(&self[pos], &self[next]) {
                        seen[next] = true;
                        stack.push(next);
                    }
                }
            }
            components.push(component);
        }
        components
    }

    /// As [`fall`](Self::fall), but a cell that is `fixed` stays, and holds up those above it.
    ///
    /// Takes O(rows × cols).
    ///
    /// ```
    /// let mut column = grid_common::Scanner::new("A\n.\n#\nB\n.").char_grid(5, 1);
    /// column.fall_with_fixed('.', |&cell| cell == '#');
    /// assert_eq!(column.cells(), ['.', 'A', '#', '.', 'B']);
    /// ```
    pub fn fall_with_fixed(&mut self, empty: T, fixed: impl Fn(&T) -> bool) -> Vec<Pos>
    where
        T: Clone + PartialEq,
    {
        let mut landed = Vec::new();
        for col in 0..self.cols() {
            let mut rest = Pos::new(self.rows() - 1, col);
            for pos in (0..self.rows()).rev().map(|row| Pos::new(row, col)) {
                if self[pos] == empty {
                    continue;
                }
                if fixed(&self[pos]) {
                    rest = pos;
                } else if pos != rest {
                    self[rest] = std::mem::replace(&mut self[pos], empty.clone());
                    landed.push(rest);
                }
                rest.row -= 1;
            }
        }
        landed
    }
}

impl<T: Clone> Grid<T> {
    /// The board after a quarter turn clockwise.
    ///
    /// ```
    /// let board = grid_common::Grid::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    /// assert_eq!(board.rotated_right().to_string(), "4 1\n5 2\n6 3");
    /// assert_eq!(board.rotated_left().to_string(), "3 6\n2 5\n1 4");
    /// ```
    pub fn rotated_right(&self) -> Self {
        self.transposed().flipped_left_right()
    }

    /// The board after a quarter turn anticlockwise.
    pub fn rotated_left(&self) -> Self {
        self.transposed().flipped_up_down()
    }

    /// The board with its rows as columns.
    ///
    /// ```
    /// let board = grid_common::Grid::from(vec![vec![1, 2], vec![3, 4]]);
    /// assert_eq!(board.transposed().cells(), [1, 3, 2, 4]);
    /// assert_eq!(board.flipped_left_right().cells(), [2, 1, 4, 3]);
    /// assert_eq!(board.flipped_up_down().cells(), [3, 4, 1, 2]);
    /// ```
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols(), self.rows(), |pos| self[Pos::new(pos.col, pos.row)].clone())
    }

    pub fn flipped_left_right(&self) -> Self {
        let mirror = |pos: Pos| Pos::new(pos.row, self.cols() - 1 - pos.col);
        Self::from_fn(self.rows(), self.cols(), |pos| self[mirror(pos)].clone())
    }

    pub fn flipped_up_down(&self) -> Self {
        let mirror = |pos: Pos| Pos::new(self.rows() - 1 - pos.row, pos.col);
        Self::from_fn(self.rows(), self.cols(), |pos| self[mirror(pos)].clone())
    }
}
