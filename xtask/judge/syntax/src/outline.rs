//! A program's parts: its functions with their parameters and their calls, and its loops.

use std::ops::RangeInclusive;

use crate::kinds::{BLOCK, FUNCTION, LOOP};
use crate::tree::{Node, Syntax};

const WRAPPERS: &[&str] = &["block", "compound_statement", "expression_statement"];

pub struct Function {
    pub name: String,
    pub line: usize,
}

pub struct Loop {
    pub lines: RangeInclusive<usize>,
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

    /// Without one that is all the body of a `while (true)`, since no line tells the two apart.
    pub fn loops(&self) -> Vec<Loop> {
        let loops = self.nodes().filter(|node| node.is(LOOP) && !fills_an_endless_loop(*node));
        let loops = loops.map(|repeat| Loop {
            lines: repeat.lines(),
            called: self.called_from(repeat).into_iter().map(Node::lines).collect(),
        });
        loops.collect()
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

fn fills_an_endless_loop(inner: Node) -> bool {
    let is_all_of_it = |node: &Node| node.is(WRAPPERS) && node.children().len() == 1;
    let Some(outer) = inner.ancestors().skip(1).find(|node| !is_all_of_it(node)) else {
        return false;
    };
    match outer.child("condition") {
        Some(condition) => outer.is(LOOP) && condition.unbracketed().text() == "true",
        None => outer.is(&["loop_expression", "for_statement"]) && outer.child("right").is_none(),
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
