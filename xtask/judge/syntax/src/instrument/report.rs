//! The call that tells a driver of a line, its caption, and the variables to look at.

use itertools::Itertools;

use super::uses::{always_runs, is_repeatable, Effect, Use};
use super::Instrumenter;
use crate::kinds::{BLOCK, CALL, DECLARATION, DECLARATOR, FUNCTION, LOOP, MEMBER, SUBSCRIPT};
use crate::tree::Node;

impl<'a> Instrumenter<'a> {
    /// To be made once `part` has run. `None` if it changes no variable that is watched.
    pub(super) fn report_after(&self, part: Node<'a>) -> Option<String> {
        let all = self.uses(part);
        let sure =
            all.iter().filter(|each| always_runs(each.name, part) || each.effect != Effect::Stored);
        let looked_at = sure.flat_map(|each| self.with_its_referent(each));
        let looked_at = looked_at.map(|mut each| {
            if !self.can_repeat_indices(&each, part, &all) {
                each.indices.clear();
            }
            each
        });
        self.report(part, &self.mentions_after(part, &all), looked_at.collect())
    }

    pub(super) fn report(
        &self,
        place: Node<'a>,
        mentions: &[&str],
        mut uses: Vec<Use<'a>>,
    ) -> Option<String> {
        // One that the user has named is shown even if it is only read, where that is cheap.
        let is_shown = |each: &Use| {
            each.effect > Effect::Read
                || !self.watched.is_empty() && each.access.is(SUBSCRIPT) != each.indices.is_empty()
        };
        uses.retain(|each| self.is_watched(each.name) && is_shown(each));
        let declarations = uses.iter().map(|each| each.declaration).unique_by(|name| name.range());
        let looks = declarations.map(|declaration| {
            let own = uses.iter().filter(|each| each.declaration == declaration).collect_vec();
            self.look(&own.into_iter().max_set_by_key(|each| each.effect))
        });
        let looks: String = looks.collect();
        (!looks.is_empty()).then(|| self.site(place, mentions) + &looks)
    }

    /// With the variables of the loops around `place`.
    pub(super) fn site(&self, place: Node<'a>, mentions: &[&str]) -> String {
        let inside = place
            .ancestors()
            .take_while(|outer| !outer.is(FUNCTION) && outer.kind() != "lambda_expression");
        let loops =
            inside.filter(|outer| outer.role() == "body" && outer.parent().is(LOOP)).collect_vec();
        let counters = loops.into_iter().rev().flat_map(|body| self.loop_variables(body.parent()));
        let names = mentions.iter().copied().chain(counters.map(Node::text)).unique();
        let arguments: String = names.map(|name| format!(", \"{name}\", {name}")).collect();
        format!("{}at({}{arguments})", self.driver, place.line())
    }

    /// Those that a loop gives a value each time round.
    pub(super) fn loop_variables(&self, repeat: Node<'a>) -> Vec<Node<'a>> {
        let roles: &[&str] = if self.syntax.is_python() {
            &["left"]
        } else {
            &["init", "initializer", "declarator", "name"]
        };
        let parts = repeat.tokens_and_children().filter(|part| roles.contains(&part.role()));
        let names = parts
            .flat_map(Node::descendants)
            .filter(|name| name.kind() == "identifier" && name.text() != "_");
        let has_value = |name: &Node| {
            name.parent().kind() != "declaration"
                && !(name.parent().is(DECLARATOR) && name.parent().child("value").is_none())
        };
        names
            .filter(|name| {
                self.syntax.is_python() || self.scopes.is_declaration(*name) && has_value(name)
            })
            .collect()
    }

    /// Several cells that one statement changes make one step, and so need a look at the whole.
    fn look(&self, uses: &[&Use<'a>]) -> String {
        let Use { name, declaration, indices, effect, .. } = uses[0];
        let is_one_place = uses.iter().map(|each| each.access.text()).all_equal();
        let indices = if is_one_place || *effect == Effect::Read { &indices[..] } else { &[] };
        let indices: String = indices
            .iter()
            .take(2)
            .map(|index| format!(", ({})", index.text().replace('\n', " ")))
            .collect();
        let key = format!("{}@{}", declaration.text(), declaration.line());
        format!(
            ".look(\"{key}\", {}, {}{indices})",
            self.value_of(*name, *declaration),
            effect.number()
        )
    }

    fn value_of(&self, name: Node, declaration: Node<'a>) -> String {
        let name = name.text();
        if self.syntax.is_c_or_cpp() && self.scopes.globals().contains(&declaration) {
            // Beside `using namespace std`, a bare `max` or `count` would be ambiguous.
            return format!("::{}", declaration.text());
        }
        match self.variable_dimensions(declaration) {
            0 => name.into(),
            1 => format!("judge_watch::span({name}, sizeof {name})"),
            2 => format!("judge_watch::grid({name}[0], sizeof {name}, sizeof {name}[0])"),
            _ => "nullptr".into(),
        }
    }

    /// Of a local C++ array with a size that may be a variable, and otherwise 0.
    fn variable_dimensions(&self, declaration: Node<'a>) -> usize {
        let arrays = declaration
            .ancestors()
            .skip(1)
            .take_while(|outer| outer.kind() == "array_declarator")
            .collect_vec();
        let sizes =
            arrays.iter().filter_map(|array| array.child("size")).flat_map(Node::descendants);
        let is_variable = sizes.into_iter().any(|name| {
            let declared = self.scopes.declaration_of(name).and_then(|name| {
                name.ancestors()
                    .find(|outer| outer.is(DECLARATION) || outer.kind() == "parameter_declaration")
            });
            declared.is_some_and(|outer| {
                !outer.text().starts_with("const") || outer.is_within(FUNCTION)
            })
        });
        if is_variable && declaration.is_within(BLOCK) {
            arrays.len()
        } else {
            0
        }
    }

    fn is_watched(&self, name: Node) -> bool {
        let text = name.text().trim_start_matches("this.").trim_start_matches("::");
        text != "_"
            && (self.watched.is_empty() || self.watched.iter().any(|watched| watched == text))
    }

    /// A store to the `ret` of `int& ret = dp[i][j]` is a store to `dp` too.
    fn with_its_referent(&self, used: &Use<'a>) -> Vec<Use<'a>> {
        let reference = used.declaration.parent();
        let is_through_it =
            reference.kind() == "reference_declarator" && used.name != used.declaration;
        if !is_through_it || used.effect == Effect::Read {
            return vec![used.clone()];
        }
        let value = reference.parent().child("value");
        let referent =
            value.and_then(|value| self.uses(value).into_iter().find(|each| each.access == value));
        let referent = referent.map(|referent| {
            let scope = reference.ancestors().find(|outer| outer.is(BLOCK)).unwrap_or(reference);
            let indices = if self.can_repeat_indices(&referent, scope, &self.uses(scope)) {
                referent.indices.clone()
            } else {
                Vec::new()
            };
            Use { effect: used.effect, indices, ..referent }
        });
        [used.clone()].into_iter().chain(referent).collect()
    }

    /// Whether its subscripts come to the same once `part`, with `all` its uses, has run.
    fn can_repeat_indices(&self, used: &Use<'a>, part: Node<'a>, all: &[Use<'a>]) -> bool {
        let calls_a_function =
            part.descendants().any(|node| node.is(CALL) && self.syntax.defines_callee(node));
        let may_change = |named: &Use| {
            let is_changed = all.iter().any(|other| {
                other.declaration == named.declaration
                    && other.effect >= Effect::Referenced
                    && other.name != other.declaration
            });
            is_changed
                || calls_a_function
                    && named.indices.is_empty()
                    && !self.scopes.is_local(named.declaration)
        };
        let is_sure = !part.holds(&used.name.range()) || always_runs(used.name, part);
        is_sure
            && used
                .indices
                .iter()
                .all(|&index| is_repeatable(index) && !self.uses(index).iter().any(may_change))
    }

    /// The plain variables, and fields such as `cur.x` and `cur[0]` that are sure to be there still.
    fn mentions_after(&self, part: Node<'a>, all: &[Use<'a>]) -> Vec<&'a str> {
        let is_changed = |used: &Use| {
            all.iter().any(|other| {
                other.declaration == used.declaration
                    && other.effect > Effect::Read
                    && other.access.text() != used.access.text()
            })
        };
        let mentions = all.iter().filter(|used| always_runs(used.name, part)).filter_map(|used| {
            let outer = used.name.parent();
            let is_a_field =
                outer.is(MEMBER) && outer.role() != "function" && !outer.text().contains("->");
            let is_an_item =
                outer.index().is_some_and(|index| index.integer().is_some_and(|index| index >= 0));
            if used.access == outer
                && (is_a_field || is_an_item && self.variable_dimensions(used.declaration) == 0)
            {
                return (!is_changed(used)).then(|| outer.text());
            }
            // The step shows the new value itself.
            let is_the_subject = used.effect >= Effect::Stored
                && used.access == used.name
                && self.is_watched(used.name);
            if is_the_subject {
                return None;
            }
            self.plain_mention(used)
        });
        mentions.filter(|text| !text.contains(['"', '\n'])).collect()
    }

    pub(super) fn plain_mention(&self, used: &Use<'a>) -> Option<&'a str> {
        let is_an_array = used.name.parent().is(SUBSCRIPT) && used.access != used.name
            || used.declaration.parent().kind() == "array_declarator";
        (!is_an_array).then(|| used.name.text())
    }
}
