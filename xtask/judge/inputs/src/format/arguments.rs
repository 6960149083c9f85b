//! Between the tables of an input and the arguments of a function.

use std::borrow::Borrow;

use itertools::Itertools;
use runner::value::Value;

use super::{Board, FieldId, Format, Layout, Row, RowStyle, Rows, Table, Token};

pub fn write(format: &Format, case: &[impl Borrow<Table>]) -> String {
    format!("{}\n", values_of(format, case).iter().join(", "))
}

pub fn values_of(format: &Format, case: &[impl Borrow<Table>]) -> Vec<Value> {
    let mut values = Vec::new();
    for (block, table) in format.blocks.iter().zip(case) {
        let table = table.borrow();
        match &block.layout {
            Layout::Line(fields) => values.extend(cells(format, fields, &table[0])),
            layout => values.push(value_of(format, layout, table)),
        }
    }
    values
}

fn value_of(format: &Format, layout: &Layout, table: &Table) -> Value {
    let fields = layout.fields();
    let rows = table.iter();
    match layout {
        Layout::Rows(Rows { style: RowStyle::Packed, .. }) => Value::Text(rows.flatten().join("")),
        Layout::Rows(Rows { style: RowStyle::Spaced | RowStyle::Places, .. }) => {
            Value::List(rows.flat_map(|row| cells(format, &fields, row)).collect())
        }
        Layout::Rows(Rows { style: RowStyle::Strings, .. }) | Layout::Commands { .. } => {
            Value::List(rows.map(|row| Value::Text(row.iter().join(" "))).collect())
        }
        Layout::Board(Board { is_packed: true, .. }) => {
            Value::List(rows.map(|row| Value::Text(row.iter().join(""))).collect())
        }
        Layout::Ragged { item, .. } => {
            Value::List(rows.map(|row| Value::List(cells(format, &[*item], &row[1..]))).collect())
        }
        _ => Value::List(rows.map(|row| Value::List(cells(format, &fields, row))).collect()),
    }
}

/// One field may stand for all of a row.
fn cells(format: &Format, fields: &[FieldId], row: &[Token]) -> Vec<Value> {
    let cells = fields.iter().cycle().zip(row);
    cells.map(|(&field, token)| cell(token.to_string(), format.is_text(field))).collect()
}

fn cell(word: String, is_text: bool) -> Value {
    match word.as_str() {
        _ if is_text => Value::Text(word),
        "true" | "false" => Value::Bool(word == "true"),
        _ => Value::Number(word),
    }
}

/// Takes the block's arguments off `values`. `None` if they have another shape.
pub fn table_of<'a>(
    layout: &Layout,
    values: &mut impl Iterator<Item = &'a Value>,
) -> Option<Table> {
    if let Layout::Line(fields) = layout {
        let row: Option<Row> = fields.iter().map(|_| token(values.next()?)).collect();
        return Some(vec![row?]);
    }
    let value = values.next()?;
    if let Layout::Rows(Rows { style: RowStyle::Packed, .. }) = layout {
        return Some(text(value)?.chars().map(|own| vec![Token::of_char(own)]).collect());
    }
    if let Layout::Rows(Rows { style: RowStyle::Places, .. }) = layout {
        return Some(vec![row_of(layout, value)?]);
    }
    value.items()?.iter().map(|item| row_of(layout, item)).collect()
}

fn row_of(layout: &Layout, item: &Value) -> Option<Row> {
    match layout {
        Layout::Rows(Rows { style: RowStyle::Spaced, .. }) => Some(vec![token(item)?]),
        Layout::Rows(Rows { style: RowStyle::Strings, .. }) | Layout::Commands { .. } => {
            Some(text(item)?.split(' ').map(Token::of).collect())
        }
        Layout::Board(Board { is_packed: true, .. }) => {
            Some(text(item)?.chars().map(Token::of_char).collect())
        }
        Layout::Ragged { .. } => {
            let length = Some(Token::Number(item.items()?.len() as i64));
            [length].into_iter().chain(item.items()?.iter().map(token)).collect()
        }
        _ => item.items()?.iter().map(token).collect(),
    }
}

fn token(value: &Value) -> Option<Token> {
    match value {
        Value::Text(word) | Value::Number(word) => Some(Token::of(word)),
        Value::Bool(value) => Some(Token::of(&value.to_string())),
        Value::Null | Value::List(_) => None,
    }
}

fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}
