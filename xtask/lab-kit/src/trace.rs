//! A replay made of what a program printed while it ran.

use std::collections::HashMap;

use itertools::{iproduct, Itertools};
use unicode_width::UnicodeWidthStr;

use crate::printout::{self, Board, Entry};
use crate::replay::{Replay, Step};
use crate::sprite::Shape;
use crate::{Colour, Mark, Sprite};

const MAX_STEPS: usize = 20_000;

pub fn replay(printed: &str, answer: String) -> Replay {
    let mut entries = printout::entries(printed);
    if entries.len() > MAX_STEPS {
        let caption = format!("{} more steps are left out", entries.len() - MAX_STEPS);
        entries.splice(MAX_STEPS.., [Entry { caption, ..Entry::default() }]);
    }
    if entries.is_empty() {
        let caption = "the program wrote nothing to stderr".into();
        entries.push(Entry { caption, ..Entry::default() });
    }
    let size = |board: &Board| (board.len(), board.first().map_or(0, Vec::len));
    let sizes = entries.iter().map(|entry| size(&entry.board));
    let (rows, cols) = sizes.fold((1, 1), |(rows, cols), (r, c)| (rows.max(r), cols.max(c)));

    let mut sprites = vec![Sprite::BLANK];
    let mut numbers: HashMap<(&str, bool), u32> = HashMap::new();
    let (mut shown, mut steps) = (vec![0; rows * cols], Vec::<Step>::new());
    let mut latest: Option<&Board> = None;
    for Entry { caption, board, note } in &entries {
        let before = latest.filter(|before| size(before) == size(board));
        let (mut changes, mut focus) = (Vec::new(), steps.last().map_or(0, |step| step.focus));
        let (old, new) = (latest.filter(|_| !board.is_empty()).map_or((0, 0), size), size(board));
        for (row, col) in iproduct!(0..old.0.max(new.0), 0..old.1.max(new.1)) {
            let cell = row * cols + col;
            let number = board.get(row).and_then(|cells| cells.get(col)).map_or(0, |&text| {
                let has_changed = before.is_some_and(|before| before[row][col] != text);
                focus = if has_changed { cell } else { focus };
                *numbers.entry((text, has_changed)).or_insert_with(|| {
                    sprites.push(sprite(text).marked(has_changed.then_some(Mark::Moved)));
                    sprites.len() as u32 - 1
                })
            });
            if std::mem::replace(&mut shown[cell], number) != number {
                changes.push((cell, number));
            }
        }
        latest = Some(board).filter(|board| !board.is_empty()).or(latest);
        let caption = without_number(caption).into();
        let (size, note) = (size(board), note.clone());
        steps.push(Step { caption, note, count: 0, size, focus, changes });
    }
    Replay {
        rows,
        cols,
        first_label: 1,
        cell_width: sprites.iter().map(|sprite| sprite.glyph.as_str().width()).max().unwrap_or(1),
        counter: None,
        legend: "(A) changed since the step before".into(),
        answer,
        sprites,
        steps,
    }
}

/// A player numbers the steps itself.
fn without_number(caption: &str) -> &str {
    let numbered = caption.strip_prefix("step ").and_then(|rest| rest.split_once(": "));
    numbered.filter(|(number, _)| number.parse::<usize>().is_ok()).map_or(caption, |(_, rest)| rest)
}

fn sprite(text: &str) -> Sprite {
    let colour = match text {
        "." | "0" | "_" | "" | " " | "False" | "false" | "None" => {
            return Sprite { shape: Shape::Empty, ..Sprite::label(text, Colour::GREY) };
        }
        "#" | "*" => return Sprite { shape: Shape::Wall, ..Sprite::label(text, Colour::GREY) },
        "R" | "@" => Colour::RED,
        "G" | "o" => Colour::GREEN,
        "B" => Colour::BLUE,
        "P" => Colour::PURPLE,
        "Y" => Colour::YELLOW,
        _ => {
            let sum: usize = text.bytes().map_into::<usize>().sum();
            Colour::WHEEL[sum % Colour::WHEEL.len()]
        }
    };
    Sprite::label(text, colour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Cursor;

    #[test]
    fn wide_cells_line_up_and_changes_are_marked() {
        let replay = replay("start\n2 2\n0 1024\n\nleft\n4 0\n0 1024\n\nall done\n", "4".into());
        let mut cursor = Cursor::new(&replay);
        cursor.seek(1);
        assert_eq!(cursor.text(""), "step 1: left\n(   4)(   0)\n    0  1024\n");
        cursor.seek(2);
        assert_eq!(cursor.text(""), "step 2: all done\n");
    }
}
