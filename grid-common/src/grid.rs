use std::ops::{Index, IndexMut};

use crate::Pos;

/// A rectangle of cells.
///
/// Indexing panics off the board, at the caller's line, where `get` returns `None`.
///
/// ```
/// # use grid_common::{Grid, Pos};
/// let mut board = Grid::filled(2, 3, '.');
/// board[Pos::new(1, 2)] = '#';
/// assert_eq!((board.rows(), board.cols()), (2, 3));
/// assert_eq!(board.get(Pos::new(1, 2)), Some(&'#'));
/// assert_eq!(board.get(Pos::new(-1, 0)), None);
/// assert!(!board.contains(Pos::new(2, 0)));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: i32,
    cols: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `cell` for each position, in reading order.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let board = Grid::from_fn(2, 2, |pos| 10 * pos.row + pos.col);
    /// assert_eq!(board.cells(), [0, 1, 10, 11]);
    /// ```
    pub fn from_fn(rows: i32, cols: i32, cell: impl FnMut(Pos) -> T) -> Self {
        Self { rows, cols, cells: positions(rows, cols).map(cell).collect() }
    }

    pub fn filled(rows: i32, cols: i32, cell: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(rows, cols, |_| cell.clone())
    }

    /// As [`filled`](Self::filled), for sizes that are `usize`.
    ///
    /// ```
    /// let (height, width): (usize, usize) = (2, 3);
    /// let board = grid_common::Grid::sized(height, width, 0);
    /// assert_eq!((board.height(), board.width()), (height, width));
    /// ```
    pub fn sized(height: usize, width: usize, cell: T) -> Self
    where
        T: Clone,
    {
        Self::filled(height as i32, width as i32, cell)
    }

    pub fn height(&self) -> usize {
        self.rows as usize
    }

    pub fn width(&self) -> usize {
        self.cols as usize
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, in reading order.
    ///
    /// ```
    /// let mut board = grid_common::Grid::filled(2, 2, 1);
    /// for cell in board.iter_mut() {
    ///     *cell += 1;
    /// }
    /// assert_eq!(board.iter().sum::<i32>(), 8);
    /// ```
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// One row. Panics off the board.
    ///
    /// ```
    /// let mut board = grid_common::Grid::from(vec![vec![1, 2], vec![3, 4]]);
    /// board.row_mut(1).reverse();
    /// assert_eq!(board.row(1), [4, 3]);
    /// ```
    #[track_caller]
    pub fn row(&self, row: i32) -> &[T] {
        let start = self.offset(Pos::new(row, 0));
        &self.cells[start..start + self.width()]
    }

    #[track_caller]
    pub fn row_mut(&mut self, row: i32) -> &mut [T] {
        let start = self.offset(Pos::new(row, 0));
        let end = start + self.width();
        &mut self.cells[start..end]
    }

    /// A board of the same size, with `change` of each cell.
    ///
    /// ```
    /// let board = grid_common::Grid::from(vec![vec![0, 5]]);
    /// assert_eq!(board.map(|&ice| ice > 0).cells(), [false, true]);
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
    }

    pub fn fill(&mut self, cell: T)
    where
        T: Clone,
    {
        self.cells.fill(cell);
    }

    /// Exchanges two cells. Panics off the board.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let mut board = Grid::from(vec![vec![1, 2]]);
    /// board.swap(Pos::new(0, 0), Pos::new(0, 1));
    /// assert_eq!(board.cells(), [2, 1]);
    /// ```
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.offset(a), self.offset(b));
        self.cells.swap(a, b);
    }

    /// Every position, in reading order.
    ///
    /// The grid stays free to change meanwhile.
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let mut board = Grid::filled(1, 3, 0);
    /// for pos in board.positions() {
    ///     board[pos] = pos.col;
    /// }
    /// assert_eq!(board.cells(), [0, 1, 2]);
    /// ```
    pub fn positions(&self) -> std::vec::IntoIter<Pos> {
        positions(self.rows, self.cols).collect::<Vec<_>>().into_iter()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.row >= 0 && pos.row < self.rows && pos.col >= 0 && pos.col < self.cols
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.contains(pos).then(move || &mut self[pos])
    }

    /// Lets every cell that is not `empty` fall straight down, keeping its order.
    /// Returns where the cells that moved came to rest.
    ///
    /// Takes O(rows × cols).
    ///
    /// ```
    /// # use grid_common::{Grid, Pos};
    /// let mut column = Grid::from_fn(3, 1, |pos| ['A', 'B', '.'][pos.row as usize]);
    /// assert_eq!(column.fall('.'), [Pos::new(2, 0), Pos::new(1, 0)]);
    /// assert_eq!(column.cells(), ['.', 'A', 'B']);
    /// ```
    pub fn fall(&mut self, empty: T) -> Vec<Pos>
    where
        T: PartialEq,
    {
        let mut landed = Vec::new();
        for col in 0..self.cols {
            let mut rest = Pos::new(self.rows - 1, col);
            for pos in (0..self.rows).rev().map(|row| Pos::new(row, col)) {
                if self[pos] == empty {
                    continue;
                }
                if pos != rest {
                    let (from, to) = (self.offset(pos), self.offset(rest));
                    self.cells.swap(from, to);
                    landed.push(rest);
                }
                rest.row -= 1;
            }
        }
        landed
    }

    #[track_caller]
    fn offset(&self, pos: Pos) -> usize {
        assert!(self.contains(pos), "{:?} is off the board", pos);
        (pos.row * self.cols + pos.col) as usize
    }
}

pub(crate) fn positions(rows: i32, cols: i32) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
