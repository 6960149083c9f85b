//! What holds of a list, or of records.

use std::collections::HashSet;

use itertools::Itertools;
use messages::{say, Message};

use super::{Context, Part};
use crate::grammar::{integer, Block, Frame, Row, Size};
use crate::values::{name, Bound, Values};

/// So many steps in one direction are seldom chance.
const MIN_STEPS: usize = 2;

/// Columns count from 0. A pair is the first two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowRule {
    /// The pairs are edges that join as many vertices as this single value says.
    Connected {
        vertices: usize,
    },
    /// Of two columns, in every row.
    Less(usize, usize),
    NotGreater(usize, usize),
    Differs(usize, usize),
    NeverOneOne,
    /// The first so many columns are never the same in two rows.
    Distinct {
        columns: usize,
    },
    /// Nor are two pairs, whichever way round they are.
    DistinctEdges,
    Rising {
        column: usize,
    },
    NotFalling {
        column: usize,
    },
}

/// A list as rows of one value each.
pub fn as_rows(block: &Block, rows: &[Row]) -> Vec<Row> {
    if block.is_list() {
        rows.iter().flatten().map(|item| vec![item.clone()]).collect()
    } else {
        rows.to_vec()
    }
}

pub fn infer(context: &Context) -> Option<Part> {
    let block = context.block();
    let mut columns = Vec::new();
    match block {
        Block::Table { width: Size::Fixed(width), .. } if !block.is_list() => {
            for place in 0..width {
                columns.push(context.cell_values(|row| &row[place..=place])?);
            }
        }
        Block::Table { is_packed: true, .. } => {
            columns
                .push(Values::choice(&context.rows().flatten().map(String::as_str).collect_vec()));
        }
        _ => columns.push(context.cell_values(|row| row)?),
    }
    let tables = context
        .records
        .iter()
        .map(|record| as_rows(&block, &record.blocks[context.index]))
        .collect_vec();
    let always = |rule: &RowRule| {
        tables.iter().zip(context.records).all(|(rows, record)| rule.holds(rows, &record.values))
    };
    let steps: usize = tables.iter().map(|rows| rows.len().saturating_sub(1)).sum();

    let mut rules = Vec::new();
    if let [Values::Integer { .. }, Values::Integer { .. }, ..] = columns[..] {
        let vertices = shared_bound(context, &mut columns);
        let has_no_loops = always(&RowRule::Differs(0, 1));
        if let Some(vertices) = vertices.filter(|_| has_no_loops) {
            rules.extend(
                [RowRule::Connected { vertices }, RowRule::DistinctEdges]
                    .into_iter()
                    .filter(always),
            );
        }
        if matches!(columns[1], Values::Integer { high: Bound::Value { .. }, .. }) {
            let rule = if has_no_loops { RowRule::Differs(0, 1) } else { RowRule::NeverOneOne };
            rules.extend(Some(rule).filter(always));
        }
    }
    for (a, b) in related_columns(columns.len()) {
        if may_be_equal(&columns[a], &columns[b]) && steps >= 1 {
            let orders = [RowRule::Less(a, b), RowRule::NotGreater(a, b), RowRule::Differs(a, b)];
            if let Some(rule) = orders.into_iter().find(always) {
                rules.retain(|weaker| *weaker != RowRule::Differs(a, b));
                rules.push(rule);
            }
        }
    }
    let is_symbols = matches!(columns[..], [Values::Choice(_)]);
    if steps >= MIN_STEPS && !is_symbols {
        let first = [RowRule::Rising { column: 0 }, RowRule::NotFalling { column: 0 }];
        let is_graph = rules.contains(&RowRule::DistinctEdges);
        rules.extend(first.into_iter().filter(|_| !is_graph).find(always));
    }
    let is_settled =
        rules.iter().any(|rule| matches!(rule, RowRule::Rising { .. } | RowRule::DistinctEdges));
    // A function is given lists that it could not tell from sets, so only a long one proves it.
    let is_enough = steps >= if matches!(context.grammar.frame, Frame::Call(_)) { 3 } else { 1 };
    if !is_settled && !is_symbols && is_enough {
        let keys = [columns.len().min(2), columns.len()];
        rules.extend(keys.into_iter().map(|columns| RowRule::Distinct { columns }).find(always));
    }
    Some(Part::Rows { columns, rules })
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
    let is_below = |high: &Bound, low: &Bound| matches!((high, low), (Bound::Constant(high), Bound::Constant(low)) if high < low);
    !is_below(first_high, low) && !is_below(high, first_low)
}

/// The single value that bounds both of a pair, as the vertices of a graph do. Each column alone
/// may lie closer to another value by chance, so both are set to it.
fn shared_bound(context: &Context, columns: &mut [Values]) -> Option<usize> {
    let both = context.cell_values(|row| &row[..2])?;
    let Values::Integer { high: Bound::Value { index, .. }, .. } = both else { return None };
    let own = |column: &Values| match column {
        Values::Integer { high: Bound::Value { index, .. }, .. } => Some(*index),
        _ => None,
    };
    let counter = context.block().sizes()[0];
    let is_apart = |other: Option<usize>| {
        other.is_some_and(|other| {
            other != index && counter != Size::Value { index: other, offset: 0 }
        })
    };
    // Such as a row within the height and a column within the width.
    if context.records.len() > 1 && (is_apart(own(&columns[0])) || is_apart(own(&columns[1]))) {
        return None;
    }
    columns[..2].fill(both);
    Some(index)
}

impl RowRule {
    pub fn holds(&self, rows: &[Row], values: &[Option<i64>]) -> bool {
        let pairs =
            |a: usize, b: usize| rows.iter().map(move |row| (integer(&row[a]), integer(&row[b])));
        match *self {
            Self::Connected { vertices } => {
                values[vertices].is_some_and(|count| is_connected(rows, count))
            }
            Self::Less(first, second) => pairs(first, second).all(|(a, b)| a < b),
            Self::NotGreater(first, second) => pairs(first, second).all(|(a, b)| a <= b),
            Self::Differs(first, second) => pairs(first, second).all(|(a, b)| a != b),
            Self::NeverOneOne => pairs(0, 1).all(|pair| pair != (Some(1), Some(1))),
            Self::Distinct { columns } => rows.iter().map(|row| &row[..columns]).all_unique(),
            Self::DistinctEdges => pairs(0, 1).map(|(a, b)| (a.min(b), a.max(b))).all_unique(),
            Self::Rising { column } => steps(rows, column).all(|step| step > Some(0)),
            Self::NotFalling { column } => steps(rows, column).all(|step| step >= Some(0)),
        }
    }

    pub fn description(&self) -> Message {
        match *self {
            Self::Connected { vertices } => say::rule_connected(name(vertices)),
            Self::Less(a, b) => say::rule_first_is_less(a + 1, b + 1),
            Self::NotGreater(a, b) => say::rule_first_is_not_greater(a + 1, b + 1),
            Self::Differs(a, b) => say::rule_pair_differs(a + 1, b + 1),
            Self::NeverOneOne => say::rule_never_one_one(),
            Self::Distinct { .. } => say::rule_distinct(),
            Self::DistinctEdges => say::rule_distinct_edges(),
            Self::Rising { .. } => say::rule_rising(),
            Self::NotFalling { .. } => say::rule_not_falling(),
        }
    }
}

fn steps(rows: &[Row], column: usize) -> impl Iterator<Item = Option<i64>> + '_ {
    rows.windows(2).map(move |pair| Some(integer(&pair[1][column])? - integer(&pair[0][column])?))
}

fn is_connected(edges: &[Row], vertices: i64) -> bool {
    let Some(first) = edges.first() else { return vertices == 1 };
    let mut reached = HashSet::from([first[0].as_str()]);
    loop {
        let before = reached.len();
        for edge in edges {
            if edge[..2].iter().any(|end| reached.contains(end.as_str())) {
                reached.extend(edge[..2].iter().map(String::as_str));
            }
        }
        if reached.len() == before {
            return reached.len() as i64 == vertices;
        }
    }
}
