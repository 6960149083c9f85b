//! Which blocks could read the next lines of the samples, and what each costs.

use std::iter::zip;

use itertools::{iproduct, Itertools};

use crate::grammar::{integer, Block, Record, Size};

const MAX_LINE_WIDTH: usize = 10;

/// The blocks that may come next, each with its cost, the cheapest first.
pub fn options(bodies: &[&[Vec<&str>]], firsts: &[Record]) -> Vec<(Block, i32)> {
    let rests = bodies.iter().zip(firsts).map(|(body, first)| &body[first.lines..]).collect_vec();
    let sizes = sizes(firsts);
    let mut heights = sizes.clone();
    heights.retain(|(height, _)| {
        zip(firsts, &rests).all(|(first, rest)| height.of(&first.values) <= Some(rest.len()))
    });

    let mut options = Vec::new();
    for (first, rest) in zip(firsts, &rests).filter(|(_, rest)| !rest.is_empty()).take(3) {
        let line = &rest[0];
        let widths = widths_of(line, first, &sizes);
        options.extend(one_row(line, &widths));
        for &(height, height_cost) in heights.iter().chain(&fixed_height(rest)) {
            for (block, cost) in several_rows(line, height, &widths, firsts) {
                options.push((block, cost + height_cost));
            }
        }
    }
    options.sort_by_key(|(_, cost)| *cost);
    options.into_iter().unique_by(|(block, _)| *block).collect()
}

/// A single value that is as large as a line is wide.
struct Width {
    size: Size,
    is_packed: bool,
    cost: i32,
}

fn widths_of(line: &[&str], first: &Record, sizes: &[(Size, i32)]) -> Vec<Width> {
    let mut widths = Vec::new();
    for (&(size, cost), is_packed) in iproduct!(sizes, [false, true]) {
        let cells = if is_packed { line[0].chars().count() } else { line.len() };
        if size.of(&first.values) == Some(cells) {
            widths.push(Width { size, is_packed, cost });
        }
    }
    widths
}

fn fixed_height(rest: &[Vec<&str>]) -> Option<(Size, i32)> {
    let alike = rest.iter().take_while(|line| line.len() == rest[0].len()).count();
    (alike >= 3).then_some((Size::Fixed(alike), 22))
}

fn one_row(line: &[&str], widths: &[Width]) -> Vec<(Block, i32)> {
    let height = Size::Fixed(1);
    let mut options = Vec::new();
    if line.len() <= MAX_LINE_WIDTH {
        options.push((Block::Line { width: line.len() }, 10 + 4 * line.len() as i32));
    }
    for &Width { size: width, is_packed, cost } in widths {
        options.push((Block::Table { height, width, is_packed }, 11 + cost));
    }
    options.push((Block::Ragged { height }, 22));
    options.push((Block::Table { height, width: Size::Fixed(line.len()), is_packed: false }, 36));
    options
}

fn several_rows(
    line: &[&str],
    height: Size,
    widths: &[Width],
    firsts: &[Record],
) -> Vec<(Block, i32)> {
    let words = line.len();
    let records = Block::Table { height, width: Size::Fixed(words), is_packed: false };
    let twin_cost = i32::from(words > 1 && has_a_later_twin(height, firsts));
    let mut options = vec![(records, 15 + twin_cost)];
    if words == 1 && looks_like_a_row(line[0]) {
        let width = Size::Fixed(line[0].chars().count());
        options.push((Block::Table { height, width, is_packed: true }, 14));
    }
    for &Width { size: width, is_packed, cost } in widths {
        // Three rows of three numbers are more often records than a board.
        let never_varies = firsts.iter().all(|first| width.of(&first.values) == Some(words));
        let may_be_chance = !is_packed && never_varies && words <= 3;
        let board_cost = if may_be_chance { 20 } else { 11 };
        let board = Block::Table { height, width, is_packed };
        options.push((board, board_cost + cost + order_cost(height, width)));
    }
    options.push((Block::Ragged { height }, 19 + twin_cost));
    options.push((Block::Commands { height }, 40 + twin_cost));
    options
}

/// The single values so far that could be a size, each with its cost.
fn sizes(firsts: &[Record]) -> Vec<(Size, i32)> {
    let mut sizes = Vec::new();
    for (index, (offset, cost)) in iproduct!(0..firsts[0].values.len(), [(0, 0), (-1, 6), (1, 12)])
    {
        let size = Size::Value { index, offset };
        let Some(all) =
            firsts.iter().map(|first| size.of(&first.values)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        // One of anything fits too well.
        let proves_little = all.iter().all(|&size| size <= 1);
        if all.iter().any(|&size| size > 0) {
            sizes.push((size, cost + if proves_little { 9 } else { 0 }));
        }
    }
    sizes
}

/// Of as many vertices as edges, it is the later number that counts the rows.
fn has_a_later_twin(size: Size, firsts: &[Record]) -> bool {
    let Size::Value { index, .. } = size else { return false };
    let is_twin =
        |later: usize| firsts.iter().all(|first| first.values[later] == first.values[index]);
    (index + 1..firsts[0].values.len()).any(is_twin)
}

/// The height usually comes before the width.
fn order_cost(height: Size, width: Size) -> i32 {
    match (height, width) {
        (Size::Value { index: first, .. }, Size::Value { index: second, .. }) => {
            i32::from(first > second)
        }
        _ => 0,
    }
}

fn looks_like_a_row(word: &str) -> bool {
    let is_number = integer(word).is_some() || word.parse::<f64>().is_ok() && word.contains('.');
    word.chars().count() >= 4 && (!is_number || word.chars().all(|digit| "01".contains(digit)))
}
