//! Building blocks for [`Lab::shrink`].

use std::iter::successors;
use std::ops::Range;

use grid_common::{Grid, Pos};
use itertools::Itertools;

use crate::Lab;

/// Stretches of `0..len` to try leaving out: the whole, halves, quarters, down to single items.
pub fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors((len > 0).then_some(len), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        // Short stretches are tried at every offset, since many things come in twos and fours.
        let stride = if size <= 4 && len <= 16 { 1 } else { size };
        (0..len).step_by(stride).map(move |start| start..len.min(start + size))
    })
}

/// `items` with each of its [`stretches`] left out in turn.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    stretches(items.len()).map(|cut| [&items[..cut.start], &items[cut.end..]].concat())
}

/// `grid` with a stretch of its rows or of its columns left out.
pub fn cropped<T: Copy>(grid: &Grid<T>) -> impl Iterator<Item = Grid<T>> + '_ {
    let rows = stretches(grid.rows() as usize).map(|cut| (cut, 0..0));
    let cols = stretches(grid.cols() as usize).map(|cut| (0..0, cut));
    rows.interleave(cols).filter_map(|(rows, cols)| {
        let skip = |index: i32, cut: &Range<usize>| {
            index + if index < cut.start as i32 { 0 } else { cut.len() as i32 }
        };
        let (height, width) = (grid.rows() - rows.len() as i32, grid.cols() - cols.len() as i32);
        let cell = |pos: Pos| grid[Pos::new(skip(pos.row, &rows), skip(pos.col, &cols))];
        (height > 0 && width > 0).then(|| Grid::from_fn(height, width, cell))
    })
}

/// `grid` with its letters renamed to `A`, `B`, `C` and so on, keeping their order.
pub fn relettered(grid: &Grid<u8>) -> Grid<u8> {
    let letters = (b'A'..=b'Z').filter(|letter| grid.cells().contains(letter)).collect_vec();
    Grid::from_fn(grid.rows(), grid.cols(), |pos| {
        letters.binary_search(&grid[pos]).map_or(grid[pos], |rank| b'A' + rank as u8)
    })
}

/// The legal candidates that are strictly simpler, so that shrinking always ends. Each comes with
/// its place among all candidates, of which the first `skip` are passed over unexamined.
pub(crate) fn simpler<L: Lab>(
    case: &L::Case,
    skip: usize,
) -> impl Iterator<Item = (usize, L::Case)> + use<'_, L> {
    let (weight, text) = (L::weight(case), case.to_string());
    L::shrink(case).enumerate().skip(skip).filter(move |(_, candidate)| {
        let new_text = candidate.to_string();
        L::parse(&new_text).is_ok() && (L::weight(candidate), &new_text) < (weight, &text)
    })
}

/// Shrinks `case` for as long as it `fails`.
pub(crate) fn minimise<L: Lab>(mut case: L::Case, fails: impl Fn(&L::Case) -> bool) -> L::Case {
    loop {
        let Some((_, next)) = simpler::<L>(&case, 0).find(|(_, next)| fails(next)) else {
            return case;
        };
        case = next;
    }
}
