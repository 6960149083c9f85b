//! The terminal player: keys and time.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use lab_kit::replay::Cursor;

use super::screen::Screen;
use super::Show;
use crate::interrupt;

const FRAME: Duration = Duration::from_millis(25);
const SLOWEST: f64 = 0.5;
const FASTEST: f64 = 1024.0;

pub struct Player<'a> {
    pub cursor: Cursor<'a>,
    /// In steps a second.
    pub speed: f64,
    /// When the current step was reached, unless paused.
    pub playing_since: Option<Instant>,
}

pub(super) fn play(show: &Show) -> Result<()> {
    interrupt::catch();
    let _terminal = RawTerminal::enter().context("cannot take over the terminal")?;
    let mut screen = Screen::new(show);
    let mut player = Player {
        cursor: Cursor::new(&show.replay),
        speed: show.first_speed(),
        playing_since: Some(Instant::now()),
    };
    // On a thread of its own, because crossterm never returns once the window has been closed.
    let (sender, events) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});

    let mut needs_drawing = true;
    loop {
        interrupt::check()?;
        if player.advance() || needs_drawing {
            let (width, height) =
                terminal::size().ok().filter(|&(w, h)| w > 0 && h > 0).unwrap_or((80, 24));
            draw(&screen.lines(&player, width.into(), height.into()))?;
        }
        let event = events.recv_timeout(FRAME).ok().transpose()?;
        needs_drawing = event.is_some();
        let Some(Event::Key(key)) = event else { continue };
        match key.code {
            _ if key.kind == KeyEventKind::Release => {}
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            // What Q types while the keyboard is set to Korean.
            KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => return Ok(()),
            code => player.press(code),
        }
    }
}

impl Player<'_> {
    fn press(&mut self, key: KeyCode) {
        let index = self.cursor.index();
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => self.toggle(),
            KeyCode::Right | KeyCode::Char('l') => self.pause_at(index + 1),
            KeyCode::Left | KeyCode::Char('h') => self.pause_at(index.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.pause_at(0),
            KeyCode::End | KeyCode::Char('G') => self.pause_at(usize::MAX),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.speed = FASTEST.min(self.speed * 2.0),
            KeyCode::Down | KeyCode::Char('-') => self.speed = SLOWEST.max(self.speed / 2.0),
            _ => {}
        }
    }

    fn toggle(&mut self) {
        if self.playing_since.take().is_none() {
            if self.cursor.is_last() {
                self.cursor.seek(0);
            }
            self.playing_since = Some(Instant::now());
        }
    }

    fn pause_at(&mut self, index: usize) {
        self.playing_since = None;
        self.cursor.seek(index);
    }

    /// Takes the steps that are due, and tells whether there were any.
    fn advance(&mut self) -> bool {
        let Some(since) = self.playing_since else { return false };
        let due = (since.elapsed().as_secs_f64() * self.speed).floor();
        self.cursor.seek(self.cursor.index() + due as usize);
        self.playing_since =
            (!self.cursor.is_last()).then(|| since + Duration::from_secs_f64(due / self.speed));
        due > 0.0
    }
}

/// In one write, and over the old lines rather than a cleared screen, so that nothing flickers.
fn draw(lines: &[String]) -> io::Result<()> {
    let mut out = Vec::new();
    for (row, line) in (0..).zip(lines) {
        queue!(out, cursor::MoveTo(0, row))?;
        out.extend(line.as_bytes());
        queue!(out, terminal::Clear(terminal::ClearType::UntilNewLine))?;
    }
    queue!(out, terminal::Clear(terminal::ClearType::FromCursorDown))?;
    io::stdout().write_all(&out)?;
    io::stdout().flush()
}

/// Gives the terminal back when dropped, which errors, signals and panics all lead to.
struct RawTerminal;

impl RawTerminal {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let restorer = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(restorer)
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
