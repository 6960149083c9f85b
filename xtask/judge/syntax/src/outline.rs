//! A program's parts: the parameters of its `solution`, and its loops.

use std::ops::RangeInclusive;

use crate::kinds::{FUNCTION, LOOP};
use crate::tree::{Node, Syntax};

impl Syntax {
    /// The names of the parameters of `solution`.
    pub fn parameters(&self) -> Vec<String> {
        let mut functions = self.nodes().filter(|node| node.is(FUNCTION)).map(signature);
        let solution = functions.find(|own| {
            own.child("name")
                .or(own.child("declarator"))
                .is_some_and(|name| name.text() == "solution")
        });
        let parameters = solution
            .and_then(|own| own.child("parameters"))
            .map(Node::children)
            .unwrap_or_default();
        let names = parameters
            .iter()
            .filter_map(|own| own.descendants().find(|node| node.kind() == "identifier"));
        names.map(|name| name.text().into()).collect()
    }

    /// The lines of each loop that runs for as long as a condition holds.
    pub fn open_loops(&self) -> Vec<RangeInclusive<usize>> {
        self.nodes()
            .filter(|node| node.is(LOOP) && !self.has_an_end(*node))
            .map(Node::lines)
            .collect()
    }

    fn has_an_end(&self, repeat: Node) -> bool {
        let is_three_part = repeat.kind() == "for_statement" && !self.is_python();
        repeat.kind().contains("for_") && (!is_three_part || repeat.child("condition").is_some())
    }
}

/// In C, a function's name and parameters lie one level down.
fn signature(function: Node) -> Node {
    let declarator = function.child("declarator").into_iter().flat_map(Node::descendants);
    declarator.into_iter().find(|node| node.kind() == "function_declarator").unwrap_or(function)
}
