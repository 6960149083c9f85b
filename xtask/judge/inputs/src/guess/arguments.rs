//! The layout of a function's arguments, which their brackets give away.

use itertools::Itertools;
use runner::value::Value;

use super::{Sample, Shape};
use crate::format::{
    Block, Board, Expr, FieldId, FieldKind, Format, Frame, Layout, RowRule, RowStyle, Rows,
};

/// A string with more parts than this is a sentence.
const MAX_PARTS: usize = 6;

/// A block for each argument, and the fields whose values are strings.
pub fn layout(samples: &[&Sample], shapes: &[Shape]) -> Option<(Format, Vec<FieldId>)> {
    let calls: Vec<Vec<Value>> =
        samples.iter().map(|sample| Value::all_in(&sample.input)).try_collect().ok()?;
    let count = calls.iter().map(Vec::len).all_equal_value().ok().filter(|&count| count > 0)?;

    let mut format = Format { frame: Frame::Arguments, ..Format::default() };
    let mut texts = Vec::new();
    for place in 0..count {
        let values = calls.iter().map(|call| &call[place]).collect_vec();
        let block =
            block_for(&values, shapes.get(place).copied().unwrap_or(Shape::Any), &mut format);
        let has_parts = matches!(
            block.layout,
            Layout::Rows(Rows { style: RowStyle::Strings, .. }) | Layout::Commands { .. }
        );
        let leaves = values.into_iter().flat_map(leaves);
        match leaves.map(|leaf| matches!(leaf, Value::Text(_))).all_equal_value() {
            // The digits in a string of several parts are numbers.
            Ok(true) if !has_parts => texts.extend(block.layout.fields()),
            Ok(_) => {}
            // The values are of both sorts, or there are none to go by.
            Err(_) => return None,
        }
        format.blocks.push(block);
    }
    Some((format, texts))
}

/// `values` are what stands at one place in every sample.
fn block_for(values: &[&Value], shape: Shape, format: &mut Format) -> Block {
    let mut new_field = || format.add_field("", FieldKind::Integer);
    let Some(lists) = lists_in(values.iter().copied()) else {
        return Block { unwritten: Vec::new(), layout: Layout::Line(vec![new_field()]) };
    };
    let are_flat = lists_in(lists.iter().copied().flatten()).is_none();
    match lists.iter().map(|list| list.len()).all_equal_value() {
        Ok(width @ 2..) if shape == Shape::Places && are_flat => {
            let columns = (0..width).map(|_| new_field()).collect();
            let count = Expr::Number(1);
            let rows = Rows { count, columns, style: RowStyle::Places, rules: Vec::new() };
            return Block { unwritten: Vec::new(), layout: Layout::Rows(rows) };
        }
        _ => {}
    }
    let length = new_field();
    let count = Expr::Field(length);
    let parts = parts_of_strings(&lists);
    let (width, style) = match lists_in(lists.iter().copied().flatten()) {
        Some(rows) if !rows.is_empty() => match record_width(&lists, &rows) {
            Some(width) if shape != Shape::Rows => (width, RowStyle::Lines),
            _ if lists.iter().all(|list| is_rectangle(list)) => {
                return board([length, new_field()], new_field(), false)
            }
            _ => {
                let layout = Layout::Ragged {
                    count,
                    length: new_field(),
                    item: new_field(),
                    are_distinct: false,
                };
                return Block { unwritten: vec![length], layout };
            }
        },
        _ if shape != Shape::Words && lists.iter().all(|list| is_board(list)) => {
            return board([length, new_field()], new_field(), true)
        }
        _ => match parts.iter().map(Vec::len).all_equal_value() {
            Ok(width @ 2..=MAX_PARTS) => (width, RowStyle::Strings),
            Err(_) if are_commands(&parts) => {
                return Block {
                    unwritten: vec![length],
                    layout: Layout::Commands { count, forms: Vec::new() },
                }
            }
            _ => (1, RowStyle::Spaced),
        },
    };
    let columns = (0..width).map(|_| new_field()).collect();
    let rows = Rows { count, columns, style, rules: Vec::new() };
    Block { unwritten: vec![length], layout: Layout::Rows(rows) }
}

fn board(sizes: [FieldId; 2], cell: FieldId, is_packed: bool) -> Block {
    let [height, width] = sizes.map(Expr::Field);
    let board = Board { height, width, cell, is_packed, rules: Vec::new() };
    Block { unwritten: sizes.into(), layout: Layout::Board(board) }
}

/// `None` unless the `rows` of all the `lists` are short records of one width.
fn record_width(lists: &[&[Value]], rows: &[&[Value]]) -> Option<usize> {
    let width = rows.iter().map(|row| row.len()).all_equal_value().ok()?;
    let is_always_square = lists.iter().all(|list| list.len() == width);
    (width <= 3 || width <= 6 && !is_always_square).then_some(width)
}

fn is_rectangle(rows: &[Value]) -> bool {
    rows.iter().map(|row| row.items().map(<[Value]>::len)).all_equal()
}

/// Empty unless the `lists` are of strings whose parts single spaces divide.
fn parts_of_strings<'a>(lists: &[&'a [Value]]) -> Vec<Vec<&'a str>> {
    let strings = lists.iter().copied().flatten().map(|item| match item {
        Value::Text(text) if !text.split(' ').any(str::is_empty) => Some(text.split(' ').collect()),
        _ => None,
    });
    strings.collect::<Option<_>>().unwrap_or_default()
}

/// Whether a few first words come again and again, and each says how many parts follow it.
fn are_commands(strings: &[Vec<&str>]) -> bool {
    let forms = strings.iter().map(|parts| (parts[0], parts.len())).unique().collect_vec();
    forms.iter().map(|(word, _)| word).all_unique()
        && forms.len() < strings.len()
        && forms.len() <= MAX_PARTS
}

/// Whether they are strings of one length, as the rows of a board are.
fn is_board(rows: &[Value]) -> bool {
    rows.iter().map(width_as_a_row).all_equal_value().is_ok_and(|width| width > 1)
}

fn width_as_a_row(row: &Value) -> usize {
    match row {
        Value::Text(text) if !text.contains([' ', ':']) => text.chars().count(),
        _ => 0,
    }
}

/// `None` unless every one of the `values` is a list.
fn lists_in<'a>(values: impl Iterator<Item = &'a Value>) -> Option<Vec<&'a [Value]>> {
    values.map(Value::items).collect()
}

fn leaves(value: &Value) -> Vec<&Value> {
    match value.items() {
        Some(items) => items.iter().flat_map(leaves).collect(),
        None => vec![value],
    }
}

/// A list's size that always equals an earlier value needs no field of its own.
pub fn merge_equal_sizes(format: &mut Format) {
    let mut ids = (0..format.fields.len()).collect_vec();
    let sizes = format.blocks.iter().flat_map(|block| block.unwritten.clone()).collect_vec();
    for size in sizes {
        let own = Expr::Field(size);
        let low = format.comparisons.iter().position(|comparison| {
            comparison.right == own && matches!(comparison.left, Expr::Field(twin) if twin < size)
        });
        // Only a twin gives a size an earlier field as its lower bound, and its upper bound follows.
        let Some(low) = low else { continue };
        ids[size] = ids[format.comparisons[low].left.fields()[0]];
        format.comparisons.drain(low..low + 2);
    }

    for comparison in &mut format.comparisons {
        comparison.left = comparison.left.renumbered(&ids);
        comparison.right = comparison.right.renumbered(&ids);
    }
    for block in &mut format.blocks {
        block.unwritten.retain(|&size| ids[size] == size);
        match &mut block.layout {
            Layout::Rows(rows) => {
                rows.count = rows.count.renumbered(&ids);
                for rule in &mut rows.rules {
                    if let RowRule::Connecting(vertices) = rule {
                        *vertices = vertices.renumbered(&ids);
                    }
                }
            }
            Layout::Board(board) => {
                board.height = board.height.renumbered(&ids);
                board.width = board.width.renumbered(&ids);
            }
            Layout::Line(_) | Layout::Ragged { .. } | Layout::Commands { .. } => {}
        }
    }
}
