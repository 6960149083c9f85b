//! A term dropped or added, a condition negated, and operands in another order.

use itertools::Itertools;

use super::{Cost, Editor, Replacement};
use crate::kinds::{
    ARGUMENTS, ASSIGNMENT, BINARY, CALL, DECLARATOR, MEMBER, PATTERN, SEQUENCE, SUBSCRIPT, UNARY,
};
use crate::tree::{Family, Node};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Adding to another call, such as `collect`, leaves its type open, and rustc reports one such
/// error for each build.
const RUST_NUMBERS: [&str; 5] = ["len", "count", "min", "max", "abs"];
const MAX_SWAPPED: usize = 5;

impl Editor<'_> {
    pub(super) fn edit_expressions(&mut self) {
        for node in self.nodes.clone() {
            if node.is(BINARY) {
                self.edit_binary(node);
            } else if node.is(UNARY) && node.integer().is_none() {
                node.children()
                    .iter()
                    .for_each(|operand| self.replace(node, operand.text(), Cost::Slip));
            } else if node.is(SUBSCRIPT) {
                self.edit_subscript(node);
            } else if node.is(ARGUMENTS) || node.is(SEQUENCE) || node.is(PATTERN) {
                self.edit_list(node);
            } else if node.kind() == "parenthesized_expression" && node.parent().is(BINARY) {
                self.by_one(node.unbracketed(), Cost::LongShot);
            } else if node.is(&["range_expression", "dimensions_expr"]) {
                node.children().into_iter().for_each(|end| self.by_one(end, Cost::Slip));
            }
            if node.role() == "condition" && node.parent().kind().starts_with("if_") {
                self.negate(node.unbracketed());
            }
            let is_assigned = node.role() == "right" && node.parent().is(ASSIGNMENT)
                || node.role() == "value" && node.parent().is(DECLARATOR);
            if is_assigned
                || node.is_named() && node.parent().is(&["return_statement", "return_expression"])
            {
                self.by_one(node, Cost::LongShot);
            }
        }
    }

    fn edit_binary(&mut self, node: Node) {
        let [left, .., right] = node.children()[..] else { return };
        match node.operator() {
            sign @ ("+" | "-") => {
                self.replace(
                    node,
                    left.text(),
                    if right.integer() == Some(1) { Cost::Slip } else { Cost::Misplaced },
                );
                if sign == "-" && !left.is(BINARY) {
                    self.swap(left, right, Cost::MixUp);
                }
            }
            "&&" | "||" | "and" | "or" => {
                self.replace(node, left.text(), Cost::Misplaced);
                self.replace(node, right.text(), Cost::Misplaced);
            }
            sign if COMPARISONS.contains(&sign) => {
                self.by_one(right, Cost::LongShot);
                self.compare_by_content(node, left, right);
            }
            _ => {}
        }
    }

    fn compare_by_content(&mut self, node: Node, left: Node, right: Node) {
        let not = match node.operator() {
            "==" => "",
            "!=" => "!",
            _ => return,
        };
        let may_be_objects =
            [left, right].iter().all(|side| is_plain(*side) || side.kind() == "string_literal");
        if self.syntax.family == Family::Java && may_be_objects {
            self.replace(
                node,
                format!("{not}{}.equals({})", left.text(), right.text()),
                Cost::Slip,
            );
        }
    }

    fn edit_subscript(&mut self, node: Node) {
        let Some(index) = node.index() else { return };
        let parts = if index.kind() == "slice" { index.children() } else { vec![index] };
        parts.into_iter().for_each(|part| self.by_one(part, Cost::LongShot));
        if let Some(outer) = node.children()[0].index() {
            self.swap(outer, index, Cost::MixUp);
        }
    }

    fn edit_list(&mut self, list: Node) {
        let items = list.children();
        for (first, second) in items.iter().take(MAX_SWAPPED).tuple_windows() {
            self.swap(*first, *second, Cost::MixUp);
        }
        if list.parent().called_name().is_some_and(|name| name.text() == "range") {
            items.iter().take(2).for_each(|bound| self.by_one(*bound, Cost::Slip));
            if let [only] = items[..] {
                self.replace(only, format!("1, {}", only.text()), Cost::MixUp);
            }
        } else if list.is(ARGUMENTS) || list.is(SEQUENCE) {
            items.into_iter().for_each(|item| self.by_one(item, Cost::LongShot));
        }
    }

    fn negate(&mut self, condition: Node) {
        if condition.is(UNARY)
            || condition.is(BINARY) && COMPARISONS.contains(&condition.operator())
        {
            // A change of its operator says the same.
            return;
        }
        let not = if self.syntax.is_python() { "not " } else { "!" };
        let text = if is_plain(condition) {
            condition.text().into()
        } else {
            format!("({})", condition.text())
        };
        self.replace(condition, format!("{not}{text}"), Cost::MixUp);
    }

    fn by_one(&mut self, node: Node, cost: Cost) {
        let is_a_sum =
            node.is(BINARY) && ["+", "-", "*", "/", "//", "%"].contains(&node.operator());
        // There the constant itself is edited.
        let ends_in_a_constant =
            node.children().last().is_some_and(|last| last.integer().is_some())
                && ["+", "-"].contains(&node.operator());
        let is_inferred = self.syntax.family == Family::Rust
            && node.is(CALL)
            && !node.called_name().is_some_and(|name| RUST_NUMBERS.contains(&name.text()));
        if is_plain(node) && !is_inferred || is_a_sum && !ends_in_a_constant {
            for step in [" + 1", " - 1"] {
                self.add(vec![Replacement::of(node, format!("{}{step}", node.text()))], cost);
            }
        }
    }
}

/// Whether it needs no brackets beside an operator.
fn is_plain(node: Node) -> bool {
    node.kind() == "identifier" || node.is(SUBSCRIPT) || node.is(MEMBER) || node.is(CALL)
}
