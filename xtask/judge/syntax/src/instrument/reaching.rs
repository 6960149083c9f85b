//! Reporting that a line is reached, with its variables as they are before it runs.

use super::uses::Use;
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
                self.wrap(condition, format!(" {}{and} (", self.reaching(condition)), ")");
            }
        } else if self.syntax.is_python() && node.kind() == "for_statement" {
            let Some(items) = node.child("right") else { return };
            let report = format!("{}\n{}", self.reaching(items), self.margin_of(node));
            self.open(node.range().start, report);
        } else if is_a_plain_statement(node) || node.is(JUMPS) {
            let report = self.reaching(node);
            if owner.is(BLOCK) {
                self.open(node.range().start, format!("{report}; "));
            } else {
                self.wrap(node, format!("{{{report};"), "}");
            }
        }
    }

    /// A call that is always true.
    fn reaching(&self, part: Node<'a>) -> String {
        let mut uses = self.scopes.uses_in(part);
        let unset: Vec<Node> =
            uses.iter().filter(|used| is_first_set(used)).map(|used| used.declaration).collect();
        uses.retain(|used| !unset.contains(&used.declaration));
        format!("{}.reach()", self.site(part, &uses))
    }
}

/// Such a variable may have no value before. `x += 1` and `x++` need one.
fn is_first_set(used: &Use) -> bool {
    let store = used.name.parent();
    let is_an_update =
        store.kind() == "update_expression" || store.is(ASSIGNMENT) && store.operator() != "=";
    used.is_assigned && !is_an_update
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
