//! The statement, word for word.

use std::collections::BTreeMap;

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{Film, Frame, Mark, Palette, Sprite};

use super::{EMPTY, WALL};

pub(super) const IMPOSSIBLE: &str = "IMPOSSIBLE";

pub(super) fn order(start: &Grid<u8>, film: &mut Film) -> String {
    let palette = || Palette::of(start);
    let mut board = start.clone();
    let mut left = pairs(&board);
    let mut order = String::new();
    film.shoot(|| frame(&board, palette(), "the board at the start".into(), 0, |_| None));
    while !left.is_empty() {
        let joined = left.iter().find_map(|(&letter, &(a, b))| {
            let path = paths(a, b).into_iter().find(|path| is_clear(&board, path))?;
            Some((letter, path))
        });
        let Some((letter, path)) = joined else {
            film.shoot(|| {
                let letters = left.keys().copied().map(char::from).join(", ");
                let caption = format!("stuck, with no path for {letters}");
                frame(&board, palette(), caption, order.len(), |_| Some(Mark::Hit))
            });
            return IMPOSSIBLE.into();
        };
        order.push(letter.into());
        film.shoot(|| joining(&board, palette(), &path, &order));
        board[path[0]] = EMPTY;
        board[path[path.len() - 1]] = EMPTY;
        left.remove(&letter);
    }
    film.shoot(|| frame(&board, palette(), "every pair is gone".into(), order.len(), |_| None));
    order
}

/// The two tiles of each letter, in reading order.
pub(super) fn pairs(board: &Grid<u8>) -> BTreeMap<u8, (Pos, Pos)> {
    let mut pairs = BTreeMap::new();
    for (index, &cell) in (0..).zip(board.cells()).filter(|(_, cell)| cell.is_ascii_uppercase()) {
        let pos = Pos::new(index / board.cols(), index % board.cols());
        pairs.entry(cell).or_insert((pos, pos)).1 = pos;
    }
    pairs
}

/// The ways from `a` to `b` with at most one bend, ends included: along the row first, and
/// along the column first. They are the same when the tiles are in line.
pub(super) fn paths(a: Pos, b: Pos) -> [Vec<Pos>; 2] {
    [Pos::new(a.row, b.col), Pos::new(b.row, a.col)].map(|corner| walk(&[a, corner, b]))
}

/// Every cell on the straight lines from stop to stop.
pub(super) fn walk(stops: &[Pos]) -> Vec<Pos> {
    let mut path = vec![stops[0]];
    for (&from, &to) in stops.iter().tuple_windows() {
        if let Some(dir) = from.towards(to) {
            path.extend((1..=from.distance(to)).map(|steps| from.go(dir, steps)));
        }
    }
    path
}

pub(super) fn between(path: &[Pos]) -> &[Pos] {
    &path[1..path.len() - 1]
}

pub(super) fn is_clear(board: &Grid<u8>, path: &[Pos]) -> bool {
    between(path).iter().all(|&pos| board[pos] == EMPTY)
}

fn joining(board: &Grid<u8>, palette: Palette, path: &[Pos], order: &str) -> Frame {
    let (first, last) = (path[0], path[path.len() - 1]);
    let letter = board[first];
    let how = if first.towards(last).is_some() { "in a straight line" } else { "with one bend" };
    let caption = format!("{} is joined {how}, which makes {order}", char::from(letter));
    let line = path.iter().tuple_windows().filter_map(|(&before, &pos, &after)| {
        let ends = [pos.towards(before)?, pos.towards(after)?];
        Some((pos, Sprite::path(ends, palette.colour(letter))))
    });
    let mark = |tile| (tile == letter).then_some(Mark::Going);
    // The middle of a long path would show neither tile.
    let focus = path[(path.len() / 2).min(4)];
    frame(board, palette, caption, order.len(), mark).draw(line).focus(focus)
}

fn frame(
    board: &Grid<u8>,
    palette: Palette,
    caption: String,
    removed: usize,
    mark: impl Fn(u8) -> Option<Mark>,
) -> Frame {
    Frame::of_grid(board, caption, removed, |_, cell| match cell {
        EMPTY => None,
        WALL => Some(Sprite::wall('*')),
        tile => Some(Sprite::block(tile.into(), palette.colour(tile)).marked(mark(tile))),
    })
}
