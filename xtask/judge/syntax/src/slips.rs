//! Slips that the source alone shows, of the few kinds that are nearly never meant.

use itertools::Itertools;

use crate::kinds::{ASSIGNMENT, BINARY, CALL, DECLARATION, SEQUENCE};
use crate::tree::{Family, Node, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    NoEffect,
    /// In a table of directions or shapes.
    RepeatedEntry,
    /// Java's `==` on strings.
    StringsByIdentity,
}

impl Syntax {
    pub fn slips(&self) -> Vec<Slip> {
        let mut slips = Vec::new();
        for node in self.nodes() {
            let kind = if self.has_no_effect(node) {
                SlipKind::NoEffect
            } else if repeats_an_entry(node) || self.repeats_a_direction(node) {
                SlipKind::RepeatedEntry
            } else if self.family == Family::Java && self.compares_strings(node) {
                SlipKind::StringsByIdentity
            } else {
                continue;
            };
            slips.push(Slip { kind, line: node.line() });
        }
        slips.dedup();
        slips
    }

    /// Such as `visited[v] == true;`, or Python's `items.sort` without its brackets.
    pub(crate) fn has_no_effect(&self, statement: Node) -> bool {
        let [value] = statement.children()[..] else { return false };
        let is_idle = value.is(BINARY) && value.operator() == "==" || value.kind() == "attribute";
        let acts = value
            .descendants()
            .any(|node| node.is(CALL) || node.is(ASSIGNMENT) || node.kind() == "update_expression");
        statement.kind() == "expression_statement" && is_idle && !acts
    }

    /// Across the tables of one length, such as `dx` and `dy`, of which this is the first.
    fn repeats_a_direction(&self, table: Node) -> bool {
        let Some(count) = steps_in(table).map(|steps| steps.len()) else { return false };
        let tables = self
            .nodes()
            .filter(|node| steps_in(*node).is_some_and(|own| own.len() == count))
            .collect_vec();
        let columns = tables.iter().copied().filter_map(steps_in).collect_vec();
        let mut directions =
            (0..count).map(|index| columns.iter().map(|steps| steps[index]).collect_vec());
        // Six directions may be those of a space, whose third table is elsewhere.
        let axes = if count == 6 { 3 } else { 2 };
        tables[0] == table && tables.len() >= axes && !directions.all_unique()
    }

    fn compares_strings(&self, node: Node) -> bool {
        let is_comparison = node.is(BINARY) && ["==", "!="].contains(&node.operator());
        let sides = node.children();
        is_comparison
            && (sides.iter().any(|side| side.kind() == "string_literal")
                && sides.iter().all(|side| side.text() != "null")
                || sides.iter().all(|side| self.is_only_ever_a_string(side.text())))
    }

    fn is_only_ever_a_string(&self, name: &str) -> bool {
        let declared = self.nodes().filter(|node| node.text() == name && node.declares());
        let types = declared.map(|name| {
            let is_array = name.parent().child("dimensions").is_some();
            if is_array {
                return None;
            }
            let declaration = name
                .ancestors()
                .find(|node| node.is(DECLARATION) || node.child("type").is_some())?;
            declaration.child("type").map(Node::text)
        });
        types.dedup().collect_vec() == [Some("String")]
    }
}

/// The entries of a table such as `{0, 1, 0, -1}`, which stands on its own.
fn steps_in(table: Node) -> Option<Vec<i64>> {
    if !table.is(SEQUENCE)
        || table.parent().is(SEQUENCE) && table.parent().kind() != "expression_list"
    {
        return None;
    }
    let steps: Vec<i64> =
        table.children().iter().map(|item| item.integer()).collect::<Option<_>>()?;
    let is_a_table = [4, 6, 8].contains(&steps.len()) && steps.iter().all(|step| step.abs() <= 2);
    (is_a_table && steps.iter().any(|&step| step < 0) && steps.iter().any(|&step| step > 0))
        .then_some(steps)
}

/// In a table of four or eight moves, or of shapes that are lists of cells.
fn repeats_an_entry(table: Node) -> bool {
    if !table.is(SEQUENCE) {
        return false;
    }
    let entries = table.children();
    if let Some(moves) = entries.iter().copied().map(pair).collect::<Option<Vec<_>>>() {
        let goes_back = moves.iter().flatten().any(|&step| step < 0);
        return [4, 8].contains(&moves.len()) && goes_back && !moves.iter().all_unique();
    }
    let shapes = entries.iter().map(|shape| {
        let cells: Option<Vec<[i64; 2]>> =
            shape.children().into_iter().map(pair).sorted().collect();
        cells.filter(|cells| cells.len() >= 3)
    });
    // A table of rotations repeats a symmetric shape on purpose, and has four to a row.
    let is_flat =
        !table.parent().is(SEQUENCE) && entries.len() > 4 && !entries.len().is_multiple_of(4);
    is_flat && shapes.collect::<Option<Vec<_>>>().is_some_and(|shapes| !shapes.iter().all_unique())
}

fn pair(entry: Node) -> Option<[i64; 2]> {
    let [first, second] = entry.children()[..] else { return None };
    let pair = [first.integer()?, second.integer()?];
    (entry.is(SEQUENCE) && pair.iter().all(|step| step.abs() <= 3)).then_some(pair)
}
