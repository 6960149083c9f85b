//! One side of a replay.

use itertools::Itertools;
use lab_kit::replay::{Cursor, Replay};
use lab_kit::trace::{self, Entry, MAX_STEPS};
use lab_kit::Mark;
use support::{say, Message};

use crate::printout::Printout;
use crate::table::Table;
use crate::watch::{self, Change};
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

pub(crate) enum TrackKind {
    Reference,
    Printed,
    /// Its steps are single assignments, so most of its boards are half done.
    Watched(Vec<Change>),
}

/// A source, and the line of each step. 0 stands for none.
pub(crate) struct Listing {
    pub text: String,
    pub lines: Vec<usize>,
}

/// How a program's steps were had.
pub enum Steps<'a> {
    Printed(Printout<'a>),
    Watched(watch::Log),
}

pub struct Crash {
    /// What happened and where.
    pub summary: Message,
    pub line: Option<usize>,
    /// Such as a traceback.
    pub log: String,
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

    pub fn of_program(
        name: Message,
        source: &str,
        steps: Steps,
        answer: String,
        crash: Option<Crash>,
    ) -> Self {
        let (printed, log) = match steps {
            Steps::Printed(printout) => (printout.entries, None),
            Steps::Watched(log) => (Vec::new(), Some(log)),
        };
        let code = source.lines().collect_vec();
        let changes = log.as_ref().map_or(&[][..], |log| &log.changes);
        let watched = changes
            .iter()
            .map(|change| change.entry(code.get(change.line.wrapping_sub(1)).unwrap_or(&"")));
        let mut entries = printed.into_iter().chain(watched).collect_vec();
        let is_whole = entries.len() <= MAX_SHOWN
            && log.iter().all(|log| !log.is_cut && log.logged() == log.made());
        finish(&mut entries, crash.as_ref());

        let mut lines = changes.iter().map(|change| change.line).collect_vec();
        if let Some(line) = crash.as_ref().and_then(|crash| crash.line) {
            lines.resize(entries.len() - 1, 0);
            lines.push(line);
        }
        let replay = Replay {
            legend: say::legend_changed().to_string(),
            first_label: if log.is_some() { 0 } else { 1 },
            ..trace::replay(entries, answer)
        };
        Self {
            name,
            replay,
            crash: crash.map(|crash| crash.summary),
            is_whole,
            listing: (!lines.is_empty()).then(|| Listing { text: source.into(), lines }),
            table: Table::of(changes),
            kind: log.map_or(TrackKind::Printed, |log| TrackKind::Watched(log.changes)),
        }
    }

    pub fn last_step(&self) -> usize {
        self.replay.steps.len() - 1
    }

    /// Of its largest board.
    pub fn size(&self) -> Size {
        Size { rows: self.replay.rows, cols: self.replay.cols }
    }

    /// One for each step, if it was watched.
    pub(crate) fn changes(&self) -> Option<&[Change]> {
        match &self.kind {
            TrackKind::Watched(changes) => Some(changes),
            TrackKind::Reference | TrackKind::Printed => None,
        }
    }

    /// Marks the cells, each a row and a column, in which a step differs from the `other` side.
    pub(crate) fn mark(&mut self, step: usize, cells: &[(usize, usize)], other: &Message) {
        if !cells.is_empty() {
            let cells = cells.iter().map(|(row, col)| row * self.replay.cols + col).collect_vec();
            self.replay.mark(step, &cells, Mark::Hit);
            self.replay.legend += &format!("   {}", say::legend_differs(other));
        }
    }

    pub(crate) fn cursor_at(&self, step: usize) -> Cursor<'_> {
        let mut cursor = Cursor::new(&self.replay);
        cursor.seek(step);
        cursor
    }
}

/// Leaves at least one entry and not too many. A crash comes last, over the last board.
fn finish(entries: &mut Vec<Entry>, crash: Option<&Crash>) {
    if entries.len() > MAX_SHOWN {
        let left_out = say::steps_left_out(entries.len() - MAX_SHOWN);
        entries.splice(MAX_SHOWN.., [text_entry(&left_out, "")]);
    }
    match crash {
        Some(crash) => {
            let last =
                entries.iter().rfind(|entry| !entry.board.is_empty()).cloned().unwrap_or_default();
            entries.push(Entry {
                board: last.board,
                series: last.series,
                ..text_entry(&say::ends_here(), &crash.log)
            });
        }
        None if entries.is_empty() => entries.push(text_entry(&say::no_steps(), "")),
        None => {}
    }
}

fn text_entry(caption: &Message, note: &str) -> Entry<'static> {
    let caption = caption.to_string().lines().next().unwrap_or("").into();
    Entry { caption, note: note.into(), ..Entry::default() }
}
