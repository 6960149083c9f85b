//! The terminal player: one side's part of the screen.

use std::ops::Range;

use console::{style, Style};
use itertools::Itertools;
use lab_kit::replay::{Cursor, Look, Paint, Replay};
use lab_kit::{Colour, Mark};
use support::say;

use super::wrap::{printable, wrapped};
use crate::differences::{self, Cells};
use crate::watch::Table;
use crate::Track;

const RULER_WIDTH: usize = 4;
/// The status and the caption's two lines above the board; the answer and the legend below it.
const OTHER_LINES: usize = 5;

pub struct Pane<'a> {
    replay: &'a Replay,
    table: Option<&'a Table>,
    /// The part of the board that is in view.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Pane<'a> {
    pub fn new(track: &'a Track) -> Self {
        Self { replay: &track.replay, table: track.table.as_ref(), rows: 0..0, cols: 0..0 }
    }

    pub fn lines(
        &mut self,
        cursor: &Cursor,
        differing: &Cells,
        state: &str,
        width: usize,
        height: usize,
    ) -> Vec<String> {
        let replay = self.replay;
        let step = cursor.step();
        let mut status = say::step_of(cursor.index(), replay.steps.len() - 1).to_string();
        if let Some(counter) = &replay.counter {
            status += &format!("   {}: {}", printable(counter), style(step.count).bold());
        }
        let mut lines = vec![format!("{status}   {state}")];
        // Always two lines, so that the board does not jump.
        lines.extend(
            wrapped(&step.caption, width).into_iter().pad_using(2, |_| String::new()).take(2),
        );

        let room = height.saturating_sub(OTHER_LINES);
        let mut middle = Vec::new();
        if step.size.0 > 0 {
            middle = self.board(cursor, differing, width, room.saturating_sub(1));
        }
        let spare = room.saturating_sub(middle.len());
        match self.table.filter(|table| cursor.index() < table.rows.len()) {
            Some(table) => {
                let end = cursor.index() + 1;
                let strips = step.note.lines().take(spare / 2).collect_vec();
                let rows =
                    table.lines(end.saturating_sub(spare.saturating_sub(1 + strips.len()))..end);
                middle.extend(rows.iter().map(String::as_str).chain(strips).map(printable));
            }
            None => {
                middle.extend(step.note.lines().flat_map(|line| wrapped(line, width)).tail(spare))
            }
        }
        lines.extend(middle);

        let answer = style(printable(&say::answer_is(&replay.answer).to_string())).cyan().bold();
        lines.push(if cursor.is_last() { answer.to_string() } else { String::new() });
        lines.push(style(printable(&replay.legend)).dim().to_string());
        lines
    }

    /// A ruler, and up to `height` rows.
    fn board(
        &mut self,
        cursor: &Cursor,
        differing: &Cells,
        width: usize,
        height: usize,
    ) -> Vec<String> {
        let replay = self.replay;
        let step = cursor.step();
        let (rows, cols) = step.size;
        let cell_width = replay.cell_width + 2;
        let cells_across = width.saturating_sub(RULER_WIDTH) / cell_width;
        self.rows = follow(self.rows.start, height, rows, step.focus / replay.cols);
        self.cols = follow(self.cols.start, cells_across, cols, step.focus % replay.cols);

        let label = |index: usize| index as i32 + replay.first_label;
        let ruler = self
            .cols
            .clone()
            .map(|col| format!("{:>1$} ", label(col) % 100, cell_width - 1))
            .join("");
        let mut lines = vec![style(format!("{:RULER_WIDTH$}{ruler}", "")).dim().to_string()];
        for row in self.rows.clone() {
            let looks = self.cols.clone().map(|col| differences::look(cursor, row, col, differing));
            let cells = looks.map(|look| painted(&look)).join("");
            lines.push(format!("{:>3} {cells}", style(label(row)).dim()));
        }
        lines
    }
}

/// A window of up to `room` out of `len`, moved from `start` just enough to keep `focus` well inside.
fn follow(start: usize, room: usize, len: usize, focus: usize) -> Range<usize> {
    let size = room.clamp(1, len);
    let margin = size / 3;
    let start =
        start.min(focus.saturating_sub(margin)).max((focus + margin + 1).saturating_sub(size));
    let start = start.min(len - size);
    start..start + size
}

fn painted(look: &Look) -> String {
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const ALARM: u8 = 160;
    let style = match (look.paint, look.mark) {
        (_, Some(Mark::Hit)) => Style::new().color256(WHITE).on_color256(ALARM).bold(),
        (Paint::Fill(_), Some(Mark::Going)) => {
            Style::new().color256(BLACK).on_color256(WHITE).bold()
        }
        (Paint::Fill(colour), _) => Style::new().color256(BLACK).on_color256(nearest(colour)),
        (Paint::Ink(colour), _) => Style::new().color256(nearest(colour)).bold(),
        (Paint::Faint, _) => Style::new().dim(),
    };
    style.apply_to(printable(&look.text)).to_string()
}

/// In the 6x6x6 cube of the 256 colours that every terminal has.
fn nearest(Colour(red, green, blue): Colour) -> u8 {
    let level = |value: u8| value.saturating_sub(35) / 40;
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}
