//! The same edit at several places, as where four bounds are all off by one.

use itertools::Itertools;

use super::{Cost, Edit, Editor, Replacement};
use crate::kinds::{BINARY, BLOCK};
use crate::tree::Node;

const MAX_PLACES: usize = 8;

/// What places must share to be edited together.
#[derive(Clone, Copy)]
enum Likeness {
    Line,
    /// They are in the same expression, such as `i < n`, but for its first operand.
    Operand,
    /// They are in the same kind of statement, such as the header of a `for`.
    Statement,
    /// They are the same constant.
    Constant,
}

impl Editor<'_> {
    pub(super) fn repeat_edits(&mut self) {
        let singles = self.edits.iter().filter(|edit| self.is_repeatable(edit));
        let singles = singles.cloned().collect_vec();
        for likeness in [Likeness::Line, Likeness::Operand, Likeness::Statement, Likeness::Constant]
        {
            let keyed = singles.iter().filter_map(|edit| Some((self.key(edit, likeness)?, edit)));
            for (_, group) in keyed.into_group_map().into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
                let replacements: Vec<Replacement> =
                    group.iter().map(|edit| edit.replacements[0].clone()).unique().collect();
                if (2..=MAX_PLACES).contains(&replacements.len()) {
                    self.add(replacements, group[0].cost.max(Cost::Misplaced));
                }
            }
        }
    }

    /// Of the long shots, only one variable for another.
    fn is_repeatable(&self, edit: &Edit) -> bool {
        let [Replacement { range, text }] = &edit.replacements[..] else { return false };
        if edit.cost <= Cost::MixUp {
            return true;
        }
        !text.contains(' ') && self.syntax.covering(range).is_variable()
    }

    /// What it replaces, with what, and where.
    fn key(&self, edit: &Edit, likeness: Likeness) -> Option<(String, String, String)> {
        let Replacement { range, text } = &edit.replacements[0];
        let node = self.syntax.covering(range);
        let is_a_slip = edit.cost == Cost::Slip;
        let place = match likeness {
            Likeness::Line => node.line().to_string(),
            Likeness::Operand if node.parent().is(BINARY) && is_a_slip => {
                node.parent().children().last()?.text().into()
            }
            Likeness::Statement if is_a_slip && node.integer().is_none() => {
                statement_of(node)?.kind().into()
            }
            Likeness::Constant if node.integer()? >= 2 => String::new(),
            _ => return None,
        };
        // `n` to `n + 1` and `m` to `m + 1` are the same edit.
        Some(match text.strip_prefix(node.text()) {
            Some(added) if node.is_named() && added.starts_with(' ') => {
                (String::new(), added.into(), place)
            }
            _ => (node.text().into(), text.clone(), place),
        })
    }
}

fn statement_of(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.parent().is(BLOCK))
}
