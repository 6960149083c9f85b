//! Loops that give every cell one value. They make one step, where up to `MAX` they would make millions.

use itertools::Itertools;

use super::Instrumenter;
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, LOOP, SUBSCRIPT};
use crate::tree::Node;

const OTHER_CHANGING: &[&str] = &["update_expression", "object_creation_expression"];

impl<'a> Instrumenter<'a> {
    pub(super) fn is_a_fill(&self, repeat: Node<'a>) -> bool {
        if repeat.kind() != "for_statement" || self.syntax.is_python() {
            return false;
        }
        let loops = repeat.descendants().filter(|node| node.is(LOOP)).collect_vec();
        if !loops.iter().copied().all(counts_up) {
            return false;
        }
        let counters = loops.iter().flat_map(|&inner| self.loop_variables(inner));
        let counters = counters.map(Node::text).collect_vec();
        let mut statements = loops.iter().copied().flat_map(statements_of);
        statements.all(|statement| {
            statement.is(LOOP) || constant_store(statement, &counters) == Some(loops.len())
        })
    }
}

/// From 0 or 1, one at a time.
fn counts_up(repeat: Node) -> bool {
    let start = repeat.text().split(';').next().unwrap_or("").replace(' ', "");
    let steps_by_one = repeat.child("update").is_some_and(|update| update.text().contains("++"));
    steps_by_one && (start.ends_with("=0") || start.ends_with("=1"))
}

fn statements_of(repeat: Node) -> Vec<Node> {
    match repeat.child("body") {
        Some(body) if body.is(BLOCK) => body.children(),
        body => Vec::from_iter(body),
    }
}

/// The number of subscripts, if it is like `a[i][j] = INF` and those are all `counters`.
fn constant_store(statement: Node, counters: &[&str]) -> Option<usize> {
    let store = *statement.children().first()?;
    if statement.kind() != "expression_statement"
        || !store.is(ASSIGNMENT)
        || store.operator() != "="
    {
        return None;
    }
    let varies = |node: Node| {
        let changes =
            [CALL, SUBSCRIPT, ASSIGNMENT, OTHER_CHANGING].iter().any(|kinds| node.is(kinds));
        changes || counters.contains(&node.text())
    };
    if store.child("right")?.descendants().any(varies) {
        return None;
    }
    let indices = store.child("left")?.descendants().filter_map(Node::index).collect_vec();
    indices.iter().all(|index| counters.contains(&index.text())).then_some(indices.len())
}
