//! One side of a replay.

use lab_kit::replay::{Cursor, Replay, Step};
use lab_kit::trace::{self, Entry, MAX_STEPS};
use support::{say, Message};

use crate::printout::Printout;
use crate::watch::{replay_of, Log, Table};
use crate::Size;

/// Two steps are kept free, so that a crash is never left out.
const MAX_SHOWN: usize = MAX_STEPS - 2;

pub struct Track {
    pub name: Message,
    pub replay: Replay,
    pub(crate) kind: TrackKind,
    /// Why the program did not end well.
    pub(crate) crash: Option<Message>,
    /// No step of it was left out.
    pub(crate) is_whole: bool,
    pub(crate) listing: Option<Listing>,
    pub(crate) table: Option<Table>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TrackKind {
    Reference,
    Printed,
    /// Its steps are single assignments, so most of its boards are half done.
    Watched,
}

/// A source, and the line of each step. 0 stands for none.
pub(crate) struct Listing {
    pub text: String,
    pub lines: Vec<usize>,
}

/// How a program's steps were had.
pub enum Steps {
    Printed {
        replay: Replay,
        is_whole: bool,
    },
    /// With the text that it printed besides its answer.
    Watched {
        log: Log,
        printed: String,
    },
}

pub struct Crash {
    /// What happened and where.
    pub summary: Message,
    pub line: Option<usize>,
    /// Such as a traceback.
    pub log: String,
}

impl Steps {
    /// With nothing printed, the one step says `why_empty`.
    pub fn printed(printout: Printout, why_empty: &Message) -> Self {
        let text_entry =
            |caption: &Message| Entry { caption: caption.to_string(), ..Entry::default() };
        let mut entries = printout.entries;
        let is_whole = entries.len() <= MAX_SHOWN;
        if !is_whole {
            let left_out = say::steps_left_out(entries.len() - MAX_SHOWN);
            entries.splice(MAX_SHOWN.., [text_entry(&left_out)]);
        }
        if entries.is_empty() {
            entries.push(text_entry(why_empty));
        }
        let legend = say::legend_changed().to_string();
        Self::Printed {
            replay: Replay { legend, ..trace::replay(entries, String::new()) },
            is_whole,
        }
    }
}

impl Track {
    pub fn of_reference(replay: Replay) -> Self {
        let name = say::the_reference();
        Self {
            name,
            replay,
            kind: TrackKind::Reference,
            crash: None,
            is_whole: true,
            listing: None,
            table: None,
        }
    }

    pub(crate) fn of_program(
        name: Message,
        source: &str,
        steps: Steps,
        answer: String,
        crash: Option<Crash>,
    ) -> Self {
        let (mut replay, kind, is_whole, table, mut lines) = match steps {
            Steps::Printed { replay, is_whole } => {
                (replay, TrackKind::Printed, is_whole, None, Vec::new())
            }
            Steps::Watched { log, printed } => {
                let mut replay = replay_of(&log, source);
                let table = log.featured.is_none().then(|| Table::of(&log));
                if !printed.is_empty() {
                    add_last_step(&mut replay, &say::also_printed(), printed);
                }
                let lines = log.moments.iter().map(|moment| moment.line).collect();
                (replay, TrackKind::Watched, log.is_whole(), table, lines)
            }
        };
        if let Some(crash) = &crash {
            if let Some(line) = crash.line {
                lines.resize(replay.steps.len(), 0);
                lines.push(line);
            }
            add_last_step(&mut replay, &say::ends_here(), crash.log.clone());
        }
        replay.answer = answer;
        let listing = (!lines.is_empty()).then(|| Listing { text: source.into(), lines });
        Self {
            name,
            replay,
            kind,
            crash: crash.map(|crash| crash.summary),
            is_whole,
            listing,
            table,
        }
    }

    pub fn last_step(&self) -> usize {
        self.replay.steps.len() - 1
    }

    /// Of its largest board.
    pub fn size(&self) -> Size {
        Size { rows: self.replay.rows, cols: self.replay.cols }
    }

    pub(crate) fn cursor_at(&self, step: usize) -> Cursor<'_> {
        let mut cursor = Cursor::new(&self.replay);
        cursor.seek(step);
        cursor
    }
}

/// The last board stays in view.
fn add_last_step(replay: &mut Replay, caption: &Message, note: String) {
    let last = replay.steps.iter().rfind(|step| step.size.0 > 0);
    let (size, focus) = last.map(|last| (last.size, last.focus)).unwrap_or_default();
    replay.steps.push(Step { caption: caption.to_string(), note, size, focus, ..Step::default() });
}
