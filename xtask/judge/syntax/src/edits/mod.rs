//! Small edits that undo the slips which people make. An edit need not compile.

mod declarations;
mod expressions;
mod names;
mod repeats;
mod statements;
mod tokens;

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use crate::kinds::{ASSIGNMENT, BLOCK, CALL, SEQUENCE, STRING};
use crate::tree::{Node, Syntax};
use crate::SlipKind;

/// How unnatural an edit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cost {
    Slip,
    MixUp,
    Misplaced,
    LongShot,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub cost: Cost,
    /// In the order of the text, and apart from each other.
    pub(crate) replacements: Vec<Replacement>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Replacement {
    pub range: Range<usize>,
    pub text: String,
}

/// Whole lines, before and after an edit.
#[derive(Clone, Debug, PartialEq)]
pub struct Hunk {
    /// Counted from 1.
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// What an edit changes that no switch can, since it is settled as the program compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Type,
    Size,
    /// An entry of a table of directions that has one twice.
    Step,
}

/// Collects the edits of one source.
struct Editor<'a> {
    syntax: &'a Syntax,
    /// Those that may be edited.
    nodes: Vec<Node<'a>>,
    edits: Vec<Edit>,
}

impl Syntax {
    /// The most natural first.
    pub fn edits(&self) -> Vec<Edit> {
        let nodes = self.nodes().filter(|node| is_editable(*node)).collect();
        let mut editor = Editor { syntax: self, nodes, edits: Vec::new() };
        editor.edit_tokens();
        editor.edit_names();
        editor.edit_expressions();
        editor.repeat_edits();
        editor.edit_statements();
        editor.edit_declarations();

        let mut edits = editor.edits;
        // Where `i >= n - 1` is cured by `i >= n` and by `i > n - 1`, the plainer one is meant.
        edits.sort_by_key(|edit| (edit.cost, std::cmp::Reverse(edit.bytes_saved())));
        edits
            .into_iter()
            .unique_by(|edit| {
                self.hunks(edit).into_iter().map(|hunk| (hunk.line, hunk.after)).collect_vec()
            })
            .collect()
    }

    pub fn edited(&self, edit: &Edit) -> String {
        replaced(&self.text, 0..self.text.len(), &edit.replacements)
    }

    pub fn hunks(&self, edit: &Edit) -> Vec<Hunk> {
        let spans = edit.replacements.iter().map(|own| self.whole_lines(&own.range));
        let spans = spans.coalesce(|first, second| {
            if second.start <= first.end + 1 {
                return Ok(first.start..second.end);
            }
            Err((first, second))
        });
        let hunks = spans.map(|span| Hunk {
            line: self.line_at(span.start),
            after: replaced(&self.text, span.clone(), &edit.replacements),
            before: self.text[span].into(),
        });
        hunks.collect()
    }

    /// Of each statement or header that it changes. `None` if it matters whether or not they run.
    pub fn lines_to_run(&self, edit: &Edit) -> Option<Vec<RangeInclusive<usize>>> {
        let lines = edit.replacements.iter().map(|own| {
            if !self.is_python() {
                return Some(self.unit_of(&own.range)?.lines());
            }
            let mut around = self.covering(&own.range).ancestors();
            let statement = around.find(|node| node.parent().is(BLOCK) || node.is(BLOCK))?;
            Some(statement.line()..=self.line_at(own.range.end).max(self.header_end(statement)))
        });
        lines.collect()
    }

    /// `None` for any other edit, which is not worth a build of its own.
    pub fn declared_by(&self, edit: &Edit) -> Option<Declared> {
        let Replacement { range, text } = &edit.replacements[0];
        let node = self.covering(range);
        let is_a_type = ["int", "i32"].contains(&node.text());
        let old: Option<i64> = node.text().trim().parse().ok();
        let new: Option<i64> = text.trim().parse().ok();
        let is_a_step = node.is_within(SEQUENCE) && self.has_a_repeated_entry();
        let is_larger = old
            .zip(new)
            .is_some_and(|(old, new)| old >= 10 && new > old && edit.cost < Cost::LongShot);
        if is_a_type {
            Some(Declared::Type)
        } else if is_larger {
            Some(Declared::Size)
        } else if is_a_step && new.is_some_and(|new| new.abs() <= 1) && edit.cost == Cost::Slip {
            Some(Declared::Step)
        } else {
            None
        }
    }

    fn has_a_repeated_entry(&self) -> bool {
        self.slips().iter().any(|slip| slip.kind == SlipKind::RepeatedEntry)
    }

    /// Whether it changes a jump or what is assigned, which a compiler may check far from it.
    pub fn changes_the_flow(&self, edit: &Edit) -> bool {
        edit.replacements.iter().any(|own| {
            let node = self.covering(&own.range);
            let is_assigned = node.parent().is(ASSIGNMENT) && node.role() != "right";
            is_assigned
                || node.is_simple_statement()
                || ["return", "break", "continue"].contains(&node.kind())
        })
    }

    fn header_end(&self, statement: Node) -> usize {
        let body = statement.tokens_and_children().find(|child| child.is(BLOCK));
        body.map_or(*statement.lines().end(), |body| body.line() - 1)
    }

    fn whole_lines(&self, range: &Range<usize>) -> Range<usize> {
        let rest = &self.text[range.end..];
        self.line_start(range.start)..range.end + rest.find('\n').unwrap_or(rest.len())
    }
}

/// The `span` of `text`, with those of the replacements that lie in it.
pub(crate) fn replaced(text: &str, span: Range<usize>, replacements: &[Replacement]) -> String {
    let mut result = String::new();
    let mut done = span.start;
    for Replacement { range, text: new } in replacements {
        if span.start <= range.start && range.end <= span.end {
            result += &text[done..range.start];
            result += new;
            done = range.end;
        }
    }
    result + &text[done..span.end]
}

/// Not what opens a file, which an edit could make write to it, nor an import or a string's inside.
fn is_editable(node: Node) -> bool {
    !node.ancestors().any(|outer| {
        let opens =
            outer.is(CALL) && outer.called_name().is_some_and(|name| name.text().ends_with("open"));
        let is_an_import =
            outer.kind().contains("import") || outer.is(&["use_declaration", "attribute_item"]);
        opens || is_an_import || outer != node && outer.is(STRING)
    })
}

impl Edit {
    /// At most those of ` - 1`, since an edit that takes out more is no plainer for that.
    fn bytes_saved(&self) -> usize {
        let saved = |each: &Replacement| each.range.len().saturating_sub(each.text.len());
        self.replacements.iter().map(saved).min().unwrap_or(0).min(" - 1".len())
    }
}

impl Replacement {
    pub(crate) fn of(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.range(), text: text.into() }
    }
}

impl Editor<'_> {
    fn replace(&mut self, node: Node, text: impl Into<String>, cost: Cost) {
        self.add(vec![Replacement::of(node, text)], cost);
    }

    fn swap(&mut self, first: Node, second: Node, cost: Cost) {
        self.add(
            vec![Replacement::of(first, second.text()), Replacement::of(second, first.text())],
            cost,
        );
    }

    fn add(&mut self, mut replacements: Vec<Replacement>, cost: Cost) {
        replacements.retain(|own| self.syntax.text[own.range.clone()] != own.text);
        replacements.sort_by_key(|own| own.range.start);
        let are_apart =
            replacements.iter().tuple_windows().all(|(a, b)| a.range.end <= b.range.start);
        if are_apart && !replacements.is_empty() {
            self.edits.push(Edit { cost, replacements });
        }
    }
}
