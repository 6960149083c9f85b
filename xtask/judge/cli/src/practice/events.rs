//! What the user does while practising: saving the file, and pressing keys.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use support::{interrupt, say};

/// One save is several changes, which have ended once there has been none for this long.
const QUIET: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Judge,
    Hint,
    Quit,
}

pub struct Events {
    saves: Receiver<()>,
    keys: Receiver<Event>,
    _watcher: RecommendedWatcher,
}

impl Events {
    /// From now on, a save of `file` also cancels whatever work is in progress.
    pub fn start(file: &Path) -> Result<Self> {
        let (saved, saves) = mpsc::channel();
        let watcher = watch(file, saved).with_context(|| say::cannot_watch_saves(file))?;
        let (pressed, keys) = mpsc::channel();
        // On a thread of its own, because crossterm never returns once the window has been closed.
        thread::spawn(move || {
            if io::stdin().is_terminal() {
                read_keys(&pressed)
            } else {
                read_lines(&pressed)
            }
        });
        Ok(Self { saves, keys, _watcher: watcher })
    }

    /// Waits for the next thing to do. A signal to end is `Quit`.
    pub fn next(&self) -> Result<Event> {
        let _keys_at_once = RawMode::enter()?;
        while !interrupt::is_final() {
            if self.saves.recv_timeout(interrupt::TICK).is_ok() {
                while self.saves.recv_timeout(QUIET).is_ok() {}
                interrupt::resume();
                return Ok(Event::Judge);
            }
            if let Ok(event) = self.keys.try_recv() {
                return Ok(event);
            }
        }
        Ok(Event::Quit)
    }
}

/// Watches the folder, since an editor may save by renaming another file over this one.
fn watch(file: &Path, saved: Sender<()>) -> Result<RecommendedWatcher> {
    let real = file.canonicalize()?;
    let name = real.file_name().unwrap_or_default().to_owned();
    let mut watcher = notify::recommended_watcher(move |change: notify::Result<notify::Event>| {
        let Ok(change) = change else { return };
        let is_ours = change.paths.iter().any(|path| path.ends_with(&name));
        if is_ours && !change.kind.is_access() {
            interrupt::cancel();
            let _ = saved.send(());
        }
    })?;
    watcher.watch(&real.with_file_name(""), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

fn read_keys(pressed: &Sender<Event>) {
    while let Ok(event) = event::read() {
        let event::Event::Key(key) = event else { continue };
        let meaning = match key.code {
            _ if key.kind == KeyEventKind::Release => None,
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Some(Event::Quit),
            KeyCode::Char(letter) => meaning_of(letter),
            _ => None,
        };
        if let Some(event) = meaning {
            let _ = pressed.send(event);
        }
    }
}

/// The console of an IDE is a pipe, where a key is followed by Enter.
fn read_lines(pressed: &Sender<Event>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        if let Some(event) = line.trim().parse().ok().and_then(meaning_of) {
            let _ = pressed.send(event);
        }
    }
}

/// The Hangul letters are what the same keys type while the keyboard is set to Korean.
fn meaning_of(letter: char) -> Option<Event> {
    match letter.to_ascii_lowercase() {
        'h' | 'ㅗ' => Some(Event::Hint),
        'r' | 'ㄱ' => Some(Event::Judge),
        'q' | 'ㅂ' => Some(Event::Quit),
        _ => None,
    }
}

/// Has a terminal pass on each key without Enter. Reports are printed with this off.
struct RawMode;

impl RawMode {
    fn enter() -> io::Result<Option<Self>> {
        if !io::stdin().is_terminal() {
            return Ok(None);
        }
        enable_raw_mode()?;
        Ok(Some(Self))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = disable_raw_mode();
    }
}
