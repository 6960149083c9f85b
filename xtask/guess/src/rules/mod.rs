//! What holds of each block in every sample.

mod grid;
mod rows;

use inputs::format::{BoardRule, RowRule};
use itertools::Itertools;

pub use self::rows::Order;
use crate::grammar::{Block, Frame, Grammar, Record, Row, Size};
use crate::values::{Bound, Seen, Values};

/// Sizes start here, unless a sample is smaller. Few statements ask for more.
const SMALLEST_LIST: i64 = 3;
const SMALLEST_GRID: i64 = 3;
const LARGEST_LIST: i64 = 8;
const LARGEST_GRID: i64 = 6;

#[derive(Clone, Debug)]
pub enum Part {
    Line(Vec<Values>),
    /// A list is taken as rows of one value each.
    Rows {
        columns: Vec<Values>,
        orders: Vec<Order>,
        rules: Vec<RowRule>,
    },
    Grid {
        cells: Values,
        rules: Vec<BoardRule>,
    },
    Ragged {
        shortest: usize,
        longest: usize,
        items: Values,
        are_distinct: bool,
    },
    /// Each first word with what follows it.
    Commands(Vec<(String, Vec<Values>)>),
}

pub fn infer(grammar: &Grammar, records: &[Record]) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    for (index, block) in grammar.blocks.iter().enumerate() {
        let context = Context { grammar, records, index };
        parts.push(match block {
            Block::Line { .. } => Part::Line(Vec::new()),
            Block::Table { .. } if block.is_grid() => grid::infer(&context)?,
            Block::Table { .. } => rows::infer(&context)?,
            Block::Ragged { .. } => context.ragged()?,
            Block::Commands { .. } => context.commands()?,
        });
    }
    // Last, since it matters what a value is the bound of.
    for (index, block) in grammar.blocks.iter().enumerate() {
        if let Block::Line { width } = *block {
            let context = Context { grammar, records, index };
            let singles =
                (0..width).map(|column| context.single(column, &parts)).collect::<Option<_>>()?;
            parts[index] = Part::Line(singles);
        }
    }
    Some(parts)
}

/// One block of every sample.
pub struct Context<'a> {
    grammar: &'a Grammar,
    records: &'a [Record],
    index: usize,
}

impl<'a> Context<'a> {
    fn block(&self) -> Block {
        self.grammar.blocks[self.index]
    }

    fn rows(&self) -> impl Iterator<Item = &'a Row> + '_ {
        self.records.iter().flat_map(|record| record.blocks[self.index].iter())
    }

    /// Whether digits here are text, as in a function's string.
    fn is_text(&self) -> bool {
        let Frame::Call(arguments) = &self.grammar.frame else { return false };
        let mut last_block = 0;
        arguments.iter().any(|argument| {
            last_block += argument.blocks(0).len();
            argument.is_text && last_block == self.index + 1
        })
    }

    /// What `pick` takes of each row, knowing of the first `earlier` single values.
    fn values(&self, earlier: usize, pick: impl Fn(&Row) -> &[String]) -> Option<Values> {
        let mut seen = Vec::new();
        for record in self.records {
            for row in record.blocks[self.index].iter() {
                seen.extend(
                    pick(row).iter().map(|word| Seen { word, earlier: &record.values[..earlier] }),
                );
            }
        }
        Values::of(&seen, self.is_text())
    }

    fn cell_values(&self, pick: impl Fn(&Row) -> &[String]) -> Option<Values> {
        self.values(self.grammar.first_value_of(self.index), pick)
    }

    fn ragged(&self) -> Option<Part> {
        let (shortest, longest) = self.rows().map(|row| row.len() - 1).minmax().into_option()?;
        Some(Part::Ragged {
            shortest,
            longest: longest.min(shortest + 5),
            items: self.cell_values(|row| &row[1..])?,
            are_distinct: self.rows().all(|row| row[1..].iter().all_unique()),
        })
    }

    fn commands(&self) -> Option<Part> {
        let mut forms = Vec::new();
        for first in self.rows().unique_by(|row| &row[0]) {
            let column = |place: usize| {
                self.cell_values(|row| {
                    row.get(place..=place).filter(|_| row[0] == first[0]).unwrap_or(&[])
                })
            };
            forms.push((first[0].clone(), (1..first.len()).map(column).collect::<Option<_>>()?));
        }
        Some(Part::Commands(forms))
    }

    fn single(&self, column: usize, parts: &[Part]) -> Option<Values> {
        let index = self.grammar.first_value_of(self.index) + column;
        let numbers: Option<Vec<i64>> =
            self.records.iter().map(|record| record.values[index]).collect();
        let is_size =
            self.grammar.is_size(index) || parts.iter().any(|part| part.is_bounded_by(index));
        let Some(numbers) = numbers.filter(|_| !self.is_text()) else {
            return self.values(index, |row| &row[column..=column]);
        };
        // A list's own length is most likely the number that a function is given with it.
        if let (Frame::Call(_), true, Some(same)) = (&self.grammar.frame, is_size, self.twin(index))
        {
            return Some(Values::Integer { low: same, high: same });
        }
        let (least, most) = numbers.iter().copied().minmax().into_option()?;
        if is_size {
            return Some(self.size_range(
                index,
                least,
                most,
                self.latest_before(index, |own, value| own <= value),
            ));
        }
        let Values::Integer { low, high } = self.values(index, |row| &row[column..=column])? else {
            return None;
        };
        let low = match self.latest_before(index, |own, value| own >= value && value >= 0) {
            Some(bound) if matches!(high, Bound::Constant(_)) && column > 0 => {
                let Bound::Value { index, .. } = bound else { return None };
                Bound::Value {
                    index,
                    offset: i64::from(
                        self.latest_before(index, |own, value| own > value) == Some(bound),
                    ),
                }
            }
            _ => low,
        };
        Some(Values::Integer { low, high })
    }

    /// The latest single value before this one of which `holds` is true in every sample.
    fn latest_before(&self, index: usize, holds: fn(i64, i64) -> bool) -> Option<Bound> {
        let other = (0..index).rfind(|&other| {
            let mut pairs =
                self.records.iter().map(|record| record.values[index].zip(record.values[other]));
            pairs.all(|pair| pair.is_some_and(|(own, value)| holds(own, value)))
        });
        other.map(|index| Bound::Value { index, offset: 0 })
    }

    /// An earlier value that is the same in every sample. One that nothing else copies comes first.
    fn twin(&self, index: usize) -> Option<Bound> {
        let is_same = |a: usize, b: usize| {
            self.records.iter().all(|record| record.values[a] == record.values[b])
        };
        let twins = (0..index).filter(|&other| is_same(other, index)).collect_vec();
        let given =
            twins.iter().copied().filter(|&other| !self.grammar.is_size(other)).collect_vec();
        let taken = twins.len() - given.len();
        let is_board_width = self.grammar.first_value_of(self.index) < index;
        let twin = given
            .get(taken)
            .or(given.last())
            .or(twins.last().filter(|_| self.records.len() > 1 || !is_board_width));
        twin.map(|&index| Bound::Value { index, offset: 0 })
    }

    fn size_range(&self, index: usize, least: i64, most: i64, at_most: Option<Bound>) -> Values {
        let is_of_grid = self
            .grammar
            .blocks
            .iter()
            .filter(|block| is_sized_by(block, index))
            .any(Block::is_grid);
        let (smallest, largest) =
            if is_of_grid { (SMALLEST_GRID, LARGEST_GRID) } else { (SMALLEST_LIST, LARGEST_LIST) };
        if least == most && self.records.len() >= 4 {
            return Values::Integer { low: Bound::Constant(least), high: Bound::Constant(most) };
        }
        let high = match at_most.filter(|_| !is_of_grid && self.records.len() > 1) {
            // An amount, such as a budget, would let it grow as large.
            Some(Bound::Value { index, .. }) if !self.grammar.is_size(index) => {
                Bound::Capped { index, cap: largest }
            }
            Some(bound) => bound,
            None => Bound::Constant(largest),
        };
        Values::Integer { low: Bound::Constant(least.min(smallest)), high }
    }
}

fn is_sized_by(block: &Block, index: usize) -> bool {
    block.sizes().iter().any(|size| matches!(size, Size::Value { index: own, .. } if *own == index))
}

impl Part {
    fn is_bounded_by(&self, value: usize) -> bool {
        let Self::Rows { columns, .. } = self else { return false };
        columns.iter().any(|column| matches!(column, Values::Integer { high: Bound::Value { index, .. }, .. } if *index == value))
    }
}
