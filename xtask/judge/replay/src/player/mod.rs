//! The terminal player: taking over the terminal, and the loop of keys and frames.

mod controls;
mod pane;
mod screen;
mod wrap;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, queue, terminal};
use support::{interrupt, say};

use self::controls::Player;
use self::screen::Screen;
use crate::Show;

const FRAME: Duration = Duration::from_millis(25);

pub fn play(show: &Show) -> Result<()> {
    interrupt::catch();
    let _terminal = RawTerminal::enter().with_context(say::cannot_take_terminal)?;
    let mut screen = Screen::new(show);
    let mut player = Player::new(show);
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
