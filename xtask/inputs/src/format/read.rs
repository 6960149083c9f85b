//! Holding an input to a format.

use std::collections::{HashMap, HashSet};

use itertools::{izip, Itertools};
use messages::{say, Message};
use runner::value::Value;

use super::expr::Side;
use super::scope::Scope;
use super::{arguments, Block, Board, Command, Expr, FieldId, Format, Frame, Kind, Layout};
use super::{Row, RowStyle, Rows, Table, Token};

/// The values that lie below a guessed bound. A guess makes no input illegal.
type Strays = HashSet<(FieldId, i64)>;

struct Reader<'a> {
    format: &'a Format,
    scope: Scope<'a>,
    /// The values of each field that another is drawn from.
    pools: HashMap<FieldId, HashSet<Token>>,
    strays: Strays,
}

impl Format {
    /// What is wrong with `input`, if anything.
    pub fn flaw_in(&self, input: &str) -> Option<Message> {
        self.read(input).err()
    }

    /// Whether `cut`, made out of `from`, is legal. It may stay below a guess where `from` was.
    pub fn allows(&self, from: &str, cut: &str) -> bool {
        self.read(cut).is_ok_and(|strays| {
            strays.is_empty() || self.read(from).is_ok_and(|before| strays.is_subset(&before))
        })
    }

    fn read(&self, input: &str) -> Result<Strays, Message> {
        let mut reader = Reader {
            format: self,
            scope: Scope::new(self),
            pools: HashMap::new(),
            strays: Strays::new(),
        };
        match self.frame {
            Frame::Arguments => reader.arguments(input)?,
            _ => reader.cases(input)?,
        }
        Ok(reader.strays)
    }
}

impl Reader<'_> {
    fn arguments(&mut self, input: &str) -> Result<(), Message> {
        let values = Value::all_in(input).map_err(|error| say::verbatim(error.to_string()))?;
        let mut rest = values.iter();
        let mut case = Vec::new();
        self.start_case();
        for block in &self.format.blocks {
            let table = arguments::table_of(&block.layout, &mut rest);
            let table = table.ok_or_else(|| self.misfit(block))?;
            self.block(block, &table)?;
            case.push(table);
        }
        // Only so does a number differ from a string of digits.
        if Value::all_in(&arguments::write(self.format, &case)).ok() != Some(values) {
            return Err(say::arguments_differ());
        }
        Ok(())
    }

    fn cases(&mut self, input: &str) -> Result<(), Message> {
        let lines = input.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
        let mut rest = &lines[..];
        match &self.format.frame {
            Frame::Counted(counter) => {
                let count = Token::of(rest.split_off_first().ok_or_else(say::input_ends_early)?);
                self.value(*counter, &count)?;
                for _ in 0..count.number().unwrap_or(0) {
                    self.case(&mut rest)?;
                }
            }
            Frame::Terminated(end) => {
                if !rest.split_off_last().is_some_and(|last| is_same_line(last, end)) {
                    return Err(say::last_line_is_not(end));
                }
                self.case(&mut rest)?;
                while !rest.is_empty() {
                    self.case(&mut rest)?;
                }
            }
            Frame::Single | Frame::Arguments => self.case(&mut rest)?,
        }
        match rest {
            [] => Ok(()),
            _ => Err(say::lines_left_over(rest.len())),
        }
    }

    fn start_case(&mut self) {
        for block in &self.format.blocks {
            self.scope.forget(&self.format.fields_of(block));
        }
        for field in &self.format.fields {
            if let Kind::Member(source) = field.kind {
                self.pools.insert(source, HashSet::new());
            }
        }
    }

    fn case(&mut self, lines: &mut &[&str]) -> Result<(), Message> {
        let before = lines.len();
        self.start_case();
        for block in &self.format.blocks {
            let table = self.take_table(&block.layout, lines).ok_or_else(say::input_ends_early)?;
            self.block(block, &table)?;
        }
        if lines.len() == before {
            return Err(say::input_ends_early());
        }
        Ok(())
    }

    fn take_table(&self, layout: &Layout, lines: &mut &[&str]) -> Option<Table> {
        let count = match layout.sizes().first() {
            Some(count) => usize::try_from(self.scope.value(count)?).ok()?,
            None => 1,
        };
        let (is_list, is_packed) = match layout {
            Layout::Rows(Rows { style: RowStyle::Spaced, .. }) => (true, false),
            Layout::Rows(Rows { style: RowStyle::Packed, .. }) => (true, true),
            Layout::Board(board) => (false, board.is_packed),
            _ => (false, false),
        };
        // An empty list leaves an empty line, or none.
        let taken = lines.split_off(..if is_list { count.min(1) } else { count })?;
        let rows = taken.iter().map(|line| tokens_in(line, is_packed));
        if is_list {
            return Some(rows.flatten().map(|item| vec![item]).collect());
        }
        Some(rows.collect())
    }

    fn block(&mut self, block: &Block, table: &Table) -> Result<(), Message> {
        if let Some(count) = block.layout.sizes().first() {
            self.size(block, count, table.len())?;
        }
        match &block.layout {
            Layout::Line(fields) => return self.row(block, fields, &table[0]),
            Layout::Rows(rows) => self.rows(block, rows, table)?,
            Layout::Board(board) => self.board(block, board, table)?,
            Layout::Ragged { length, item, are_distinct, .. } => {
                for row in table {
                    self.value(*length, &row[0])?;
                    self.size(block, &Expr::Field(*length), row.len() - 1)?;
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

    fn board(&mut self, block: &Block, board: &Board, table: &Table) -> Result<(), Message> {
        let placed = board.rules.iter().flat_map(|rule| rule.symbols()).collect_vec();
        for row in table {
            self.size(block, &board.width, row.len())?;
            for cell in row.iter().filter(|cell| !placed.contains(cell)) {
                self.value(board.cell, cell)?;
            }
        }
        match board.rules.iter().find(|rule| !rule.holds(table, &self.scope.values)) {
            Some(rule) => Err(say::rule_is_broken(self.format.board_rule_text(rule))),
            None => Ok(()),
        }
    }

    fn commands(&mut self, block: &Block, forms: &[Command], table: &Table) -> Result<(), Message> {
        for row in table {
            let form = forms.iter().find(|form| form.word == row[0]);
            let form = form.ok_or_else(|| self.misfit(block))?;
            self.row(block, &form.columns, &row[1..])?;
            self.scope.forget(&form.columns);
        }
        Ok(())
    }

    /// A size that is not written out gets its value here.
    fn size(&mut self, block: &Block, size: &Expr, found: usize) -> Result<(), Message> {
        match (self.scope.value(size), size) {
            (Some(expected), _) if expected == found as i64 => Ok(()),
            (None, Expr::Field(field)) => self.number(*field, found as i64),
            _ => Err(self.misfit(block)),
        }
    }

    fn row(&mut self, block: &Block, fields: &[FieldId], row: &[Token]) -> Result<(), Message> {
        if row.len() != fields.len() {
            return Err(self.misfit(block));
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
            (Kind::Word { length, .. }, _) => {
                self.number(*length, token.to_string().chars().count() as i64)
            }
            (_, Token::Number(number)) => self.number(field, *number),
            (_, Token::Text(_)) => Ok(()),
        }
    }

    fn is_of_kind(&self, token: &Token, kind: &Kind) -> bool {
        match kind {
            Kind::Integer => token.number().is_some(),
            Kind::Decimal { low, high, .. } => {
                token.to_string().parse().is_ok_and(|value| (*low..=*high).contains(&value))
            }
            Kind::Pattern { low, high } => {
                let word = token.to_string();
                let mut places = izip!(low.chars(), high.chars(), word.chars());
                word.len() == low.len()
                    && places.all(|(low, high, own)| (low..=high).contains(&own))
            }
            Kind::Choice { words, .. } => words.contains(token),
            Kind::Word { alphabet, .. } => {
                token.to_string().chars().all(|own| alphabet.contains(&own))
            }
            Kind::Member(source) => self.pools[source].contains(token),
        }
    }

    fn number(&mut self, field: FieldId, number: i64) -> Result<(), Message> {
        self.scope.values[field] = Some(number);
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

    fn misfit(&self, block: &Block) -> Message {
        say::input_does_not_fit(self.format.layout_text(&block.layout))
    }
}

fn tokens_in(line: &str, is_packed: bool) -> Row {
    if is_packed {
        line.chars().map(Token::of_char).collect()
    } else {
        line.split_whitespace().map(Token::of).collect()
    }
}

fn is_same_line(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}
