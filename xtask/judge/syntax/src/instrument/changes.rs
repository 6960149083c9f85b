//! A copy that reports each change of a variable.

use itertools::Itertools;

use super::{is_a_plain_statement, Instrumenter};
use crate::kinds::{BLOCK, FUNCTION, LOOP};
use crate::tree::{Node, Syntax};

const FOR_EACH: &[&str] = &["for_range_loop", "enhanced_for_statement"];

impl Syntax {
    /// It looks at the `watched` variables, or at all, after each statement that names one.
    /// `None` unless it is Java or C++.
    pub fn instrumented(&self, watched: &[String]) -> Option<String> {
        let mut instrumenter = Instrumenter::new(self)?;
        for node in self.nodes().filter(|node| node.is_within(FUNCTION)) {
            instrumenter.report_changes(node, watched);
        }
        Some(instrumenter.finish())
    }
}

impl Instrumenter<'_> {
    fn report_changes(&mut self, node: Node, watched: &[String]) {
        let parent = node.parent();
        if is_a_plain_statement(node) {
            let calls = self.calls(node.line(), &[node], watched);
            if parent.is(BLOCK) {
                self.insert(node.range().end, calls);
            } else if !calls.is_empty() {
                self.surround(node, "{", calls + "}");
            }
        } else if node.is(FOR_EACH) && parent.is(BLOCK) {
            // Its body may write to the items under another name.
            let items = Vec::from_iter(node.child("right").or(node.child("value")));
            self.insert(node.range().end, self.calls(node.line(), &items, watched));
        } else if node.is(BLOCK) && follows_a_header(node) {
            let mut header = parent.children();
            header.retain(|part| *part != node && part.role() != "update");
            self.insert(node.range().start + 1, self.calls(parent.line(), &header, watched));
        }
    }

    fn calls(&self, line: usize, parts: &[Node], watched: &[String]) -> String {
        let driver = self.driver;
        let variables = parts.iter().flat_map(|part| self.variables_in(*part));
        let mut mentions = String::new();
        let mut looks = String::new();
        for name in variables.map(Node::text).unique() {
            mentions += &format!("{driver}mention(\"{name}\", {name});");
            if watched.is_empty() || watched.iter().any(|own| own == name) {
                looks += &format!("{driver}look({line}, \"{name}\", {name});");
            }
        }
        if looks.is_empty() {
            return looks;
        }
        format!("{driver}next();{mentions}{looks}")
    }
}

/// A constructor has to start with its call of another, and a `do` has no header yet.
fn follows_a_header(block: Node) -> bool {
    let parent = block.parent();
    let has_a_header = parent.is(LOOP) || parent.is(FUNCTION);
    has_a_header && !parent.is(&["constructor_declaration", "do_statement"])
}
