//! A copy of a Java or C++ program that reports its variables. Every line keeps its number.

use std::collections::HashSet;

use itertools::Itertools;

use crate::edits::{replaced, Replacement};
use crate::kinds::{BLOCK, DECLARATION, DECLARATOR, FUNCTION, LOOP};
use crate::tree::{Family, Node, Syntax};

/// Within one of these, a name may be gone by the end of the statement.
const INNER_SCOPES: &[&str] =
    &["lambda_expression", "class_body", "field_declaration_list", "switch_block"];

const FOR_EACH: &[&str] = &["for_range_loop", "enhanced_for_statement"];

struct Instrumenter<'a> {
    syntax: &'a Syntax,
    declared: HashSet<&'a str>,
    /// With none, all are watched.
    watched: &'a [String],
    insertions: Vec<Replacement>,
}

impl Syntax {
    /// It looks at the `watched` variables, or at all, after each statement that names one.
    /// `None` for another language.
    pub fn instrumented(&self, watched: &[String]) -> Option<String> {
        if !matches!(self.family, Family::Java | Family::Cpp) {
            return None;
        }
        let variables = self
            .nodes()
            .filter(|node| node.declares() && node.is_variable() && !names_a_function(*node));
        let declared = variables.map(Node::text).collect();
        let mut instrumenter =
            Instrumenter { syntax: self, declared, watched, insertions: Vec::new() };
        for node in self.nodes().filter(|node| node.is_within(FUNCTION)) {
            instrumenter.visit(node);
        }
        let mut insertions = instrumenter.insertions;
        insertions.sort_by_key(|insertion| insertion.range.start);
        let text = replaced(&self.text, 0..self.text.len(), &insertions);
        Some(match self.family {
            Family::Cpp => format!("#include \"judge_watch.h\"\n#line 1\n{text}"),
            _ => text,
        })
    }
}

/// Within a function, `vector<int> a(n)` only looks like one.
fn names_a_function(name: Node) -> bool {
    name.parent().kind() == "function_declarator" && !name.is_within(BLOCK)
}

impl Instrumenter<'_> {
    fn visit(&mut self, node: Node) {
        if node.kind() == "expression_statement" || node.is(DECLARATION) && node.parent().is(BLOCK)
        {
            let calls = self.calls(node.line(), &[node]);
            if node.parent().is(BLOCK) {
                self.insert(node.range().end, calls);
            } else if !calls.is_empty() {
                self.insert(node.range().start, "{".into());
                self.insert(node.range().end, calls + "}");
            }
        } else if node.is(FOR_EACH) && node.parent().is(BLOCK) {
            // Its body may write to the items under another name.
            let items = Vec::from_iter(node.child("right").or(node.child("value")));
            self.insert(node.range().end, self.calls(node.line(), &items));
        } else if node.is(BLOCK) && (node.parent().is(LOOP) || node.parent().is(FUNCTION)) {
            // A constructor has to start with its call of another, and a `do` has no header yet.
            if !node.parent().is(&["constructor_declaration", "do_statement"]) {
                let header = node
                    .parent()
                    .children()
                    .into_iter()
                    .filter(|part| *part != node && part.role() != "update");
                let calls = self.calls(node.parent().line(), &header.collect_vec());
                self.insert(node.range().start + 1, calls);
            }
        }
    }

    fn insert(&mut self, at: usize, text: String) {
        self.insertions.push(Replacement { range: at..at, text });
    }

    fn calls(&self, line: usize, parts: &[Node]) -> String {
        let names = parts
            .iter()
            .flat_map(|part| part.descendants().filter(|name| self.has_a_value(*name, *part)));
        let names = names.map(Node::text).unique().collect_vec();
        let watched = names
            .iter()
            .filter(|name| self.watched.is_empty() || self.watched.iter().any(|own| own == *name));
        let runtime =
            if self.syntax.family == Family::Java { "JudgeWatch." } else { "judge_watch::" };
        let looks =
            watched.map(|name| format!("{runtime}look({line}, \"{name}\", {name});")).join("");
        if looks.is_empty() {
            return looks;
        }
        let mentions =
            names.iter().map(|name| format!("{runtime}mention(\"{name}\", {name});")).join("");
        format!("{runtime}next();{mentions}{looks}")
    }

    fn has_a_value(&self, name: Node, part: Node) -> bool {
        if !name.is_variable() || !self.declared.contains(name.text()) || names_a_function(name) {
            return false;
        }
        let mut around = name.ancestors().take_while(|outer| *outer != part);
        let is_inner = around.any(|outer| {
            outer.is(INNER_SCOPES) || outer.is(&["qualified_identifier", "method_reference"])
        });
        let declarator =
            name.ancestors().find(|outer| outer.is(DECLARATOR) || outer.is(DECLARATION));
        let lacks_a_value = name.declares()
            && declarator
                .is_some_and(|own| part.holds(&own.range()) && own.child("value").is_none());
        !is_inner && !lacks_a_value
    }
}
