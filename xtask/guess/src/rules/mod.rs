//! What holds of each block in every sample.

mod grid;
mod rows;

use itertools::Itertools;
use messages::{say, Message};

pub use self::grid::GridRule;
pub use self::rows::RowRule;
use crate::grammar::{Block, Frame, Grammar, Record, Row, Size};
use crate::values::{name, Bound, Seen, Values};
use crate::Shape;

/// Sizes start here, unless a sample is smaller. Few statements ask for more.
const SMALLEST_LIST: i64 = 3;
const SMALLEST_GRID: i64 = 3;
const LARGEST_LIST: i64 = 8;
const LARGEST_GRID: i64 = 6;

#[derive(Clone, Debug)]
pub enum Part {
    Line(Vec<Single>),
    /// A list is taken as rows of one value each.
    Rows {
        columns: Vec<Values>,
        rules: Vec<RowRule>,
    },
    Grid {
        cells: Values,
        rules: Vec<GridRule>,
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

#[derive(Clone, Debug)]
pub struct Single {
    pub values: Values,
    /// Of something, or the bound of its numbers. Now and then it is drawn below its range.
    pub is_size: bool,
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

    fn single(&self, column: usize, parts: &[Part]) -> Option<Single> {
        let index = self.grammar.first_value_of(self.index) + column;
        let numbers: Option<Vec<i64>> =
            self.records.iter().map(|record| record.values[index]).collect();
        let is_size =
            self.grammar.is_size(index) || parts.iter().any(|part| part.is_bounded_by(index));
        let Some(numbers) = numbers.filter(|_| !self.is_text()) else {
            return Some(Single {
                values: self.values(index, |row| &row[column..=column])?,
                is_size: false,
            });
        };
        let earlier = |holds: fn(i64, i64) -> bool| {
            let always = |other: &usize| {
                self.records.iter().zip(&numbers).all(|(record, &own)| {
                    record.values[*other].is_some_and(|value| holds(own, value))
                })
            };
            (0..index).rev().find(always).map(|index| Bound::Value { index, offset: 0 })
        };
        // A list's own length is most likely the number that a function is given with it.
        if let (Frame::Call(_), true, Some(same)) = (&self.grammar.frame, is_size, self.twin(index))
        {
            return Some(Single {
                values: Values::Integer { low: same, high: same },
                is_size: false,
            });
        }
        let (least, most) = numbers.iter().copied().minmax().into_option()?;
        if is_size {
            return Some(Single {
                values: self.size_range(index, least, most, earlier(|own, value| own <= value)),
                is_size,
            });
        }
        let Values::Integer { low, high } = self.values(index, |row| &row[column..=column])? else {
            return None;
        };
        let low = match earlier(|own, value| own >= value && value >= 0) {
            Some(bound) if matches!(high, Bound::Constant(_)) && column > 0 => {
                let Bound::Value { index, .. } = bound else { return None };
                Bound::Value {
                    index,
                    offset: i64::from(earlier(|own, value| own > value) == Some(bound)),
                }
            }
            _ => low,
        };
        Some(Single { values: Values::Integer { low, high }, is_size })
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
        let sizes = |block: &&Block| {
            block
                .sizes()
                .iter()
                .any(|size| matches!(size, Size::Value { index: own, .. } if *own == index))
        };
        let is_of_grid = self.grammar.blocks.iter().filter(sizes).any(Block::is_grid);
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

impl Part {
    fn is_bounded_by(&self, value: usize) -> bool {
        let Self::Rows { columns, .. } = self else { return false };
        columns.iter().any(|column| matches!(column, Values::Integer { high: Bound::Value { index, .. }, .. } if *index == value))
    }
}

impl Shape {
    /// `before` are the cases that `record` was cut from. A value may stay as low as it was there.
    pub(crate) fn holds_of(&self, record: &Record, before: &[Record]) -> bool {
        let values = &record.values;
        self.parts.iter().enumerate().all(|(index, part)| {
            let rows = &record.blocks[index];
            let allows = |allowed: &Values, word: &String| {
                let was_there = || {
                    before.iter().any(|before| before.blocks[index].iter().flatten().contains(word))
                };
                allowed.allow(word, values) || allowed.goes_lower_to(word) && was_there()
            };
            match part {
                Part::Line(singles) => singles.iter().enumerate().all(|(column, single)| {
                    let word = &rows[0][column];
                    let was_so =
                        before.iter().any(|before| before.blocks[index][0][column] == *word);
                    single.values.allow(word, values) || was_so && single.values.goes_lower_to(word)
                }),
                Part::Rows { columns, rules } => {
                    let rows = rows::as_rows(&self.grammar.blocks[index], rows);
                    rows.iter().all(|row| {
                        row.iter().zip(columns).all(|(word, column)| allows(column, word))
                    }) && rules.iter().all(|rule| rule.holds(&rows, values))
                }
                Part::Grid { cells, rules } => {
                    !rows.is_empty()
                        && rows.iter().flatten().all(|cell| allows(cells, cell))
                        && rules.iter().all(|rule| rule.holds(rows))
                }
                Part::Ragged { shortest, items, are_distinct, .. } => rows.iter().all(|row| {
                    row.len() > *shortest
                        && row[1..].iter().all(|item| allows(items, item))
                        && (!are_distinct || row[1..].iter().all_unique())
                }),
                Part::Commands(forms) => rows.iter().all(|row| {
                    forms.iter().any(|(word, rest)| {
                        *word == row[0]
                            && rest.len() + 1 == row.len()
                            && rest.iter().zip(&row[1..]).all(|(own, word)| allows(own, word))
                    })
                }),
            }
        })
    }

    /// The block itself first, and then each of its rules.
    pub(crate) fn describe(&self, index: usize) -> Vec<Message> {
        let block = self.grammar.blocks[index];
        let sizes = block.sizes().into_iter().map(size_text).collect_vec();
        match &self.parts[index] {
            Part::Line(singles) => {
                let first = self.grammar.first_value_of(index);
                let describe = |(column, single): (usize, &Single)| {
                    say::value_is(name(first + column), single.values.description())
                };
                singles.iter().enumerate().map(describe).collect()
            }
            Part::Rows { columns, rules } => {
                let columns = columns
                    .iter()
                    .map(Values::description)
                    .reduce(say::and_then)
                    .unwrap_or_else(say::nothing);
                let whole = if block.is_list() {
                    say::a_list_of(&sizes[1], columns)
                } else {
                    say::rows_of(&sizes[0], columns)
                };
                [whole].into_iter().chain(rules.iter().map(RowRule::description)).collect()
            }
            Part::Grid { cells, rules } => {
                let whole = say::a_grid_of(&sizes[0], &sizes[1], cells.description());
                [whole].into_iter().chain(rules.iter().map(GridRule::description)).collect()
            }
            Part::Ragged { items, are_distinct, .. } => {
                let mut all = vec![say::counted_rows_of(&sizes[0], items.description())];
                if *are_distinct {
                    all.push(say::distinct_within_a_row());
                }
                all
            }
            Part::Commands(forms) => {
                vec![say::commands_of(&sizes[0], forms.iter().map(|(word, _)| word).join(" "))]
            }
        }
    }
}

pub fn size_text(size: Size) -> String {
    match size {
        Size::Fixed(size) => size.to_string(),
        Size::Value { index, offset } => Bound::Value { index, offset }.text(),
    }
}
