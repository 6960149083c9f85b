//! Loops that only fill an array or read the input. Each is one step, where it would be thousands.

use itertools::Itertools;

use super::scopes::function_around;
use super::uses::is_target;
use super::Instrumenter;
use crate::hazards::is_among;
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, DECLARATOR, LOOP, SUBSCRIPT};
use crate::tree::Node;

const READERS: &str = "getchar getline gets input nextDouble nextInt nextLine nextLong nextToken
    read readInt readLine readLong readline readlines scanf";
const FILLERS: &str = "fill fill_n memset";
const RETURN: &[&str] = &["return_statement"];

impl<'a> Instrumenter<'a> {
    /// Of a function, whether it may run within such a loop, and so must not report.
    pub(super) fn is_one_step(&self, node: Node<'a>) -> bool {
        let has = |kinds: &[&str]| node.descendants().any(|inner| inner.is(kinds));
        if function_around(node) == Some(node) {
            let is_a_constructor =
                !self.syntax.is_python() && node.child("type").or(node.child("captures")).is_none();
            let name = node.descendants().find(|inner| inner.kind() == "identifier");
            let is_a_helper =
                name.is_some_and(|name| is_among(READERS, name.text())) && has(RETURN);
            return (is_a_helper || is_a_constructor && !has(LOOP)) && self.only_takes_in(node);
        }
        // The report after such a loop might never be made, or not compile.
        let is_endless = node.kind() == "while_statement" && node.text().contains("true");
        let is_a_plain_loop = node.is(LOOP) && !is_endless && !has(RETURN);
        is_a_plain_loop && (self.is_a_fill(node) || reads_input(node) && self.only_takes_in(node))
    }

    fn is_a_fill(&self, repeat: Node<'a>) -> bool {
        let loops = repeat.descendants().filter(|node| node.is(LOOP)).collect_vec();
        let counters = loops.iter().flat_map(|&inner| self.loop_variables(inner));
        let counters = counters.map(Node::text).collect_vec();
        let mut statements = loops.iter().copied().flat_map(statements_of);
        // A sieve stores one value too, but in strides.
        loops.iter().copied().all(takes_each_in_turn)
            && statements
                .all(|statement| statement.is(LOOP) || fills(statement, &counters, loops.len()))
    }

    /// A loop that also works on what it reads, as a union-find or a knapsack does, has its steps.
    fn only_takes_in(&self, repeat: Node<'a>) -> bool {
        let targets = repeat.descendants().filter(|node| node.is(SUBSCRIPT) && is_target(*node));
        let stored = targets.map(array_of).collect_vec();
        let works = |node: Node<'a>| {
            let is_a_value = node.role() == "right" && node.parent().is(ASSIGNMENT)
                || node.role() == "value" && node.parent().is(DECLARATOR);
            let mut cells = node.descendants().filter(|inner| inner.is(SUBSCRIPT));
            is_a_value && cells.any(|cell| stored.contains(&array_of(cell)))
                || node.is(&["while_statement", "do_statement"]) && !reads_input(node)
                || self.syntax.defines_callee(node) && !is_a_reader(node)
        };
        let uses = self.scopes.uses_in(repeat);
        let sets_a_watched_variable =
            uses.iter().any(|used| used.is_assigned && self.watched.has_all_of(used.name));
        !sets_a_watched_variable && !repeat.descendants().any(works)
    }
}

pub fn reads_input(part: Node) -> bool {
    part.descendants().any(is_a_reader)
}

fn is_a_reader(node: Node) -> bool {
    let function = node.called_name().map_or("", Node::text);
    // An iterator has a `next` too.
    let is_a_scanners = function == "next" && node.text().starts_with("sc");
    is_among(READERS, function) || is_a_scanners || node.text() == "cin"
}

/// The `a` of `a[i][j]`.
fn array_of(cell: Node<'_>) -> &str {
    cell.text().split('[').next().unwrap_or("")
}

fn takes_each_in_turn(repeat: Node) -> bool {
    if repeat.is(&["enhanced_for_statement", "for_range_loop"]) {
        return true;
    }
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

/// Whether it is like `Arrays.fill(row, -1)`, or like `a[i][j] = INF` with a subscript for each loop.
fn fills(statement: Node, counters: &[&str], loops: usize) -> bool {
    if statement.kind() != "expression_statement" {
        return false;
    }
    let Some(&store) = statement.children().first() else { return false };
    if let Some(function) = store.called_name() {
        return is_among(FILLERS, function.text());
    }
    let Some((cell, value)) = store.child("left").zip(store.child("right")) else { return false };
    let varies = |node: Node| {
        node.is(CALL) || node.is(SUBSCRIPT) || is_target(node) || counters.contains(&node.text())
    };
    let indices = cell.descendants().filter_map(Node::index).collect_vec();
    store.operator() == "="
        && !value.descendants().any(varies)
        && indices.len() == loops
        && indices.iter().all(|index| counters.contains(&index.text()))
}
