//! A replay made of the boards that a program showed while it ran.

use std::collections::HashMap;

use itertools::iproduct;
use unicode_width::UnicodeWidthStr;

use crate::replay::{Replay, Step};
use crate::sprite::Shape;
use crate::{steps, Colour, Mark, Sprite};

pub const MAX_STEPS: usize = 20_000;
/// A cell that holds a program's stand-in for infinity.
pub const INFINITY: &str = "∞";

/// One step of a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry<'a> {
    pub caption: String,
    /// Rows of equal length, or none if there is only text.
    pub board: Vec<Vec<&'a str>>,
    /// The text beyond the caption.
    pub note: String,
}

impl Entry<'_> {
    /// The rows and columns of its board.
    pub fn size(&self) -> (usize, usize) {
        (self.board.len(), self.board.first().map_or(0, Vec::len))
    }
}

/// There must be at least one entry.
pub fn replay(mut entries: Vec<Entry>, answer: String) -> Replay {
    if entries.len() > MAX_STEPS {
        let caption = format!("{} more steps are left out", entries.len() - MAX_STEPS);
        entries.splice(MAX_STEPS.., [Entry { caption, ..Entry::default() }]);
    }
    let rows = entries.iter().map(|entry| entry.size().0).fold(1, usize::max);
    let cols = entries.iter().map(|entry| entry.size().1).fold(1, usize::max);
    let mut canvas = Canvas {
        cols,
        unvisited: unvisited(&entries),
        sprites: vec![Sprite::BLANK],
        numbers: HashMap::new(),
        shown: vec![0; rows * cols],
        latest: None,
        size: (0, 0),
        focus: 0,
    };
    let steps = entries.iter().map(|entry| canvas.step(entry)).collect();
    let widths = canvas.sprites.iter().map(|sprite| sprite.glyph.as_str().width());
    Replay {
        rows,
        cols,
        first_label: 1,
        cell_width: widths.max().unwrap_or(1),
        counter: None,
        legend: String::new(),
        answer,
        sprites: canvas.sprites,
        steps,
    }
}

struct Canvas<'a> {
    cols: usize,
    unvisited: Option<&'a str>,
    sprites: Vec<Sprite>,
    /// Of the sprite for a cell's text, and for whether it has just changed.
    numbers: HashMap<(&'a str, bool), u32>,
    shown: Vec<u32>,
    /// The latest entry that had a board.
    latest: Option<&'a Entry<'a>>,
    /// Of the board that is shown.
    size: (usize, usize),
    focus: usize,
}

impl<'a> Canvas<'a> {
    fn step(&mut self, entry: &'a Entry) -> Step {
        let changes = if entry.board.is_empty() { Vec::new() } else { self.draw(entry) };
        Step {
            caption: without_number(&entry.caption).into(),
            note: entry.note.clone(),
            count: 0,
            size: entry.size(),
            focus: self.focus,
            changes,
        }
    }

    fn draw(&mut self, entry: &'a Entry) -> Vec<(usize, u32)> {
        let latest = self.latest.replace(entry);
        let before = latest.filter(|before| before.size() == entry.size());
        let (old_rows, old_cols) = std::mem::replace(&mut self.size, entry.size());
        let (rows, cols) = entry.size();

        let mut changes = Vec::new();
        for (row, col) in iproduct!(0..old_rows.max(rows), 0..old_cols.max(cols)) {
            let cell = row * self.cols + col;
            let mut number = 0;
            if row < rows && col < cols {
                let text = entry.board[row][col];
                let has_changed = before.is_some_and(|before| before.board[row][col] != text);
                if has_changed {
                    self.focus = cell;
                }
                number = self.number_of(text, has_changed);
            }
            if self.shown[cell] != number {
                self.shown[cell] = number;
                changes.push((cell, number));
            }
        }
        changes
    }

    fn number_of(&mut self, text: &'a str, has_changed: bool) -> u32 {
        *self.numbers.entry((text, has_changed)).or_insert_with(|| {
            self.sprites
                .push(sprite(text, self.unvisited).marked(has_changed.then_some(Mark::Moved)));
            self.sprites.len() as u32 - 1
        })
    }
}

/// A player numbers the steps itself.
fn without_number(caption: &str) -> &str {
    steps::heading(caption).map_or(caption, |(_, rest)| rest)
}

/// What most cells of a table of distances start as. Beside it, 0 is a value like any other.
fn unvisited<'a>(entries: &[Entry<'a>]) -> Option<&'a str> {
    [INFINITY, "-1"].into_iter().find(|mark| {
        entries.iter().any(|entry| {
            let (rows, cols) = entry.size();
            2 * entry.board.iter().flatten().filter(|cell| *cell == mark).count() > rows * cols
        })
    })
}

/// For a cell of a program's board. `unvisited` is what most of its cells start as.
pub fn sprite(text: &str, unvisited: Option<&str>) -> Sprite {
    let colour = match text {
        _ if Some(text) == unvisited => {
            return Sprite { shape: Shape::Empty, ..Sprite::label(text, Colour::GREY) };
        }
        "0" if unvisited.is_some() => Colour::GREY,
        "." | "0" | "_" | "" | " " | "False" | "false" | "None" => {
            return Sprite { shape: Shape::Empty, ..Sprite::label(text, Colour::GREY) };
        }
        "#" | "*" => return Sprite { shape: Shape::Wall, ..Sprite::label(text, Colour::GREY) },
        "R" | "@" => Colour::RED,
        "G" | "o" => Colour::GREEN,
        "B" => Colour::BLUE,
        "P" => Colour::PURPLE,
        "Y" => Colour::YELLOW,
        // A player that shows several programs hands out the rest, the same for all.
        _ => Colour::GREY,
    };
    Sprite::label(text, colour)
}
