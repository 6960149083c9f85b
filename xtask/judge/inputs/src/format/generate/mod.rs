//! Drawing an input of a format.
//!
//! Values are drawn in the order of the input, each within what the earlier ones leave. Where that
//! is nothing, the draw ends with `None`, and the caller tries again.

mod board;
mod manner;
mod plan;
mod rows;

use std::collections::HashMap;

use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::Itertools;
use support::layout::with_commas;
use support::say;

use self::manner::Place;
pub use self::plan::{Plan, Sizes};
use super::expr::Side;
use super::scope::{Range, Scope};
use super::{
    Block, Comparison, Expr, FieldId, FieldKind, Format, Frame, Layout, Row, Step, Table, Token,
};
use crate::extremes::Manner;
use crate::MAX_CELLS;

const TRIES: usize = 1000;
/// Of one value or one row, before the whole input is given up.
const LOCAL_TRIES: usize = 50;
const MAX_SMALL_CASES: i64 = 3;

pub struct Drawn {
    pub text: String,
    /// The number of cases, and the whole numbers that the first has one of.
    pub singles: Vec<(FieldId, i64)>,
    /// By field, the highest whole number that it has.
    pub highest: Vec<Option<i64>>,
}

struct Drawer<'a> {
    format: &'a Format,
    scope: Scope<'a>,
    plan: Plan,
    rng: &'a mut Rng,
    /// Bugs hide below the samples, so now and then a guessed lower bound is taken as 1.
    goes_lower: bool,
    cells_left: i64,
    is_size: Vec<bool>,
    highest: Vec<Option<i64>>,
    /// The values of each field that another is drawn from.
    pools: HashMap<FieldId, Vec<Token>>,
}

impl Format {
    /// `None` if the rules leave no room for an input. It `goes_lower` than guessed bounds only.
    pub(super) fn small_input(
        &self,
        spread: i64,
        goes_lower: bool,
        rng: &mut Rng,
    ) -> Option<String> {
        let plan =
            Plan { sizes: Sizes::Small(spread), singles: Manner::Mixed, items: Manner::Mixed };
        (0..TRIES).find_map(|nth| {
            // A rule may need more room than the smallest sizes have.
            let sizes = Sizes::Small(spread + nth as i64 / 20);
            Some(Drawer::new(self, Plan { sizes, ..plan }, goes_lower, rng).input()?.text)
        })
    }

    /// Or no input could be drawn, and the rules would get the blame.
    pub fn refuse_if_too_large(&self) -> Result<()> {
        let plan = Plan { sizes: Sizes::Lowest, singles: Manner::Lowest, items: Manner::Lowest };
        let mut rng = Rng::with_seed(0);
        let mut drawer = Drawer::new(self, plan, false, &mut rng);
        drawer.input();
        ensure!(drawer.cells_left >= 0, say::smallest_input_too_large(with_commas(MAX_CELLS)));
        Ok(())
    }

    pub(super) fn draw(&self, plan: Plan, rng: &mut Rng) -> Option<Drawn> {
        Drawer::new(self, plan, false, rng).input()
    }
}

impl<'a> Drawer<'a> {
    fn new(format: &'a Format, plan: Plan, goes_lower: bool, rng: &'a mut Rng) -> Self {
        // Or one large value would make a small input large.
        let is_small = matches!(plan.sizes, Sizes::Small(_));
        let is_size =
            |field: FieldId| format.is_size(field) || is_small && format.raises_a_size(field);
        let is_lowered = |comparison: &Comparison| goes_lower && lowerable(comparison).is_some();
        Self {
            format,
            scope: Scope::with(format, |comparison| !is_lowered(comparison)),
            plan,
            rng,
            goes_lower,
            cells_left: MAX_CELLS,
            is_size: (0..format.fields.len()).map(is_size).collect(),
            highest: vec![None; format.fields.len()],
            pools: HashMap::new(),
        }
    }

    fn input(&mut self) -> Option<Drawn> {
        let count = self.case_count()?;
        let mut cases = Vec::new();
        let mut singles = Vec::new();
        for nth in 0..count {
            cases.push(self.case()?);
            if nth == 0 {
                singles = self.singles();
            }
            if let Sizes::Highest(_) | Sizes::Only(..) = self.plan.sizes {
                self.plan.sizes = Sizes::Lowest;
            }
        }
        let text = self.format.write(&cases);
        if let Frame::Terminated(end) = &self.format.frame {
            let starts = cases.iter().filter_map(|case| case.first()?.first());
            if starts.into_iter().any(|row| row.iter().join(" ") == *end) {
                return None;
            }
        }
        Some(Drawn { text, singles, highest: self.highest.clone() })
    }

    fn singles(&self) -> Vec<(FieldId, i64)> {
        let fields = self.format.fields_in_order().into_iter();
        let singles = fields.filter(|&field| self.format.is_single(field));
        singles.filter_map(|field| Some((field, self.scope.values[field]?))).collect()
    }

    fn case_count(&mut self) -> Option<i64> {
        let Range { low, high } = match self.format.frame {
            Frame::Single | Frame::Arguments => return Some(1),
            Frame::Counted(counter) => self.range(counter)?,
            Frame::Terminated(_) => Range { low: 1, high: MAX_SMALL_CASES },
        };
        let low = low.max(1).min(high);
        let count = match self.plan.sizes {
            Sizes::Small(_) => self.rng.i64(low..=high.min(low.max(MAX_SMALL_CASES))),
            Sizes::Lowest | Sizes::Highest(_) | Sizes::Only(..) => low,
            Sizes::ManyCases(cap) | Sizes::Full(cap) => cap.clamp(low, high),
        };
        if let Some(counter) = self.format.counter() {
            self.scope.values[counter] = Some(count);
            self.highest[counter] = Some(count);
        }
        self.spend(count).map(|_| count)
    }

    fn case(&mut self) -> Option<Vec<Table>> {
        let format = self.format;
        for block in &format.blocks {
            self.scope.forget(&format.fields_of(block));
        }
        let mut tables = vec![Table::new(); format.blocks.len()];
        for step in format.steps() {
            match step {
                Step::Sizes(block) => format.blocks[block]
                    .unwritten
                    .iter()
                    .try_for_each(|&size| self.single(size).map(drop))?,
                Step::Values(block) => tables[block] = self.block(&format.blocks[block])?,
            }
        }
        Some(tables)
    }

    fn block(&mut self, block: &Block) -> Option<Table> {
        let table = match &block.layout {
            Layout::Line(fields) => {
                self.spend(fields.len() as i64)?;
                let row: Option<Row> = fields.iter().map(|&field| self.single(field)).collect();
                vec![row?]
            }
            Layout::Rows(rows) => self.rows(rows)?,
            Layout::Board(board) => self.board(board)?,
            Layout::Ragged { count, length, item, are_distinct } => {
                self.ragged(count, *length, *item, *are_distinct)?
            }
            Layout::Commands { count, forms } => self.commands(count, forms)?,
        };
        self.fill_pools(&block.layout, &table);
        if !matches!(block.layout, Layout::Line(_)) {
            self.scope.forget(&block.layout.fields());
        }
        Some(table)
    }

    fn fill_pools(&mut self, layout: &Layout, table: &Table) {
        for (column, field) in layout.fields().into_iter().enumerate() {
            if !self.format.fields.iter().any(|other| other.kind == FieldKind::Member(field)) {
                continue;
            }
            let values = match layout {
                Layout::Line(_) | Layout::Rows(_) => {
                    table.iter().map(|row| row[column].clone()).collect()
                }
                Layout::Board(_) => table.concat(),
                Layout::Ragged { .. } | Layout::Commands { .. } => {
                    table.iter().flat_map(|row| row[1..].to_vec()).collect()
                }
            };
            self.pools.insert(field, values);
        }
    }

    /// Returns `count` as an index, if the input stays short enough with so many more cells.
    fn spend(&mut self, count: i64) -> Option<usize> {
        self.cells_left = self.cells_left.saturating_sub(count);
        if self.cells_left < 0 {
            return None;
        }
        usize::try_from(count).ok()
    }

    /// How many rows there are, at `width` cells each.
    fn count(&mut self, count: &Expr, width: usize) -> Option<usize> {
        let count = self.scope.value(count)?;
        self.spend(count.saturating_mul(width.max(1) as i64))?;
        Some(count as usize)
    }

    /// `None` if it is empty.
    fn range(&mut self, field: FieldId) -> Option<Range> {
        let mut range = self.scope.range(field);
        if self.goes_lower {
            let lows =
                self.format.comparisons.iter().filter(|own| own.bound(field, Side::Low).is_some());
            if let Some(guess) = lows.filter_map(lowerable).max() {
                let is_lowered = self.rng.f32() < 0.7;
                range.low = range.low.max(if is_lowered { 1 } else { guess });
                if is_lowered && self.is_size[field] {
                    range.high = range.high.min(guess);
                }
            }
        }
        (range.len() > 0).then_some(range)
    }

    fn single(&mut self, field: FieldId) -> Option<Token> {
        let manner = match self.format.fields[field].kind {
            FieldKind::Word { .. } => self.plan.items,
            _ => self.plan.singles,
        };
        let first = self.value(field, manner, Place::ALONE);
        first.or_else(|| self.largest_that_fits(field)).or_else(|| {
            (0..LOCAL_TRIES).find_map(|_| self.value(field, manner.at_random(), Place::ALONE))
        })
    }

    /// For a bound such as `N * M <= 1,000,000`, which no range shows.
    fn largest_that_fits(&mut self, field: FieldId) -> Option<Token> {
        if self.plan.sizes.cap_of(field).is_none()
            || self.format.fields[field].kind != FieldKind::Integer
        {
            return None;
        }
        let Range { mut low, mut high } = self.range(field)?;
        if self.is_size[field] {
            high = self.size(field, Range { low, high });
        }
        while low < high {
            let middle = low.midpoint(high).max(low + 1);
            match self.accept(field, middle) {
                Some(_) => low = middle,
                None => high = middle - 1,
            }
        }
        self.accept(field, low)
    }

    /// `None` if what was drawn breaks a comparison.
    fn value(&mut self, field: FieldId, manner: Manner, place: Place) -> Option<Token> {
        let format = self.format;
        let token = match &format.fields[field].kind {
            FieldKind::Integer => {
                self.scope.values[field] = None;
                let range = self.range(field)?;
                let is_size = self.is_size[field];
                let number = if is_size {
                    self.size(field, range)
                } else {
                    manner.pick(range, place, self.rng)
                };
                return self.accept(field, number);
            }
            FieldKind::Decimal { low, high, digits } => {
                const STEPS: i64 = 1 << 40;
                let step = self.index(STEPS as usize + 1, manner, place);
                let value = low + (high - low) * step as f64 / STEPS as f64;
                Token::of(&format!("{:.digits$}", value + 0.0))
            }
            FieldKind::Moments(moments) => {
                let len = moments.range.len() as usize;
                Token::of(
                    &moments.text_of(moments.range.low + self.index(len, manner, place) as i64),
                )
            }
            FieldKind::Pattern { low, high } => {
                let ends = low.bytes().zip(high.bytes());
                let letters = ends.map(|(low, high)| {
                    char::from(low + self.index(usize::from(high - low) + 1, manner, place) as u8)
                });
                Token::of(&String::from_iter(letters))
            }
            FieldKind::Choice { words, .. } => {
                words[self.index(words.len(), manner, place)].clone()
            }
            FieldKind::Word { alphabet, length } => self.word(alphabet, *length, manner)?,
            FieldKind::Member(source) => {
                let len = Some(self.pools.get(source)?.len()).filter(|&len| len > 0)?;
                let index = self.index(len, manner, place);
                self.pools[source][index].clone()
            }
        };
        match token.number() {
            Some(number) => self.accept(field, number),
            None => Some(token),
        }
    }

    fn accept(&mut self, field: FieldId, number: i64) -> Option<Token> {
        self.scope.values[field] = Some(number);
        if self.scope.broken(field).next().is_some() {
            return None;
        }
        self.highest[field] = self.highest[field].max(Some(number));
        Some(Token::Number(number))
    }

    fn index(&mut self, len: usize, manner: Manner, place: Place) -> usize {
        let manner = if manner == Manner::Mixed { Manner::Random } else { manner };
        manner.pick(Range { low: 0, high: len as i64 - 1 }, place, self.rng) as usize
    }

    fn size(&mut self, field: FieldId, Range { low, high }: Range) -> i64 {
        match self.plan.sizes {
            Sizes::Small(spread) => self.rng.i64(low..=high.min(low.saturating_add(spread))),
            sizes => sizes.cap_of(field).map_or(low, |cap| cap.clamp(low, high)),
        }
    }

    fn word(&mut self, alphabet: &[char], length: FieldId, manner: Manner) -> Option<Token> {
        let length = self.value(length, manner, Place::ALONE)?.number()?;
        let length = self.spend(length)?;
        let mut letters = alphabet.to_vec();
        if manner == Manner::Mixed {
            // With few letters, words have something in common.
            self.rng.shuffle(&mut letters);
            letters.truncate(self.rng.usize(1..=alphabet.len()));
        }
        let places = (0..length).map(|index| Place::in_list(index, length));
        let word = String::from_iter(
            places.map(|place| letters[self.index(letters.len(), manner, place)]),
        );
        Some(Token::of(&word))
    }
}

/// The guessed lower bound that it is, if that is small enough to be a sample's accident.
fn lowerable(comparison: &Comparison) -> Option<i64> {
    match comparison.left {
        Expr::Guess(low @ 2..=20) => Some(low),
        _ => None,
    }
}
