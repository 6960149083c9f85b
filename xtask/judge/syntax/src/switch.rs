//! Many edits of a compiled program in one text, each behind a switch that is read as it runs.
//!
//! A unit is a statement or an expression that can stand in a branch. Each edited form of one has a
//! line of its own, so that a compiler's error names the edit to drop.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use crate::edits::{replaced, Edit, Replacement};
use crate::kinds::{ARGUMENTS, ASSIGNMENT, BLOCK, DECLARATION, DECLARATOR, FUNCTION, SEQUENCE};
use crate::tree::{Family, Node, Syntax};

/// A longer one holds a closure, and would be copied for each edit of that.
const MAX_UNIT_BYTES: usize = 500;

pub struct Switched {
    pub text: String,
    /// For each line, the switches that a compiler's error on it speaks against.
    suspects: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Statement,
    /// The place between two statements.
    Insertion,
    Expression,
}

struct Unit {
    range: Range<usize>,
    form: Form,
    /// Each switch with its text.
    branches: Vec<(usize, String)>,
}

/// By their starts, an outer one before those within it.
type Units = BTreeMap<(usize, bool, std::cmp::Reverse<usize>), Unit>;

struct Writer<'a> {
    syntax: &'a Syntax,
    source: &'a str,
    switched: Switched,
}

impl Switched {
    /// `line` counts from 1.
    pub fn suspects(&self, line: usize) -> &[usize] {
        line.checked_sub(1).and_then(|index| self.suspects.get(index)).map_or(&[], Vec::as_slice)
    }
}

impl Syntax {
    /// A type, an array's size or a constant cannot. Nor can a variable that would be its own first value.
    pub fn can_switch(&self, edit: &Edit) -> bool {
        edit.replacements.iter().all(|replacement| {
            self.unit_of(&replacement.range).is_some_and(|unit| !declares(unit, &replacement.text))
        })
    }

    /// Each edit comes with the number of its switch, from 1 on.
    pub fn switched(&self, edits: &[(usize, &Edit)]) -> Switched {
        let source = self.without_comments();
        let mut units = Units::new();
        for &(number, edit) in edits {
            let places =
                edit.replacements.iter().filter_map(|own| Some((self.place_of(own)?, own.clone())));
            for ((range, form), own) in &places.chunk_by(|(place, _)| place.clone()) {
                let replacements = own.map(|(_, own)| own).collect_vec();
                add(
                    &mut units,
                    range.clone(),
                    form,
                    number,
                    replaced(&source, range, &replacements),
                );
            }
        }
        self.write(&source, units)
    }

    /// With nothing edited, and on each unit a switch, which tells its line when it is passed.
    pub fn probed(&self) -> Switched {
        let source = self.without_comments();
        let mut units = Units::new();
        for node in self.nodes() {
            let Some(form) = self.form_of(node) else { continue };
            if self.unit_of(&node.range()).is_some() {
                add(&mut units, node.range(), form, 1, source[node.range()].into());
            }
        }
        self.write(&source, units)
    }

    fn place_of(&self, replacement: &Replacement) -> Option<(Range<usize>, Form)> {
        if replacement.range.is_empty() {
            return Some((replacement.range.clone(), Form::Insertion));
        }
        let unit = self.unit_of(&replacement.range)?;
        Some((unit.range(), self.form_of(unit)?))
    }

    pub(crate) fn unit_of(&self, range: &Range<usize>) -> Option<Node<'_>> {
        let inner = self.covering(range);
        if range.is_empty() {
            return inner.ancestors().find(|node| node.is(BLOCK));
        }
        let mut around = inner.ancestors().take_while(|node| !node.is(BLOCK));
        let unit = around.find(|node| self.form_of(*node).is_some())?;
        (unit.range().len() <= MAX_UNIT_BYTES && !self.must_be_constant(unit)).then_some(unit)
    }

    fn form_of(&self, node: Node) -> Option<Form> {
        if node.is_simple_statement() {
            return Some(Form::Statement);
        }
        let parent = node.parent();
        let is_a_list = node.is(&["initializer_list", "array_initializer"]) || node.is(ARGUMENTS);
        if !node.is_named()
            || is_a_list
            || node.is(&["range_expression", "let_condition", "let_chain"])
        {
            return None;
        }
        let holder = node.ancestors().find(|outer| {
            !outer.parent().is(&["initializer_list", "array_initializer", "argument_list"])
        })?;
        let is_unit = match node.role() {
            _ if parent.role() == "condition" && parent.unbracketed() == node => true,
            "condition" => {
                node.unbracketed() == node
                    && parent.kind() != "conditional_expression"
                    && !parent.kind().starts_with("preproc")
            }
            "update" => self.is_c_or_cpp(),
            "right" => parent.is(ASSIGNMENT) && parent.parent().kind() == "for_statement",
            _ if parent.kind() == "range_expression" => true,
            _ if self.family == Family::Rust && parent.kind() == "block" => is_a_tail(node),
            _ => holder.role() == "value" && holder.parent().is(DECLARATOR),
        };
        // Java knows that `while (true)` never ends, and compiles on the strength of that.
        (is_unit && !(node.text() == "true" && parent.role() == "condition"))
            .then_some(Form::Expression)
    }

    /// To the type of the number that a unit is the first value of. Without it, one branch of another
    /// type would spoil the whole chain, and be blamed on the first.
    fn cast_for(&self, unit: &Unit) -> String {
        const NUMBERS: &[&str] =
            &["integral_type", "floating_point_type", "primitive_type", "sized_type_specifier"];
        let mut around = self.covering(&unit.range).ancestors();
        let declarator = around.find(|node| node.range() != unit.range).unwrap_or(self.root());
        let is_plain = declarator.is(DECLARATOR)
            && matches!(declarator.children()[..], [name, _] if name.kind() == "identifier");
        match declarator.parent().child("type") {
            Some(kind) if is_plain && kind.is(NUMBERS) && unit.form == Form::Expression => {
                format!("({})", kind.text())
            }
            _ => String::new(),
        }
    }

    fn must_be_constant(&self, unit: Node) -> bool {
        let declaration = unit.ancestors().find(|node| node.is(DECLARATION) || node.is(BLOCK));
        let declaration = declaration.filter(|node| node.is(DECLARATION));
        let start = declaration.map_or("", |own| own.text().split('=').next().unwrap_or(""));
        let is_in_a_table = unit.is_within(SEQUENCE);
        match self.family {
            Family::C => !unit.is_within(FUNCTION) || start.contains("static"),
            Family::Cpp => start.contains("constexpr") || start.contains("const") && !is_in_a_table,
            Family::Rust => unit.is_within(&["const_item", "static_item"]),
            Family::Java | Family::Python => false,
        }
    }

    /// Byte for byte, since a unit is written on one line.
    fn without_comments(&self) -> String {
        let mut text = self.text.clone();
        for comment in &self.comments {
            let blank: String = self.text[comment.clone()]
                .bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
                .collect();
            text.replace_range(comment.clone(), &blank);
        }
        text
    }

    fn write(&self, source: &str, units: Units) -> Switched {
        let switched = Switched { text: String::new(), suspects: vec![Vec::new()] };
        let mut writer = Writer { syntax: self, source, switched };
        let mut start = 0;
        if self.is_c_or_cpp() {
            // After the includes, since a precompiled header has to come first.
            let first =
                self.root().children().into_iter().find(|node| node.kind() != "preproc_include");
            start = first.map_or(0, |node| node.range().start);
            writer.push(
                &format!("{}int judge_edit(int); extern int judge_chosen;\n", &source[..start]),
                &[],
            );
        }
        writer.span(start..source.len(), &mut units.into_values().peekable(), &[]);
        writer.switched
    }
}

fn add(units: &mut Units, range: Range<usize>, form: Form, number: usize, text: String) {
    let key = (range.start, !range.is_empty(), std::cmp::Reverse(range.end));
    let unit = units.entry(key).or_insert(Unit { range, form, branches: Vec::new() });
    unit.branches.push((number, text.replace('\n', " ")));
}

/// Whether `unit` is the first value of a variable called `name`. In Rust, that may be an earlier one.
fn declares(unit: Node, name: &str) -> bool {
    let declarator = unit.parent();
    declarator.is(&["init_declarator", "variable_declarator"])
        && declarator.children()[0].text() == name
}

/// The value that a Rust block ends with.
fn is_a_tail(node: Node) -> bool {
    node.parent().children().last() == Some(&node) && !node.text().ends_with([';', '}'])
}

impl Writer<'_> {
    fn push(&mut self, text: &str, suspects: &[usize]) {
        self.switched.text += text;
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.switched.suspects.push(Vec::new());
            }
            if piece.is_empty() {
                continue;
            }
            if let Some(line) = self.switched.suspects.last_mut() {
                line.extend(suspects);
            }
        }
    }

    /// With those of the `units` that lie in it.
    fn span(
        &mut self,
        span: Range<usize>,
        units: &mut std::iter::Peekable<impl Iterator<Item = Unit>>,
        suspects: &[usize],
    ) {
        let mut done = span.start;
        while let Some(unit) =
            units.next_if(|unit| unit.range.end <= span.end && unit.range.start < span.end)
        {
            self.push(&self.source[done..unit.range.start], suspects);
            let all = unit.branches.iter().map(|(number, _)| *number).collect_vec();
            let [opening, closing] = self.brackets(unit.form);
            self.push(&format!("\n{opening}"), &all);
            if self.syntax.family == Family::Rust && unit.form == Form::Expression {
                // The first branch sets the type, so that a wrong one is blamed on its own line.
                self.push(
                    &format!(
                        "if false {{ {} }} else",
                        self.source[unit.range.clone()].replace('\n', " ")
                    ),
                    &all,
                );
            }
            let [first, later] = self.chosen(self.syntax.line_at(unit.range.start));
            let cast = self.syntax.cast_for(&unit);
            for (index, (number, text)) in unit.branches.iter().enumerate() {
                let chosen = if index == 0 { &first } else { &later };
                let branch = self.branch(unit.form, &format!("{chosen} == {number}"), &cast, text);
                self.push(&format!("\n{branch}"), &[*number]);
            }
            self.push(if closing == ")" { "\n(" } else { "\n{" }, &all);
            self.span(unit.range.clone(), units, &all);
            self.push(&format!("{}{closing}\n", if closing == ")" { ")" } else { "}" }), &all);
            done = unit.range.end;
        }
        self.push(&self.source[done..span.end], suspects);
    }

    fn brackets(&self, form: Form) -> [&'static str; 2] {
        match (form, self.syntax.family) {
            (Form::Expression, Family::Rust) => ["(", " )"],
            (Form::Expression, _) => ["(", ")"],
            (Form::Statement | Form::Insertion, Family::Rust) => ["{", "};"],
            (Form::Statement | Form::Insertion, _) => ["{", "}"],
        }
    }

    /// The number of the switch that is on, in two ways. The first also counts a pass of `line`.
    fn chosen(&self, line: usize) -> [String; 2] {
        match self.syntax.family {
            Family::Rust => {
                [format!("crate::judge_edit::at({line})"), "crate::judge_edit::chosen()".into()]
            }
            Family::Java => [format!("JudgeEdit.at({line})"), "JudgeEdit.CHOSEN".into()],
            _ => [format!("judge_edit({line})"), "judge_chosen".into()],
        }
    }

    fn branch(&self, form: Form, condition: &str, cast: &str, text: &str) -> String {
        match (self.syntax.family, form) {
            (Family::Rust, _) => format!("if {condition} {{ {text} }} else"),
            (_, Form::Expression) => format!("{condition} ? {cast}({text}) :"),
            (_, _) => format!("if ({condition}) {{ {text} }} else"),
        }
    }
}
