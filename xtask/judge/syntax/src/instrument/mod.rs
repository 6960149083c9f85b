//! Copies of a Python, Java or C++ program that report its variables.
//!
//! `runner/drivers/judge_watch.py` says what they call. In Java and C++ every line keeps its number.

mod changes;
mod folds;
mod macros;
mod reaching;
mod reports;
mod scopes;
#[cfg(test)]
mod tests;
mod uses;

use itertools::Itertools;
use runner::Language;

use self::scopes::{function_around, Scopes, PYTHON_INNER};
use crate::edits::{replaced, Replacement};
use crate::kinds::{BLOCK, DECLARATION, FUNCTION, LOOP};
use crate::tree::{Family, Node, Syntax};

/// The variable in which each function keeps the number of its call.
const CALL_NUMBER: &str = "judge_frame";

/// The variables whose changes a copy reports.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watched<'a> {
    Nothing,
    Arrays,
    Named(&'a [String]),
    All,
}

impl Watched<'_> {
    /// Whether that variable is watched whatever it holds.
    fn has_all_of(self, name: Node) -> bool {
        let name = name.text().trim_start_matches("this.").trim_start_matches("::");
        match self {
            Self::Nothing | Self::Arrays => false,
            Self::Named(names) => names.iter().any(|watched| watched == name),
            Self::All => name != "_",
        }
    }
}

struct Instrumenter<'a> {
    syntax: &'a Syntax,
    scopes: Scopes<'a>,
    /// What a call of the driver starts with.
    driver: &'static str,
    watched: Watched<'a>,
    /// Each in the order in which the nodes were visited, the outer first.
    openings: Vec<Replacement>,
    closings: Vec<Replacement>,
}

impl Syntax {
    /// A copy that also reports each time that it reaches one of `lines`. `None` for another language.
    pub fn instrumented(&self, watched: Watched, lines: &[usize]) -> Option<String> {
        match self.family {
            Family::Python => Some(instrument(self, "judge_watch.", watched, lines)),
            Family::Java => Some(instrument(self, "JudgeWatch.", watched, lines)),
            Family::Cpp => {
                let expanded =
                    Self::parse(Language::Cpp, &macros::with_loops_expanded(&self.text))?;
                Some(instrument(&expanded, "judge_watch::", watched, lines))
            }
            Family::C | Family::Rust => None,
        }
    }
}

fn instrument(syntax: &Syntax, driver: &'static str, watched: Watched, lines: &[usize]) -> String {
    let scopes = Scopes::new(syntax);
    let (openings, closings) = (Vec::new(), Vec::new());
    let mut copy = Instrumenter { syntax, scopes, driver, watched, openings, closings };
    copy.import_the_driver();
    let mut folded: Option<Node> = None;
    for node in syntax.nodes() {
        match (syntax.family, node.kind()) {
            (Family::Java, "field_declaration") => copy.hold_fields(node),
            (Family::Cpp, "field_declaration_list") => copy.write_fields(node),
            _ => {}
        }
        if !can_report(syntax, node) {
            continue;
        }
        if lines.iter().any(|&line| is_on_line(node, line)) {
            copy.report_reaching(node);
        }
        if function_around(node) == Some(node) {
            copy.number_the_call(node);
        }
        if watched == Watched::Nothing || folded.is_some_and(|outer| outer.holds(&node.range())) {
            continue;
        }
        if !copy.is_one_step(node) {
            copy.report_changes(node);
            continue;
        }
        folded = Some(node);
        if node.is(LOOP) {
            copy.after_statement(node, &copy.report(node, &[], folds::reads_input(node)));
        }
    }
    let ending = copy.guards_of_globals();
    copy.text() + &ending
}

/// Of a statement with a body, only its first line counts.
fn is_on_line(node: Node, line: usize) -> bool {
    match node.child("body") {
        Some(_) => node.line() == line,
        None => node.lines().contains(&line),
    }
}

fn can_report(syntax: &Syntax, node: Node) -> bool {
    if syntax.is_python() {
        let owner =
            node.ancestors().find(|outer| outer.is(FUNCTION) || outer.kind() == "class_definition");
        return owner.is_none_or(|owner| owner.is(FUNCTION)) && !node.is_within(PYTHON_INNER);
    }
    let is_off_limits = |outer: Node| {
        let has_no_block = outer.child("body").is_none_or(|body| !body.is(BLOCK));
        let is_a_function = outer.is(FUNCTION) || outer.kind() == "lambda_expression";
        outer.kind() == "ERROR"
            || is_a_function && (has_no_block || outer.text().starts_with("constexpr"))
    };
    function_around(node).is_some() && !node.ancestors().any(is_off_limits)
}

impl<'a> Instrumenter<'a> {
    fn import_the_driver(&mut self) {
        let parts = self.syntax.root().children();
        match self.syntax.family {
            Family::Python => {
                let last_future =
                    parts.iter().rfind(|part| part.kind() == "future_import_statement");
                let import = format!("\nimport judge_watch\n{CALL_NUMBER} = 0\n");
                self.open(last_future.map_or(0, |part| part.range().end), import);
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
                let line = self.syntax.line_at(at);
                self.open(at, format!("#include \"judge_watch.h\"\n#line {line}\n"));
            }
        }
    }

    fn number_the_call(&mut self, function: Node) {
        let kind = match self.syntax.family {
            Family::Python => "",
            Family::Java => "final long ",
            _ => "const auto ",
        };
        self.at_the_top_of(function, &format!("{kind}{CALL_NUMBER} = {}enter()", self.driver));
    }

    /// After the last of them has its value, and before `main` starts.
    fn guards_of_globals(&self) -> String {
        let guards = self.scopes.globals.iter().filter_map(|&global| {
            let report = format!("judge_watch::at({}, 0).end(0)", global.line());
            Some(format!(
                "\n{} auto judge_{}_ = {report};",
                self.guard(global)?,
                global.range().start
            ))
        });
        guards.collect()
    }

    fn open(&mut self, at: usize, text: impl Into<String>) {
        self.openings.push(Replacement { range: at..at, text: text.into() });
    }

    fn close(&mut self, node: Node, text: impl Into<String>) {
        let at = node.range().end;
        self.closings.push(Replacement { range: at..at, text: text.into() });
    }

    fn wrap(&mut self, node: Node, opening: impl Into<String>, closing: impl Into<String>) {
        self.open(node.range().start, opening);
        self.close(node, closing);
    }

    fn after_statement(&mut self, statement: Node, report: &str) {
        if self.syntax.is_python() && statement.is(LOOP) {
            self.close(statement, format!("\n{}{report}", self.margin_of(statement)));
        } else if self.syntax.is_python() {
            self.close(statement, format!("; {report}"));
        } else if statement.parent().is(BLOCK) {
            self.close(statement, format!("{report};"));
        } else {
            // Braces between a label and its loop would leave Java's `continue` with nothing to name.
            let has_a_label =
                statement.is(LOOP) && statement.parent().kind() == "labeled_statement";
            let start = if has_a_label { statement.parent() } else { statement };
            self.wrap(start, "{", format!("{report};}}"));
        }
    }

    fn after_expression(&mut self, expression: Node, report: &str) {
        let (opening, closing) = match self.syntax.family {
            Family::Cpp => (" judge_watch::kept(".into(), format!(").then({report})")),
            _ => (format!(" {}after(", self.driver), format!(", {report})")),
        };
        self.wrap(expression, opening, closing);
    }

    fn at_the_top_of(&mut self, owner: Node, report: &str) {
        let Some(body) = owner.child("body") else { return };
        if self.syntax.is_python() {
            let Some(&first) = body.children().first() else { return };
            let margin = self.margin_of(first);
            let gap = if margin.trim().is_empty() { format!("\n{margin}") } else { "; ".into() };
            self.open(first.range().start, format!("{report}{gap}"));
        } else if body.is(BLOCK) {
            // A Java constructor has to start with its call of another.
            let call = body.tokens_and_children().find(|part| part.kind().starts_with("explicit"));
            let top = call.map_or(body.range().start + 1, |call| call.range().end);
            self.open(top, format!("{report};"));
        } else {
            self.wrap(body, format!("{{{report};"), "}");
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
