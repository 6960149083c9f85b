//! What can be said of an input by its shape alone, as clues to what a program gets wrong.

use anyhow::Result;
use explain::Knowledge;
use itertools::Itertools;
use messages::{say, Message};

use crate::grammar::{integer, Block, Row};
use crate::rules::Part;
use crate::values::Values;
use crate::Shape;

/// A board with more different cells than this has no symbols worth naming.
const MAX_SYMBOLS: usize = 6;

impl Knowledge for Shape {
    /// An input of another shape has none.
    fn facts(&self, input: &str) -> Result<Vec<Message>> {
        if input.len() > crate::MAX_SAMPLE_BYTES {
            return Ok(Vec::new());
        }
        let records = self.grammar.read(input).unwrap_or_default();
        let mut facts = Vec::new();
        if records.len() > 1 {
            facts.push(say::fact_several_cases());
        }
        for record in &records {
            for (index, rows) in record.blocks.iter().enumerate() {
                facts.extend(of_block(&self.grammar.blocks[index], &self.parts[index], rows));
            }
        }
        Ok(facts)
    }
}

fn of_block(block: &Block, part: &Part, rows: &[Row]) -> Vec<Message> {
    let numbers = rows.iter().flatten().filter_map(|word| integer(word)).collect_vec();
    let mut facts = match part {
        Part::Grid { cells, .. } if !rows.is_empty() => of_board(rows, cells),
        Part::Line(_) => Vec::new(),
        _ if block.is_list() => of_list(&rows.iter().flatten().collect_vec()),
        _ => of_list(&rows.iter().collect_vec()),
    };
    let has_symbols = matches!(part, Part::Grid { cells: Values::Choice(_), .. });
    if !has_symbols && numbers.contains(&0) {
        facts.push(say::fact_zero());
    }
    if !has_symbols && numbers.iter().any(|&number| number < 0) {
        facts.push(say::fact_negative());
    }
    if block.is_list() && !numbers.is_empty() && numbers.iter().all(|&number| number < 0) {
        facts.push(say::fact_all_negative());
    }
    facts
}

fn of_list<T: Eq + std::hash::Hash>(items: &[&T]) -> Vec<Message> {
    match items.len() {
        0 => vec![say::fact_empty_list()],
        1 => vec![say::fact_one_item()],
        _ if items.iter().all_equal() => vec![say::fact_repeats(), say::fact_all_equal()],
        _ if !items.iter().all_unique() => vec![say::fact_repeats()],
        _ => Vec::new(),
    }
}

fn of_board(rows: &[Row], cells: &Values) -> Vec<Message> {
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
    let Values::Choice(symbols) = cells else { return facts };
    for (symbol, _) in symbols.iter().filter(|_| symbols.len() <= MAX_SYMBOLS) {
        let places = rows.iter().flatten().positions(|cell| cell == symbol).collect_vec();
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
