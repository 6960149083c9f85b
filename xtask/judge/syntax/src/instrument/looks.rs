//! The calls that have a driver look at the variables which some code may have changed.

use itertools::Itertools;

use super::uses::{always_runs, is_repeatable, Effect, Use};
use super::Instrumenter;
use crate::kinds::{BLOCK, DECLARATION, FUNCTION, SUBSCRIPT};
use crate::tree::Node;

impl<'a> Instrumenter<'a> {
    /// To be made once `part` has run. `None` if it changes no variable that is watched.
    pub(super) fn report_after(&self, part: Node<'a>) -> Option<String> {
        let all = self.uses(part);
        let mut looked_at = Vec::new();
        for used in &all {
            // A store that may be skipped has a report of its own.
            if used.effect == Effect::Stored && !always_runs(used.name, part) {
                continue;
            }
            looked_at.push(used.clone());
            looked_at.extend(self.referent_of(used));
        }
        for used in &mut looked_at {
            if !self.can_repeat_indices(used, part, &all) {
                used.indices.clear();
            }
        }
        self.report(part, &self.mentions_after(part, &all), looked_at)
    }

    pub(super) fn report(
        &self,
        place: Node<'a>,
        mentions: &[&str],
        uses: Vec<Use<'a>>,
    ) -> Option<String> {
        let looks = self.looks(uses);
        if looks.is_empty() {
            return None;
        }
        Some(self.site(place, mentions) + &looks)
    }

    /// One for each variable, by the strongest of its uses.
    pub(super) fn looks(&self, mut uses: Vec<Use<'a>>) -> String {
        uses.retain(|used| self.is_watched(used.name) && self.is_worth_a_look(used));
        let mut looks = String::new();
        for declaration in uses.iter().map(|used| used.declaration).unique_by(|name| name.range()) {
            let of_the_variable = uses.iter().filter(|used| used.declaration == declaration);
            looks += &self.look(&of_the_variable.max_set_by_key(|used| used.effect));
        }
        looks
    }

    pub(super) fn is_watched(&self, name: Node) -> bool {
        let name = name.text().trim_start_matches("this.").trim_start_matches("::");
        let is_chosen =
            self.watched.is_empty() || self.watched.iter().any(|watched| watched == name);
        is_chosen && name != "_"
    }

    /// A variable that the user has named is shown even if it is only read, where that is cheap.
    fn is_worth_a_look(&self, used: &Use) -> bool {
        if used.effect > Effect::Read {
            return true;
        }
        let is_an_unknown_cell = used.access.is(SUBSCRIPT) && used.indices.is_empty();
        !self.watched.is_empty() && !is_an_unknown_cell
    }

    /// Several cells that one statement changes make one step, and so need a look at the whole.
    fn look(&self, uses: &[&Use<'a>]) -> String {
        let Use { name, declaration, indices, effect, .. } = uses[0];
        let key = format!("{}@{}", declaration.text(), declaration.line());
        let value = self.value_of(*name, *declaration);
        let mut arguments = format!("\"{key}\", {value}, {}", effect.number());
        let is_one_place = uses.iter().map(|used| used.access.text()).all_equal();
        if is_one_place || *effect == Effect::Read {
            for index in indices.iter().take(2) {
                arguments += &format!(", ({})", index.text().replace('\n', " "));
            }
        }
        format!(".look({arguments})")
    }

    fn value_of(&self, name: Node, declaration: Node<'a>) -> String {
        if self.syntax.is_c_or_cpp() && self.scopes.globals.contains(&declaration) {
            // Beside `using namespace std`, a bare `max` or `count` would be ambiguous.
            return format!("::{}", declaration.text());
        }
        let name = name.text();
        match self.variable_dimensions(declaration) {
            0 => name.into(),
            1 => format!("judge_watch::span({name}, sizeof {name})"),
            2 => format!("judge_watch::grid({name}[0], sizeof {name}, sizeof {name}[0])"),
            _ => "nullptr".into(),
        }
    }

    /// Of a local C++ array with a size that may be a variable, and otherwise 0.
    pub(super) fn variable_dimensions(&self, declaration: Node<'a>) -> usize {
        let around = declaration.ancestors().skip(1);
        let arrays = around.take_while(|outer| outer.kind() == "array_declarator").collect_vec();
        let sizes = arrays.iter().filter_map(|array| array.child("size"));
        let mut names = sizes.flat_map(Node::descendants);
        if declaration.is_within(BLOCK) && names.any(|name| self.may_vary(name)) {
            return arrays.len();
        }
        0
    }

    fn may_vary(&self, name: Node<'a>) -> bool {
        let Some(declared) = self.scopes.declaration_of(name) else { return false };
        let statement = declared.ancestors().find(|outer| outer.is(DECLARATION));
        let is_constant = statement.is_some_and(|statement| statement.text().starts_with("const"));
        declared.is_within(FUNCTION) || !is_constant
    }

    /// A store to the `ret` of `int& ret = dp[i][j]` is a store to `dp` too.
    fn referent_of(&self, used: &Use<'a>) -> Option<Use<'a>> {
        let reference = used.declaration.parent();
        let is_through_a_reference =
            reference.kind() == "reference_declarator" && used.name != used.declaration;
        if !is_through_a_reference || used.effect == Effect::Read {
            return None;
        }
        let value = reference.parent().child("value")?;
        let mut referent = self.uses(value).into_iter().find(|other| other.access == value)?;
        let scope = reference.ancestors().find(|outer| outer.is(BLOCK))?;
        if !self.can_repeat_indices(&referent, scope, &self.uses(scope)) {
            referent.indices.clear();
        }
        Some(Use { effect: used.effect, ..referent })
    }

    /// Whether its subscripts come to the same once `part`, with `all` its uses, has run.
    fn can_repeat_indices(&self, used: &Use<'a>, part: Node<'a>, all: &[Use<'a>]) -> bool {
        if part.holds(&used.name.range()) && !always_runs(used.name, part) {
            return false;
        }
        let calls_a_function = part.descendants().any(|node| self.syntax.defines_callee(node));
        let may_change = |named: &Use| {
            let is_a_global_number =
                named.indices.is_empty() && !self.scopes.is_local(named.declaration);
            all.iter().any(|other| other.changes(named)) || calls_a_function && is_a_global_number
        };
        let is_steady =
            |&index: &Node<'a>| is_repeatable(index) && !self.uses(index).iter().any(may_change);
        used.indices.iter().all(is_steady)
    }
}
