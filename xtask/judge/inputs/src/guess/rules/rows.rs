//! What holds of a list, or of records.

use itertools::Itertools;

use super::evidence::Evidence;
use crate::format::{
    Comparison, Expr, FieldId, FieldKind, Format, Frame, Layout, Relation, RowRule, RowStyle, Rows,
    Token,
};
use crate::guess::values::Values;

/// So many steps in one direction are seldom chance.
const MIN_STEPS: usize = 2;
/// So many words that all stand in another list are seldom chance.
const MIN_MEMBERS: usize = 3;

/// How two columns compare in every row.
#[derive(Clone, Copy)]
struct Order {
    left: usize,
    relation: Relation,
    right: usize,
}

const NO_LOOPS: Order = Order { left: 0, relation: Relation::Differs, right: 1 };

/// Returns the single values that its columns grow with.
pub fn infer(format: &mut Format, rows: &mut Rows, evidence: &Evidence) -> Option<Vec<FieldId>> {
    let mut columns = columns(rows, evidence)?;
    let mut orders = Vec::new();
    if format.frame == Frame::Arguments {
        find_members(format, evidence, &mut columns);
    }
    if let [Values::Unbounded(FieldKind::Member(_)), Values::Unbounded(FieldKind::Member(_)), ..] =
        columns[..]
    {
        orders.extend(evidence.rows().all(|row| row[0] != row[1]).then_some(NO_LOOPS));
    }
    if let [Values::Integer(_), Values::Integer(_), ..] = columns[..] {
        let vertices = shared_leader(rows, evidence, &mut columns);
        let has_no_loops = are_in(evidence, NO_LOOPS);
        if has_no_loops && vertices.is_some() {
            let connecting = vertices.map(|vertices| RowRule::Connecting(Expr::Field(vertices)));
            rows.rules.extend(first_kept_to(evidence, connecting));
            rows.rules.extend(first_kept_to(evidence, [RowRule::DistinctEdges]));
        }
        match columns[1].leader() {
            Some(_) if has_no_loops => orders.push(NO_LOOPS),
            Some(_) => rows
                .rules
                .extend(first_kept_to(evidence, [RowRule::Never(vec![Token::Number(1); 2])])),
            None => {}
        }
    }
    for (left, right) in related_columns(columns.len()) {
        if !may_be_equal(&columns[left], &columns[right]) || steps(evidence) == 0 {
            continue;
        }
        let relations = [Relation::Less, Relation::AtMost, Relation::Differs];
        let each = relations.map(|relation| Order { left, relation, right });
        if let Some(order) = each.into_iter().find(|&order| are_in(evidence, order)) {
            orders.retain(|weaker| (weaker.left, weaker.right) != (left, right));
            orders.push(order);
        }
    }
    let is_a_list_of_symbols = matches!(columns[..], [Values::Unbounded(FieldKind::Choice { .. })]);
    if !is_a_list_of_symbols && !rows.rules.contains(&RowRule::DistinctEdges) {
        rows.rules.extend(between_rows(evidence, &columns, format.frame == Frame::Arguments));
    }

    let is_a_graph = rows.rules.iter().any(|rule| matches!(rule, RowRule::Connecting(_)));
    if format.frame == Frame::Arguments && columns.len() == 2 && !is_a_graph {
        bound_coordinates(format, rows, evidence, &columns);
    }
    let leaders = columns.iter().filter_map(Values::leader).collect();
    for (values, &field) in columns.into_iter().zip(&rows.columns) {
        values.apply(format, field);
    }
    for Order { left, relation, right } in orders {
        let [left, right] = [left, right].map(|place| Expr::Field(rows.columns[place]));
        format.comparisons.push(Comparison::new(left, relation, right));
    }
    Some(leaders)
}

fn columns(rows: &Rows, evidence: &Evidence) -> Option<Vec<Values>> {
    if rows.style == RowStyle::Packed {
        return Some(vec![Values::choice(&evidence.seen(|row| row), evidence.is_text)]);
    }
    (0..rows.columns.len()).map(|place| evidence.values(|row| &row[place..=place])).collect()
}

/// A column whose words all stand in one column of an earlier argument is drawn from that.
fn find_members(format: &Format, evidence: &Evidence, columns: &mut [Values]) {
    let mut sources = Vec::new();
    for (block, earlier) in format.blocks[..evidence.block].iter().enumerate() {
        if let Layout::Rows(rows) = &earlier.layout {
            sources.extend(
                rows.columns.iter().enumerate().map(|(place, &field)| (block, place, field)),
            );
        }
    }
    for (place, values) in columns.iter_mut().enumerate() {
        let seen = evidence.seen(|row| &row[place..=place]);
        if seen.len() < MIN_MEMBERS || seen.iter().any(|seen| seen.token.number().is_some()) {
            continue;
        }
        let source = sources.iter().find(|&&(block, column, _)| {
            seen.iter()
                .all(|seen| seen.reading.tables[block].iter().any(|row| row[column] == *seen.token))
        });
        if let Some(&(.., field)) = source {
            *values = Values::Unbounded(FieldKind::Member(field));
        }
    }
}

/// Where the samples do not show which side of a board bounds a coordinate, both do.
fn bound_coordinates(format: &mut Format, rows: &Rows, evidence: &Evidence, columns: &[Values]) {
    let is_argument = |field: FieldId| {
        format.blocks.iter().any(|block| block.layout == Layout::Line(vec![field]))
    };
    let sides = evidence.earlier.iter().copied().filter(|&field| is_argument(field)).collect_vec();
    for (place, values) in columns.iter().enumerate() {
        let Some(leader) = values.leader() else { continue };
        let seen = evidence.seen(|row| &row[place..=place]);
        for &side in sides.iter().filter(|&&side| side != leader && Values::may_follow(&seen, side))
        {
            format
                .comparisons
                .push(Comparison::at_most(Expr::Field(rows.columns[place]), Expr::Field(side)));
        }
    }
}

/// How often, in all the samples, one row is followed by another.
fn steps(evidence: &Evidence) -> usize {
    evidence.tables().map(|rows| rows.len().saturating_sub(1)).sum()
}

fn are_in(evidence: &Evidence, Order { left, relation, right }: Order) -> bool {
    let mut pairs = evidence.rows().map(|row| row[left].number().zip(row[right].number()));
    pairs.all(|pair| pair.is_some_and(|(left, right)| relation.holds(left, right)))
}

fn first_kept_to(evidence: &Evidence, rules: impl IntoIterator<Item = RowRule>) -> Option<RowRule> {
    rules.into_iter().find(|rule| {
        let mut samples = evidence.tables().zip(evidence.readings);
        samples.all(|(rows, reading)| rule.holds(rows, &reading.values))
    })
}

/// Their order, and whether they repeat.
fn between_rows(evidence: &Evidence, columns: &[Values], are_arguments: bool) -> Vec<RowRule> {
    let mut rules = Vec::new();
    if steps(evidence) >= MIN_STEPS && matches!(columns[0], Values::Integer(_)) {
        rules.extend(first_kept_to(evidence, [RowRule::Rising, RowRule::Sorted]));
    }
    // A function is given lists that it could not tell from sets, so only a long one proves it.
    let enough = if are_arguments { 3 } else { 1 };
    if !rules.contains(&RowRule::Rising) && steps(evidence) >= enough {
        let keys = [columns.len().min(2), columns.len()];
        rules
            .extend(first_kept_to(evidence, keys.map(|key| RowRule::Distinct((0..key).collect()))));
    }
    rules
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
    let (Some(first), Some(second)) = (first.bounds(), second.bounds()) else { return false };
    !is_below(&first.high, &second.low) && !is_below(&second.high, &first.low)
}

fn is_below(high: &Expr, low: &Expr) -> bool {
    matches!((high, low), (Expr::Guess(high), Expr::Guess(low)) if high < low)
}

/// The single value that bounds both of a pair, as the vertices of a graph do. Each column alone
/// may lie closer to another value by chance, so both are set to it.
fn shared_leader(rows: &Rows, evidence: &Evidence, columns: &mut [Values]) -> Option<FieldId> {
    let both = evidence.values(|row| &row[..2])?;
    let shared = both.leader()?;
    let mut leaders = columns[..2].iter().filter_map(Values::leader);
    // A row may lie within the height and a column within the width, for example.
    let are_apart = leaders.any(|leader| leader != shared && rows.count != Expr::Field(leader));
    if evidence.readings.len() > 1 && are_apart {
        return None;
    }
    columns[..2].fill(both);
    Some(shared)
}
