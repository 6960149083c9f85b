//! Where a copy reports the changes of its variables: after statements, within expressions, and as
//! a loop goes round or a function starts.

use itertools::Itertools;

use super::uses::{always_runs, Effect, Use};
use super::{is_a_plain_statement, Instrumenter};
use crate::kinds::{ASSIGNMENT, BLOCK, CALL, FUNCTION, LOOP, SUBSCRIPT};
use crate::tree::{Family, Node};

impl<'a> Instrumenter<'a> {
    pub(super) fn report_changes(&mut self, node: Node<'a>) {
        if node.ancestors().skip(1).any(|outer| self.is_a_fill(outer)) {
            return;
        }
        if self.is_a_fill(node) {
            let stored = self
                .uses(node)
                .into_iter()
                .filter(|each| each.effect == Effect::Stored && each.access != each.name);
            return self.report_after_loop(node, stored.collect());
        }
        if node.is(LOOP) {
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
        let may_store = node.is(ASSIGNMENT)
            || node.is(CALL)
            || node.is(&["update_expression", "named_expression", "binary_expression"]);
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
        self.uses(node)
            .iter()
            .any(|each| each.store == Some(node) && !counters.contains(&each.declaration))
    }

    fn report_loop(&mut self, repeat: Node<'a>) {
        let Some(body) = repeat.child("body") else { return };
        let counters = self
            .loop_variables(repeat)
            .into_iter()
            .filter_map(|name| self.whole(name, Effect::Stored));
        let counters = counters.collect_vec();
        let names = counters.iter().map(|each| each.name.text()).collect_vec();
        if let Some(report) = self.report(repeat, &names, counters.clone()) {
            self.at_the_top_of(body, &report);
        }
        // The body may change the items under the loop's name for them.
        let changes_an_item = self.uses(body).iter().any(|each| {
            let is_iterated =
                matches!(each.access.role(), "right" | "value") && each.access.parent().is(LOOP);
            let is_through_it = each.effect > Effect::Read
                && (each.access != each.name || self.syntax.is_c_or_cpp());
            (is_iterated || is_through_it)
                && counters.iter().any(|counter| counter.declaration == each.declaration)
        });
        if let (true, Some(items)) =
            (changes_an_item, repeat.child("right").or(repeat.child("value")))
        {
            self.report_after_loop(repeat, self.uses(items));
        }
    }

    fn report_after_loop(&mut self, repeat: Node<'a>, uses: Vec<Use<'a>>) {
        let looks = uses.into_iter().map(|each| Use {
            effect: Effect::Handed,
            indices: Vec::new(),
            ..each
        });
        let Some(report) = self.report(repeat, &[], looks.collect()) else { return };
        if self.syntax.is_python() {
            self.close(repeat, format!("\n{}{report}", self.margin_of(repeat)));
        } else {
            self.after_statement(repeat, &report);
        }
    }

    /// A constructor has to start with its call of another, and `main` takes nothing of interest.
    fn report_parameters(&mut self, function: Node<'a>) {
        let Some(body) = function.child("body") else { return };
        let lists = function
            .descendants()
            .find(|node| node.is(&["parameters", "formal_parameters", "parameter_list"]));
        let names = lists
            .into_iter()
            .flat_map(Node::descendants)
            .filter(|name| name.kind() == "identifier" && name.text() != "self");
        let declared = names.filter(|name| self.scopes.declaration_of(*name) == Some(*name));
        let parameters =
            declared.filter_map(|name| self.whole(name, Effect::Referenced)).collect_vec();
        let names = parameters.iter().filter_map(|each| self.plain_mention(each)).collect_vec();
        let is_main = function.child("name").is_some_and(|name| name.text() == "main");
        if is_main || function.kind() == "constructor_declaration" {
            return;
        }
        if let Some(report) = self.report(function, &names, parameters) {
            self.at_the_top_of(body, &report);
        }
    }

    pub(super) fn whole(&self, name: Node<'a>, effect: Effect) -> Option<Use<'a>> {
        let declaration = self.scopes.declaration_of(name)?;
        Some(Use { name, declaration, access: name, indices: Vec::new(), effect, store: None })
    }

    /// Loops that give every cell one value make one step. Up to `MAX`, they would make millions.
    fn is_a_fill(&self, repeat: Node<'a>) -> bool {
        if repeat.kind() != "for_statement" || self.syntax.family == Family::Python {
            return false;
        }
        let loops = repeat.descendants().filter(|node| node.is(LOOP)).collect_vec();
        let counters = loops
            .iter()
            .flat_map(|inner| self.loop_variables(*inner))
            .map(Node::text)
            .collect_vec();
        let counts_up = |inner: &Node| {
            let header: String =
                inner.text().split(')').next().unwrap_or("").split_whitespace().collect();
            inner.kind() == "for_statement"
                && (header.contains("=0;") || header.contains("=1;"))
                && inner.child("update").is_some_and(|update| update.text().contains("++"))
        };
        let stores_a_constant = |statement: Node| {
            let Some(store) = statement
                .children()
                .first()
                .copied()
                .filter(|store| store.is(ASSIGNMENT) && store.operator() == "=")
            else {
                return false;
            };
            let (Some(target), Some(value)) = (store.child("left"), store.child("right")) else {
                return false;
            };
            let indices = target.descendants().filter_map(Node::index).collect_vec();
            let varies = value.descendants().any(|node| {
                node.is(CALL)
                    || node.is(SUBSCRIPT)
                    || node.is(ASSIGNMENT)
                    || node.is(&["update_expression", "object_creation_expression"])
                    || counters.contains(&node.text())
            });
            !varies
                && indices.len() == loops.len()
                && indices.iter().all(|index| counters.contains(&index.text()))
        };
        let mut statements = loops
            .iter()
            .filter_map(|inner| inner.child("body"))
            .flat_map(|body| if body.is(BLOCK) { body.children() } else { vec![body] });
        loops.iter().all(counts_up)
            && statements.all(|statement| {
                statement.is(LOOP)
                    || statement.kind() == "expression_statement" && stores_a_constant(statement)
            })
    }
}
