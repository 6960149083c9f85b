//! A statement removed, moved or repeated.

use itertools::Itertools;

use super::{Cost, Editor, Replacement};
use crate::kinds::{ASSIGNMENT, BLOCK, DECLARATOR, LOOP};
use crate::tree::Node;

const MAX_SWAPPED_LINES: usize = 8;

impl<'a> Editor<'a> {
    pub(super) fn edit_statements(&mut self) {
        let simple =
            self.nodes.iter().copied().filter(|node| node.is_simple_statement()).collect_vec();
        for &statement in simple.iter().filter(|own| self.can_do_without(**own)).collect_vec() {
            self.replace(statement, self.syntax.nothing_for(statement), Cost::Misplaced);
        }
        for block in self.nodes.clone().into_iter().filter(|node| node.is(BLOCK)) {
            let statements = block.children();
            for (&first, &second) in statements.iter().tuple_windows() {
                self.reorder(first, second);
                self.repeat_in_a_loop(first);
            }
            if self.syntax.is_python() && statements.len() > 1 {
                self.indent_like(statements[statements.len() - 1], block.parent());
            }
        }
    }

    /// Java and Rust refuse a function that lacks its result, or a variable that may have no value.
    fn can_do_without(&self, statement: Node) -> bool {
        let assigned =
            statement.children().first().and_then(|own| own.child("left")).map(Node::text);
        let locals = self.nodes.iter().filter(|own| {
            own.is(DECLARATOR) && own.child("value").is_none() && own.is_within(BLOCK)
        });
        let is_first_value =
            locals.flat_map(|own| own.children()).any(|name| Some(name.text()) == assigned);
        let is_result = statement.text().starts_with("return ");
        self.syntax.is_python()
            || self.syntax.is_c_or_cpp() && !is_result
            || !is_result && !is_first_value
    }

    fn reorder(&mut self, first: Node, second: Node) {
        if !self.syntax.is_python() {
            if [first, second]
                .iter()
                .all(|own| own.is_simple_statement() && self.can_do_without(*own))
            {
                self.swap(first, second, Cost::Misplaced);
            }
            return;
        }
        if second.lines().end() - first.line() < MAX_SWAPPED_LINES {
            self.swap(first, second, Cost::Misplaced);
        }
        let body = first
            .descendants()
            .filter(|node| node.is(BLOCK) && node.parent().line() >= first.line());
        let last_body =
            body.filter(|body| body.parent() == first || body.parent().parent() == first).last();
        if first.kind().ends_with("_definition") {
            return;
        }
        if let Some(body) = last_body {
            self.indent_like(second, body);
        }
    }

    /// Moves a Python statement into a block or out of one.
    fn indent_like(&mut self, statement: Node, model: Node) {
        let (Some(old), Some(new)) = (self.margin(statement), self.margin(model)) else { return };
        let start = statement.range().start - old.len();
        let lines = self.syntax.text[start..statement.range().end].split('\n');
        let text = lines
            .map(|line| line.strip_prefix(old).map_or(line.into(), |rest| format!("{new}{rest}")))
            .join("\n");
        self.add(vec![Replacement { range: start..statement.range().end, text }], Cost::Misplaced);
    }

    /// `None` unless it starts its line.
    fn margin(&self, node: Node) -> Option<&'a str> {
        let start = node.range().start;
        let margin = &self.syntax.text[self.syntax.line_start(start)..start];
        margin.trim().is_empty().then_some(margin)
    }

    /// For something that should start afresh each time round.
    fn repeat_in_a_loop(&mut self, statement: Node) {
        let Some(assignment) = self.as_assignment(statement) else { return };
        let loops = statement
            .parent()
            .descendants()
            .filter(|node| node.is(LOOP) && node.line() > statement.line());
        for repeat in loops.take(2) {
            let Some(body) = repeat.child("body").filter(|body| body.is(BLOCK)) else { continue };
            let Some(&first) = body.children().first() else { continue };
            let gap = self.margin(first).map_or(" ".into(), |margin| format!("\n{margin}"));
            let start = first.range().start;
            self.add(
                vec![Replacement { range: start..start, text: format!("{assignment}{gap}") }],
                Cost::Misplaced,
            );
        }
    }

    /// `count = 0;` of itself, and of `int count = 0;`.
    fn as_assignment(&self, statement: Node) -> Option<String> {
        let last = *statement.children().last()?;
        if statement.is_simple_statement() {
            return (last.is(ASSIGNMENT) && last.operator() == "=")
                .then(|| statement.text().into());
        }
        let declarator = [statement, last].into_iter().find(|own| own.is(DECLARATOR))?;
        let name = declarator.children().into_iter().find(|name| name.declares())?;
        Some(format!("{} = {};", name.text(), declarator.child("value")?.text()))
    }
}
