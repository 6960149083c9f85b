//! The terminal player: what is on the screen.

use std::ops::Range;

use console::{style, truncate_str, Style};
use itertools::Itertools;
use lab_kit::replay::{Look, Paint};
use lab_kit::{Colour, Mark};

use super::player::Player;
use super::Show;

const KEYS: &str = "space play/pause   left/right step   home/end first/last   +/- speed   q quit";
const KEYS_IN_BRIEF: &str = "space  left/right  home/end  +/-  q quit";
const CELL_WIDTH: usize = 3;
const RULER_WIDTH: usize = 4;
/// Title, status, caption and ruler above the board; answer, legend and keys below it.
const OTHER_LINES: usize = 7;

pub(super) struct Screen<'a> {
    show: &'a Show,
    /// The part of the board that is in view.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Screen<'a> {
    pub(super) fn new(show: &'a Show) -> Self {
        Self { show, rows: 0..0, cols: 0..0 }
    }

    pub(super) fn lines(&mut self, player: &Player, width: usize, height: usize) -> Vec<String> {
        // Filling the last column makes some terminals wrap, and others erase it.
        let width = width - 1;
        let (replay, cursor) = (&self.show.replay, &player.cursor);
        let step = cursor.step();
        let room =
            (height.saturating_sub(OTHER_LINES), width.saturating_sub(RULER_WIDTH) / CELL_WIDTH);
        self.rows = follow(self.rows.start, room.0, replay.rows, step.focus / replay.cols);
        self.cols = follow(self.cols.start, room.1, replay.cols, step.focus % replay.cols);

        let plain = |text: &str| text.replace(char::is_control, " ");
        let label = |index: usize| index as i32 + replay.first_label;
        let state = if player.playing_since.is_some() { "playing" } else { "paused" };
        let (index, last) = (cursor.index(), replay.steps.len() - 1);
        let ruler = self.cols.clone().map(|col| format!("{:>2} ", label(col) % 100)).join("");
        let mut lines = vec![
            format!(
                "{}  {}",
                style(plain(&self.show.title)).bold(),
                style(plain(&self.show.input_name)).dim()
            ),
            format!(
                "step {index}/{last}   {}: {}   {state}, speed {}/s",
                replay.counter,
                style(step.count).bold(),
                player.speed
            ),
            plain(&step.caption),
            style(format!("{:RULER_WIDTH$}{ruler}", "")).dim().to_string(),
        ];
        for row in self.rows.clone() {
            let cells = self.cols.clone().map(|col| painted(cursor.look(row, col))).join("");
            lines.push(format!("{:>3} {cells}", style(label(row)).dim()));
        }
        let answer = format!("answer: {}", plain(&replay.answer));
        lines.push(if cursor.is_last() {
            style(answer).green().bold().to_string()
        } else {
            String::new()
        });
        lines.push(style(&replay.legend).dim().to_string());
        lines.push(if width >= KEYS.len() { KEYS } else { KEYS_IN_BRIEF }.into());
        lines.iter().tail(height).map(|line| truncate_str(line, width, "").into_owned()).collect()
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
    style.apply_to(&look.text).to_string()
}

/// In the 6x6x6 cube of the 256 colours that every terminal has.
fn nearest(Colour(red, green, blue): Colour) -> u8 {
    let level = |value: u8| value.saturating_sub(35) / 40;
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}
