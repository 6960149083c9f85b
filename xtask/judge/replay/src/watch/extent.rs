//! How much of an array such as `dp[1001][1001]` a program has used.

use itertools::Itertools;

use super::{Change, Run, Shape};
use crate::Size;

/// So small an array is drawn whole.
const SMALL_CELLS: usize = 32;
const MAX_DRAWN: Size = Size { rows: 500, cols: 2000 };

/// The array's size, and the part of it to draw. `likely` are the sizes that the input suggests.
pub fn of(changes: &[&Change], shape: Shape, likely: &[Size]) -> (Size, Size) {
    let size = around(changes.iter().flat_map(|change| &change.runs));
    let stored = changes
        .iter()
        .filter_map(|change| change.at)
        .map(|(row, col)| Size { rows: row + 1, cols: col + 1 });
    let used = changes
        .iter()
        .map(|change| used_by(change, shape, size))
        .chain(stored)
        .fold(NOTHING, enclosing);
    let is_mostly_used = 4 * cells(used) >= 3 * cells(size);
    let is_sized_for_the_input =
        likely.contains(&size) || cells(size) <= SMALL_CELLS || is_mostly_used;
    let drawn = if is_sized_for_the_input || used == NOTHING { size } else { used };
    (size, Size { rows: drawn.rows.min(MAX_DRAWN.rows), cols: drawn.cols.min(MAX_DRAWN.cols) })
}

/// Whether cells that were used may lie outside the part that is drawn.
pub fn is_capped(drawn: Size, size: Size) -> bool {
    drawn.rows == MAX_DRAWN.rows && size.rows > drawn.rows
        || drawn.cols == MAX_DRAWN.cols && size.cols > drawn.cols
}

const NOTHING: Size = Size { rows: 0, cols: 0 };

/// A fill with one value is no use, and nor is the value that an array starts with.
fn used_by(change: &Change, shape: Shape, size: Size) -> Size {
    let Some(last) = change.runs.last() else { return NOTHING };
    let is_at_the_corner = last.row + 1 == size.rows && last.col + last.count == size.cols;
    if change.is_whole && is_at_the_corner {
        return around(change.runs.iter().filter(|run| run.value != last.value));
    }
    // A row of a board that is read in may be all alike, but seldom reaches the array's edge.
    let is_wide =
        shape == Shape::Row || change.runs.len() > 1 || last.col + last.count == size.cols;
    let is_a_fill =
        last.count > 1 && is_wide && change.runs.iter().map(|run| &run.value).all_equal();
    if is_a_fill {
        return NOTHING;
    }
    around(&change.runs)
}

fn around<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Size {
    runs.into_iter()
        .map(|run| Size { rows: run.row + 1, cols: run.col + run.count })
        .fold(NOTHING, enclosing)
}

pub fn enclosing(first: Size, second: Size) -> Size {
    Size { rows: first.rows.max(second.rows), cols: first.cols.max(second.cols) }
}

fn cells(size: Size) -> usize {
    size.rows * size.cols
}
