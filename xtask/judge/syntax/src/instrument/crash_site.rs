//! A copy that records the variables of one line each time it runs, so that the last are a crash's.

use itertools::Itertools;

use super::{is_a_plain_statement, Instrumenter};
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, FUNCTION, LOOP, SUBSCRIPT};
use crate::tree::{Node, Syntax};

impl Syntax {
    /// It records them before each statement and condition on `line`. `None` unless it is Java or
    /// C++, and the last record is sure to be that of what crashed.
    pub fn instrumented_at(&self, line: usize) -> Option<String> {
        let mut instrumenter = Instrumenter::new(self)?;
        let on_the_line = self.nodes().filter(|node| node.lines().contains(&line));
        for node in on_the_line.filter(|node| node.is_within(FUNCTION)) {
            if may_crash_unrecorded(node) || self.may_recurse(node) {
                return None;
            }
            instrumenter.record_before(node);
        }
        Some(instrumenter.finish())
    }

    /// Whether it is a call that could run the same line again, with other values.
    fn may_recurse(&self, node: Node) -> bool {
        let inner = self.functions_called_by(node).into_iter().flat_map(Node::descendants);
        inner.flat_map(|call| self.functions_called_by(call)).next().is_some()
    }

    /// Those of the program's own that have the name which `call` calls.
    fn functions_called_by(&self, call: Node) -> Vec<Node<'_>> {
        let Some(name) = call.called_name() else { return Vec::new() };
        let functions = self.nodes().filter(|node| node.is(FUNCTION));
        functions.filter(|function| title(*function) == Some(name.text())).collect()
    }
}

impl Instrumenter<'_> {
    fn record_before(&mut self, node: Node) {
        if node.role() == "condition" && has_a_statements_condition(node.parent()) {
            let condition = node.unbracketed();
            // Java would no longer see that the loop is endless.
            if condition.text() != "true" {
                self.surround(condition, format!("{} && (", self.record(condition)), ")");
            }
        } else if is_a_plain_statement(node) || node.kind() == "return_statement" {
            let record = self.record(node);
            if node.parent().is(BLOCK) {
                self.insert(node.range().start, format!("{record};"));
            } else {
                self.surround(node, format!("{{{record};"), "}");
            }
        }
    }

    /// A call that is always true.
    fn record(&self, part: Node) -> String {
        let variables = self.variables_in(part);
        let unset = variables.iter().filter(|name| name.declares()).map(|name| name.text());
        let unset = unset.collect_vec();
        let read = variables.iter().filter(|name| !is_overwritten(**name)).map(|name| name.text());
        let names = read.filter(|name| !unset.contains(name)).unique();
        let arguments = names.map(|name| format!("\"{name}\", {name}")).join(", ");
        format!("{}record({arguments})", self.driver)
    }
}

fn has_a_statements_condition(node: Node) -> bool {
    node.is(LOOP) || node.kind() == "if_statement"
}

fn is_overwritten(name: Node) -> bool {
    name.role() == "left" && name.parent().is(ASSIGNMENT) && name.parent().operator() == "="
}

/// No record can be put before the other parts of a `for`, or before what a `switch` looks at.
fn may_crash_unrecorded(node: Node) -> bool {
    let parent = node.parent();
    let is_unrecorded = match node.role() {
        "body" => false,
        "condition" => parent.kind().starts_with("switch_"),
        _ => parent.is(LOOP),
    };
    is_unrecorded && node.descendants().any(|inner| inner.is(SUBSCRIPT) || inner.is(CALL))
}

fn title(function: Node<'_>) -> Option<&str> {
    let header = function.child("name").or(function.child("declarator"))?;
    let name =
        header.descendants().find(|node| node.kind().ends_with("identifier") && node.is_leaf());
    name.map(Node::text)
}
