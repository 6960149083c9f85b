//! Which layouts could read the next lines of the samples, and what each costs.

use std::iter::zip;

use itertools::{iproduct, Itertools};

use crate::format::{Board, Expr, FieldId, Format, Layout, Reading, RowStyle, Rows, Token};

const MAX_LINE_WIDTH: usize = 10;
const MAX_RECORD_WIDTH: usize = 8;

/// What is known where the next block begins.
struct Progress<'a> {
    singles: Vec<FieldId>,
    /// The next block's fields are numbered from here.
    first_field: FieldId,
    firsts: &'a [Reading],
}

/// A single value that is as large as a line is wide.
struct Width {
    size: Expr,
    is_packed: bool,
    cost: i32,
}

/// Each with its cost, the cheapest first. `firsts` is what `format` has read of each of `bodies`.
pub fn next_layouts(format: &Format, bodies: &[&[&str]], firsts: &[Reading]) -> Vec<(Layout, i32)> {
    let position = Progress { singles: format.singles(), first_field: format.fields.len(), firsts };
    let rests = zip(bodies, firsts).map(|(body, first)| &body[first.lines..]).collect_vec();
    let sizes = position.sizes();
    let mut heights = sizes.clone();
    heights.retain(|(height, _)| {
        zip(firsts, &rests).all(|(first, rest)| first.size(height) <= Some(rest.len()))
    });

    let mut options = Vec::new();
    for (first, rest) in zip(firsts, &rests).filter(|(_, rest)| !rest.is_empty()).take(3) {
        let line = rest[0].split_whitespace().collect_vec();
        let widths = widths_of(&line, first, &sizes);
        options.extend(position.one_row(&line, &widths));
        for (height, height_cost) in heights.iter().chain(&fixed_height(rest)) {
            for (layout, cost) in position.several_rows(&line, height, &widths) {
                options.push((layout, cost + height_cost));
            }
        }
    }
    options.sort_by_key(|(_, cost)| *cost);

    let mut distinct: Vec<(Layout, i32)> = Vec::new();
    for (layout, cost) in options {
        if distinct.iter().all(|(known, _)| *known != layout) {
            distinct.push((layout, cost));
        }
    }
    distinct
}

fn widths_of(line: &[&str], first: &Reading, sizes: &[(Expr, i32)]) -> Vec<Width> {
    let mut widths = Vec::new();
    for ((size, cost), is_packed) in iproduct!(sizes, [false, true]) {
        let cells = if is_packed { line[0].chars().count() } else { line.len() };
        if first.size(size) == Some(cells) {
            widths.push(Width { size: size.clone(), is_packed, cost: *cost });
        }
    }
    widths
}

fn fixed_height(rest: &[&str]) -> Option<(Expr, i32)> {
    let words = rest.iter().map(|line| line.split_whitespace().count());
    let (alike, _) = words.dedup_with_count().next()?;
    (alike >= 3).then_some((fixed(alike), 22))
}

fn fixed(size: usize) -> Expr {
    Expr::Number(size as i64)
}

impl Progress<'_> {
    /// The single values so far that could be a size, each with its cost.
    fn sizes(&self) -> Vec<(Expr, i32)> {
        let mut sizes = Vec::new();
        for (&field, (offset, cost)) in iproduct!(&self.singles, [(0, 0), (-1, 6), (1, 12)]) {
            let size = Expr::offset(field, offset);
            let all: Option<Vec<usize>> =
                self.firsts.iter().map(|first| first.size(&size)).collect();
            match all.and_then(|all| all.into_iter().max()) {
                None | Some(0) => {}
                // One of anything fits too well.
                Some(1) => sizes.push((size, cost + 9)),
                Some(_) => sizes.push((size, cost)),
            }
        }
        sizes
    }

    fn one_row(&self, line: &[&str], widths: &[Width]) -> Vec<(Layout, i32)> {
        let mut options = Vec::new();
        if line.len() <= MAX_LINE_WIDTH {
            options.push((Layout::Line(self.fields(line.len())), 10 + 4 * line.len() as i32));
        }
        for width in widths {
            let style = if width.is_packed { RowStyle::Packed } else { RowStyle::Spaced };
            options.push((self.rows(width.size.clone(), 1, style), 11 + width.cost));
        }
        options.push((self.ragged(fixed(1)), 22));
        options.push((self.rows(fixed(line.len()), 1, RowStyle::Spaced), 36));
        options
    }

    fn several_rows(&self, line: &[&str], height: &Expr, widths: &[Width]) -> Vec<(Layout, i32)> {
        let words = line.len();
        let twin_cost = i32::from(words > 1 && self.has_a_later_twin(height));
        let is_fixed_board = matches!(height, Expr::Number(_)) && words >= 3;
        let table = if is_fixed_board || words > MAX_RECORD_WIDTH {
            self.board(height, fixed(words), false)
        } else {
            self.rows(height.clone(), words, RowStyle::Lines)
        };
        let mut options = vec![(table, 15 + twin_cost)];
        if words == 1 && looks_like_a_row(line[0]) {
            options.push((self.board(height, fixed(line[0].chars().count()), true), 14));
        }
        for Width { size, is_packed, cost } in widths {
            // Three rows of three numbers are more often records than a board.
            let never_varies = self.firsts.iter().all(|first| first.size(size) == Some(words));
            let may_be_chance = !is_packed && never_varies && words <= 3;
            let board_cost = if may_be_chance { 20 } else { 11 };
            // The height usually comes before the width.
            let order_cost = i32::from(height.fields() > size.fields());
            options.push((
                self.board(height, size.clone(), *is_packed),
                board_cost + cost + order_cost,
            ));
        }
        options.push((self.ragged(height.clone()), 19 + twin_cost));
        options
            .push((Layout::Commands { count: height.clone(), forms: Vec::new() }, 40 + twin_cost));
        options
    }

    /// Of as many vertices as edges, it is the later number that counts the rows.
    fn has_a_later_twin(&self, size: &Expr) -> bool {
        let [field] = size.fields()[..] else { return false };
        let mut later = self.singles.iter().filter(|&&other| other > field);
        later.any(|&other| self.firsts.iter().all(|first| first.value(other) == first.value(field)))
    }

    fn fields(&self, count: usize) -> Vec<FieldId> {
        (self.first_field..self.first_field + count).collect()
    }

    fn rows(&self, count: Expr, columns: usize, style: RowStyle) -> Layout {
        Layout::Rows(Rows { count, columns: self.fields(columns), style, rules: Vec::new() })
    }

    fn board(&self, height: &Expr, width: Expr, is_packed: bool) -> Layout {
        let height = height.clone();
        Layout::Board(Board { height, width, cell: self.first_field, is_packed, rules: Vec::new() })
    }

    fn ragged(&self, count: Expr) -> Layout {
        Layout::Ragged {
            count,
            length: self.first_field,
            item: self.first_field + 1,
            are_distinct: false,
        }
    }
}

fn looks_like_a_row(word: &str) -> bool {
    let is_decimal = word.parse::<f64>().is_ok() && word.contains('.');
    let is_number = Token::of(word).number().is_some() || is_decimal;
    word.chars().count() >= 4 && (!is_number || word.chars().all(|digit| "01".contains(digit)))
}
