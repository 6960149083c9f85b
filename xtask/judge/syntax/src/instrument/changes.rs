//! Where a copy reports the changes of its variables: after statements, within expressions, and as
//! a loop goes round or a function starts.

use itertools::Itertools;

use super::captions::plain_mention;
use super::uses::{always_runs, Effect, Use};
use super::{is_a_plain_statement, Instrumenter};
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, FUNCTION, LOOP};
use crate::tree::Node;

const OTHER_STORES: &[&str] = &["update_expression", "named_expression", "binary_expression"];
const PARAMETERS: &[&str] = &["parameters", "formal_parameters", "parameter_list"];

impl<'a> Instrumenter<'a> {
    pub(super) fn report_changes(&mut self, node: Node<'a>) {
        if node.ancestors().skip(1).any(|outer| self.is_a_fill(outer)) {
            return;
        }
        if self.is_a_fill(node) {
            let mut filled = self.uses(node);
            filled.retain(|used| used.effect == Effect::Stored && used.access != used.name);
            self.report_after_loop(node, filled);
        } else if node.is(LOOP) {
            self.report_loop(node);
        } else if node.is(FUNCTION) {
            self.report_parameters(node);
        } else if is_a_plain_statement(node) {
            if let Some(report) = self.report_after(node) {
                self.after_statement(node, &report);
            }
        } else if self.is_a_store_of_its_own(node) {
            if let Some(report) = self.report_after(node) {
                self.after_expression(node, &report);
            }
        }
    }

    /// One in a condition, a `return` or a branch, which no statement's report is sure to cover.
    fn is_a_store_of_its_own(&self, node: Node<'a>) -> bool {
        let may_store = node.is(ASSIGNMENT) || node.is(CALL) || node.is(OTHER_STORES);
        if !may_store || self.syntax.is_python() && node.is(ASSIGNMENT) {
            return false;
        }
        let holder = node.ancestors().find(|outer| {
            is_a_plain_statement(*outer) || outer.is(BLOCK) || outer.kind() == "switch_rule"
        });
        if holder.is_some_and(|outer| is_a_plain_statement(outer) && always_runs(node, outer)) {
            return false;
        }
        // A loop's own variable is reported at the top of its body.
        let repeat = node.ancestors().find(|outer| outer.role() == "update").map(Node::parent);
        let counters = repeat.map(|repeat| self.loop_variables(repeat)).unwrap_or_default();
        let mut stored = self.uses(node).into_iter().filter(|used| used.store == Some(node));
        stored.any(|used| !counters.contains(&used.declaration))
    }

    fn report_loop(&mut self, repeat: Node<'a>) {
        let Some(body) = repeat.child("body") else { return };
        let variables = self.loop_variables(repeat);
        let names = variables.iter().map(|name| name.text()).collect_vec();
        let counters =
            variables.iter().filter_map(|&name| self.whole(name, Effect::Stored)).collect_vec();
        if let Some(report) = self.report(repeat, &names, counters.clone()) {
            self.at_the_top_of(body, &report);
        }
        let Some(items) = repeat.child("right").or(repeat.child("value")) else { return };
        let is_an_item =
            |used: &&Use| counters.iter().any(|counter| counter.declaration == used.declaration);
        if self.uses(body).iter().filter(is_an_item).any(|item| self.may_change_its_list(item)) {
            self.report_after_loop(repeat, self.uses(items));
        }
    }

    /// As `row[0] = 1` changes the board that a loop has taken `row` from.
    fn may_change_its_list(&self, item: &Use) -> bool {
        let is_looped_over =
            matches!(item.access.role(), "right" | "value") && item.access.parent().is(LOOP);
        // Only C++ has references to numbers.
        let reaches_the_list = item.access != item.name || self.syntax.is_c_or_cpp();
        is_looped_over || item.effect > Effect::Read && reaches_the_list
    }

    fn report_after_loop(&mut self, repeat: Node<'a>, uses: Vec<Use<'a>>) {
        let wholes = uses.into_iter().filter_map(|used| self.whole(used.name, Effect::Handed));
        let Some(report) = self.report(repeat, &[], wholes.collect()) else { return };
        if self.syntax.is_python() {
            self.close(repeat, format!("\n{}{report}", self.margin_of(repeat)));
        } else {
            self.after_statement(repeat, &report);
        }
    }

    /// A constructor has to start with its call of another, and `main` takes nothing of interest.
    fn report_parameters(&mut self, function: Node<'a>) {
        let is_main = function.child("name").is_some_and(|name| name.text() == "main");
        if is_main || function.kind() == "constructor_declaration" {
            return;
        }
        let Some(body) = function.child("body") else { return };
        let Some(list) = function.descendants().find(|node| node.is(PARAMETERS)) else { return };
        let is_a_parameter = |name: &Node<'a>| {
            name.text() != "self" && self.scopes.declaration_of(*name) == Some(*name)
        };
        let declared = list.descendants().filter(is_a_parameter);
        let parameters =
            declared.filter_map(|name| self.whole(name, Effect::Referenced)).collect_vec();
        let names = parameters.iter().filter_map(plain_mention).collect_vec();
        if let Some(report) = self.report(function, &names, parameters) {
            self.at_the_top_of(body, &report);
        }
    }

    pub(super) fn whole(&self, name: Node<'a>, effect: Effect) -> Option<Use<'a>> {
        let declaration = self.scopes.declaration_of(name)?;
        Some(Use { name, declaration, access: name, indices: Vec::new(), effect, store: None })
    }
}
