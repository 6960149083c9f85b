//! The variables that a piece of code names.

use super::scopes::{is_marked_global, is_own_field, target_around, Scopes, PYTHON_INNER};
use crate::kinds::{ASSIGNMENT, DECLARATION, DECLARATOR};
use crate::tree::Node;

/// Within one of these, a name may be gone by the end of the statement.
const INNER_SCOPES: &[&str] = &[
    "lambda_expression",
    "class_body",
    "field_declaration_list",
    "switch_block",
    "qualified_identifier",
    "method_reference",
    "sizeof_expression",
    "parameter_list",
    "decltype",
];

#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub name: Node<'a>,
    pub declaration: Node<'a>,
    /// The variable itself gets a value, and not just a part of it.
    pub is_assigned: bool,
}

impl<'a> Scopes<'a> {
    pub fn uses_in(&self, part: Node<'a>) -> Vec<Use<'a>> {
        let names = part.descendants().filter(|node| is_a_name(*node) && !is_inner(*node, part));
        let names = names.filter(|name| !self.lacks_a_value(*name));
        let uses = names.filter_map(|name| {
            let is_assigned = self.is_declaration(name) || is_target(name) || is_read_into(name);
            Some(Use { name, declaration: self.declaration_of(name)?, is_assigned })
        });
        uses.collect()
    }

    /// As after `int x;`, `x: int` or `del x`.
    pub fn lacks_a_value(&self, name: Node) -> bool {
        if self.is_declaration(name) {
            let mut around = name.ancestors().take_while(|outer| !outer.is(DECLARATION));
            return !around.any(|outer| outer.is(DECLARATOR) && outer.child("value").is_some());
        }
        let is_only_annotated =
            name.parent().is(ASSIGNMENT) && name.parent().child("right").is_none();
        is_only_annotated || name.is_within(&["delete_statement"])
    }
}

/// Whether it is what an assignment, a `++` or a `:=` stores to.
pub fn is_target(node: Node) -> bool {
    let target = target_around(node);
    let store = target.parent();
    store.is(ASSIGNMENT) && target.role() == "left"
        || store.kind() == "named_expression" && target.role() == "name"
        || store.kind() == "update_expression"
}

/// Whether `node` runs whenever `part` does.
pub fn always_runs(node: Node, part: Node) -> bool {
    let may_be_skipped = |inner: Node| {
        let outer = inner.parent();
        let is_lazy = ["&&", "||", "and", "or"].contains(&outer.operator());
        is_lazy && inner.role() == "right"
            || outer.is(&["conditional_expression", "ternary_expression"])
    };
    !node.ancestors().take_while(|inner| *inner != part).any(may_be_skipped)
}

/// As in `cin >> x` and `scanf("%d", &x)`.
fn is_read_into(name: Node) -> bool {
    let outer = name.parent();
    let function = outer.parent().parent().called_name();
    outer.operator() == ">>" && name.role() == "right" && outer.text().contains("cin")
        || outer.operator() == "&" && function.is_some_and(|function| function.text() == "scanf")
}

fn is_a_name(node: Node) -> bool {
    let is_a_field_of_its_own = node.text() == "self" && is_own_field(node.parent());
    let is_bound = node.role() == "name" && node.parent().kind() == "named_expression";
    (is_own_field(node) || is_marked_global(node)) && node.role() != "function"
        || (node.is_variable() || is_bound) && !is_a_field_of_its_own
}

fn is_inner(name: Node, part: Node) -> bool {
    let around = name.ancestors().take_while(|outer| *outer != part);
    around.skip(1).any(|outer| outer.is(INNER_SCOPES) || outer.is(PYTHON_INNER))
}
