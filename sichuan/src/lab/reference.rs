//! The statement, word for word.

use std::collections::BTreeMap;

use grid_common::{Grid, Pos};
use itertools::Itertools;
use lab_kit::{phrase, Colour, Film, Frame, Mark, Palette, Phrase, Sprite};

use super::{EMPTY, WALL};

pub(super) const IMPOSSIBLE: &str = "IMPOSSIBLE";

pub(super) fn order(start: &Grid<u8>, film: &mut Film) -> String {
    let palette = || Palette::of(start);
    let mut board = start.clone();
    let mut left = pairs(&board);
    let mut order = String::new();
    film.shoot(|| {
        frame(&board, palette(), phrase!("the board at the start", "처음 보드"), 0, |_| None)
    });
    while !left.is_empty() {
        let joined = left.iter().find_map(|(&letter, &(a, b))| {
            let path = paths(a, b).into_iter().find(|path| is_clear(&board, path))?;
            Some((letter, path))
        });
        let Some((letter, path)) = joined else {
            for &pair in left.values() {
                film.shoot(|| blocked(&board, palette(), pair, order.len()));
            }
            film.shoot(|| {
                let letters = left.keys().copied().map(char::from).join(", ");
                let caption = phrase!(
                    "stuck, with no path for {letters}",
                    "더 이을 수 없습니다. 남은 타일: {letters}"
                );
                frame(&board, palette(), caption, order.len(), |_| Some(Mark::Moved))
            });
            return IMPOSSIBLE.into();
        };
        order.push(letter.into());
        film.shoot(|| joining(&board, palette(), &path, &order));
        board[path[0]] = EMPTY;
        board[path[path.len() - 1]] = EMPTY;
        left.remove(&letter);
    }
    film.shoot(|| {
        frame(
            &board,
            palette(),
            phrase!("every pair is gone", "모든 짝을 없앴습니다"),
            order.len(),
            |_| None,
        )
    });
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
    let how = match first.towards(last) {
        Some(_) => phrase!("in a straight line", "직선으로"),
        None => phrase!("with one bend", "한 번 꺾어"),
    };
    let tile = char::from(letter);
    let caption = phrase!(
        "{tile} is joined {how}, which makes {order}",
        "{tile} 타일을 {how} 잇습니다. 지금까지 {order}",
        how
    );
    let mark = |tile| (tile == letter).then_some(Mark::Going);
    // The middle of a long path would show neither tile.
    let focus = path[(path.len() / 2).min(4)];
    frame(board, palette, caption, order.len(), mark)
        .draw(line(path, palette.colour(letter)))
        .focus(focus)
}

fn obstacle(board: &Grid<u8>, pos: Pos) -> Phrase {
    let what = match board[pos] {
        WALL => phrase!("a wall", "막힌 칸"),
        tile => char::from(tile).into(),
    };
    let place = pos + (1, 1);
    phrase!("{what} at {place}", "{place}의 {what}", what)
}

/// Each path of a pair, as far as the first thing that is in its way.
fn blocked(board: &Grid<u8>, palette: Palette, (a, b): (Pos, Pos), removed: usize) -> Frame {
    let letter = board[a];
    let stubs = paths(a, b).into_iter().dedup().map(|path| {
        let is_passable = |&pos: &Pos| pos == a || board[pos] == EMPTY;
        path.into_iter().take_while_inclusive(is_passable).collect_vec()
    });
    let stubs = stubs.collect_vec();
    let ends = stubs.iter().map(|stub| stub[stub.len() - 1]).collect_vec();
    let obstacles = ends.iter().map(|&pos| obstacle(board, pos));
    let obstacles =
        obstacles.reduce(|a, b| phrase!("{a} and by {b}", "{a}, {b}", a, b)).unwrap_or_default();
    let tile = char::from(letter);
    let caption = phrase!(
        "{tile} is blocked by {obstacles}",
        "{tile} 타일의 길을 막는 것: {obstacles}",
        obstacles
    );
    let hit = |&pos: &Pos| Some((pos, sprite(board[pos], palette)?.marked(Mark::Hit)));
    frame(board, palette, caption, removed, |tile| (tile == letter).then_some(Mark::Moved))
        .draw(stubs.iter().flat_map(|stub| line(stub, palette.colour(letter))))
        .draw(ends.iter().filter_map(hit))
}

/// The cells of `path` between its ends.
fn line(path: &[Pos], colour: Colour) -> impl Iterator<Item = (Pos, Sprite)> + '_ {
    path.iter().tuple_windows().filter_map(move |(&before, &pos, &after)| {
        Some((pos, Sprite::path([pos.towards(before)?, pos.towards(after)?], colour)))
    })
}

fn frame(
    board: &Grid<u8>,
    palette: Palette,
    caption: Phrase,
    removed: usize,
    mark: impl Fn(u8) -> Option<Mark>,
) -> Frame {
    Frame::of_grid(board, caption, removed, |_, cell| {
        let mark = if cell == WALL { None } else { mark(cell) };
        Some(sprite(cell, palette)?.marked(mark))
    })
}

fn sprite(cell: u8, palette: Palette) -> Option<Sprite> {
    match cell {
        EMPTY => None,
        WALL => Some(Sprite::wall('*')),
        tile => Some(Sprite::block(tile.into(), palette.colour(tile))),
    }
}
