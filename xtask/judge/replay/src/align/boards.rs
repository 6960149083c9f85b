//! A track's boards as symbols, without their colours and marks.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;
use lab_kit::replay::Cursor;
use lab_kit::Shape;

use crate::{Size, Track};

pub const EMPTY: &str = ".";

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<'a> {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<&'a str>,
}

pub struct Shown<'a> {
    pub step: usize,
    pub board: Board<'a>,
}

impl Board<'_> {
    pub fn differing(&self, other: &Self) -> Vec<usize> {
        self.cells.iter().zip(&other.cells).positions(|(own, theirs)| own != theirs).collect()
    }

    /// How many of its cells would have to change for both to have each symbol equally often.
    pub fn surplus(&self, other: &Self) -> usize {
        let theirs = other.cells.iter().counts();
        let own = self.cells.iter().counts().into_iter();
        own.map(|(symbol, count)| count.saturating_sub(theirs.get(symbol).copied().unwrap_or(0)))
            .sum()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == EMPTY) || self.cells.iter().all(|&cell| cell == "0")
    }

    pub fn shares_a_symbol(&self, known: &BTreeSet<&str>) -> bool {
        self.cells.iter().any(|&cell| cell != EMPTY && known.contains(cell))
    }
}

pub fn symbols<'a>(boards: &[Shown<'a>]) -> BTreeSet<&'a str> {
    boards.iter().flat_map(|shown| shown.board.cells.iter().copied().dedup()).collect()
}

/// The boards of each size, each as it first appears.
pub fn by_size(track: &Track) -> Vec<Vec<Shown<'_>>> {
    let mut series =
        each(track).into_group_map_by(|shown| shown.board.size).into_values().collect_vec();
    series.sort_by_key(|boards| std::cmp::Reverse(boards[0].step));
    series.iter_mut().for_each(|boards| boards.dedup_by(|a, b| a.board == b.board));
    series
}

/// A reference that draws a picture of its own, as snake's does, is nothing that a program prints.
pub fn starts_as_the_input(track: &Track, input: &str) -> bool {
    let lines: HashSet<String> = input.lines().map(|line| line.replace(' ', "")).collect();
    each(track).next().is_some_and(|Shown { board, .. }| {
        board.cells.chunks(board.size.cols).all(|row| lines.contains(&row.concat()))
    })
}

fn each(track: &Track) -> impl Iterator<Item = Shown<'_>> {
    let replay = &track.replay;
    let parts = replay.sprites.iter().map(|sprite| sprite.parts());
    // A path is drawn over empty cells.
    let symbols = parts
        .map(|parts| if parts.shape == Shape::Path { EMPTY } else { parts.glyph })
        .collect_vec();
    let mut cursor = Cursor::new(replay);
    replay.steps.iter().positions(|step| step.size.0 > 0).map(move |step| {
        cursor.seek(step);
        let cells = cursor.rows().flatten().map(|&sprite| symbols[sprite as usize]).collect();
        Shown { step, board: Board { size: replay.steps[step].size.into(), cells } }
    })
}
