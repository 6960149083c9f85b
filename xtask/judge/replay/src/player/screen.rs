//! The terminal player: what is on the screen.

use console::{measure_text_width, pad_str, style, truncate_str, Alignment, Style};
use itertools::Itertools;
use support::say;

use super::controls::Player;
use super::pane::Pane;
use super::wrap::{printable, wrapped};
use crate::{differences, DiffLine, Show, Tone};

/// So many lines are kept for the boards before any goes to a hint.
const BOARD_ROOM: usize = 22;

pub struct Screen<'a> {
    show: &'a Show,
    panes: Vec<Pane<'a>>,
}

impl<'a> Screen<'a> {
    pub fn new(show: &'a Show) -> Self {
        Self { show, panes: show.tracks.iter().map(Pane::new).collect() }
    }

    pub fn lines(&mut self, player: &Player, width: usize, height: usize) -> Vec<String> {
        // Filling the last column makes some terminals wrap, and others erase it.
        let width = width - 1;
        let mut lines = self.header(width, height);
        let pane_width = width / self.panes.len();
        let inner_width = pane_width.saturating_sub(self.panes.len() - 1);
        let room = height.saturating_sub(lines.len() + 1);
        let columns = (0..self.panes.len())
            .map(|index| self.column(index, player, inner_width, room))
            .collect_vec();

        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for column in &columns {
                let part =
                    truncate_str(column.get(row).map_or("", String::as_str), inner_width, "…");
                line += &pad_str(&part, pane_width, Alignment::Left, None);
            }
            lines.push(line.trim_end().into());
        }
        lines.push(self.keys(width));
        lines.iter().tail(height).map(|line| truncate_str(line, width, "").into_owned()).collect()
    }

    fn header(&self, width: usize, height: usize) -> Vec<String> {
        let show = self.show;
        let mut lines = vec![format!(
            "{}  {}",
            style(printable(&show.title)).bold(),
            style(printable(&show.input_name)).dim()
        )];
        for notice in &show.notices {
            let text = notice.message.to_string();
            let own = text.lines().flat_map(|line| wrapped(line, width)).collect_vec();
            let style = match notice.tone {
                Tone::Bad => Style::new().yellow(),
                Tone::Good => Style::new().green(),
                Tone::Hint if lines.len() + own.len() + BOARD_ROOM > height => continue,
                Tone::Hint => Style::new().dim(),
            };
            lines.extend(own.into_iter().map(|line| style.apply_to(line).to_string()));
            lines.extend(notice.diff.iter().map(coloured));
        }
        lines
    }

    fn column(
        &mut self,
        index: usize,
        player: &Player,
        width: usize,
        height: usize,
    ) -> Vec<String> {
        let is_active = index == player.active;
        let mut lines = Vec::new();
        if self.panes.len() > 1 {
            let mut name = printable(&self.show.tracks[index].name.to_string());
            if index > 0 && !player.is_paired() {
                name += &format!(" ({})", say::not_paired());
            }
            let heading = if is_active {
                style(format!("> {name}")).bold()
            } else {
                style(format!("  {name}")).dim()
            };
            lines.push(heading.to_string());
        }
        let state = match player.playing_since {
            _ if !is_active => String::new(),
            Some(_) => say::playing_at(player.speed.to_string()).to_string(),
            None => say::paused_at(player.speed.to_string()).to_string(),
        };
        let room = height.saturating_sub(lines.len());
        let differing = match &player.cursors[index..] {
            [own, theirs] => differences::between(own, theirs).unwrap_or_default(),
            _ => differences::Cells::new(),
        };
        lines.extend(self.panes[index].lines(
            &player.cursors[index],
            &differing,
            &state,
            width,
            room,
        ));
        lines
    }

    fn keys(&self, width: usize) -> String {
        let full = if self.panes.len() > 1 { say::keys_for_two() } else { say::keys() }.to_string();
        if measure_text_width(&full) <= width {
            full
        } else {
            say::keys_in_brief().to_string()
        }
    }
}

fn coloured(line: &DiffLine) -> String {
    let text = style(printable(&line.to_string()));
    match line {
        DiffLine::Removed(_) => text.red().to_string(),
        DiffLine::Added(_) => text.green().to_string(),
    }
}
