//! What a piece of code does to each variable that it names.

use itertools::Itertools;

use super::scopes::{is_marked_global, is_own_field, target_around, Scopes, PYTHON_INNER};
use crate::hazards::is_among;
use crate::kinds::{
    ARGUMENTS, ASSIGNMENT, BINARY, CALL, DECLARATION, DECLARATOR, FUNCTION, MEMBER, SUBSCRIPT,
};
use crate::tree::{Node, Syntax};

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
/// Functions and methods that change nothing which they are given.
const HARMLESS: &str = "
    abs at back charAt contains containsKey count empty equals front get index int isEmpty len length
    max min peek print printf println puts range size str sum top";
/// C++ functions that store in their arguments.
const STORING: [&str; 4] = ["scanf", "swap", "getline", "tie"];
/// These may run on past the row that they are given.
const OVERRUNNING: [&str; 6] = ["memset", "memcpy", "memmove", "fill", "fill_n", "copy"];

/// The drivers know the last four as 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Read,
    /// It is given to a function, which may change what it holds.
    Handed,
    /// The same by reference, so that even a number may change.
    Referenced,
    Stored,
    /// A C++ array that is declared with no value.
    Unset,
}

#[derive(Clone)]
pub struct Use<'a> {
    pub name: Node<'a>,
    pub declaration: Node<'a>,
    /// The name with its subscripts and members, such as `a[i].x`.
    pub access: Node<'a>,
    /// The subscripts that say which row or cell is affected.
    pub indices: Vec<Node<'a>>,
    pub effect: Effect,
    /// The expression that stores, if it has a value and so can be wrapped.
    pub store: Option<Node<'a>>,
}

impl Use<'_> {
    /// Whether it may give the variable of `other` a new value, after its declaration.
    pub fn changes(&self, other: &Use) -> bool {
        self.declaration == other.declaration
            && self.effect >= Effect::Referenced
            && self.name != self.declaration
    }
}

impl Effect {
    pub fn number(self) -> usize {
        (self as usize).saturating_sub(1)
    }
}

pub fn uses_in<'a>(syntax: &'a Syntax, scopes: &Scopes<'a>, part: Node<'a>) -> Vec<Use<'a>> {
    let names = part.descendants().filter(|node| is_a_name(*node) && !is_inner(*node, part));
    let uses = names.filter_map(|name| {
        let declaration = scopes.declaration_of(name)?;
        let (access, mut indices) = access_of(syntax, name);
        let (effect, store) = if scopes.is_declaration(name) {
            (effect_of_declaring(syntax, name)?, None)
        } else {
            effect_of(syntax, scopes, access)
        };
        match callee_of(access) {
            Some(callee) if OVERRUNNING.contains(&callee) && syntax.is_c_or_cpp() => {
                indices.clear()
            }
            Some("scanf") if access.text().starts_with('&') && reads_a_word(access) => {
                indices.pop();
            }
            _ => {}
        }
        Some(Use { name, declaration, access, indices, effect, store })
    });
    uses.collect()
}

/// Whether `node` runs whenever `part` does.
pub fn always_runs(node: Node, part: Node) -> bool {
    let is_skipped = |inner: Node| {
        let outer = inner.parent();
        let is_lazy = outer.is(BINARY) && ["&&", "||", "and", "or"].contains(&outer.operator());
        is_lazy && inner.role() == "right"
            || outer.is(&["conditional_expression", "ternary_expression"])
    };
    !node.ancestors().take_while(|inner| *inner != part).any(is_skipped)
}

/// Whether working it out once more changes nothing.
pub fn is_repeatable(expression: Node) -> bool {
    !expression.descendants().any(|node| {
        let is_unknown_call = node.is(CALL)
            && !node.called_name().is_some_and(|name| is_among(HARMLESS, name.text()));
        is_unknown_call
            || node.is(ASSIGNMENT)
            || node.is(&["update_expression", "named_expression", "slice", "initializer_list"])
    })
}

fn is_a_name(node: Node) -> bool {
    let is_a_field_of_its_own = node.text() == "self" && is_own_field(node.parent());
    let is_bound =
        node.role() == "name" && node.parent().is(&["enhanced_for_statement", "named_expression"]);
    (is_own_field(node) || is_marked_global(node)) && node.role() != "function"
        || (node.is_variable() || is_bound) && !is_a_field_of_its_own
}

fn is_inner(name: Node, part: Node) -> bool {
    let around = name.ancestors().take_while(|outer| *outer != part);
    around.skip(1).any(|outer| outer.is(INNER_SCOPES) || outer.is(PYTHON_INNER))
}

fn access_of<'a>(syntax: &Syntax, name: Node<'a>) -> (Node<'a>, Vec<Node<'a>>) {
    let mut access = name;
    let mut indices = Vec::new();
    let mut has_only_indices = true;
    loop {
        let outer = access.parent();
        if outer.children().first() != Some(&access) {
            return (access, indices);
        }
        let is_an_offset = syntax.is_c_or_cpp()
            && outer.is(BINARY)
            && outer.operator() == "+"
            && outer.parent().is(ARGUMENTS);
        if outer.is(SUBSCRIPT) && has_only_indices && outer.children().len() == 2 {
            indices.extend(outer.index());
        } else if outer.is(SUBSCRIPT)
            || outer.is(MEMBER)
            || outer.kind() == "pointer_expression"
            || is_an_offset
        {
            has_only_indices = false;
        } else {
            return (access, indices);
        }
        access = outer;
    }
}

/// `None` for a variable that has no value yet.
fn effect_of_declaring(syntax: &Syntax, name: Node) -> Option<Effect> {
    let around = name.ancestors().take_while(|outer| !outer.is(DECLARATION)).collect_vec();
    let has = |kind: &str| around.iter().any(|outer| outer.kind() == kind);
    let has_value =
        around.iter().any(|outer| outer.is(DECLARATOR) && outer.child("value").is_some());
    if has_value || has("function_declarator") {
        Some(Effect::Stored)
    } else {
        (syntax.is_c_or_cpp() && has("array_declarator")).then_some(Effect::Unset)
    }
}

fn effect_of<'a>(
    syntax: &'a Syntax,
    scopes: &Scopes<'a>,
    access: Node<'a>,
) -> (Effect, Option<Node<'a>>) {
    let target = target_around(access);
    let outer = target.parent();
    let is_assigned =
        outer.is(ASSIGNMENT) && target.role() == "left" && outer.child("right").is_some();
    let is_named = outer.kind() == "named_expression" && target.role() == "name";
    let is_extracted =
        target.role() == "right" && outer.operator() == ">>" && is_a_stream(scopes, outer);
    if is_assigned || is_named || is_extracted || outer.kind() == "update_expression" {
        return (Effect::Stored, Some(outer));
    }
    if outer.is(CALL) && matches!(access.role(), "function" | "object") {
        let is_harmless =
            outer.called_name().is_some_and(|method| is_among(HARMLESS, method.text()));
        return (if is_harmless { Effect::Read } else { Effect::Handed }, None);
    }
    let is_c = syntax.is_c_or_cpp();
    match callee_of(access) {
        Some("scanf") if is_c => (Effect::Stored, Some(outer.parent())),
        Some(callee) if is_c && STORING.contains(&callee) => (Effect::Stored, None),
        Some(callee) if is_among(HARMLESS, callee) => (Effect::Read, None),
        Some(callee)
            if is_c && (access.text().starts_with('&') || takes_a_reference(syntax, callee)) =>
        {
            (Effect::Referenced, None)
        }
        Some(_) => (Effect::Handed, None),
        None if access.is_within(&["delete_statement"]) => (Effect::Handed, None),
        None => (Effect::Read, None),
    }
}

/// The function that `access` is an argument of.
fn callee_of(access: Node<'_>) -> Option<&str> {
    let arguments = access.parent();
    if !arguments.is(ARGUMENTS) {
        return None;
    }
    Some(arguments.parent().called_name()?.text())
}

fn reads_a_word(argument: Node) -> bool {
    argument.parent().children()[0].text().contains('s')
}

/// Whether a chain of `>>` reads, and does not shift.
fn is_a_stream<'a>(scopes: &Scopes<'a>, chain: Node<'a>) -> bool {
    let first =
        std::iter::successors(Some(chain), |node| node.child("left")).last().unwrap_or(chain);
    let declaration = scopes
        .declaration_of(first)
        .and_then(|name| name.ancestors().find_map(|outer| outer.child("type")));
    first.text().ends_with("cin") || declaration.is_some_and(|kind| kind.text().contains("stream"))
}

fn takes_a_reference(syntax: &Syntax, function: &str) -> bool {
    let mut headers =
        syntax.nodes().filter(|node| node.is(FUNCTION)).filter_map(|node| node.child("declarator"));
    headers.any(|header| header.text().starts_with(function) && header.text().contains('&'))
}
