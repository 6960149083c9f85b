//! The arguments of a function, read as if they were lines. A list gets a line with its size.

use itertools::Itertools;
use runner::value::Value;

use crate::grammar::{Block, Frame, Grammar, Record, Row, Size};
use crate::Sample;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Argument {
    pub kind: Kind,
    /// Its values are strings.
    pub is_text: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Single,
    List,
    /// Lists that have so many values in every sample.
    Records(usize),
    Grid,
    /// Strings of one length, as the rows of a board.
    Board,
}

pub fn grammar(samples: &[&Sample]) -> Option<Grammar> {
    let calls: Vec<Vec<Value>> =
        samples.iter().map(|sample| Value::all_in(&sample.input).ok()).collect::<Option<_>>()?;
    let count = calls.iter().map(Vec::len).all_equal_value().ok().filter(|&count| count > 0)?;
    let mut kinds = Vec::new();
    let mut blocks = Vec::new();
    for place in 0..count {
        let argument = kind_of(&calls.iter().map(|call| &call[place]).collect_vec())?;
        let first =
            Grammar { frame: Frame::Single, blocks: blocks.clone() }.first_value_of(blocks.len());
        blocks.extend(argument.blocks(first));
        kinds.push(argument);
    }
    Some(Grammar { frame: Frame::Call(kinds), blocks })
}

pub fn read(kinds: &[Argument], input: &str) -> Option<Record> {
    let values = Value::all_in(input).ok().filter(|values| values.len() == kinds.len())?;
    let mut record = Record::default();
    for (argument, value) in kinds.iter().zip(&values) {
        let blocks = argument.blocks(record.values.len());
        let rows = argument.rows(value)?;
        let height = rows.len().to_string();
        let width = rows
            .iter()
            .map(Vec::len)
            .all_equal_value()
            .or_else(|error| error.0.map_or(Ok(0), |_| Err(())))
            .ok()?;
        match argument.kind {
            Kind::Single => {}
            Kind::List => record.push(&blocks[0], vec![vec![width.to_string()]]),
            Kind::Records(fixed) if width == fixed || rows.is_empty() => {
                record.push(&blocks[0], vec![vec![height]])
            }
            Kind::Records(_) => return None,
            Kind::Grid | Kind::Board => {
                record.push(&blocks[0], vec![vec![height, width.to_string()]])
            }
        }
        record.push(blocks.last()?, rows);
    }
    Some(record)
}

impl Argument {
    /// `first` is the number that its first single value gets.
    pub fn blocks(self, first: usize) -> Vec<Block> {
        let size = |index| Size::Value { index, offset: 0 };
        let table =
            |height, width| Block::Table { height, width, is_packed: self.kind == Kind::Board };
        match self.kind {
            Kind::Single => vec![Block::Line { width: 1 }],
            Kind::List => vec![Block::Line { width: 1 }, table(Size::Fixed(1), size(first))],
            Kind::Records(width) => {
                vec![Block::Line { width: 1 }, table(size(first), Size::Fixed(width))]
            }
            Kind::Grid | Kind::Board => {
                vec![Block::Line { width: 2 }, table(size(first), size(first + 1))]
            }
        }
    }

    fn rows(self, value: &Value) -> Option<Vec<Row>> {
        let row = |value: &Value| -> Option<Row> {
            items(value)?.iter().map(|item| self.word(item)).collect()
        };
        match self.kind {
            Kind::Single => Some(vec![vec![self.word(value)?]]),
            Kind::List => Some(vec![row(value)?]),
            Kind::Records(_) | Kind::Grid => items(value)?.iter().map(row).collect(),
            Kind::Board => Some(
                row(value)?.iter().map(|line| line.chars().map(String::from).collect()).collect(),
            ),
        }
    }

    fn word(self, value: &Value) -> Option<String> {
        match value {
            Value::Text(text) if self.is_text => Some(text.clone()),
            Value::Number(_) | Value::Bool(_) if !self.is_text => Some(value.to_string()),
            _ => None,
        }
    }
}

/// From what stands at one place in every sample.
fn kind_of(values: &[&Value]) -> Option<Argument> {
    let is_text = values.iter().any(|value| holds_text(value));
    let Some(lists) = values.iter().map(|value| items(value)).collect::<Option<Vec<_>>>() else {
        return Some(Argument { kind: Kind::Single, is_text });
    };
    let all = lists.iter().copied().flatten().collect_vec();
    let kind = match all.iter().map(|item| items(item)).collect::<Option<Vec<_>>>() {
        Some(rows) if !rows.is_empty() => {
            match rows.iter().map(|row| row.len()).all_equal_value() {
                Ok(width)
                    if width <= 3 || width <= 6 && lists.iter().any(|list| list.len() != width) =>
                {
                    Kind::Records(width)
                }
                _ => Kind::Grid,
            }
        }
        _ if lists.iter().all(|list| is_board(list)) => Kind::Board,
        _ => Kind::List,
    };
    Some(Argument { kind, is_text })
}

fn is_board(rows: &[Value]) -> bool {
    rows.iter().map(width_as_a_row).all_equal_value().is_ok_and(|width| width > 1)
}

fn width_as_a_row(row: &Value) -> usize {
    match row {
        Value::Text(text) if !text.contains([' ', ':']) => text.chars().count(),
        _ => 0,
    }
}

fn items(value: &Value) -> Option<&[Value]> {
    match value {
        Value::List(items) => Some(items),
        _ => None,
    }
}

fn holds_text(value: &Value) -> bool {
    matches!(value, Value::Text(_))
        || items(value).is_some_and(|items| items.iter().any(holds_text))
}
