//! Taking out what hides every other bug: a debug print, or a file in place of stdin or stdout.
//!
//! The other lines keep their numbers.

use itertools::Itertools;
use support::pattern;

use crate::edits::{Cost, Edit, Replacement};
use crate::kinds::BLOCK;
use crate::tree::{Node, Syntax};

const PRINTS: [&str; 7] =
    ["print", "System.out.print", "cout", "std::cout", "puts", "pprint", "sys.stdout.write"];
const MAX_PRINTS: usize = 12;

impl Syntax {
    /// Each takes out one or two prints, or all but one or two. The smallest come first.
    pub fn print_removals(&self) -> Vec<Edit> {
        let is_print = |node: &Node| PRINTS.iter().any(|start| node.text().starts_with(start));
        let prints = self.simple_statements().filter(is_print).collect_vec();
        if prints.len() > MAX_PRINTS {
            return Vec::new();
        }
        let counts = (1..=prints.len()).filter(|count| *count <= 2 || prints.len() - count <= 2);
        let choices = counts.flat_map(|count| prints.iter().copied().combinations(count));
        choices.map(|removed| self.removal_of(&removed)).collect()
    }

    /// Takes out each statement that puts a file in place of a standard stream.
    pub fn redirection_removal(&self) -> Option<Edit> {
        let redirects = pattern(
            r"\A(\(void\)\s*)?((std::)?freopen\s*\(|System\.set(In|Out)\s*\(|sys\.std(in|out)\s*=\s*open\b)",
        );
        let found = self.simple_statements().filter(|node| redirects.is_match(node.text()));
        let found = found.collect_vec();
        (!found.is_empty()).then(|| self.removal_of(&found))
    }

    fn simple_statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is_simple_statement())
    }

    fn removal_of(&self, statements: &[Node]) -> Edit {
        let replacements = statements.iter().map(|&statement| {
            let line_ends = "\n".repeat(statement.text().matches('\n').count());
            Replacement::of(statement, self.nothing_for(statement).to_owned() + &line_ends)
        });
        Edit { cost: Cost::Slip, replacements: replacements.collect() }
    }

    /// What has to stand where a statement was.
    pub(crate) fn nothing_for(&self, statement: Node) -> &'static str {
        if self.is_python() {
            "pass"
        } else if statement.parent().is(BLOCK) {
            ""
        } else {
            ";"
        }
    }

    /// The line that each of an edit's changes starts on.
    pub fn lines_of(&self, edit: &Edit) -> Vec<usize> {
        edit.replacements.iter().map(|each| self.line_at(each.range.start)).dedup().collect()
    }
}
