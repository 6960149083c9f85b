//! A replay as plain text, for a pipe.

use std::io;

use lab_kit::replay::Cursor;
use support::terminal::try_print;
use support::{say, terminal};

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
            try_print(format!("\n== {}", notice.message))?;
        } else {
            terminal::eprint(format!("{}: {}", say::label_note(), notice.message));
        }
    }
    let Some(departure) = show.departure() else {
        return Ok(());
    };
    for (track, step) in
        show.tracks.iter().zip([departure].into_iter().chain(show.partner(departure)))
    {
        try_print(format!(
            "\n{}, {}",
            track.name,
            frame(track, &track.cursor_at(step)).trim_end_matches('\n')
        ))?;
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
        try_print(frame(track, &cursor))?;
    }
    try_print(say::answer_is(&track.replay.answer))
}

fn frame(track: &Track, cursor: &Cursor) -> String {
    let step = cursor.step();
    let mut heading = say::step_heading(cursor.index(), &step.caption).to_string();
    if let Some(counter) = &track.replay.counter {
        heading += &format!(" ({counter}: {})", step.count);
    }
    format!("{}\n{}", heading.trim_end(), cursor.body(""))
}
