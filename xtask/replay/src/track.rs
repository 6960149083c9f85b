//! One side of a replay.

use lab_kit::replay::{Cursor, Replay};
use lab_kit::trace::{self, Entry, MAX_STEPS};
use messages::{say, Message};

use crate::printout::Printout;
use crate::{watch, Size};

pub struct Track {
    pub name: Message,
    pub replay: Replay,
    pub(crate) kind: Kind,
    /// Why the program did not end well.
    pub(crate) crash: Option<Message>,
}

pub(crate) enum Kind {
    Reference,
    Printed,
    /// Its steps are single assignments, so most of its boards are half done.
    Watched {
        source: String,
        lines: Vec<usize>,
    },
}

/// How a program's steps were had.
pub enum Steps<'a> {
    Printed(Printout<'a>),
    Watched { log: &'a watch::Log, source: &'a str },
}

pub struct Crash {
    /// What happened and where.
    pub summary: Message,
    /// Such as a traceback.
    pub log: String,
}

impl Track {
    pub fn of_reference(replay: Replay) -> Self {
        Self { name: say::the_reference(), replay, kind: Kind::Reference, crash: None }
    }

    pub fn of_program(name: Message, steps: Steps, answer: String, crash: Option<Crash>) -> Self {
        let (mut entries, kind) = match steps {
            Steps::Printed(printout) => (printout.entries, Kind::Printed),
            Steps::Watched { log, source } => {
                (log.entries(source), Kind::Watched { source: source.into(), lines: log.lines() })
            }
        };
        // Two steps are kept free, so that a crash is never left out.
        let room = MAX_STEPS - 2;
        if entries.len() > room {
            let left_out = say::steps_left_out(entries.len() - room);
            entries.splice(room.., [text_entry(&left_out, "")]);
        }
        match &crash {
            Some(crash) => entries.push(text_entry(&crash.summary, &crash.log)),
            None if entries.is_empty() => entries.push(text_entry(&say::no_steps(), "")),
            None => {}
        }
        let mut replay =
            Replay { legend: say::legend_changed().to_string(), ..trace::replay(entries, answer) };
        if matches!(kind, Kind::Watched { .. }) {
            replay.first_label = 0;
        }
        Self { name, replay, kind, crash: crash.map(|crash| crash.summary) }
    }

    pub fn last_step(&self) -> usize {
        self.replay.steps.len() - 1
    }

    /// Of its largest board.
    pub fn size(&self) -> Size {
        Size { rows: self.replay.rows, cols: self.replay.cols }
    }

    pub(crate) fn is_watched(&self) -> bool {
        matches!(self.kind, Kind::Watched { .. })
    }

    pub(crate) fn has_board(&self) -> bool {
        self.replay.steps.iter().any(|step| step.size.0 > 0)
    }

    pub(crate) fn cursor_at(&self, step: usize) -> Cursor<'_> {
        let mut cursor = Cursor::new(&self.replay);
        cursor.seek(step);
        cursor
    }
}

fn text_entry(caption: &Message, note: &str) -> Entry<'static> {
    let caption = caption.to_string().lines().next().unwrap_or("").into();
    Entry { caption, note: note.into(), ..Entry::default() }
}
