//! Operators and conversions. `bundle` leaves out each impl here that a solution does not use.
//! It counts on each needing only those above it.

use std::convert::TryInto;
use std::fmt::{self, Debug, Display};
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

use crate::{Dir, Grid, Pos};

/// ```
/// # use grid_common::{Dir, Pos};
/// let mut pos = Pos::new(1, 1) + Dir::Up;
/// pos += Dir::Right;
/// assert_eq!(pos, Pos::new(0, 2));
/// ```
impl Add<Dir> for Pos {
    type Output = Self;

    fn add(self, dir: Dir) -> Self {
        self.step(dir)
    }
}

impl AddAssign<Dir> for Pos {
    fn add_assign(&mut self, dir: Dir) {
        *self = self.step(dir);
    }
}

/// ```
/// # use grid_common::Pos;
/// assert_eq!(Pos::new(1, 1) + Pos::new(0, -1) * 3 - Pos::new(1, 0), Pos::new(0, -2));
/// ```
impl Add for Pos {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl AddAssign for Pos {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// ```
/// # use grid_common::Pos;
/// let mut pos = Pos::from((2_usize, 3_usize)) + (-1, 0);
/// pos += (0, 2);
/// pos += Pos::new(1, 1);
/// assert_eq!(pos.to_string(), "(2, 6)");
/// ```
impl<N: TryInto<i32>> From<(N, N)> for Pos {
    fn from(pair: (N, N)) -> Self {
        pos_of(pair)
    }
}

impl<N: TryInto<i32>> Add<(N, N)> for Pos {
    type Output = Self;

    fn add(self, pair: (N, N)) -> Self {
        self + pos_of(pair)
    }
}

impl<N: TryInto<i32>> AddAssign<(N, N)> for Pos {
    fn add_assign(&mut self, pair: (N, N)) {
        *self = *self + pos_of(pair);
    }
}

/// The row and then the column, each counted from 0.
impl Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("({}, {})", self.row, self.col))
    }
}

/// The offset of so many steps.
///
/// ```
/// # use grid_common::{Dir, Pos};
/// assert_eq!(Pos::new(5, 5) + Dir::Left * 3, Pos::new(5, 2));
/// ```
impl Mul<i32> for Dir {
    type Output = Pos;

    fn mul(self, steps: i32) -> Pos {
        Pos::new(0, 0).go(self, steps)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Pos {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.col * times)
    }
}

/// By row and column, in any integer type.
///
/// ```
/// let mut board = grid_common::Grid::filled(2, 3, 0);
/// let (row, col): (usize, usize) = (1, 2);
/// board[(row, col)] = 7;
/// assert_eq!(board[(1, 2)], 7);
/// ```
impl<T, N: TryInto<i32>> Index<(N, N)> for Grid<T> {
    type Output = T;

    fn index(&self, pair: (N, N)) -> &T {
        &self[pos_of(pair)]
    }
}

impl<T, N: TryInto<i32>> IndexMut<(N, N)> for Grid<T> {
    fn index_mut(&mut self, pair: (N, N)) -> &mut T {
        &mut self[pos_of(pair)]
    }
}

/// What does not fit is off every board.
fn pos_of<N: TryInto<i32>>((row, col): (N, N)) -> Pos {
    Pos::new(row.try_into().unwrap_or(i32::MAX), col.try_into().unwrap_or(i32::MAX))
}

/// Panics if the rows differ in length.
impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        let height = rows.len();
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        let mut cells = rows.into_iter().flatten();
        Self::from_fn(height as i32, width as i32, |_| cells.next().expect("they were counted"))
    }
}

/// ```
/// let mut board = grid_common::Grid::filled(2, 2, 1);
/// for cell in &mut board {
///     *cell += 1;
/// }
/// for cell in &board {
///     assert_eq!(*cell, 2);
/// }
/// ```
impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// A list of rows. `dbg!` and `{:#?}` give each row one line.
///
/// ```
/// let board = grid_common::Grid::from(vec![vec![1, 2], vec![3, 4]]);
/// assert_eq!(format!("{board:?}"), "[[1, 2], [3, 4]]");
/// assert_eq!(format!("{board:#?}"), "[\n    [1, 2],\n    [3, 4],\n]");
/// ```
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = f.debug_list();
        for row in self.cells().chunks(self.width().max(1)) {
            rows.entry(&format_args!("{row:?}"));
        }
        rows.finish()
    }
}

/// A line for each row, with spaces between the cells. `{:#}` leaves the spaces out.
///
/// ```
/// let board = grid_common::Grid::from(vec![vec!['#', '.'], vec!['.', '#']]);
/// assert_eq!(format!("{board}"), "# .\n. #");
/// assert_eq!(format!("{board:#}"), "#.\n.#");
/// ```
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for pos in self.positions() {
            if pos.col == 0 && pos.row > 0 {
                f.write_str("\n")?;
            } else if pos.col > 0 && !f.alternate() {
                f.write_str(" ")?;
            }
            Display::fmt(&self[pos], f)?;
        }
        Ok(())
    }
}
