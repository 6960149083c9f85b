//! Recording a reference simulation as the changes between its frames.

use std::collections::HashMap;
use std::mem;

use grid_common::{Grid, Pos};

use crate::erased::{AnyLab, Case};
use crate::replay::{Replay, Step};
use crate::{phrase, Phrase, Sprite};

/// One picture of the game. Cells with no sprite are empty.
#[derive(Clone, Debug)]
pub struct Frame {
    rows: i32,
    cols: i32,
    caption: Phrase,
    count: usize,
    sprites: Vec<(Pos, Sprite)>,
    focus: Option<Pos>,
    first_label: i32,
}

impl Frame {
    /// `count` is the running count so far. Every frame of a film has the same size.
    pub fn new(rows: i32, cols: i32, caption: impl Into<Phrase>, count: usize) -> Self {
        let caption = caption.into();
        Self { rows, cols, caption, count, sprites: Vec::new(), focus: None, first_label: 1 }
    }

    /// A frame of the size of `grid`, with the `sprite` of each cell that has one.
    pub fn of_grid<T: Copy>(
        grid: &Grid<T>,
        caption: impl Into<Phrase>,
        count: usize,
        sprite: impl Fn(Pos, T) -> Option<Sprite>,
    ) -> Self {
        let sprites = grid.positions().filter_map(|pos| Some((pos, sprite(pos, grid[pos])?)));
        Self::new(grid.rows(), grid.cols(), caption, count).draw(sprites)
    }

    /// Adds sprites on top of those drawn so far.
    #[must_use]
    pub fn draw(mut self, sprites: impl IntoIterator<Item = (Pos, Sprite)>) -> Self {
        self.sprites.extend(sprites);
        self
    }

    /// Where a window that is smaller than the board should look.
    /// The default is the last marked sprite, or else the focus of the frame before.
    #[must_use]
    pub fn focus(self, pos: Pos) -> Self {
        Self { focus: Some(pos), ..self }
    }

    /// Numbers the rows and columns from `first` instead of 1.
    #[must_use]
    pub fn numbered_from(self, first: i32) -> Self {
        Self { first_label: first, ..self }
    }
}

/// Takes the frames of a reference simulation.
#[derive(Debug)]
pub struct Film(Option<Recording>);

impl Film {
    /// A film that ignores its frames, so that none is ever drawn.
    pub fn off() -> Self {
        Self(None)
    }

    pub fn shoot(&mut self, frame: impl FnOnce() -> Frame) {
        if let Some(recording) = &mut self.0 {
            recording.add(frame());
        }
    }
}

/// `wording` picks a language.
pub(crate) fn record(
    lab: &dyn AnyLab,
    case: &dyn Case,
    wording: &dyn Fn(Phrase) -> String,
) -> Replay {
    let mut film = Film(Some(Recording::default()));
    let answer = case.reference(&mut film);
    let mut recording = film.0.unwrap_or_default();
    if recording.replay.steps.is_empty() {
        let caption = phrase!("the reference shot no frames", "기준 풀이가 그린 화면이 없습니다");
        recording.add(Frame::new(1, 1, caption, 0));
    }
    for (step, caption) in recording.replay.steps.iter_mut().zip(recording.captions) {
        step.caption = wording(caption);
    }
    let widths =
        recording.replay.sprites.iter().map(|sprite| sprite.glyph.as_str().chars().count());
    let cell_width = widths.max().unwrap_or(1);
    Replay {
        answer,
        cell_width,
        counter: Some(wording(lab.counter())),
        legend: wording(lab.legend()),
        ..recording.replay
    }
}

/// Works in time proportional to a frame's sprites, not to the size of its board.
#[derive(Debug, Default)]
struct Recording {
    replay: Replay,
    captions: Vec<Phrase>,
    palette: HashMap<Sprite, u32>,
    /// The latest frame, and the cells of it that were drawn.
    shown: Vec<Sprite>,
    drawn: Vec<usize>,
    /// All empty between calls.
    canvas: Vec<Sprite>,
}

impl Recording {
    fn add(&mut self, frame: Frame) {
        let rows = frame.rows as usize;
        let cols = frame.cols as usize;
        if self.replay.steps.is_empty() {
            self.replay.rows = rows;
            self.replay.cols = cols;
            self.replay.first_label = frame.first_label;
            self.shown = vec![Sprite::EMPTY; rows * cols];
            self.canvas = self.shown.clone();
            self.intern(Sprite::EMPTY);
        }
        assert_eq!((rows, cols), (self.replay.rows, self.replay.cols), "a frame changed size");
        let cell_of = |pos: Pos| {
            let inside = (0..frame.rows).contains(&pos.row) && (0..frame.cols).contains(&pos.col);
            assert!(inside, "{pos:?} is outside the frame");
            (pos.row * frame.cols + pos.col) as usize
        };

        let drawn: Vec<usize> = frame.sprites.iter().map(|&(pos, _)| cell_of(pos)).collect();
        for (&cell, &(_, sprite)) in drawn.iter().zip(&frame.sprites) {
            self.canvas[cell] = sprite;
        }
        let mut changes = Vec::new();
        for &cell in mem::take(&mut self.drawn).iter().chain(&drawn) {
            if self.shown[cell] != self.canvas[cell] {
                self.shown[cell] = self.canvas[cell];
                changes.push((cell, self.intern(self.canvas[cell])));
            }
        }
        for &cell in &drawn {
            self.canvas[cell] = Sprite::EMPTY;
        }
        self.drawn = drawn;

        let marked = || frame.sprites.iter().rfind(|(_, sprite)| sprite.mark.is_some());
        let focus = frame.focus.or_else(|| marked().map(|&(pos, _)| pos)).map(cell_of);
        let focus = focus.or(self.replay.steps.last().map(|step| step.focus)).unwrap_or(0);
        let size = (rows, cols);
        self.replay.steps.push(Step {
            count: frame.count,
            size,
            focus,
            changes,
            ..Step::default()
        });
        self.captions.push(frame.caption);
    }

    fn intern(&mut self, sprite: Sprite) -> u32 {
        let sprites = &mut self.replay.sprites;
        *self.palette.entry(sprite).or_insert_with(|| {
            sprites.push(sprite);
            sprites.len() as u32 - 1
        })
    }
}
