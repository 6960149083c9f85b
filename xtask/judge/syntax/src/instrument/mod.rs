//! Copies of a Java or C++ program that report its variables. Every line keeps its number.

mod changes;
mod crash_site;

use std::collections::HashSet;

use itertools::Itertools;

use crate::edits::{replaced, Replacement};
use crate::kinds::{BLOCK, DECLARATION, DECLARATOR};
use crate::tree::{Family, Node, Syntax};

/// Within one of these, a name may be gone by the end of the statement.
const INNER_SCOPES: &[&str] =
    &["lambda_expression", "class_body", "field_declaration_list", "switch_block"];

struct Instrumenter<'a> {
    syntax: &'a Syntax,
    /// What a call of the driver starts with.
    driver: &'static str,
    declared: HashSet<&'a str>,
    insertions: Vec<Replacement>,
}

impl<'a> Instrumenter<'a> {
    /// `None` for another language.
    fn new(syntax: &'a Syntax) -> Option<Self> {
        let driver = match syntax.family {
            Family::Java => "JudgeWatch.",
            Family::Cpp => "judge_watch::",
            Family::Python | Family::C | Family::Rust => return None,
        };
        let variables = syntax.nodes().filter(|node| node.declares() && is_a_variable(*node));
        let declared = variables.map(Node::text).collect();
        Some(Self { syntax, driver, declared, insertions: Vec::new() })
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.push(Replacement { range: at..at, text: text.into() });
    }

    fn surround(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.insert(node.range().start, before);
        self.insert(node.range().end, after);
    }

    /// The names in `part` that have a value once it has run.
    fn variables_in<'n>(&self, part: Node<'n>) -> Vec<Node<'n>> {
        let variables = part.descendants().filter(|name| is_a_variable(*name));
        let own = variables.filter(|name| self.declared.contains(name.text()));
        own.filter(|name| !is_inner(*name, part) && !lacks_a_value(*name, part)).collect_vec()
    }

    fn finish(mut self) -> String {
        self.insertions.sort_by_key(|insertion| insertion.range.start);
        let text = replaced(&self.syntax.text, 0..self.syntax.text.len(), &self.insertions);
        match self.syntax.family {
            Family::Cpp => format!("#include \"judge_watch.h\"\n#line 1\n{text}"),
            _ => text,
        }
    }
}

fn is_a_variable(name: Node) -> bool {
    // Within a function, `vector<int> a(n)` only looks like one.
    let names_a_function = name.parent().kind() == "function_declarator" && !name.is_within(BLOCK);
    name.is_variable() && !names_a_function
}

fn is_inner(name: Node, part: Node) -> bool {
    let mut around = name.ancestors().take_while(|outer| *outer != part);
    around.any(|outer| {
        outer.is(INNER_SCOPES) || outer.is(&["qualified_identifier", "method_reference"])
    })
}

/// As the `x` of `int x;`.
fn lacks_a_value(name: Node, part: Node) -> bool {
    if !name.declares() {
        return false;
    }
    let declarator = name.ancestors().find(|outer| outer.is(DECLARATOR) || outer.is(DECLARATION));
    let Some(declarator) = declarator else { return false };
    part.holds(&declarator.range()) && declarator.child("value").is_none()
}

/// An expression, or a declaration that stands by itself.
fn is_a_plain_statement(node: Node) -> bool {
    node.kind() == "expression_statement" || node.is(DECLARATION) && node.parent().is(BLOCK)
}
