//! How much of an array such as `dp[1001][1001]` a program has used.

use support::{say, Message};

use super::{Change, Run, Shape, Variable};
use crate::Size;

/// So small an array is drawn whole.
const SMALL_CELLS: usize = 32;
const NOTHING: Size = Size { rows: 0, cols: 0 };
const MAX_DRAWN: Size = Size { rows: 500, cols: 2000 };

/// The part to draw of an array of that `size`. `likely` are the sizes that the input suggests.
pub fn drawn<'a>(changes: impl Iterator<Item = &'a Change>, size: Size, likely: &[Size]) -> Size {
    let used =
        changes.enumerate().map(|(nth, change)| used_by(change, nth == 0)).fold(NOTHING, enclosing);
    let is_mostly_used = 4 * cells(used) >= 3 * cells(size);
    let is_sized_for_the_input =
        likely.contains(&size) || cells(size) <= SMALL_CELLS || is_mostly_used;
    let drawn = if is_sized_for_the_input || used == NOTHING {
        size
    } else {
        // The input's last rows may be zeros, which reading does not change.
        let fitting = likely
            .iter()
            .filter(|&&own| enclosing(own, used) == own && enclosing(own, size) == size);
        fitting.copied().min_by_key(|&own| cells(own)).unwrap_or(used)
    };
    Size { rows: drawn.rows.min(MAX_DRAWN.rows), cols: drawn.cols.min(MAX_DRAWN.cols) }
}

/// Says so if only a part of it is drawn.
pub fn omission(Variable { title, shape, size, drawn, .. }: &Variable) -> Option<Message> {
    let [part, whole] = [drawn, size].map(|Size { rows, cols }| match shape {
        Shape::Board => format!("{rows}×{cols}"),
        _ => cols.to_string(),
    });
    if drawn == size {
        None
    } else if drawn.rows == MAX_DRAWN.rows || drawn.cols == MAX_DRAWN.cols {
        Some(say::too_large_to_draw(title, part, whole))
    } else {
        Some(say::drawn_as_far_as_used(title, part, whole))
    }
}

/// A fill is no use, and nor are the zeros of a new array or the value that it ends with.
fn used_by(change: &Change, is_first: bool) -> Size {
    let ending = change.runs.last().filter(|run| run.count > 1).map_or("", |run| &run.value);
    let is_background = |run: &Run| is_first && ["", "0", ending].contains(&run.value.as_str());
    let used = change.runs.iter().filter(|run| !change.is_fill && !is_background(run));
    used.map(|run| (run.row + 1, run.col + run.count).into()).fold(NOTHING, enclosing)
}

pub fn enclosing(first: Size, second: Size) -> Size {
    Size { rows: first.rows.max(second.rows), cols: first.cols.max(second.cols) }
}

fn cells(size: Size) -> usize {
    size.rows * size.cols
}
