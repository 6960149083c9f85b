//! A track's boards as symbols, without their colours and marks.

use std::collections::HashSet;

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

    pub fn holes(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == EMPTY).count()
    }

    /// Whether nothing stands above an empty cell.
    pub fn is_settled(&self) -> bool {
        let below = self.cells.iter().skip(self.size.cols);
        self.cells.iter().zip(below).all(|(&cell, &below)| cell == EMPTY || below != EMPTY)
    }
}

pub fn all(track: &Track) -> Vec<Shown<'_>> {
    each(track).collect()
}

/// Those of the size that most of its boards have.
pub fn of_main_size(track: &Track) -> Vec<Shown<'_>> {
    let mut boards = all(track);
    let counts = boards.iter().counts_by(|shown| shown.board.size);
    let main = counts.into_iter().max_by_key(|&(size, count)| (count, size.rows, size.cols));
    boards.retain(|shown| main.is_some_and(|(size, _)| size == shown.board.size));
    boards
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
