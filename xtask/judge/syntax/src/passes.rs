//! Python with a counter in each loop, which `judge_warm.py` stops an endless edit by.

use itertools::Itertools;

use crate::edits::{replaced, Edit, Replacement};
use crate::tree::Syntax;

/// What goes before and after the condition or the items of each loop.
pub struct Counters(Vec<[Replacement; 2]>);

impl Syntax {
    pub fn counters(&self) -> Counters {
        let counters = self.nodes().filter_map(|node| {
            let (counted, opening, closing) = match node.kind() {
                "while_statement" => (node.child("condition")?, " judge_pass() and (", ")"),
                "for_statement" | "for_in_clause" => {
                    (node.child("right")?, " judge_passes((", "))")
                }
                _ => return None,
            };
            let insertion =
                |at: usize, text: &str| Replacement { range: at..at, text: text.into() };
            Some([
                insertion(counted.range().start, opening),
                insertion(counted.range().end, closing),
            ])
        });
        Counters(counters.collect())
    }

    /// A loop that the edit moves loses its counter, and is left to the clock.
    pub fn counted(&self, counters: &Counters, edit: Option<&Edit>) -> String {
        let edited = edit.map_or(&[][..], |edit| &edit.replacements);
        let is_replaced = |insertion: &Replacement| {
            let at = insertion.range.start;
            edited.iter().any(|other| other.range.start < at && at < other.range.end)
        };
        let kept = counters.0.iter().filter(|pair| !pair.iter().any(is_replaced));
        let all = kept.flatten().chain(edited).cloned();
        let all = all.sorted_by_key(|each| (each.range.start, each.range.end)).collect_vec();
        replaced(&self.text, 0..self.text.len(), &all)
    }
}
