//! Emptier fields to try in place of one that a program gets wrong.

use grid_common::{Grid, Pos};
use itertools::{chain, Itertools};
use lab_kit::shrink::stretches;

use super::reference::{groups, popping};
use super::{COLOURS, COLS, EMPTY, ROWS};

pub(super) fn candidates(field: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> + '_ {
    let puyos = field.positions().filter(|&pos| field[pos] != EMPTY).collect_vec();
    let those = |is_cut: &dyn Fn(Pos) -> bool| {
        puyos.iter().copied().filter(|&pos| is_cut(pos)).collect_vec()
    };
    let pairs = if puyos.len() <= 20 {
        puyos.iter().copied().combinations(2).collect()
    } else {
        Vec::new()
    };
    let cuts: Vec<Vec<Pos>> = chain!(
        [popping(field).into_iter().flat_map(|group| group.cells).collect()],
        stretches(ROWS as usize).map(|rows| those(&|pos| rows.contains(&(pos.row as usize)))),
        stretches(COLS as usize).map(|cols| those(&|pos| cols.contains(&(pos.col as usize)))),
        COLOURS.map(|colour| those(&|pos| field[pos] == colour)),
        groups(field).into_iter().map(|group| group.cells),
        puyos.iter().map(|&pos| vec![pos]),
        pairs,
    )
    .unique()
    .collect();
    cuts.into_iter().map(|cut| {
        let mut emptier = field.clone();
        for pos in cut {
            emptier[pos] = EMPTY;
        }
        emptier.fall(EMPTY);
        emptier
    })
}
