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
const TO_STDERR: &str = r"\A(eprint|dbg!|System\.err\.|(std::)?cerr|sys\.stderr\.|fprintf\s*\(\s*stderr|print\b(?s:.*)\bstderr\b)";
const MAX_PRINTS: usize = 12;

/// Each call that opens a file by name, and what gives the standard stream in its place.
const OPENINGS: [(&str, &str); 7] = [
    (r"(std::)?\bfreopen\s*\([^;]*?,\s*(?<stream>stdin|stdout)\s*\)", "$stream"),
    (r#"\bfopen\s*\(\s*"[^"]*"\s*,\s*"r\w?"\s*\)"#, "stdin"),
    (r#"(std::)?\bifstream\s+(?<name>\w+)\s*\(\s*"[^"]*"\s*\)"#, "std::istream& $name = std::cin"),
    (r#"\bopen\s*\(\s*r?["'][^"']*["']\s*(,\s*["']rt?["']\s*)?(,\s*encoding[^)]*)?\)"#, "open(0)"),
    (r#"\bnew\s+FileInputStream\s*\(\s*"[^"]*"\s*\)"#, "System.in"),
    (r#"\bnew\s+FileReader\s*\(\s*"[^"]*"\s*\)"#, "new java.io.InputStreamReader(System.in)"),
    (r#"\bScanner\s*\(\s*new\s+File\s*\(\s*"[^"]*"\s*\)"#, "Scanner(System.in"),
];

impl Syntax {
    /// Each takes out one or two prints, or all but one or two. The smallest come first.
    pub fn print_removals(&self) -> Vec<Edit> {
        let prints = self.prints_to_stdout();
        if prints.len() > MAX_PRINTS {
            return Vec::new();
        }
        let counts = (1..prints.len()).filter(|count| *count <= 2 || prints.len() - count <= 2);
        let choices = counts.flat_map(|count| prints.iter().copied().combinations(count));
        choices.map(|removed| self.removal_of(&removed)).collect()
    }

    /// Takes out the prints that are never part of an answer: those to stderr, and all of a
    /// function's.
    pub fn log_removal(&self, is_function: bool) -> Option<Edit> {
        let mut prints = self.prints_to_stderr();
        if is_function {
            prints.extend(self.prints_to_stdout());
            prints.sort_by_key(|print| print.range().start);
        }
        (!prints.is_empty()).then(|| self.removal_of(&prints))
    }

    fn prints_to_stderr(&self) -> Vec<Node<'_>> {
        let to_stderr = pattern(TO_STDERR);
        self.simple_statements().filter(|node| to_stderr.is_match(node.text())).collect()
    }

    fn prints_to_stdout(&self) -> Vec<Node<'_>> {
        let to_stderr = self.prints_to_stderr();
        let is_print = |node: &Node| PRINTS.iter().any(|start| node.text().starts_with(start));
        self.simple_statements()
            .filter(|node| is_print(node) && !to_stderr.contains(node))
            .collect()
    }

    /// Has the program use the standard streams wherever it opens a file in their place.
    pub fn redirection_removal(&self) -> Option<Edit> {
        let redirects = pattern(
            r"\A(\(void\)\s*)?((std::)?freopen\s*\(|System\.set(In|Out)\s*\(|sys\.std(in|out)\s*=\s*open\b)",
        );
        let statements = self.simple_statements().filter(|node| redirects.is_match(node.text()));
        let mut edit = self.removal_of(&statements.collect_vec());
        // A call whose value is used cannot simply go.
        for opening in self.openings() {
            let removed = edit.replacements.iter().map(|replacement| &replacement.range);
            if !removed.chain(&self.comments).any(|range| range.contains(&opening.range.start)) {
                edit.replacements.push(opening);
            }
        }
        edit.replacements.sort_by_key(|replacement| replacement.range.start);
        (!edit.replacements.is_empty()).then_some(edit)
    }

    /// From the text, since a call may lie in a macro, which has no tree.
    fn openings(&self) -> Vec<Replacement> {
        let mut replacements = Vec::new();
        for (call, instead) in OPENINGS {
            for found in pattern(call).captures_iter(&self.text) {
                let Some(whole) = found.get(0) else { continue };
                let mut text = String::new();
                found.expand(instead, &mut text);
                text += &"\n".repeat(whole.as_str().matches('\n').count());
                replacements.push(Replacement { range: whole.range(), text });
            }
        }
        replacements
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
