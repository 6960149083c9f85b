//! The terminal player: what is on the screen.

use std::ops::Range;

use console::{pad_str, style, truncate_str, Alignment, Style};
use itertools::Itertools;
use lab_kit::replay::{Cursor, Look, Paint, Replay};
use lab_kit::{Colour, Mark};

use super::player::Player;
use crate::show::plain::printable;
use crate::show::tracks::Show;

const KEYS: &str = "space play/pause   left/right step   home/end first/last   +/- speed   q quit";
const KEYS_IN_BRIEF: &str = "space  left/right  home/end  +/-  q quit";
const KEYS_FOR_TWO: &str =
    "tab other side   space play/pause   left/right step   +/- speed   q quit";
const RULER_WIDTH: usize = 4;
/// Of a pane: status, caption and ruler above the board; answer and legend below it.
const OTHER_LINES: usize = 5;

pub struct Screen<'a> {
    show: &'a Show,
    panes: Vec<Pane<'a>>,
}

struct Pane<'a> {
    replay: &'a Replay,
    /// The part of the board that is in view.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl<'a> Screen<'a> {
    pub fn new(show: &'a Show) -> Self {
        let panes =
            show.tracks.iter().map(|track| Pane { replay: &track.replay, rows: 0..0, cols: 0..0 });
        Self { show, panes: panes.collect() }
    }

    pub fn lines(&mut self, player: &Player, width: usize, height: usize) -> Vec<String> {
        // Filling the last column makes some terminals wrap, and others erase it.
        let (show, width, is_split) = (self.show, width - 1, self.panes.len() > 1);
        let [title, input] = [&show.title, &show.input_name].map(|text| printable(text));
        let mut lines = vec![format!("{}  {}", style(title).bold(), style(input).dim())];
        let summary =
            show.alignment.iter().flat_map(|alignment| wrapped(&alignment.summary, width));
        lines.extend(summary.map(|line| style(line).yellow().to_string()));

        let pane_width = width / self.panes.len();
        let room = (
            pane_width.saturating_sub(usize::from(is_split)),
            height.saturating_sub(lines.len() + 1 + usize::from(is_split)),
        );
        let mut columns = Vec::new();
        for (index, (pane, cursor)) in self.panes.iter_mut().zip(&player.cursors).enumerate() {
            let (name, is_active) = (printable(&show.tracks[index].name), index == player.active);
            let heading = if is_active {
                style(format!("> {name}")).bold()
            } else {
                style(format!("  {name}")).dim()
            };
            let state = if player.playing_since.is_some() { "playing" } else { "paused" };
            let state = if is_active {
                format!("   {state}, speed {}/s", player.speed)
            } else {
                String::new()
            };
            let heading = is_split.then(|| heading.to_string());
            columns.push(heading.into_iter().chain(pane.lines(cursor, &state, room)).collect_vec());
        }
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let cell = |column: &Vec<String>| {
                let line = truncate_str(column.get(row).map_or("", String::as_str), room.0, "");
                pad_str(&line, pane_width, Alignment::Left, None).into_owned()
            };
            lines.push(columns.iter().map(cell).join("").trim_end().into());
        }
        let keys = if is_split { KEYS_FOR_TWO } else { KEYS };
        lines.push(if width >= keys.len() { keys } else { KEYS_IN_BRIEF }.into());
        lines.iter().tail(height).map(|line| truncate_str(line, width, "").into_owned()).collect()
    }
}

impl Pane<'_> {
    fn lines(
        &mut self,
        cursor: &Cursor,
        state: &str,
        (width, height): (usize, usize),
    ) -> Vec<String> {
        let (replay, step) = (self.replay, cursor.step());
        let count = replay
            .counter
            .iter()
            .map(|name| format!("   {name}: {}", style(step.count).bold()))
            .join("");
        let mut lines =
            vec![format!("step {}/{}{count}{state}", cursor.index(), replay.steps.len() - 1)];
        // Always two lines, so that the board does not jump.
        lines.extend(
            wrapped(&printable(&step.caption), width)
                .into_iter()
                .pad_using(2, |_| String::new())
                .take(2),
        );

        let height = height.saturating_sub(OTHER_LINES + 1);
        if step.size.0 > 0 {
            lines.extend(self.board(cursor, width, height));
        }
        let spare = (height + 4).saturating_sub(lines.len());
        lines.extend(step.note.lines().tail(spare).map(printable));
        let answer = style(format!("answer: {}", printable(&replay.answer))).green().bold();
        lines.push(if cursor.is_last() { answer.to_string() } else { String::new() });
        lines.push(style(&replay.legend).dim().to_string());
        lines
    }

    fn board(&mut self, cursor: &Cursor, width: usize, height: usize) -> Vec<String> {
        let (replay, step) = (self.replay, cursor.step());
        let (cell_width, (rows, cols)) = (replay.cell_width + 2, step.size);
        self.rows = follow(self.rows.start, height, rows, step.focus / replay.cols);
        self.cols = follow(
            self.cols.start,
            width.saturating_sub(RULER_WIDTH) / cell_width,
            cols,
            step.focus % replay.cols,
        );

        let label = |index: usize| index as i32 + replay.first_label;
        let ruler = self
            .cols
            .clone()
            .map(|col| format!("{:>1$} ", label(col) % 100, cell_width - 1))
            .join("");
        let row = |row: usize| {
            let cells = self.cols.clone().map(|col| painted(cursor.look(row, col))).join("");
            format!("{:>3} {cells}", style(label(row)).dim())
        };
        [style(format!("{:RULER_WIDTH$}{ruler}", "")).dim().to_string()]
            .into_iter()
            .chain(self.rows.clone().map(row))
            .collect()
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let join =
        |line: String, word: String| match console::measure_text_width(&format!("{line} {word}"))
            <= width
        {
            true => Ok(format!("{line} {word}")),
            false => Err((line, word)),
        };
    text.split(' ').map(String::from).coalesce(join).collect()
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
