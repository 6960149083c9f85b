//! Smaller boards to try in place of one that a program gets wrong.

use grid_common::{Dir, Grid, Pos};
use itertools::{chain, iproduct, Itertools};
use lab_kit::shrink::{cropped, relettered, stretches};

use super::reference::pairs;
use super::{EMPTY, WALL};

pub(super) fn candidates(board: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> + '_ {
    let tiles = pairs(board).into_values().flat_map(<[Pos; 2]>::from).collect_vec();
    let walls = board.positions().filter(|&pos| board[pos] == WALL).collect_vec();
    let whole_pairs =
        stretches(tiles.len() / 2).map(|cut| tiles[2 * cut.start..2 * cut.end].to_vec());
    let whole_pairs = whole_pairs.collect_vec();
    chain!(
        whole_pairs.clone().into_iter().map(|cells| filled(board, &cells, EMPTY)),
        cropped(board)
            .flat_map(|(smaller, _)| [EMPTY, WALL].map(|cell| without_singles(&smaller, cell)))
            .dedup(),
        stretches(walls.len()).map(move |cut| filled(board, &walls[cut], EMPTY)),
        // A pair that only stands in the way might as well be one wall.
        whole_pairs.into_iter().filter(|cells| cells.len() == 2).flat_map(|cells| {
            [0, 1].map(|kept| filled(&filled(board, &cells, EMPTY), &cells[kept..=kept], WALL))
        }),
        nudged(board, tiles),
        [relettered(board)],
    )
}

fn filled(board: &Grid<u8>, cells: &[Pos], with: u8) -> Grid<u8> {
    let mut board = board.clone();
    for &pos in cells {
        board[pos] = with;
    }
    board
}

/// Replaces the tiles that lost their partner.
fn without_singles(board: &Grid<u8>, with: u8) -> Grid<u8> {
    let singles = pairs(board).into_values().filter(|(a, b)| a == b).map(|(a, _)| a).collect_vec();
    filled(board, &singles, with)
}

/// Moves one tile a step down or right, which frees rows and columns to be cropped.
fn nudged(board: &Grid<u8>, tiles: Vec<Pos>) -> impl Iterator<Item = Grid<u8>> + '_ {
    iproduct!(tiles, [Dir::Down, Dir::Right]).filter_map(|(tile, dir)| {
        let is_free = board.get(tile.step(dir)) == Some(&EMPTY);
        is_free.then(|| filled(&filled(board, &[tile], EMPTY), &[tile.step(dir)], board[tile]))
    })
}
