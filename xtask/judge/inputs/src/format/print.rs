//! A format in the notation that [`parse`](super::parse) reads.

use std::fmt::{self, Display};

use itertools::Itertools;
use runner::value::Value;
use support::layout::with_commas;

use super::expr::Side;
use super::{
    Arrangement, BoardRule, Comparison, Expr, FieldId, FieldKind, Format, Frame, Layout, Operator,
    Placement, Relation, RowRule, RowStyle, Rows, Token,
};

/// Where the clauses start, unless a layout is longer.
const LAYOUT_WIDTH: usize = 24;

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_with(&[], f)
    }
}

impl Format {
    /// Its text, with each note as a comment above the block of that index. A note is one line.
    pub(crate) fn with_notes<'a>(&'a self, notes: &'a [(usize, &str)]) -> impl Display + 'a {
        fmt::from_fn(move |f| self.write_with(notes, f))
    }

    fn write_with(&self, notes: &[(usize, &str)], f: &mut fmt::Formatter) -> fmt::Result {
        match &self.frame {
            Frame::Single => {}
            Frame::Counted(counter) => {
                self.write_line(f, &format!("{} cases", self.name(*counter)), &[*counter])?;
            }
            Frame::Terminated(end) => writeln!(f, "cases until {}", quoted(end))?,
            Frame::Arguments => writeln!(f, "arguments")?,
        }
        for (index, block) in self.blocks.iter().enumerate() {
            if !notes.is_empty() {
                writeln!(f)?;
            }
            for (_, note) in notes.iter().filter(|(own, _)| *own == index) {
                writeln!(f, "// {note}")?;
            }
            self.write_line(f, &self.layout_text(&block.layout), &self.fields_of(block))?;
            for rule in self.rule_texts(&block.layout) {
                writeln!(f, "  {rule}")?;
            }
        }
        Ok(())
    }

    fn name(&self, field: FieldId) -> &str {
        &self.fields[field].name
    }

    fn names(&self, fields: &[FieldId]) -> String {
        fields.iter().map(|&field| self.name(field)).join(" ")
    }

    fn write_line(&self, f: &mut fmt::Formatter, layout: &str, fields: &[FieldId]) -> fmt::Result {
        let mut clauses = Vec::new();
        for &field in fields {
            clauses.extend(self.kind_text(field));
            clauses.extend(self.bound_texts(field));
        }
        writeln!(f, "{layout:LAYOUT_WIDTH$}  {}", clauses.join(", "))
    }

    pub(super) fn layout_text(&self, layout: &Layout) -> String {
        let sizes = layout.sizes().iter().map(|size| self.expr_text(size)).collect_vec();
        match layout {
            Layout::Line(fields) => self.names(fields),
            Layout::Rows(Rows { columns, style, .. }) => {
                let noun = match style {
                    RowStyle::Spaced => self.noun(columns[0], false),
                    RowStyle::Packed => self.noun(columns[0], true),
                    RowStyle::Lines => "lines of",
                    RowStyle::Strings => "strings of",
                    RowStyle::Places => return format!("list of {}", self.names(columns)),
                };
                format!("{} {noun} {}", sizes[0], self.names(columns))
            }
            Layout::Board(board) => {
                let noun = self.noun(board.cell, board.is_packed);
                format!("{} rows of {} {noun} {}", sizes[0], sizes[1], self.name(board.cell))
            }
            Layout::Ragged { item, .. } => {
                let noun = self.noun(*item, false);
                format!("{} lines of {1} and {1} {noun} {2}", sizes[0], sizes[1], self.name(*item))
            }
            Layout::Commands { forms, .. } => {
                let forms = forms.iter().map(|form| {
                    let text = format!("{} {}", quoted(&form.word), self.names(&form.columns));
                    text.trim_end().to_owned()
                });
                format!("{} lines of {}", sizes[0], forms.format(" or "))
            }
        }
    }

    fn noun(&self, field: FieldId, is_packed: bool) -> &'static str {
        match (is_packed, self.is_text(field)) {
            (true, _) => "characters",
            (false, true) => "words",
            (false, false) => "numbers",
        }
    }

    /// `None` for an integer, which a field is unless it says otherwise.
    pub(super) fn kind_text(&self, field: FieldId) -> Option<String> {
        let kind = match &self.fields[field].kind {
            FieldKind::Integer => return None,
            FieldKind::Decimal { low, high, digits } => {
                format!("between {low:.digits$} and {high:.digits$}")
            }
            FieldKind::Moments(moments) => {
                let [first, last] =
                    [moments.range.low, moments.range.high].map(|end| quoted(moments.text_of(end)));
                format!("between {first} and {last}")
            }
            FieldKind::Pattern { low, high } => {
                format!("between {} and {}", quoted(low), quoted(high))
            }
            FieldKind::Choice { words, are_text } => {
                let look_like_values = words.iter().all(is_bare_value);
                let text_of = if *are_text && look_like_values { quoted } else { symbol };
                format!("one of {}", words.iter().map(text_of).join(" "))
            }
            FieldKind::Word { alphabet, .. } => {
                format!("made of {}", quoted(String::from_iter(alphabet)))
            }
            FieldKind::Member(source) => format!("from {}", self.name(*source)),
        };
        Some(format!("{} is {kind}", self.name(field)))
    }

    /// Of the comparisons whose last field this is. The first bound on each side makes a chain.
    fn bound_texts(&self, field: FieldId) -> Vec<String> {
        let mut own =
            self.comparisons.iter().filter(|own| self.subject(own) == Some(field)).collect_vec();
        let mut texts = Vec::new();
        let low = own.iter().position(|own| is_one_sided(own, field, Side::Low));
        let high = own.iter().position(|own| is_one_sided(own, field, Side::High));
        if let Some((low, high)) = low.zip(high) {
            let upper =
                format!("{} {}", sign(own[high].relation), self.expr_text(&own[high].right));
            texts.push(format!("{} {upper}", self.comparison_text(own[low])));
            own.remove(low.max(high));
            own.remove(low.min(high));
        }
        texts.extend(own.into_iter().map(|comparison| self.lone_comparison_text(comparison)));
        texts
    }

    /// The field of it that gets its value last.
    pub(super) fn subject(&self, comparison: &Comparison) -> Option<FieldId> {
        let mentioned =
            self.fields_in_order().into_iter().filter(|&field| comparison.mentions(field));
        mentioned.max_by_key(|&field| !self.is_single(field))
    }

    /// With a name first, or `1 <= x, y <= 5` would say something of both.
    fn lone_comparison_text(&self, comparison: &Comparison) -> String {
        let Comparison { left, relation, right } = comparison;
        if !left.fields().is_empty() {
            return self.comparison_text(comparison);
        }
        let sign = sign(*relation).replace('<', ">");
        format!("{} {sign} {}", self.expr_text(right), self.expr_text(left))
    }

    pub(super) fn comparison_text(
        &self,
        Comparison { left, relation, right }: &Comparison,
    ) -> String {
        format!("{} {} {}", self.expr_text(left), sign(*relation), self.expr_text(right))
    }

    pub(super) fn expr_text(&self, expr: &Expr) -> String {
        let (operator, [left, right]) = match expr {
            Expr::Number(number) => return with_commas(*number),
            Expr::Guess(number) => return with_commas(*number) + "?",
            Expr::Field(field) => return self.name(*field).into(),
            Expr::Binary(operator, both) => (operator, &**both),
        };
        let sign = match operator {
            Operator::Min => {
                return format!("min({}, {})", self.expr_text(left), self.expr_text(right))
            }
            Operator::Max => {
                return format!("max({}, {})", self.expr_text(left), self.expr_text(right))
            }
            Operator::Add => " + ",
            Operator::Subtract => " - ",
            Operator::Multiply => " * ",
            Operator::Divide => " / ",
            Operator::Power => "^",
        };
        // A long sum would otherwise be nested deeper than the parser reads.
        let left = match (operator, left) {
            (
                Operator::Add | Operator::Subtract,
                Expr::Binary(Operator::Add | Operator::Subtract, _),
            )
            | (Operator::Multiply, Expr::Binary(Operator::Multiply, _)) => self.expr_text(left),
            _ => self.operand_text(left),
        };
        format!("{left}{sign}{}", self.operand_text(right))
    }

    fn operand_text(&self, expr: &Expr) -> String {
        match expr {
            Expr::Binary(..) => format!("({})", self.expr_text(expr)),
            _ => self.expr_text(expr),
        }
    }

    pub(super) fn rule_texts(&self, layout: &Layout) -> Vec<String> {
        match layout {
            Layout::Rows(rows) => {
                rows.rules.iter().map(|rule| self.row_rule_text(rows, rule)).collect()
            }
            Layout::Board(board) => {
                board.rules.iter().map(|rule| self.board_rule_text(rule)).collect()
            }
            Layout::Ragged { are_distinct: true, .. } => vec!["distinct".into()],
            _ => Vec::new(),
        }
    }

    pub(super) fn row_rule_text(&self, rows: &Rows, rule: &RowRule) -> String {
        match rule {
            RowRule::Distinct(columns) if columns.len() == rows.columns.len() => "distinct".into(),
            RowRule::Distinct(columns) => {
                let fields = columns.iter().map(|&column| rows.columns[column]).collect_vec();
                format!("distinct {}", self.names(&fields))
            }
            RowRule::DistinctEdges => "distinct edges".into(),
            RowRule::Connecting(count) => format!("connecting {} vertices", self.expr_text(count)),
            RowRule::Rising => "rising".into(),
            RowRule::Sorted => "sorted".into(),
            RowRule::Never(start) => format!("never {}", start.iter().map(symbol).join(" ")),
        }
    }

    pub(super) fn board_rule_text(&self, rule: &BoardRule) -> String {
        match rule {
            BoardRule::Border(cell) => format!("{} on the border", symbol(cell)),
            BoardRule::TopLeft(cell) => format!("{} at the top left", symbol(cell)),
            BoardRule::BottomRight(cell) => format!("{} at the bottom right", symbol(cell)),
            BoardRule::Diagonal(cell) => format!("{} on the diagonal", symbol(cell)),
            BoardRule::Symmetric => "symmetric".into(),
            BoardRule::Distinct => "distinct".into(),
            BoardRule::Placed(placement) => self.placement_text(placement),
            BoardRule::Pairs(cells) => format!("pairs of {}", cells.iter().map(symbol).join(" ")),
            BoardRule::Settled(cell) => format!("{} above everything else", symbol(cell)),
        }
    }

    fn placement_text(&self, placement: &Placement) -> String {
        let least = &placement.at_least;
        let times = match &placement.at_most {
            None => format!("at least {}", self.times_text(least)),
            Some(most) if most == least => self.times_text(least),
            Some(most) => format!("{} to {} times", self.expr_text(least), self.expr_text(most)),
        };
        let mut parts = vec![format!("{} {times}", symbol(&placement.symbol))];
        parts.extend(placement.rows.iter().map(|ends| self.span_text("row", ends)));
        parts.extend(placement.columns.iter().map(|ends| self.span_text("column", ends)));
        match placement.arrangement {
            Arrangement::Anywhere => {}
            Arrangement::Stacked => parts.push("one above the other".into()),
            Arrangement::SideBySide => parts.push("side by side".into()),
        }
        parts.join(", ")
    }

    fn times_text(&self, times: &Expr) -> String {
        match times {
            Expr::Number(1) => "once".into(),
            Expr::Number(2) => "twice".into(),
            _ => format!("{} times", self.expr_text(times)),
        }
    }

    fn span_text(&self, noun: &str, [first, last]: &[Expr; 2]) -> String {
        if first == last {
            return format!("in {noun} {}", self.expr_text(first));
        }
        format!("in {noun}s {} to {}", self.expr_text(first), self.expr_text(last))
    }
}

fn is_one_sided(comparison: &Comparison, field: FieldId, side: Side) -> bool {
    comparison.relation != Relation::Equal && comparison.bound(field, side).is_some()
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Equal => "=",
        Relation::Differs => "!=",
    }
}

/// Whether a function would be given it without quotes.
pub(super) fn is_bare_value(word: &Token) -> bool {
    matches!(Value::of_result(&word.to_string()), Some(Value::Number(_) | Value::Bool(_)))
}

fn symbol(token: &Token) -> String {
    let text = token.to_string();
    let is_plain = text.chars().all(|own| own.is_alphanumeric() || "#.*-+_@$%&~|".contains(own));
    if is_plain && !text.is_empty() {
        text
    } else {
        quoted(token)
    }
}

fn quoted(text: impl Display) -> String {
    Value::Text(text.to_string()).to_string()
}
