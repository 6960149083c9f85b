//! Copies of a Python, Java or C++ program that report its variables.
//!
//! `runner/drivers/judge_watch.py` says what they call. In Java and C++ every line keeps its number.

mod captions;
mod changes;
mod fills;
mod looks;
mod macros;
mod reaching;
mod scopes;
mod uses;

use itertools::Itertools;
use runner::Language;

use self::scopes::{Scopes, PYTHON_INNER};
use self::uses::{Effect, Use};
use crate::edits::{replaced, Replacement};
use crate::kinds::{BLOCK, DECLARATION, FUNCTION};
use crate::tree::{Family, Node, Syntax};

/// What a copy reports.
#[derive(Clone, Copy, Default)]
pub struct Reports<'a> {
    /// The changes of the variables with these names or, with none, of all.
    pub changes: Option<&'a [String]>,
    /// Each time that one of these lines is reached.
    pub lines: &'a [usize],
}

struct Instrumenter<'a> {
    syntax: &'a Syntax,
    scopes: Scopes<'a>,
    /// What a call of the driver starts with.
    driver: &'static str,
    watched: &'a [String],
    /// Each in the order in which the nodes were visited, the outer first.
    openings: Vec<Replacement>,
    closings: Vec<Replacement>,
}

impl Syntax {
    /// `None` for another language.
    pub fn instrumented(&self, reports: Reports) -> Option<String> {
        match self.family {
            Family::Python => Some(instrument(self, "judge_watch.", reports)),
            Family::Java => Some(instrument(self, "JudgeWatch.", reports)),
            Family::Cpp => {
                let expanded =
                    Self::parse(Language::Cpp, &macros::with_loops_expanded(&self.text))?;
                Some(instrument(&expanded, "judge_watch::", reports))
            }
            Family::C | Family::Rust => None,
        }
    }
}

fn instrument(syntax: &Syntax, driver: &'static str, reports: Reports) -> String {
    let mut instrumenter = Instrumenter {
        syntax,
        scopes: Scopes::new(syntax),
        driver,
        watched: reports.changes.unwrap_or_default(),
        openings: Vec::new(),
        closings: Vec::new(),
    };
    instrumenter.import_the_driver();
    for node in syntax.nodes().filter(|node| can_report(syntax, *node)) {
        if reports.lines.iter().any(|&line| is_on_line(node, line)) {
            instrumenter.report_reaching(node);
        }
        if reports.changes.is_some() {
            instrumenter.report_changes(node);
        }
    }
    let ending = if reports.changes.is_some() { instrumenter.ending() } else { String::new() };
    instrumenter.text() + &ending
}

/// Of a statement with a body, only its first line counts.
fn is_on_line(node: Node, line: usize) -> bool {
    match node.child("body") {
        Some(_) => node.line() == line,
        None => node.lines().contains(&line),
    }
}

fn can_report(syntax: &Syntax, node: Node) -> bool {
    let owner =
        node.ancestors().find(|outer| outer.is(FUNCTION) || outer.kind() == "class_definition");
    if syntax.is_python() {
        return owner.is_none_or(|owner| owner.is(FUNCTION)) && !node.is_within(PYTHON_INNER);
    }
    let is_misread = node.ancestors().any(|outer| outer.kind() == "ERROR");
    let holder =
        node.ancestors().find(|outer| outer.is(BLOCK) || outer.kind() == "lambda_expression");
    let is_in_a_short_lambda = holder.is_some_and(|outer| !outer.is(BLOCK));
    let is_in_a_plain_function =
        owner.is_some_and(|function| !function.text().starts_with("constexpr"));
    is_in_a_plain_function && !is_misread && !is_in_a_short_lambda
}

impl<'a> Instrumenter<'a> {
    fn uses(&self, part: Node<'a>) -> Vec<Use<'a>> {
        uses::uses_in(self.syntax, &self.scopes, part)
    }

    fn import_the_driver(&mut self) {
        let parts = self.syntax.root().children();
        match self.syntax.family {
            Family::Python => {
                let last_future =
                    parts.iter().rfind(|part| part.kind() == "future_import_statement");
                self.open(last_future.map_or(0, |part| part.range().end), "\nimport judge_watch\n");
            }
            Family::Java => {
                let package = parts.iter().find(|part| part.kind() == "package_declaration");
                self.open(package.map_or(0, |part| part.range().end), "import judge.JudgeWatch;");
            }
            _ => {
                // A precompiled header has to come first.
                let standard = parts.first().filter(|part| {
                    part.text().contains("<bits/stdc++.h>") && part.kind() == "preproc_include"
                });
                let at = standard.map_or(0, |part| part.range().end);
                self.open(
                    at,
                    format!("#include \"judge_watch.h\"\n#line {}\n", self.syntax.line_at(at)),
                );
            }
        }
    }

    /// C++'s driver cannot hold on to a variable, so the copy shows it the globals once more.
    fn ending(&self) -> String {
        if self.syntax.family != Family::Cpp {
            return String::new();
        }
        let globals =
            self.scopes.globals.iter().filter_map(|&name| self.whole(name, Effect::Handed));
        let looks = self.looks(globals.collect());
        format!("\nstatic struct JudgeEnd {{ ~JudgeEnd() {{ judge_watch::at(0){looks}; judge_watch::finish(); }} }} judge_end;\n")
    }

    fn open(&mut self, at: usize, text: impl Into<String>) {
        self.openings.push(Replacement { range: at..at, text: text.into() });
    }

    fn close(&mut self, node: Node, text: impl Into<String>) {
        let at = node.range().end;
        self.closings.push(Replacement { range: at..at, text: text.into() });
    }

    fn after_statement(&mut self, statement: Node, report: &str) {
        if self.syntax.is_python() {
            self.close(statement, format!("; {report}"));
        } else if statement.parent().is(BLOCK) {
            self.close(statement, format!("{report};"));
        } else {
            // Braces between a label and its loop would leave `continue` with nothing to name.
            let mut labelled = statement.ancestors();
            let outermost = labelled
                .find(|outer| outer.parent().kind() != "labeled_statement")
                .unwrap_or(statement);
            let start = if self.syntax.family == Family::Java { outermost } else { statement };
            self.open(start.range().start, "{");
            self.close(statement, format!("{report};}}"));
        }
    }

    fn after_expression(&mut self, expression: Node, report: &str) {
        let (opening, closing) = match self.syntax.family {
            Family::Cpp => (" judge_watch::kept(".into(), format!(").then({report})")),
            _ => (format!(" {}after(", self.driver), format!(", {report})")),
        };
        self.open(expression.range().start, opening);
        self.close(expression, closing);
    }

    fn at_the_top_of(&mut self, body: Node, report: &str) {
        if self.syntax.is_python() {
            let Some(&first) = body.children().first() else { return };
            let margin = self.margin_of(first);
            let gap = if margin.trim().is_empty() { format!("\n{margin}") } else { "; ".into() };
            self.open(first.range().start, format!("{report}{gap}"));
        } else if body.is(BLOCK) {
            self.open(body.range().start + 1, format!("{report};"));
        } else {
            self.open(body.range().start, format!("{{{report};"));
            self.close(body, "}");
        }
    }

    /// What stands before it on its line.
    fn margin_of(&self, node: Node) -> &'a str {
        let start = node.range().start;
        &self.syntax.text[self.syntax.line_start(start)..start]
    }

    /// At one place, the inner node is closed first, and then the outer one opened first.
    fn text(self) -> String {
        let insertions = self.closings.into_iter().rev().chain(self.openings);
        let insertions = insertions.sorted_by_key(|insertion| insertion.range.start).collect_vec();
        replaced(&self.syntax.text, 0..self.syntax.text.len(), &insertions)
    }
}

/// An expression, or a declaration that stands by itself. The arm of a `switch` that has a value is none.
fn is_a_plain_statement(node: Node) -> bool {
    let parent = node.parent();
    let is_a_value = parent.kind() == "switch_rule" && !parent.parent().parent().parent().is(BLOCK);
    node.is(&["expression_statement", "delete_statement"]) && !is_a_value
        || node.is(DECLARATION) && parent.is(BLOCK)
}
