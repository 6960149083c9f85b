//! What can be said of an input by its format alone, as clues to what a program gets wrong.

use itertools::Itertools;
use support::{say, Message};

use super::MAX_SAMPLE_BYTES;
use crate::format::{FieldKind, Format, Layout, Row, Token};

/// A board with more different cells than this has no symbols worth naming.
const MAX_SYMBOLS: usize = 6;

/// Each completes "inputs where ...". An input with another layout has none.
pub fn of(format: &Format, input: &str) -> Vec<Message> {
    if input.len() > MAX_SAMPLE_BYTES {
        return Vec::new();
    }
    let readings = format.readings(input).unwrap_or_default();
    let mut facts = Vec::new();
    if readings.len() > 1 {
        facts.push(say::fact_several_cases());
    }
    for reading in &readings {
        for (block, rows) in format.blocks.iter().zip(&reading.tables) {
            facts.extend(of_block(format, &block.layout, rows));
        }
    }
    facts
}

fn of_block(format: &Format, layout: &Layout, rows: &[Row]) -> Vec<Message> {
    let mut symbols: &[Token] = &[];
    let mut facts = match layout {
        Layout::Board(board) if !rows.is_empty() => {
            if let FieldKind::Choice { words, .. } = &format.fields[board.cell].kind {
                symbols = words;
            }
            of_board(rows, symbols)
        }
        Layout::Line(_) => Vec::new(),
        _ => of_list(rows),
    };
    let numbers = rows.iter().flatten().filter_map(Token::number).collect_vec();
    if symbols.is_empty() && numbers.contains(&0) {
        facts.push(say::fact_zero());
    }
    if symbols.is_empty() && numbers.iter().any(|&number| number < 0) {
        facts.push(say::fact_negative());
    }
    if layout.is_list() && !numbers.is_empty() && numbers.iter().all(|&number| number < 0) {
        facts.push(say::fact_all_negative());
    }
    facts
}

fn of_list(items: &[Row]) -> Vec<Message> {
    match items.len() {
        0 => vec![say::fact_empty_list()],
        1 => vec![say::fact_one_item()],
        _ if items.iter().all_equal() => vec![say::fact_repeats(), say::fact_all_equal()],
        _ if !items.iter().all_unique() => vec![say::fact_repeats()],
        _ => Vec::new(),
    }
}

fn of_board(rows: &[Row], symbols: &[Token]) -> Vec<Message> {
    let height = rows.len();
    let width = rows[0].len();
    let mut facts = Vec::new();
    if height == 1 {
        facts.push(say::fact_one_row());
    }
    if width == 1 {
        facts.push(say::fact_one_column());
    }
    if height.min(width) == 1 {
        facts.push(say::fact_one_line());
    }
    if height != width {
        facts.push(say::fact_not_square());
        facts.push(if height > width { say::fact_tall() } else { say::fact_wide() });
    }
    if symbols.len() > MAX_SYMBOLS {
        return facts;
    }
    for symbol in symbols.iter().sorted() {
        let places = rows.iter().flatten().positions(|cell| cell == symbol).collect_vec();
        let symbol = &symbol.to_string();
        if places.is_empty() {
            facts.push(say::fact_absent(symbol));
        }
        let edges = [
            (places.iter().any(|place| place / width == 0), say::top_row()),
            (places.iter().any(|place| place / width == height - 1), say::bottom_row()),
            (places.iter().any(|place| place % width == 0), say::left_column()),
            (places.iter().any(|place| place % width == width - 1), say::right_column()),
        ];
        if edges.iter().any(|(is_there, _)| *is_there) {
            facts.push(say::fact_on_border(symbol));
        }
        facts.extend(
            edges.into_iter().filter(|edge| edge.0).map(|edge| say::fact_in(symbol, edge.1)),
        );
    }
    facts
}
