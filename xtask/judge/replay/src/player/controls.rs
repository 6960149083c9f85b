//! The terminal player: what keys and time do.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use lab_kit::replay::Cursor;

use crate::Show;

const SLOWEST: f64 = 0.5;
const FASTEST: f64 = 1024.0;

pub struct Player<'a> {
    show: &'a Show,
    /// One for each track.
    pub cursors: Vec<Cursor<'a>>,
    /// The track that the keys move.
    pub active: usize,
    /// In steps a second.
    pub speed: f64,
    /// When the current step was reached, unless paused.
    pub playing_since: Option<Instant>,
}

impl<'a> Player<'a> {
    pub fn new(show: &'a Show) -> Self {
        let cursors = show.tracks.iter().map(|track| Cursor::new(&track.replay)).collect();
        let playing_since = show.opening().is_none().then(Instant::now);
        let mut player =
            Self { show, cursors, active: 0, speed: show.first_speed(), playing_since };
        player.seek(show.opening().unwrap_or(0));
        player
    }

    pub fn press(&mut self, key: KeyCode) {
        let index = self.cursor().index();
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => self.toggle(),
            KeyCode::Right | KeyCode::Char('l') => self.pause_at(index + 1),
            KeyCode::Left | KeyCode::Char('h') => self.pause_at(index.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.pause_at(0),
            KeyCode::End | KeyCode::Char('G') => self.pause_at(usize::MAX),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.change_speed(2.0),
            KeyCode::Down | KeyCode::Char('-') => self.change_speed(0.5),
            KeyCode::Char(',') => self.step_both(-1),
            KeyCode::Char('.') => self.step_both(1),
            KeyCode::Tab => {
                self.active = (self.active + 1) % self.cursors.len();
                self.playing_since = None;
            }
            _ => {}
        }
    }

    /// Takes the steps that are due, and tells whether there were any.
    pub fn advance(&mut self) -> bool {
        let Some(since) = self.playing_since else { return false };
        let due = (since.elapsed().as_secs_f64() * self.speed).floor();
        self.seek(self.cursor().index() + due as usize);
        self.playing_since =
            (!self.cursor().is_last()).then(|| since + Duration::from_secs_f64(due / self.speed));
        due > 0.0
    }

    /// Whether the two sides are at steps that belong together.
    pub fn is_paired(&self) -> bool {
        self.show.partners().get(self.cursors[0].index()).copied()
            == self.cursors.get(1).map(Cursor::index)
    }

    fn step_both(&mut self, steps: isize) {
        self.playing_since = None;
        for cursor in &mut self.cursors {
            cursor.seek(cursor.index().saturating_add_signed(steps));
        }
    }

    fn cursor(&self) -> &Cursor<'a> {
        &self.cursors[self.active]
    }

    /// The other side follows the program.
    fn seek(&mut self, index: usize) {
        self.cursors[self.active].seek(index);
        if self.active > 0 {
            return;
        }
        if let Some(partner) = self.show.partner(self.cursor().index()) {
            self.cursors[1].seek(partner);
        }
    }

    /// The time waited at the old speed is not spent at the new one.
    fn change_speed(&mut self, factor: f64) {
        self.speed = (self.speed * factor).clamp(SLOWEST, FASTEST);
        self.playing_since = self.playing_since.map(|_| Instant::now());
    }

    fn toggle(&mut self) {
        if self.playing_since.take().is_none() {
            if self.cursor().is_last() {
                self.seek(0);
            }
            self.playing_since = Some(Instant::now());
        }
    }

    fn pause_at(&mut self, index: usize) {
        self.playing_since = None;
        self.seek(index);
    }
}
