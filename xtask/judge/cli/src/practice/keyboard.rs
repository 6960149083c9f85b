//! What the user types: keys in a terminal, and lines anywhere else, such as in an IDE's console.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

pub enum Typed {
    Key(KeyCode),
    Line(String),
    /// Ctrl-C or Ctrl-D.
    End,
    /// Such as a new size of the window.
    Other,
}

/// It reads only while it is waited for, so that a replay gets the keys that are meant for it.
pub struct Keyboard {
    requests: Sender<()>,
    replies: Receiver<Typed>,
    is_asked: bool,
}

impl Keyboard {
    pub fn start(has_keys: bool) -> Self {
        let (requests, asked) = mpsc::channel();
        let (reply, replies) = mpsc::channel();
        // On a thread of its own, because crossterm never returns once the window has been closed.
        thread::spawn(move || {
            for () in asked {
                let Some(typed) = (if has_keys { read_key() } else { read_line() }) else { return };
                let _ = reply.send(typed);
            }
        });
        Self { requests, replies, is_asked: false }
    }

    pub fn wait(&mut self, time: Duration) -> Option<Typed> {
        if !self.is_asked {
            self.is_asked = self.requests.send(()).is_ok();
        }
        match self.replies.recv_timeout(time) {
            Ok(typed) => {
                self.is_asked = false;
                Some(typed)
            }
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            // With no stdin, saves are still judged.
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                thread::sleep(time);
                None
            }
        }
    }
}

fn read_key() -> Option<Typed> {
    let Event::Key(key) = event::read().ok()? else { return Some(Typed::Other) };
    let is_control = key.modifiers == KeyModifiers::CONTROL;
    Some(match key.code {
        _ if key.kind == KeyEventKind::Release => Typed::Other,
        KeyCode::Char('c' | 'd') if is_control => Typed::End,
        // A pasted line ends so in some terminals.
        KeyCode::Char('j') if is_control => Typed::Key(KeyCode::Enter),
        _ if is_control => Typed::Other,
        code => Typed::Key(code),
    })
}

fn read_line() -> Option<Typed> {
    io::stdin().lines().next()?.ok().map(Typed::Line)
}
