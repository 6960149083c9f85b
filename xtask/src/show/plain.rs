//! A replay as plain text, for a pipe.

use std::io::{self, BufWriter, Write};

use lab_kit::replay::Cursor;

use super::tracks::Show;

pub fn print(show: &Show) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, track) in show.tracks.iter().enumerate() {
        if show.tracks.len() > 1 {
            writeln!(out, "{}== {}", if number > 0 { "\n" } else { "" }, track.name)?;
        }
        let mut cursor = Cursor::new(&track.replay);
        writeln!(out, "{}\n", track.replay.legend)?;
        for index in 0..track.replay.steps.len() {
            cursor.seek(index);
            writeln!(out, "{}", cursor.text(""))?;
        }
        writeln!(out, "answer: {}", track.replay.answer)?;
    }
    if let Some(alignment) = &show.alignment {
        writeln!(out, "\n== {}", alignment.summary)?;
    }
    let steps = [show.departure(), show.departure().and_then(|step| show.partner(step))];
    for (track, step) in show.tracks.iter().zip(steps.into_iter().flatten()) {
        let mut cursor = Cursor::new(&track.replay);
        cursor.seek(step);
        write!(out, "\n{}, {}", track.name, cursor.text(""))?;
    }
    out.flush()
}

/// A program's text must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
