//! Finding where a program's boards leave the reference's, when the two can be compared at all.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use lab_kit::replay::{Cursor, Replay};
use lab_kit::{counted, Mark};

const EMPTY: &str = ".";

pub struct Alignment {
    /// For each step of the program, the reference's step to show beside it.
    pub partners: Vec<Option<usize>>,
    pub departure: Option<usize>,
    pub summary: String,
}

type Board = Vec<String>;

/// `None` unless both draw the input's own board in its own symbols. Marks the cells that differ.
pub fn find(program: &mut Replay, reference: &Replay, input: &str) -> Option<Alignment> {
    let size = (reference.rows, reference.cols);
    let start = boards(reference, size).next()?.1;
    let lines: HashSet<String> = input.lines().map(|line| line.replace(' ', "")).collect();
    if !start.chunks(size.1).all(|row| lines.contains(&row.concat())) {
        return None;
    }
    let right = boards(reference, size).map(|(_, board)| board).collect_vec();
    let own = in_notation(boards(program, size).collect(), &right)?;

    let reached: HashMap<&Board, Vec<usize>> = right.iter().zip(0..).into_group_map();
    let (mut partners, mut latest) = (vec![None; program.steps.len()], 0);
    for (step, board) in &own {
        if let Some(steps) = reached.get(board) {
            latest = steps.iter().copied().find(|&step| step >= latest).unwrap_or(steps[0]);
            partners[*step] = Some(latest);
            continue;
        }
        // A program may print the holes, or only what has fallen into them.
        let differing = |other: usize| {
            (0..board.len()).filter(|&cell| board[cell] != right[other][cell]).collect_vec()
        };
        let holes = |board: &Board| board.iter().filter(|cell| *cell == EMPTY).count();
        let next =
            (latest..right.len()).dedup_by(|&a, &b| right[a] == right[b]).take(3).collect_vec();
        let next = &next[usize::from(next.len() > 1 && *step > own[0].0)..];
        let nearest = next.iter().rev().copied().min_by_key(|&other| {
            (holes(&right[other]).abs_diff(holes(board)), differing(other).len())
        })?;
        let cells = differing(nearest)
            .iter()
            .map(|cell| cell / size.1 * program.cols + cell % size.1)
            .collect_vec();
        partners[*step] = Some(nearest);
        program.mark(*step, &cells, Mark::Hit);
        program.legend += "   !A! differs from the reference";
        let but = if program.answer == reference.answer {
            "; the answer is right all the same"
        } else {
            ""
        };
        let summary = format!(
            "the reference never reaches the board of step {step}: it differs from its step {nearest} in {}{but}",
            counted(cells.len(), "cell")
        );
        return Some(Alignment { partners, departure: Some(*step), summary });
    }
    let goes_on = own.last().map(|(_, board)| board) != right.last();
    let rest = if goes_on { ", and then goes on to others" } else { "" };
    Some(Alignment {
        partners,
        departure: None,
        summary: format!("the reference reaches every board that the program printed{rest}"),
    })
}

/// The steps that have a board of `size`.
fn boards(replay: &Replay, size: (usize, usize)) -> impl Iterator<Item = (usize, Board)> + '_ {
    let mut cursor = Cursor::new(replay);
    (0..replay.steps.len()).filter(move |&step| replay.steps[step].size == size).map(move |step| {
        cursor.seek(step);
        (
            step,
            cursor.rows().flatten().map(|&sprite| cursor.look_of(sprite).symbol.clone()).collect(),
        )
    })
}

/// Where the input has no empty cell, a program is free to choose its symbol for one.
fn in_notation(mut own: Vec<(usize, Board)>, right: &[Board]) -> Option<Vec<(usize, Board)>> {
    let known: HashSet<&str> = right[0].iter().map(String::as_str).collect();
    let known = if known.contains(EMPTY) {
        right.iter().flatten().map(String::as_str).collect()
    } else {
        known
    };
    let symbols = own.iter().flat_map(|(_, board)| board);
    let has_known = symbols.clone().any(|symbol| known.contains(symbol.as_str()));
    let foreign = symbols
        .filter(|symbol| !known.contains(symbol.as_str()))
        .unique()
        .at_most_one()
        .ok()?
        .cloned();
    if !has_known || foreign.is_some() && known.contains(EMPTY) {
        return None;
    }
    for cell in
        own.iter_mut().flat_map(|(_, board)| board).filter(|cell| Some(&**cell) == foreign.as_ref())
    {
        *cell = EMPTY.into();
    }
    Some(own)
}
