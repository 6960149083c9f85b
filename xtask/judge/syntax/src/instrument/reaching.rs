//! Reporting that a line is reached, with its variables as they are before it runs.

use super::captions::plain_mention;
use super::uses::{Effect, Use};
use super::{is_a_plain_statement, Instrumenter};
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, LOOP, SUBSCRIPT};
use crate::tree::{Node, Syntax};

const JUMPS: &[&str] = &["return_statement", "break_statement", "continue_statement"];

impl<'a> Instrumenter<'a> {
    pub(super) fn report_reaching(&mut self, node: Node<'a>) {
        let owner = node.parent();
        if node.role() == "condition"
            && (owner.is(LOOP) || owner.is(&["if_statement", "elif_clause"]))
        {
            let condition = node.unbracketed();
            // Java would no longer see that the loop is endless.
            if condition.text() != "true" && condition.kind() != "declaration" {
                let and = if self.syntax.is_python() { " and" } else { " &&" };
                self.open(condition.range().start, format!(" {}{and} (", self.reaching(condition)));
                self.close(condition, ")");
            }
        } else if self.syntax.is_python() && node.kind() == "for_statement" {
            let Some(items) = node.child("right") else { return };
            self.open(
                node.range().start,
                format!("{}\n{}", self.reaching(items), self.margin_of(node)),
            );
        } else if is_a_plain_statement(node) || node.is(JUMPS) {
            let report = self.reaching(node);
            if owner.is(BLOCK) {
                self.open(node.range().start, format!("{report}; "));
            } else {
                self.open(node.range().start, format!("{{{report};"));
                self.close(node, "}");
            }
        }
    }

    /// A call that is always true.
    fn reaching(&self, part: Node<'a>) -> String {
        let uses = self.uses(part);
        let has_value = |used: &&Use| {
            !uses.iter().any(|other| other.declaration == used.declaration && is_first_set(other))
        };
        let names: Vec<&str> = uses.iter().filter(has_value).filter_map(plain_mention).collect();
        format!("{}.reach()", self.site(part, &names))
    }
}

/// Such a variable may have no value before. `x += 1` and `x++` need one.
fn is_first_set(used: &Use) -> bool {
    let is_an_update = |store: Node| {
        store.kind() == "update_expression" || store.is(ASSIGNMENT) && store.operator() != "="
    };
    let is_whole = used.access.text().trim_start_matches('&') == used.name.text();
    used.effect >= Effect::Stored && is_whole && !used.store.is_some_and(is_an_update)
}

impl Syntax {
    /// Whether the last report of reaching `line` is sure to be that of what crashed there.
    pub fn can_report_a_crash_at(&self, line: usize) -> bool {
        let mut on_the_line = self.nodes().filter(|node| node.lines().contains(&line));
        !on_the_line.any(|node| may_crash_unreported(node) || self.may_call_again(node))
    }
}

/// No report can be put before the other parts of a `for`, or before what a `switch` looks at.
fn may_crash_unreported(node: Node) -> bool {
    let parent = node.parent();
    let is_unreported = match node.role() {
        "body" => false,
        "condition" => parent.kind().starts_with("switch_"),
        _ => parent.is(LOOP),
    };
    is_unreported && node.descendants().any(|inner| inner.is(SUBSCRIPT) || inner.is(CALL))
}
