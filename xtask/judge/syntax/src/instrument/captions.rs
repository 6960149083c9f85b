//! The call that tells a driver of a line, and of the variables for its caption.

use itertools::Itertools;

use super::uses::{always_runs, Effect, Use};
use super::Instrumenter;
use crate::kinds::{DECLARATOR, FUNCTION, LOOP, MEMBER, SUBSCRIPT};
use crate::tree::Node;

impl<'a> Instrumenter<'a> {
    /// With the variables of the loops around `place`.
    pub(super) fn site(&self, place: Node<'a>, mentions: &[&str]) -> String {
        let is_a_function = |node: &Node| node.is(FUNCTION) || node.kind() == "lambda_expression";
        let around = place.ancestors().take_while(|outer| !is_a_function(outer));
        let bodies =
            around.filter(|outer| outer.role() == "body" && outer.parent().is(LOOP)).collect_vec();
        let counters = bodies.into_iter().rev().flat_map(|body| self.loop_variables(body.parent()));
        let names = mentions.iter().copied().chain(counters.map(Node::text)).unique();
        let arguments: String = names.map(|name| format!(", \"{name}\", {name}")).collect();
        format!("{}at({}{arguments})", self.driver, place.line())
    }

    /// Those that a loop gives a value each time round.
    pub(super) fn loop_variables(&self, repeat: Node<'a>) -> Vec<Node<'a>> {
        const ROLES: [&str; 5] = ["left", "init", "initializer", "declarator", "name"];
        let parts = repeat.tokens_and_children().filter(|part| ROLES.contains(&part.role()));
        let mut names = parts.flat_map(Node::descendants).collect_vec();
        names.retain(|name| name.kind() == "identifier" && name.text() != "_");
        if !self.syntax.is_python() {
            names.retain(|&name| self.scopes.is_declaration(name) && !lacks_a_value(name));
        }
        names
    }

    /// Of `part`, with `all` its uses, once it has run.
    pub(super) fn mentions_after(&self, part: Node<'a>, all: &[Use<'a>]) -> Vec<&'a str> {
        let sure = all.iter().filter(|used| always_runs(used.name, part));
        let mentions = sure.filter_map(|used| self.mention_after(used, all));
        mentions.filter(|text| !text.contains(['"', '\n'])).collect()
    }

    fn mention_after(&self, used: &Use<'a>, all: &[Use<'a>]) -> Option<&'a str> {
        if self.is_a_field(used) {
            // After `cur = cur.next` or `items.pop()`, the field may be gone.
            let may_take_it_away = |other: &Use| {
                let is_the_same_variable = other.declaration == used.declaration;
                is_the_same_variable
                    && other.effect > Effect::Read
                    && other.access.text() != used.access.text()
            };
            return (!all.iter().any(may_take_it_away)).then(|| used.access.text());
        }
        let is_overwritten = used.effect >= Effect::Stored && used.access == used.name;
        if is_overwritten && self.is_watched(used.name) {
            // The step shows the new value itself.
            return None;
        }
        plain_mention(used)
    }

    /// Such as `cur.x` or `cur[0]`.
    fn is_a_field(&self, used: &Use<'a>) -> bool {
        let access = used.access;
        if access != used.name.parent() {
            return false;
        }
        if access.is(MEMBER) {
            return access.role() != "function" && !access.text().contains("->");
        }
        let index = access.index().and_then(Node::integer);
        index.is_some_and(|index| index >= 0) && self.variable_dimensions(used.declaration) == 0
    }
}

/// `None` for an array, which would crowd the caption.
pub fn plain_mention<'a>(used: &Use<'a>) -> Option<&'a str> {
    let is_subscripted = used.name.parent().is(SUBSCRIPT) && used.access != used.name;
    if is_subscripted || used.declaration.parent().kind() == "array_declarator" {
        return None;
    }
    Some(used.name.text())
}

/// As the `j` of `for (int i = 0, j; ...)`.
fn lacks_a_value(declared: Node) -> bool {
    let outer = declared.parent();
    outer.kind() == "declaration" || outer.is(DECLARATOR) && outer.child("value").is_none()
}
