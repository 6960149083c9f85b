//! One variable for another, and two that have changed places.

use itertools::Itertools;

use super::{Cost, Editor, Replacement};
use crate::kinds::{BLOCK, FUNCTION, MEMBER};
use crate::tree::Node;

const TWINS: &str =
    "n:m x:y r:c i:j j:k h:w a:b u:v l:r s:e row:col left:right start:end lo:hi low:high \
    height:width cur:nxt cur:next now:next head:tail min:max";
/// Of those that are no twins, and stand within a few lines.
const MAX_OTHER_NAMES: usize = 4;

impl<'a> Editor<'a> {
    pub(super) fn edit_names(&mut self) {
        let declared = self
            .nodes
            .iter()
            .copied()
            .filter(|node| node.declares() && node.is_variable())
            .collect_vec();
        let names = self
            .nodes
            .iter()
            .copied()
            .filter(|node| node.is_variable() || is_field(*node))
            .collect_vec();
        for &name in &names {
            if name.declares() && !self.syntax.is_python() {
                continue;
            }
            if is_field(name) {
                let fields = names
                    .iter()
                    .filter(|other| is_field(**other) && are_twins(name.text(), other.text()));
                fields
                    .map(|other| other.text())
                    .unique()
                    .for_each(|other| self.replace(name, other, Cost::MixUp));
            } else {
                self.edit_variable(name, &declared, &names);
            }
        }
        for block in self.nodes.clone().into_iter().filter(|node| node.is(BLOCK)) {
            let each = block
                .children()
                .into_iter()
                .map(|statement| names_in(statement, &names))
                .collect_vec();
            for own in &each {
                self.swap_throughout(own, Cost::MixUp);
            }
            for (first, second) in each.iter().tuple_windows() {
                self.swap_throughout(&[&first[..], second].concat(), Cost::Misplaced);
            }
        }
    }

    fn edit_variable(&mut self, name: Node<'a>, declared: &[Node<'a>], names: &[Node<'a>]) {
        let visible = declared.iter().filter(|other| self.can_see(name, **other));
        let visible = visible.map(|other| other.text()).unique().collect_vec();
        if !visible.contains(&name.text()) {
            return;
        }
        let (twins, others): (Vec<&str>, Vec<&str>) =
            visible.into_iter().partition(|other| are_twins(name.text(), other));
        twins.into_iter().for_each(|twin| self.replace(name, twin, Cost::MixUp));

        if name.declares() {
            // Python lets a program use a name that it has given no value.
            let is_declared = |other: &&str| declared.iter().any(|own| own.text() == *other);
            let twins = names.iter().map(|other| other.text()).unique();
            for twin in twins.filter(|other| are_twins(name.text(), other) && !is_declared(other)) {
                self.replace(name, twin, Cost::MixUp);
            }
            return;
        }

        // An array gives way only to an array.
        let nearby = names.iter().filter(|other| {
            other.line().abs_diff(name.line()) <= 3 && is_indexed(**other) == is_indexed(name)
        });
        let nearby = nearby.sorted_by_key(|other| other.range().start.abs_diff(name.range().start));
        let nearby = nearby
            .map(|other| other.text())
            .filter(|&other| other != name.text() && others.contains(&other));
        for other in nearby.unique().take(MAX_OTHER_NAMES) {
            self.replace(name, other, Cost::LongShot);
        }
    }

    fn can_see(&self, name: Node, declaration: Node) -> bool {
        let scope = declaration.ancestors().find(|outer| {
            let is_a_block = outer.is(BLOCK)
                || outer.kind().starts_with("for_")
                || outer.kind() == "enhanced_for_statement";
            outer.is(FUNCTION) || is_a_block && !self.syntax.is_python()
        });
        scope.is_none_or(|scope| {
            scope.holds(&name.range())
                && (self.syntax.is_python() || declaration.range().start < name.range().start)
        })
    }

    /// Each pair of twins among these `names`, wherever either stands.
    fn swap_throughout(&mut self, names: &[Node], cost: Cost) {
        let used = names.iter().filter(|name| !name.declares()).collect_vec();
        let distinct = used.iter().map(|name| name.text()).unique().collect_vec();
        for [first, second] in distinct.into_iter().array_combinations() {
            let places = used.iter().filter(|name| [first, second].contains(&name.text()));
            let swapped = places.map(|name| {
                Replacement::of(**name, if name.text() == first { second } else { first })
            });
            if are_twins(first, second) {
                self.add(swapped.collect(), cost);
            }
        }
    }
}

fn is_field(name: Node) -> bool {
    let is_called = name.parent().role() == "function";
    name.parent().is(MEMBER) && matches!(name.role(), "field" | "attribute") && !is_called
}

fn is_indexed(name: Node) -> bool {
    name.parent().index().is_some_and(|index| index != name)
}

/// Those of the statement itself, and not of a block within it.
fn names_in<'a>(statement: Node<'a>, names: &[Node<'a>]) -> Vec<Node<'a>> {
    let inside = names.iter().copied().filter(|name| statement.holds(&name.range()));
    inside
        .filter(|name| name.ancestors().find(|outer| outer.is(BLOCK)) == Some(statement.parent()))
        .collect()
}

/// As `n` and `m`, `dx` and `dy`, or `x` and `nx`.
fn are_twins(first: &str, second: &str) -> bool {
    if first == second {
        return false;
    }
    let mut both = [first.to_lowercase(), second.to_lowercase()];
    both.sort_by_key(String::len);
    let [short, long] = both;
    let is_longer_by_one =
        long.len() <= short.len() + 1 && (long.starts_with(&short) || long.ends_with(&short));
    let mut pairs = TWINS.split(' ').filter_map(|pair| pair.split_once(':'));
    is_longer_by_one
        || long.ends_with(&format!("_{short}"))
        || pairs.any(|(a, b)| short.replace(a, b) == long || short.replace(b, a) == long)
}
