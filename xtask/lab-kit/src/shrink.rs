//! Building blocks for [`Lab::shrink`](crate::Lab::shrink).

use std::iter::successors;
use std::ops::Range;

use grid_common::{Grid, Pos};
use itertools::Itertools;

use crate::erased::{AnyCase, AnyLab, Case};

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

/// `candidates` behind a pointer. A long chain of adapters is then compiled once, with the lab,
/// and not again in each test and binary that uses it.
pub fn boxed<'a, T>(candidates: impl Iterator<Item = T> + 'a) -> Box<dyn Iterator<Item = T> + 'a> {
    Box::new(candidates)
}

/// A stretch of rows or of columns to leave out.
#[derive(Clone, Debug)]
pub struct Crop {
    rows: Range<i32>,
    cols: Range<i32>,
}

impl Crop {
    /// Where a position ends up, unless it is left out.
    pub fn moved(&self, pos: Pos) -> Option<Pos> {
        Some(Pos::new(after_the_cut(pos.row, &self.rows)?, after_the_cut(pos.col, &self.cols)?))
    }
}

fn after_the_cut(index: i32, cut: &Range<i32>) -> Option<i32> {
    (!cut.contains(&index)).then(|| index - if index < cut.start { 0 } else { cut.len() as i32 })
}

/// `grid` with each of the [`stretches`] of its rows and of its columns left out in turn.
pub fn cropped<T: Copy>(grid: &Grid<T>) -> impl Iterator<Item = (Grid<T>, Crop)> + '_ {
    let rows = cuts(grid.rows()).map(|rows| Crop { rows, cols: 0..0 });
    let cols = cuts(grid.cols()).map(|cols| Crop { rows: 0..0, cols });
    rows.interleave(cols).filter_map(|crop| {
        let cell = |pos: Pos| {
            grid[Pos::new(before_the_cut(pos.row, &crop.rows), before_the_cut(pos.col, &crop.cols))]
        };
        let rows = grid.rows() - crop.rows.len() as i32;
        let cols = grid.cols() - crop.cols.len() as i32;
        (rows > 0 && cols > 0).then(|| (Grid::from_fn(rows, cols, cell), crop.clone()))
    })
}

fn before_the_cut(index: i32, cut: &Range<i32>) -> i32 {
    index + if index < cut.start { 0 } else { cut.len() as i32 }
}

fn cuts(len: i32) -> impl Iterator<Item = Range<i32>> {
    stretches(len as usize).map(|cut| cut.start as i32..cut.end as i32)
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
pub(crate) fn simpler<'a>(
    lab: &'a dyn AnyLab,
    case: &'a dyn Case,
    skip: usize,
) -> impl Iterator<Item = (usize, AnyCase)> + 'a {
    let weight = case.weight();
    let text = case.text();
    case.shrink().enumerate().skip(skip).filter(move |(_, candidate)| {
        let new_text = candidate.text();
        lab.is_legal(&new_text)
            && (candidate.weight(), new_text.len(), &new_text) < (weight, text.len(), &text)
    })
}

/// Shrinks `case` for as long as it `fails`.
pub(crate) fn minimise(
    lab: &dyn AnyLab,
    mut case: AnyCase,
    fails: &dyn Fn(&dyn Case) -> bool,
) -> AnyCase {
    loop {
        let Some((_, next)) = simpler(lab, &*case, 0).find(|(_, next)| fails(&**next)) else {
            return case;
        };
        case = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_tells_where_each_cell_went() {
        let grid = Grid::from_fn(5, 3, |pos| pos);
        assert!(cropped(&grid).any(|(smaller, _)| (smaller.rows(), smaller.cols()) == (5, 1)));
        for (smaller, crop) in cropped(&grid) {
            let kept = grid
                .positions()
                .filter_map(|pos| Some((pos, smaller[crop.moved(pos)?])))
                .collect_vec();
            assert_eq!(kept.len(), smaller.cells().len());
            assert!(kept.iter().all(|(before, after)| before == after));
        }
    }
}
