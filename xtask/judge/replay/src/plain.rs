//! A replay as plain text, for a pipe.

use std::io;

use lab_kit::replay::Cursor;
use support::terminal::try_print;
use support::{say, terminal};

use crate::differences::{self, Cells};
use crate::{Show, Tone, Track};

/// With one side, stdout ends with the answer. Whatever else there is to say goes to stderr.
pub fn print(show: &Show) -> io::Result<()> {
    let is_split = show.tracks.len() > 1;
    for (number, track) in show.tracks.iter().enumerate() {
        if is_split {
            try_print(format!("{}== {}", if number > 0 { "\n" } else { "" }, track.name))?;
        }
        print_track(track)?;
    }
    for notice in &show.notices {
        if is_split && notice.tone != Tone::Hint {
            try_print(format!("\n== {notice}"))?;
        } else {
            terminal::eprint(format!("{}: {notice}", say::label_note()));
        }
    }
    match show.departure() {
        Some(step) => print_both_sides(show, step),
        None => Ok(()),
    }
}

fn print_both_sides(show: &Show, step: usize) -> io::Result<()> {
    let [program, other] = &show.tracks[..] else { return Ok(()) };
    let own = program.cursor_at(step);
    let theirs = other.cursor_at(show.partner(step).unwrap_or(0));
    let differing = differences::between(&own, &theirs).unwrap_or_default();
    for (track, cursor, marked) in [(program, own, differing), (other, theirs, Cells::new())] {
        let mut lines = vec![format!("\n{}, {}", track.name, heading(track, &cursor))];
        let (rows, cols) = cursor.step().size;
        for row in 0..rows {
            let cells = (0..cols).map(|col| differences::look(&cursor, row, col, &marked).text);
            lines.push(cells.collect::<String>().trim_end().into());
        }
        lines.extend(cursor.step().note.lines().map(String::from));
        try_print(lines.join("\n"))?;
    }
    Ok(())
}

fn print_track(track: &Track) -> io::Result<()> {
    let mut first = 0;
    if let Some(table) = &track.table {
        first = table.rows.len();
        try_print(table.lines(0..first).join("\n") + "\n")?;
        let flat_arrays = &track.replay.steps[first - 1].note;
        if !flat_arrays.is_empty() {
            try_print(format!("{flat_arrays}\n"))?;
        }
    } else {
        try_print(format!("{}\n", track.replay.legend))?;
    }
    let mut cursor = track.cursor_at(0);
    for index in first..=track.last_step() {
        cursor.seek(index);
        try_print(format!("{}\n{}", heading(track, &cursor), cursor.body("")))?;
    }
    try_print(say::answer_is(&track.replay.answer))
}

fn heading(track: &Track, cursor: &Cursor) -> String {
    let step = cursor.step();
    let mut heading = say::step_heading(cursor.index(), &step.caption).to_string();
    if let Some(counter) = &track.replay.counter {
        heading += &format!(" ({counter}: {})", step.count);
    }
    heading.trim_end().into()
}
