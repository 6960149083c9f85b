//! A shape as a format, in which each constant is marked as a guess.

use std::cmp::Reverse;

use inputs::format::{
    self, Board, Command, Comparison, Expr, FieldId, Format, Kind, Layout, RowRule, RowStyle, Rows,
    Token,
};
use itertools::Itertools;

use crate::arguments::{self, Argument};
use crate::grammar::{Block, Frame, Size};
use crate::rules::Part;
use crate::values::{Bound, Values};
use crate::Shape;

const SINGLE_NAMES: &str = "NMKPQRSUVW";
const ITEM_NAMES: &str = "ABCDEFGH";
const COLUMN_NAMES: &str = "xyzuvwpq";
const MAX_CASES: i64 = 3;

#[derive(Default)]
struct Builder {
    format: Format,
    /// The field of each single value so far.
    singles: Vec<FieldId>,
    /// The name of the argument that is being added, if that is known.
    parameter: Option<String>,
    is_text: bool,
}

impl Shape {
    /// A function's fields are named after its `parameters`. `None` if its bounds leave no room.
    pub fn format(&self, parameters: &[String]) -> Option<Format> {
        // Through its text, so that the file that the user edits says all that it does.
        let named = self.build(parameters).to_string().parse();
        named.or_else(|_| self.build(&[]).to_string().parse()).ok()
    }

    fn build(&self, parameters: &[String]) -> Format {
        let mut builder = Builder::default();
        let mut blocks = self.grammar.blocks.iter().zip(&self.parts);
        builder.format.frame = match &self.grammar.frame {
            Frame::Single => format::Frame::Single,
            Frame::Counted => format::Frame::Counted(builder.counter()),
            Frame::Terminated(end) => format::Frame::Terminated(end.clone()),
            Frame::Call(arguments) => {
                for (index, &argument) in arguments.iter().enumerate() {
                    builder.parameter = parameters.get(index).cloned();
                    builder.argument(argument, &mut blocks);
                }
                format::Frame::Arguments
            }
        };
        for (&block, part) in blocks {
            builder.block(Vec::new(), block, part);
        }
        builder.format
    }
}

impl Builder {
    fn counter(&mut self) -> FieldId {
        let counter = self.format.add_field("T", Kind::Integer);
        self.between(counter, Expr::Number(1), Expr::Guess(MAX_CASES));
        counter
    }

    fn argument<'a>(
        &mut self,
        argument: Argument,
        blocks: &mut impl Iterator<Item = (&'a Block, &'a Part)>,
    ) {
        let mut unwritten = Vec::new();
        if argument.kind != arguments::Kind::Single {
            if let Some((_, Part::Line(sizes))) = blocks.next() {
                unwritten = self.unwritten(sizes);
            }
        }
        self.is_text = argument.is_text;
        if let Some((&block, part)) = blocks.next() {
            self.block(unwritten, block, part);
        }
    }

    /// The sizes of a function's list. One that an earlier value gives needs no field of its own.
    fn unwritten(&mut self, sizes: &[Values]) -> Vec<FieldId> {
        let mut fields = Vec::new();
        for (values, item) in sizes.iter().zip(["", "[i]"]) {
            let field = match *values {
                Values::Integer { low: low @ Bound::Value { index, .. }, high } if low == high => {
                    self.singles[index]
                }
                _ => {
                    let name = self.parameter.as_ref().map(|name| format!("len({name}{item})"));
                    let field = self.field(name, SINGLE_NAMES, values);
                    fields.push(field);
                    field
                }
            };
            self.singles.push(field);
        }
        fields
    }

    fn block(&mut self, unwritten: Vec<FieldId>, block: Block, part: &Part) {
        let sizes = block.sizes().into_iter().map(|size| self.size(size)).collect_vec();
        let is_packed = matches!(block, Block::Table { is_packed: true, .. });
        let layout = match part {
            Part::Line(singles) => {
                Layout::Line(singles.iter().map(|own| self.single(own)).collect())
            }
            Part::Rows { columns, orders, rules } => {
                let columns = self.columns(columns, block.is_list());
                for order in orders {
                    let [left, right] =
                        [order.left, order.right].map(|at| Expr::Field(columns[at]));
                    self.format.comparisons.push(Comparison::new(left, order.relation, right));
                }
                let (count, style) = match (block.is_list(), is_packed) {
                    (true, true) => (sizes[1].clone(), RowStyle::Packed),
                    (true, false) => (sizes[1].clone(), RowStyle::Spaced),
                    (false, _) => (sizes[0].clone(), RowStyle::Lines),
                };
                let rules = rules.iter().map(|rule| self.row_rule(rule)).collect();
                Layout::Rows(Rows { count, columns, style, rules })
            }
            Part::Grid { cells, rules } => Layout::Board(Board {
                height: sizes[0].clone(),
                width: sizes[1].clone(),
                cell: self.item(cells),
                is_packed,
                rules: rules.clone(),
            }),
            Part::Ragged { shortest, longest, items, are_distinct } => {
                let length = self.format.add_field(self.free_name(SINGLE_NAMES), Kind::Integer);
                self.between(length, Expr::Guess(*shortest as i64), Expr::Guess(*longest as i64));
                let item = self.item(items);
                Layout::Ragged {
                    count: sizes[0].clone(),
                    length,
                    item,
                    are_distinct: *are_distinct,
                }
            }
            Part::Commands(forms) => {
                let forms = forms.iter().map(|(word, rest)| Command {
                    word: Token::of(word),
                    columns: self.columns(rest, false),
                });
                Layout::Commands { count: sizes[0].clone(), forms: forms.collect() }
            }
        };
        self.format.blocks.push(format::Block { unwritten, layout });
    }

    fn size(&self, size: Size) -> Expr {
        match size {
            Size::Fixed(size) => Expr::Number(size as i64),
            Size::Value { index, offset } => Expr::offset(self.singles[index], offset),
        }
    }

    fn row_rule(&self, rule: &RowRule) -> RowRule {
        match rule {
            RowRule::Connecting(Expr::Field(index)) => {
                RowRule::Connecting(Expr::Field(self.singles[*index]))
            }
            _ => rule.clone(),
        }
    }

    fn single(&mut self, values: &Values) -> FieldId {
        let field = self.field(self.parameter.clone(), SINGLE_NAMES, values);
        self.singles.push(field);
        field
    }

    fn item(&mut self, values: &Values) -> FieldId {
        self.field(self.parameter.clone(), ITEM_NAMES, values)
    }

    fn columns(&mut self, columns: &[Values], is_list: bool) -> Vec<FieldId> {
        if is_list {
            return vec![self.item(&columns[0])];
        }
        let mut fields = Vec::new();
        for (place, values) in columns.iter().enumerate() {
            let name = self.parameter.as_ref().map(|name| format!("{name}[i][{place}]"));
            fields.push(self.field(name, COLUMN_NAMES, values));
        }
        fields
    }

    /// With no `name`, it gets one of the `letters`.
    fn field(&mut self, name: Option<String>, letters: &str, values: &Values) -> FieldId {
        let name = name.unwrap_or_else(|| self.free_name(letters));
        let field = self.format.add_field(name, Kind::Integer);
        self.format.fields[field].kind = match values.clone() {
            Values::Integer { low, high } => {
                self.bound(field, low, high);
                Kind::Integer
            }
            Values::Decimal { low, high, digits } => Kind::Decimal { low, high, digits },
            Values::Pattern { low, high } => Kind::Pattern { low, high },
            Values::Choice(counted) => {
                let commonest_first = counted.iter().sorted_by_key(|(_, count)| Reverse(count));
                let words = commonest_first.map(|(word, _)| Token::of(word)).collect();
                Kind::Choice { words, are_text: self.is_text }
            }
            Values::Word { alphabet, shortest, longest } => {
                let length = self.format.add_length_of(field);
                self.between(length, Expr::Guess(shortest as i64), Expr::Guess(longest as i64));
                Kind::Word { alphabet: alphabet.chars().collect(), length }
            }
        };
        field
    }

    fn free_name(&self, letters: &str) -> String {
        let mut names = letters.chars().map(String::from);
        let free = names.find(|name| self.format.fields.iter().all(|field| field.name != *name));
        free.unwrap_or_else(|| format!("{}{}", &letters[..1], self.format.fields.len()))
    }

    fn bound(&mut self, field: FieldId, low: Bound, high: Bound) {
        self.between(field, self.expr(low), self.expr(high));
        if let Bound::Capped { cap, .. } = high {
            self.format.comparisons.push(Comparison::at_most(Expr::Field(field), Expr::Guess(cap)));
        }
    }

    fn between(&mut self, field: FieldId, low: Expr, high: Expr) {
        self.format.comparisons.push(Comparison::at_most(low, Expr::Field(field)));
        self.format.comparisons.push(Comparison::at_most(Expr::Field(field), high));
    }

    fn expr(&self, bound: Bound) -> Expr {
        match bound {
            Bound::Constant(value) => Expr::Guess(value),
            Bound::Value { index, offset } => Expr::offset(self.singles[index], offset),
            Bound::Capped { index, .. } => Expr::Field(self.singles[index]),
        }
    }
}
