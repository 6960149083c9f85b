//! A recorded game, and a cursor that moves through it.

use crate::sprite::Shape;
use crate::{Colour, Mark, Sprite};

#[derive(Debug, Default)]
pub struct Replay {
    pub rows: usize,
    pub cols: usize,
    pub first_label: i32,
    /// Of the widest glyph.
    pub cell_width: usize,
    /// What `Step::count` counts, if anything.
    pub counter: Option<String>,
    pub legend: String,
    pub answer: String,
    /// Every sprite that occurs. The first is the empty cell.
    pub sprites: Vec<Sprite>,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Debug, Default)]
pub struct Step {
    pub caption: String,
    /// Text that a program printed besides its board.
    pub note: String,
    pub count: usize,
    /// The rows and columns in use. With none, the board of the step before stays.
    pub size: (usize, usize),
    /// A cell, counted in reading order.
    pub focus: usize,
    /// The cells that differ from the step before, each with an index into `Replay::sprites`.
    pub changes: Vec<(usize, u32)>,
}

/// How a terminal shows a sprite.
#[derive(Clone, Debug)]
pub struct Look {
    pub text: String,
    pub paint: Paint,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Faint,
    Ink(Colour),
    Fill(Colour),
}

/// The board as it stands at one step.
#[derive(Debug)]
pub struct Cursor<'a> {
    replay: &'a Replay,
    looks: Vec<Look>,
    cells: Vec<u32>,
    applied: usize,
}

impl<'a> Cursor<'a> {
    /// Starts on the first step.
    pub fn new(replay: &'a Replay) -> Self {
        let look = |sprite: &Sprite| Look {
            text: sprite.text(replay.cell_width),
            mark: sprite.mark,
            paint: match sprite.shape {
                Shape::Empty => Paint::Faint,
                Shape::Path => Paint::Ink(sprite.colour),
                Shape::Wall | Shape::Block | Shape::Ball => Paint::Fill(sprite.colour),
            },
        };
        let looks = replay.sprites.iter().map(look).collect();
        let cells = vec![0; replay.rows * replay.cols];
        let mut cursor = Self { replay, looks, cells, applied: 0 };
        cursor.seek(0);
        cursor
    }

    pub fn index(&self) -> usize {
        self.applied - 1
    }

    pub fn step(&self) -> &'a Step {
        &self.replay.steps[self.index()]
    }

    pub fn is_last(&self) -> bool {
        self.applied == self.replay.steps.len()
    }

    /// Moves to step `index`, or to the last one. Going back replays from the start:
    /// the changes of a whole game take well under a millisecond to apply.
    pub fn seek(&mut self, index: usize) {
        let wanted = index.min(self.replay.steps.len() - 1) + 1;
        if wanted < self.applied {
            self.cells.fill(0);
            self.applied = 0;
        }
        for step in &self.replay.steps[self.applied..wanted] {
            for &(cell, sprite) in &step.changes {
                self.cells[cell] = sprite;
            }
        }
        self.applied = wanted;
    }

    pub fn sprite(&self, row: usize, col: usize) -> &'a Sprite {
        &self.replay.sprites[self.cells[row * self.replay.cols + col] as usize]
    }

    pub fn look(&self, row: usize, col: usize) -> &Look {
        &self.looks[self.cells[row * self.replay.cols + col] as usize]
    }

    /// The sprite of each cell of the current step's board, as an index into `Replay::sprites`.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let (rows, cols) = self.step().size;
        self.cells.chunks(self.replay.cols.max(1)).take(rows).map(move |row| &row[..cols])
    }

    /// The current step as plain text: its caption, then its rows, each after `margin`.
    pub fn text(&self, margin: &str) -> String {
        let Step { caption, count, .. } = self.step();
        let count = self.replay.counter.as_ref().map(|name| format!(" ({name}: {count})"));
        let head = format!("step {}: {caption}{}", self.index(), count.unwrap_or_default());
        format!("{}\n{}", head.trim_end(), self.body(margin))
    }

    /// The rows and the note of the current step.
    pub fn body(&self, margin: &str) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text.push_str(margin);
            for &sprite in row {
                text.push_str(&self.looks[sprite as usize].text);
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text.extend(self.step().note.lines().map(|line| format!("{margin}{line}\n")));
        text
    }
}
