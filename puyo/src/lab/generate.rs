//! Legal fields. Random ones seldom chain, so many are built on purpose.

use grid_common::{Dir, Grid, Pos};
use itertools::Itertools;
use lab_kit::{pick, Rng, Size};

use super::reference::popping;
use super::{COLOURS, COLS, EMPTY, ROWS};

pub(super) fn field(rng: &mut Rng, size: Size) -> Grid<u8> {
    let mut colours = COLOURS;
    rng.shuffle(&mut colours);
    let colours = &colours[..pick(rng, &[2, 3, 3, 4, 4, 5])];
    let (puyos, chains) = (size.pick(rng, 8..=ROWS * COLS), size.pick(rng, 1..=14));
    let empty = Grid::from_fn(ROWS, COLS, |_| EMPTY);
    match rng.u8(..10) {
        0 | 1 => chain(rng, chains, 4),
        // Larger groups have bays and branches, in which a careless search loses a puyo.
        2 | 3 => chain(rng, chains + 1, 9),
        4 => {
            let field = chain(rng, chains / 2 + 1, 4);
            heaped(rng, field, puyos / 3, colours, 0, COLS)
        }
        // A few columns only, which reach the top row with few puyos.
        5 => {
            let width = rng.i32(1..=3);
            let left = rng.i32(0..=COLS - width);
            heaped(rng, empty, puyos, colours, left, width)
        }
        6 | 7 => perched(rng, colours[0]),
        _ => heaped(rng, empty, puyos, colours, 0, COLS),
    }
}

pub(super) fn extremes() -> [Grid<u8>; 4] {
    /// Every chain pops at least four of the 72 cells, so there is none longer.
    const EIGHTEEN_CHAINS: &[u8; 72] = b"\
        YBBPPY\
        BYGRYG\
        YGYRBG\
        YGBBRR\
        YGRGPP\
        GPGRRR\
        PBPGPP\
        PYBBRR\
        BPGGPG\
        BGRBBB\
        BGRYPP\
        BYPPYG";
    [
        Grid::from_fn(ROWS, COLS, |_| EMPTY),
        Grid::from_fn(ROWS, COLS, |_| b'P'),
        Grid::from_fn(ROWS, COLS, |pos| COLOURS[((pos.row + pos.col) % 5) as usize]),
        Grid::from_fn(ROWS, COLS, |pos| EIGHTEEN_CHAINS[(pos.row * COLS + pos.col) as usize]),
    ]
}

/// One group of four, anywhere at all, on a chequered stand that never pops.
fn perched(rng: &mut Rng, colour: u8) -> Grid<u8> {
    let others = COLOURS.into_iter().filter(|&other| other != colour).collect_vec();
    let start = Pos::new(rng.i32(-2..ROWS).max(0), rng.i32(-1..=COLS).clamp(0, COLS - 1));
    let shape = joined_cells(rng, start, 4);
    Grid::from_fn(ROWS, COLS, |pos| {
        match shape.iter().rfind(|cell| cell.col == pos.col && cell.row <= pos.row) {
            None => EMPTY,
            Some(&cell) if cell == pos => colour,
            Some(_) => others[((pos.row + pos.col) % 4) as usize],
        }
    })
}

/// Drops up to `puyos` more into the `width` columns from `left` on.
fn heaped(
    rng: &mut Rng,
    mut field: Grid<u8>,
    puyos: i32,
    colours: &[u8],
    left: i32,
    width: i32,
) -> Grid<u8> {
    for _ in 0..puyos {
        let first = rng.i32(0..width);
        let cols = (0..width).map(|offset| left + (first + offset) % width);
        let mut spots = cols.flat_map(|col| (0..ROWS).rev().map(move |row| Pos::new(row, col)));
        if let Some(spot) = spots.find(|&pos| field[pos] == EMPTY) {
            field[spot] = pick(rng, colours);
        }
    }
    field
}

/// Plays the game backwards: each new group is pushed in where it breaks the one before,
/// which therefore has to wait a chain. Stops short when nothing fits.
fn chain(rng: &mut Rng, length: i32, largest: usize) -> Grid<u8> {
    const TRIES: usize = 40;
    let mut field = Grid::from_fn(ROWS, COLS, |_| EMPTY);
    let mut latest = vec![Pos::new(ROWS - 1, rng.i32(0..COLS))];
    for _ in 0..length {
        let puyos = rng.usize(4..=largest);
        let longer = (0..TRIES).find_map(|_| {
            let start = pick(rng, &latest);
            let shape = joined_cells(rng, start, puyos);
            let next = pushed_in(&field, &shape, pick(rng, &COLOURS))?;
            let is_alone = matches!(&popping(&next)[..], [group] if group.cells.len() == puyos);
            is_alone.then_some((next, shape))
        });
        let Some(longer) = longer else { break };
        (field, latest) = longer;
    }
    field
}

/// In reading order.
fn joined_cells(rng: &mut Rng, start: Pos, count: usize) -> Vec<Pos> {
    let mut cells = vec![start];
    while cells.len() < count {
        let next = pick(rng, &cells).step(pick(rng, &Dir::ALL));
        let is_inside = (0..ROWS).contains(&next.row) && (0..COLS).contains(&next.col);
        if is_inside && !cells.contains(&next) {
            cells.push(next);
        }
    }
    cells.sort();
    cells
}

/// `field` with `shape` inserted and what was there lifted, unless that overflows or floats.
fn pushed_in(field: &Grid<u8>, shape: &[Pos], colour: u8) -> Option<Grid<u8>> {
    let mut next = field.clone();
    for &pos in shape.iter().rev() {
        let is_held = next.get(pos.step(Dir::Down)) != Some(&EMPTY);
        if !is_held || next[Pos::new(0, pos.col)] != EMPTY {
            return None;
        }
        for row in 0..pos.row {
            next[Pos::new(row, pos.col)] = next[Pos::new(row + 1, pos.col)];
        }
        next[pos] = colour;
    }
    Some(next)
}
