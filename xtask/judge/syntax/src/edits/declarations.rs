//! A wider type, and a larger array.

use itertools::Itertools;

use super::{Cost, Editor, Replacement};
use crate::kinds::{ASSIGNMENT, CALL, DECLARATION, FUNCTION, INTEGER};
use crate::tree::{Family, Node};

impl<'a> Editor<'a> {
    pub(super) fn edit_declarations(&mut self) {
        if self.syntax.is_python() {
            return;
        }
        let declarations = self.nodes.iter().copied().filter(|node| node.is(DECLARATION));
        let declarations =
            declarations.filter(|node| node.parent().kind() != "for_statement").collect_vec();
        let growing = declarations.iter().copied().filter(|own| self.may_grow(*own)).collect_vec();
        for &declaration in &growing {
            self.add(self.widened(&[declaration]), Cost::Slip);
        }
        let results = self
            .nodes
            .iter()
            .copied()
            .filter(|node| node.is(FUNCTION) && !node.text().contains("main("));
        let headers =
            results.flat_map(|function| function.children()).filter(|part| part.role() != "body");
        let with_functions = growing.iter().copied().chain(headers).collect_vec();
        for group in [&growing, &with_functions, &declarations] {
            self.add(self.widened(group), Cost::Misplaced);
        }
        for node in self.nodes.clone() {
            self.widen_product(node);
            self.enlarge(node);
        }
    }

    /// Whether one of its variables is given a sum or a product.
    fn may_grow(&self, declaration: Node) -> bool {
        let names = names_of(declaration);
        let assignments = self.nodes.iter().filter(|node| node.is(ASSIGNMENT));
        let mut own = assignments.filter(|own| {
            own.descendants()
                .find(|name| name.is_variable())
                .is_some_and(|name| names.contains(&name.text()))
        });
        declaration.text().contains(['+', '*'])
            || own.any(|own| own.text().contains(['+', '*', '-']) || own.text().contains("max"))
    }

    /// With what must change along: Java's `new int[n]`, and C's `%d`.
    fn widened(&self, declarations: &[Node<'a>]) -> Vec<Replacement> {
        let (narrow, wide) = match self.syntax.family {
            Family::Java => ("int", "long"),
            Family::Rust => ("i32", "i64"),
            _ => ("int", "long long"),
        };
        let names = declarations.iter().flat_map(|own| names_of(*own)).collect_vec();
        let creations = self.nodes.iter().filter(|own| {
            own.is(ASSIGNMENT) && own.child("left").is_some_and(|left| names.contains(&left.text()))
        });
        let places = declarations.iter().chain(creations).flat_map(|own| own.descendants());
        let types = places.filter(|node| {
            node.is_leaf()
                && node.text() == narrow
                && node.parent().kind() != "sized_type_specifier"
        });
        let types = types.map(|node| Replacement::of(node, wide));
        if !self.syntax.is_c_or_cpp() {
            return types.unique().collect();
        }
        let formats = self.nodes.iter().filter_map(|call| wider_format(*call, &names));
        types.chain(formats).unique().collect()
    }

    fn widen_product(&mut self, node: Node) {
        let cast = match self.syntax.family {
            Family::Java => "(long) ",
            Family::C | Family::Cpp => "(long long) ",
            Family::Python | Family::Rust => return,
        };
        if node.kind() == "binary_expression" && node.operator() == "*" {
            self.replace(node, format!("{cast}{}", node.text()), Cost::MixUp);
        }
    }

    fn enlarge(&mut self, node: Node) {
        let is_a_size =
            matches!(node.role(), "size" | "length") || node.parent().kind() == "dimensions_expr";
        let is_a_constant =
            node.kind() == "preproc_arg" || node.role() == "value" && node.is(INTEGER);
        let Ok(size) = node.text().trim().parse::<u32>() else { return };
        if size >= 10 && (is_a_size || is_a_constant) {
            for (factor, cost) in [(10, Cost::Slip), (100, Cost::MixUp), (1000, Cost::Misplaced)] {
                // Of 1001, the 1 is room for counting from 1.
                let spare = u64::from(size % 10);
                let larger = ((u64::from(size) - spare) * factor + spare).to_string();
                self.replace(node, node.text().replace(node.text().trim(), &larger), cost);
            }
        }
    }
}

fn names_of(declaration: Node<'_>) -> Vec<&str> {
    declaration.descendants().filter(|name| name.declares()).map(Node::text).collect()
}

/// The format of a `printf` or `scanf`, with `%lld` for each of the `names`.
fn wider_format(call: Node, names: &[&str]) -> Option<Replacement> {
    if !call.is(CALL) {
        return None;
    }
    let arguments = call.child("arguments")?.children();
    let (format, values) =
        arguments.split_first().filter(|(first, _)| first.kind() == "string_literal")?;
    let mut pieces = format.text().split('%');
    let mut text = pieces.next()?.to_owned();
    for (index, piece) in pieces.enumerate() {
        let first_name =
            values.get(index).and_then(|value| value.descendants().find(|name| name.is_variable()));
        let is_wide =
            piece.starts_with('d') && first_name.is_some_and(|name| names.contains(&name.text()));
        text += if is_wide { "%ll" } else { "%" };
        text += piece;
    }
    Some(Replacement::of(*format, text))
}
