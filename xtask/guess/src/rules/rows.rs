//! What holds of a list, or of records.

use inputs::format::{Expr, Relation, Row, RowRule, Token};
use itertools::Itertools;

use super::{Context, Part};
use crate::grammar::{tokens, Block, Frame, Size};
use crate::values::{Bound, Values};

/// So many steps in one direction are seldom chance.
const MIN_STEPS: usize = 2;

/// How two columns compare in every row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub left: usize,
    pub relation: Relation,
    pub right: usize,
}

const NO_LOOPS: Order = Order { left: 0, relation: Relation::Differs, right: 1 };

/// The same rows of every sample. A list is rows of one value each.
struct Tables<'a> {
    context: &'a Context<'a>,
    all: Vec<Vec<Row>>,
}

pub fn infer(context: &Context) -> Option<Part> {
    let mut columns = columns(context)?;
    let tables = Tables::of(context);
    let mut rules = Vec::new();
    let mut orders = Vec::new();
    if let [Values::Integer { .. }, Values::Integer { .. }, ..] = columns[..] {
        let vertices = shared_bound(context, &mut columns);
        let has_no_loops = tables.are_in(NO_LOOPS);
        if let Some(vertices) = vertices.filter(|_| has_no_loops) {
            rules.extend(tables.first_kept_to([RowRule::Connecting(Expr::Field(vertices))]));
            rules.extend(tables.first_kept_to([RowRule::DistinctEdges]));
        }
        match columns[1] {
            Values::Integer { high: Bound::Value { .. }, .. } if has_no_loops => {
                orders.push(NO_LOOPS)
            }
            Values::Integer { high: Bound::Value { .. }, .. } => {
                rules.extend(tables.first_kept_to([RowRule::Never(vec![Token::Number(1); 2])]));
            }
            _ => {}
        }
    }
    for (left, right) in related_columns(columns.len()) {
        if !may_be_equal(&columns[left], &columns[right]) || tables.steps() == 0 {
            continue;
        }
        let relations = [Relation::Less, Relation::AtMost, Relation::Differs];
        let each = relations.map(|relation| Order { left, relation, right });
        if let Some(order) = each.into_iter().find(|&order| tables.are_in(order)) {
            orders.retain(|weaker| (weaker.left, weaker.right) != (left, right));
            orders.push(order);
        }
    }
    if !matches!(columns[..], [Values::Choice(_)]) && !rules.contains(&RowRule::DistinctEdges) {
        rules.extend(tables.between_rows(&columns));
    }
    Some(Part::Rows { columns, orders, rules })
}

fn columns(context: &Context) -> Option<Vec<Values>> {
    match context.block() {
        block @ Block::Table { width: Size::Fixed(width), .. } if !block.is_list() => {
            (0..width).map(|place| context.cell_values(|row| &row[place..=place])).collect()
        }
        Block::Table { is_packed: true, .. } => {
            Some(vec![Values::choice(&context.rows().flatten().map(String::as_str).collect_vec())])
        }
        _ => Some(vec![context.cell_values(|row| row)?]),
    }
}

impl<'a> Tables<'a> {
    fn of(context: &'a Context<'a>) -> Self {
        let mut all = Vec::new();
        for record in context.records {
            let mut rows = tokens(&record.blocks[context.index]);
            if context.block().is_list() {
                rows = rows.into_iter().flatten().map(|item| vec![item]).collect();
            }
            all.push(rows);
        }
        Self { context, all }
    }

    /// From one row to the next, in all.
    fn steps(&self) -> usize {
        self.all.iter().map(|rows| rows.len().saturating_sub(1)).sum()
    }

    fn are_in(&self, Order { left, relation, right }: Order) -> bool {
        let mut pairs =
            self.all.iter().flatten().map(|row| row[left].number().zip(row[right].number()));
        pairs.all(|pair| pair.is_some_and(|(left, right)| relation.holds(left, right)))
    }

    fn first_kept_to(&self, rules: impl IntoIterator<Item = RowRule>) -> Option<RowRule> {
        rules.into_iter().find(|rule| {
            let mut samples = self.all.iter().zip(self.context.records);
            samples.all(|(rows, record)| rule.holds(rows, &record.values))
        })
    }

    /// Their order, and whether they repeat.
    fn between_rows(&self, columns: &[Values]) -> Vec<RowRule> {
        let mut rules = Vec::new();
        if self.steps() >= MIN_STEPS && matches!(columns[0], Values::Integer { .. }) {
            rules.extend(self.first_kept_to([RowRule::Rising, RowRule::Sorted]));
        }
        // A function is given lists that it could not tell from sets, so only a long one proves it.
        let enough = if matches!(self.context.grammar.frame, Frame::Call(_)) { 3 } else { 1 };
        if !rules.contains(&RowRule::Rising) && self.steps() >= enough {
            let keys = [columns.len().min(2), columns.len()];
            rules.extend(self.first_kept_to(keys.map(|key| RowRule::Distinct((0..key).collect()))));
        }
        rules
    }
}

/// Neighbours, and the two corners of a rectangle.
fn related_columns(width: usize) -> Vec<(usize, usize)> {
    let mut pairs = (0..width).tuple_windows().collect_vec();
    if width == 4 {
        pairs.extend([(0, 2), (1, 3)]);
    }
    pairs
}

/// Whether two columns are of numbers whose ranges meet.
fn may_be_equal(first: &Values, second: &Values) -> bool {
    let (Values::Integer { low: first_low, high: first_high }, Values::Integer { low, high }) =
        (first, second)
    else {
        return false;
    };
    !is_below(*first_high, *low) && !is_below(*high, *first_low)
}

fn is_below(high: Bound, low: Bound) -> bool {
    matches!((high, low), (Bound::Constant(high), Bound::Constant(low)) if high < low)
}

/// The single value that bounds both of a pair, as the vertices of a graph do. Each column alone
/// may lie closer to another value by chance, so both are set to it.
fn shared_bound(context: &Context, columns: &mut [Values]) -> Option<usize> {
    let both = context.cell_values(|row| &row[..2])?;
    let index = bounding_value(&both)?;
    let counter = context.block().sizes()[0];
    let mut own = columns[..2].iter().filter_map(bounding_value);
    let is_apart = own.any(|own| own != index && counter != Size::Value { index: own, offset: 0 });
    // Such as a row within the height and a column within the width.
    if context.records.len() > 1 && is_apart {
        return None;
    }
    columns[..2].fill(both);
    Some(index)
}

fn bounding_value(column: &Values) -> Option<usize> {
    match column {
        Values::Integer { high: Bound::Value { index, .. }, .. } => Some(*index),
        _ => None,
    }
}
