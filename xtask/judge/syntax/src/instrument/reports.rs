//! The calls that a copy makes of its driver.

use itertools::Itertools;

use super::scopes::function_around;
use super::uses::{is_target, Use};
use super::{Instrumenter, Watched, CALL_NUMBER};
use crate::hazards::is_among;
use crate::kinds::{BLOCK, LOOP, SUBSCRIPT};
use crate::tree::{Family, Node};

/// An array that loses items to one of these is a queue or a stack, and is watched only if asked for.
const TAKING: &str = "erase heappop pop pop_back pop_front remove";
const NUMBER_TYPES: &[&str] = &[
    "primitive_type",
    "sized_type_specifier",
    "integral_type",
    "floating_point_type",
    "boolean_type",
];

impl<'a> Instrumenter<'a> {
    /// For when the code at `place`, which has those `uses`, has run.
    pub(super) fn report(&self, place: Node<'a>, uses: &[Use<'a>], reads_input: bool) -> String {
        let assigned_first = uses.iter().sorted_by_key(|used| !used.is_assigned);
        let variables = assigned_first.unique_by(|used| used.declaration.range());
        let looks: String = variables.filter_map(|used| self.look(used)).collect();
        // The step itself shows the new value of a watched variable.
        let mut mentioned = uses.to_vec();
        mentioned.retain(|used| !used.is_assigned || !self.holds(used.name));
        format!("{}{looks}.end({})", self.site(place, &mentioned), usize::from(reads_input))
    }

    /// The line, and a caption of the small variables among `uses` and of the loops around `place`.
    pub(super) fn site(&self, place: Node<'a>, uses: &[Use<'a>]) -> String {
        let function = function_around(place);
        let around = place.ancestors().take_while(|outer| Some(*outer) != function);
        let bodies = around.filter(|outer| outer.role() == "body" && outer.parent().is(LOOP));
        let loops = bodies.map(Node::parent).collect_vec();
        let counters = loops.into_iter().rev().flat_map(|repeat| self.loop_variables(repeat));
        let named = uses.iter().filter(|used| !is_an_array(used)).map(|used| used.name);
        let names = named.chain(counters).map(Node::text).unique();
        let arguments: String = names.map(|name| format!(", \"{name}\", {name}")).collect();
        format!("{}at({}, {CALL_NUMBER}{arguments})", self.driver, place.line())
    }

    /// Those that a loop gives a value each time round.
    pub(super) fn loop_variables(&self, repeat: Node<'a>) -> Vec<Node<'a>> {
        const ROLES: [&str; 5] = ["left", "init", "initializer", "declarator", "name"];
        let parts = repeat.tokens_and_children().filter(|part| ROLES.contains(&part.role()));
        let mut names = parts.flat_map(Node::descendants).collect_vec();
        names.retain(|name| name.kind() == "identifier" && name.text() != "_");
        if !self.syntax.is_python() {
            names.retain(|&name| self.scopes.is_declaration(name));
        }
        if repeat.child("condition").is_some() {
            names.retain(|&name| !self.scopes.lacks_a_value(name));
        }
        names
    }

    /// Whether the variable is watched if it is an array.
    pub(super) fn holds(&self, name: Node) -> bool {
        let takes_from_it = |call: Node| {
            let function = call.called_name().filter(|function| is_among(TAKING, function.text()));
            let mut variables =
                call.descendants().filter(|node| node.is_variable() && node.text() != "heapq");
            function
                .and(variables.next())
                .is_some_and(|own| own.text() == name.text() && !own.parent().is(SUBSCRIPT))
        };
        self.watched.has_all_of(name)
            || self.watched == Watched::Arrays && !self.syntax.nodes().any(takes_from_it)
    }

    pub(super) fn look(&self, used: &Use<'a>) -> Option<String> {
        let (key, name) = (key_of(used.declaration), used.name.text());
        if self.watched.has_all_of(used.name) && dimensions(used.declaration) == 0 {
            let call = if self.scopes.is_local(used.declaration) { CALL_NUMBER } else { "0" };
            return Some(format!(".see({key}, {name}, {call}, {})", usize::from(used.is_assigned)));
        }
        let is_held = self.syntax.family != Family::Cpp && self.holds(used.name);
        is_held.then(|| format!(".hold({key}, {name})"))
    }

    /// After `int sum;` in a loop, the value of the round before is gone. A NUL is written as nothing.
    pub(super) fn forgetting(&self, name: Node<'a>) -> Option<String> {
        let declarator = if self.syntax.family == Family::Java { name.parent() } else { name };
        let is_unset = is_a_number(declarator) && self.scopes.lacks_a_value(name);
        if !is_unset || !self.watched.has_all_of(name) || name.parent().text().starts_with("static")
        {
            return None;
        }
        let site = self.site(name, &[]);
        Some(format!("{site}.see({}, '\\0', {CALL_NUMBER}, 0).end(0);", key_of(name)))
    }

    /// C++'s driver holds an array only while the guard that this declares beside it lives.
    pub(super) fn guard(&self, declaration: Node<'a>) -> Option<String> {
        // A `goto` may jump over the declaration of a number, but not over a guard.
        if self.syntax.family != Family::Cpp || is_a_number(declaration) || !self.holds(declaration)
        {
            return None;
        }
        let name = declaration.text();
        let local_dimensions =
            if declaration.is_within(BLOCK) { dimensions(declaration) } else { 0 };
        let sizes = declaration.ancestors().filter_map(|array| array.child("size"));
        // The size of a local array may be a variable, and no template takes such an array.
        let value = match local_dimensions {
            // Beside `using namespace std`, a bare `map` or `count` would be ambiguous.
            0 if self.scopes.globals.contains(&declaration) => format!("::{name}"),
            1 => format!("judge_watch::span({name}, sizeof {name})"),
            2 => format!("judge_watch::grid({name}[0], sizeof {name}, sizeof {name}[0])"),
            3.. if sizes.flat_map(Node::descendants).any(Node::is_variable) => return None,
            _ => name.into(),
        };
        let is_unset = local_dimensions > 0 && self.scopes.lacks_a_value(declaration);
        let (key, number) = (key_of(declaration), declaration.range().start);
        Some(format!("auto&& judge_{number} = judge_watch::held({key}, {value}, {is_unset});"))
    }
}

pub fn key_of(declaration: Node) -> String {
    format!("\"{}@{}\"", declaration.text(), declaration.line())
}

fn is_a_number(declarator: Node) -> bool {
    declarator.parent().child("type").is_some_and(|own| own.is(NUMBER_TYPES))
}

/// Of one of C's arrays, and otherwise 0.
fn dimensions(declaration: Node) -> usize {
    declaration.ancestors().skip(1).take_while(|outer| outer.kind() == "array_declarator").count()
}

/// It would crowd a caption. The `cur` of `cur[0]` is more likely a pair.
fn is_an_array(used: &Use) -> bool {
    let access = used.name.parent();
    let is_subscripted = access.is(SUBSCRIPT) && access.children().first() == Some(&used.name);
    let is_a_part_read = access.index().and_then(Node::integer).is_some()
        && !is_target(access)
        && access.parent().index().is_none_or(|index| index == access);
    is_subscripted && !is_a_part_read || dimensions(used.declaration) > 0
}
