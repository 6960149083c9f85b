//! A program's parts: its functions with their parameters and their calls, and its loops.

use std::ops::RangeInclusive;

use crate::kinds::{ASSIGNMENT, BLOCK, CALL, FUNCTION, LOOP};
use crate::tree::{Node, Syntax};

pub struct Function {
    pub name: String,
    pub line: usize,
}

pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// Its header counts up to a bound, and its body does not meddle with that.
    pub has_an_end: bool,
    /// The lines of each function that it calls, itself or through others.
    pub called: Vec<RangeInclusive<usize>>,
}

impl Syntax {
    /// The names of the parameters of `solution`.
    pub fn parameters(&self) -> Vec<String> {
        let solution = self.functions().find(|function| name_of(*function) == "solution");
        let parameters = solution
            .map(signature)
            .and_then(|own| own.child("parameters"))
            .map(Node::children)
            .unwrap_or_default();
        let names = parameters
            .iter()
            .filter_map(|own| own.descendants().find(|node| node.kind() == "identifier"));
        names.map(|name| name.text().into()).collect()
    }

    /// The type that `solution` returns, as it is written.
    pub fn return_type(&self) -> Option<&str> {
        let solution = self.functions().find(|function| name_of(*function) == "solution")?;
        solution.child("type").map(Node::text)
    }

    /// Each before those within it.
    pub fn loops(&self) -> Vec<Loop> {
        let loops = self.nodes().filter(|node| node.is(LOOP)).map(|repeat| Loop {
            lines: repeat.lines(),
            has_an_end: self.has_an_end(repeat),
            called: self.called_from(repeat).into_iter().map(Node::lines).collect(),
        });
        loops.collect()
    }

    fn has_an_end(&self, repeat: Node) -> bool {
        if repeat.kind() != "for_statement" {
            return repeat.kind().contains("for_");
        }
        if self.is_python() {
            // Any other list may grow as it is gone through.
            let called = repeat.child("right").and_then(Node::called_name);
            return called.is_some_and(|name| name.text() == "range");
        }
        let part = |role| repeat.tokens_and_children().filter(move |part| part.role() == role);
        let variables = |role| {
            let names = part(role).flat_map(Node::descendants).filter(|node| node.is_variable());
            names.map(Node::text).collect::<Vec<_>>()
        };
        let bounds = variables("condition");
        let is_stepped = variables("update").iter().any(|name| bounds.contains(name));
        let meddles = |node: Node| {
            let is_a_store = node.is(ASSIGNMENT) || node.kind() == "update_expression";
            is_a_store && node.children().first().is_some_and(|name| bounds.contains(&name.text()))
        };
        let calls_for_its_bound =
            part("condition").flat_map(Node::descendants).any(|node| node.is(CALL));
        is_stepped && !calls_for_its_bound && !part("body").flat_map(Node::descendants).any(meddles)
    }

    /// The innermost function around `line`, if it calls itself, directly or through others.
    pub fn recursive_function_at(&self, line: usize) -> Option<Function> {
        let function =
            self.functions().filter(|function| function.lines().contains(&line)).last()?;
        let calls_itself = self.called_from(function.child("body")?).contains(&function);
        calls_itself
            .then(|| Function { name: name_of(function).into(), line: signature(function).line() })
    }

    /// For a line that only closes a block, the line of the statement that opened it.
    pub fn opening_line(&self, line: usize) -> usize {
        let starts_here = |node: Node| node.is_named() && node.line() == line;
        if self.nodes().any(starts_here) {
            return line;
        }
        let closed = self.nodes().filter(|node| node.is(BLOCK) && *node.lines().end() == line);
        closed.last().map_or(line, |block| block.parent().line())
    }

    /// Whether `node` calls a function of the program's own.
    pub(crate) fn defines_callee(&self, node: Node) -> bool {
        self.callees(node).next().is_some()
    }

    /// Whether `node` is a call that could run its own line again, with other values.
    pub(crate) fn may_call_again(&self, node: Node) -> bool {
        self.callees(node).flat_map(Node::descendants).any(|inner| self.defines_callee(inner))
    }

    fn callees<'a>(&'a self, call: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        let name = call.called_name().map(Node::text);
        name.into_iter()
            .flat_map(|name| self.functions().filter(move |function| name_of(*function) == name))
    }

    fn functions(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is(FUNCTION))
    }

    /// By their names alone.
    fn called_from<'a>(&'a self, start: Node<'a>) -> Vec<Node<'a>> {
        let mut called = Vec::new();
        let mut unread = vec![start];
        while let Some(caller) = unread.pop() {
            for function in caller.descendants().flat_map(|node| self.callees(node)) {
                if !called.contains(&function) {
                    called.push(function);
                    unread.push(function);
                }
            }
        }
        called
    }
}

fn name_of(function: Node<'_>) -> &str {
    let signature = signature(function);
    signature.child("name").or(signature.child("declarator")).map_or("", Node::text)
}

/// In C, a function's name and parameters lie one level down.
fn signature(function: Node) -> Node {
    let declarator = function.child("declarator").into_iter().flat_map(Node::descendants);
    declarator.into_iter().find(|node| node.kind() == "function_declarator").unwrap_or(function)
}
