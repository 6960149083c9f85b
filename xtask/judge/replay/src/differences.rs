//! The cells in which the two boards on screen differ. `page/pane.js` finds the same ones.

use std::collections::HashSet;

use itertools::iproduct;
use lab_kit::replay::{Cursor, Look};
use lab_kit::{Mark, Shape, Sprite};

pub const EMPTY: &str = ".";

/// Rows and columns.
pub type Cells = HashSet<(usize, usize)>;

/// `None` for boards of two sizes, and for boards with no cell in common. Those are of two
/// kinds, as a field and its visited marks are, and marking every cell would only hide one.
pub fn between(own: &Cursor, theirs: &Cursor) -> Option<Cells> {
    let (rows, cols) = own.step().size;
    if theirs.step().size != (rows, cols) {
        return None;
    }
    let differing: Cells = iproduct!(0..rows, 0..cols)
        .filter(|&(row, col)| symbol(own.sprite(row, col)) != symbol(theirs.sprite(row, col)))
        .collect();
    (differing.len() < rows * cols).then_some(differing)
}

/// What a cell holds. A path is only drawn over empty cells.
pub fn symbol(sprite: &Sprite) -> &str {
    let parts = sprite.parts();
    if parts.shape == Shape::Path {
        EMPTY
    } else {
        parts.glyph
    }
}

/// A cell as it is shown, which is as `!A!` if it is among the `differing`.
pub fn look(cursor: &Cursor, row: usize, col: usize, differing: &Cells) -> Look {
    let look = cursor.look(row, col).clone();
    if !differing.contains(&(row, col)) {
        return look;
    }
    let glyph = &look.text[1..look.text.len() - 1];
    Look { text: format!("!{glyph}!"), mark: Some(Mark::Hit), ..look }
}
