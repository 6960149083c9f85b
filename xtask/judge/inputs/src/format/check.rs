//! Holding the values of an input to a format's bounds and rules.

use std::collections::{HashMap, HashSet};

use itertools::{izip, Itertools};
use runner::value::Value;
use support::{say, Message};

use super::expr::Side;
use super::reading::Reading;
use super::scope::Scope;
use super::{
    arguments, Block, Board, Command, FieldId, FieldKind, Format, Frame, Layout, Rows, Step, Table,
    Token,
};

/// The values that lie below a guessed bound. A guess makes no input illegal.
type Strays = HashSet<(FieldId, i64)>;

struct ValueChecker<'a> {
    format: &'a Format,
    scope: Scope<'a>,
    /// The values of each field that another is drawn from.
    pools: HashMap<FieldId, HashSet<Token>>,
    strays: Strays,
    /// By field.
    highest: Vec<Option<i64>>,
}

impl Format {
    /// What is wrong with `input`, if anything.
    pub fn flaw_in(&self, input: &str) -> Option<Message> {
        self.check(input).err()
    }

    /// Whether `cut`, made out of `from`, is legal. It may stay below a guess where `from` was.
    pub fn allows(&self, from: &str, cut: &str) -> bool {
        self.check(cut).is_ok_and(|ValueChecker { strays, .. }| {
            strays.is_empty()
                || self.check(from).is_ok_and(|before| strays.is_subset(&before.strays))
        })
    }

    /// By field, the highest whole number that it has. `None` if the input is illegal.
    pub(super) fn highest_in(&self, input: &str) -> Option<Vec<Option<i64>>> {
        Some(self.check(input).ok()?.highest)
    }

    fn check(&self, input: &str) -> Result<ValueChecker<'_>, Message> {
        let readings = self.readings(input)?;
        let mut checker = ValueChecker {
            format: self,
            scope: Scope::new(self),
            pools: HashMap::new(),
            strays: Strays::new(),
            highest: vec![None; self.fields.len()],
        };
        if let Some(counter) = self.counter() {
            checker.value(counter, &Token::Number(readings.len() as i64))?;
        }
        for reading in &readings {
            checker.case(reading)?;
        }
        if self.frame == Frame::Arguments {
            // Only so does a number differ from a string of digits.
            let written = arguments::write(self, &readings[0].tables);
            if Value::all_in(&written).ok() != Value::all_in(input).ok() {
                return Err(say::arguments_differ());
            }
        }
        Ok(checker)
    }
}

impl ValueChecker<'_> {
    fn start_case(&mut self) {
        for block in &self.format.blocks {
            self.scope.forget(&self.format.fields_of(block));
        }
        for field in &self.format.fields {
            if let FieldKind::Member(source) = field.kind {
                self.pools.insert(source, HashSet::new());
            }
        }
    }

    fn case(&mut self, reading: &Reading) -> Result<(), Message> {
        self.start_case();
        let blocks = &self.format.blocks;
        for step in self.format.steps() {
            match step {
                Step::Sizes(block) => {
                    // A board with no rows has no width.
                    let sizes = blocks[block]
                        .unwritten
                        .iter()
                        .filter_map(|&size| Some((size, reading.value(size)?)));
                    for (size, value) in sizes {
                        self.number(size, value)?;
                    }
                }
                Step::Values(block) => self.block(&blocks[block], &reading.tables[block])?,
            }
        }
        Ok(())
    }

    fn block(&mut self, block: &Block, table: &Table) -> Result<(), Message> {
        match &block.layout {
            Layout::Line(fields) => return self.row(block, fields, &table[0]),
            Layout::Rows(rows) => self.rows(block, rows, table)?,
            Layout::Board(board) => self.board(board, table)?,
            Layout::Ragged { length, item, are_distinct, .. } => {
                for row in table {
                    self.value(*length, &row[0])?;
                    row[1..].iter().try_for_each(|token| self.value(*item, token))?;
                    self.scope.forget(&[*item]);
                    if *are_distinct && !row[1..].iter().all_unique() {
                        return Err(say::rule_is_broken("distinct"));
                    }
                }
            }
            Layout::Commands { forms, .. } => self.commands(block, forms, table)?,
        }
        self.scope.forget(&block.layout.fields());
        Ok(())
    }

    fn rows(&mut self, block: &Block, rows: &Rows, table: &Table) -> Result<(), Message> {
        table.iter().try_for_each(|row| self.row(block, &rows.columns, row))?;
        match rows.rules.iter().find(|rule| !rule.holds(table, &self.scope.values)) {
            Some(rule) => Err(say::rule_is_broken(self.format.row_rule_text(rows, rule))),
            None => Ok(()),
        }
    }

    fn board(&mut self, board: &Board, table: &Table) -> Result<(), Message> {
        let placed = board.rules.iter().flat_map(|rule| rule.symbols()).collect_vec();
        for cell in table.iter().flatten().filter(|cell| !placed.contains(cell)) {
            self.value(board.cell, cell)?;
        }
        match board.rules.iter().find(|rule| !rule.holds(table, &self.scope.values)) {
            Some(rule) => Err(say::rule_is_broken(self.format.board_rule_text(rule))),
            None => Ok(()),
        }
    }

    fn commands(&mut self, block: &Block, forms: &[Command], table: &Table) -> Result<(), Message> {
        for row in table {
            let form = forms.iter().find(|form| form.word == row[0]);
            let form = form.ok_or_else(|| self.format.misfit(block))?;
            self.row(block, &form.columns, &row[1..])?;
            self.scope.forget(&form.columns);
        }
        Ok(())
    }

    fn row(&mut self, block: &Block, fields: &[FieldId], row: &[Token]) -> Result<(), Message> {
        if row.len() != fields.len() {
            return Err(self.format.misfit(block));
        }
        if let Some(comparison) = self.format.same_words(fields, row) {
            return Err(say::rule_is_broken(self.format.comparison_text(comparison)));
        }
        self.scope.forget(fields);
        fields.iter().zip(row).try_for_each(|(&field, token)| self.value(field, token))
    }

    fn value(&mut self, field: FieldId, token: &Token) -> Result<(), Message> {
        if let Some(pool) = self.pools.get_mut(&field) {
            pool.insert(token.clone());
        }
        let kind = &self.format.fields[field].kind;
        if !self.is_of_kind(token, kind) {
            let name = &self.format.fields[field].name;
            let rule = self.format.kind_text(field).map_or_else(say::a_whole_number, say::verbatim);
            return Err(say::value_breaks(name, token.to_string(), rule));
        }
        match (kind, token) {
            (FieldKind::Word { length, .. }, _) => {
                self.number(*length, token.to_string().chars().count() as i64)
            }
            (_, Token::Number(number)) => self.number(field, *number),
            (_, Token::Text(_)) => Ok(()),
        }
    }

    fn is_of_kind(&self, token: &Token, kind: &FieldKind) -> bool {
        match kind {
            FieldKind::Integer => token.number().is_some(),
            FieldKind::Decimal { low, high, .. } => {
                token.to_string().parse().is_ok_and(|value| (*low..=*high).contains(&value))
            }
            FieldKind::Moments(moments) => moments.contains(&token.to_string()),
            FieldKind::Pattern { low, high } => {
                let word = token.to_string();
                let mut places = izip!(low.chars(), high.chars(), word.chars());
                word.len() == low.len()
                    && places.all(|(low, high, own)| (low..=high).contains(&own))
            }
            FieldKind::Choice { words, .. } => words.contains(token),
            FieldKind::Word { alphabet, .. } => {
                token.to_string().chars().all(|own| alphabet.contains(&own))
            }
            FieldKind::Member(source) => self.pools[source].contains(token),
        }
    }

    fn number(&mut self, field: FieldId, number: i64) -> Result<(), Message> {
        self.scope.values[field] = Some(number);
        self.highest[field] = self.highest[field].max(Some(number));
        for comparison in self.scope.broken(field) {
            if !comparison.is_guess() {
                let name = &self.format.fields[field].name;
                let rule = self.format.comparison_text(comparison);
                return Err(say::value_breaks(name, number.to_string(), rule));
            }
            if comparison.bound(field, Side::Low).is_some() {
                self.strays.insert((field, number));
            }
        }
        Ok(())
    }
}
