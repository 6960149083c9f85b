//! The parts of an input whose format nobody has told us.

use std::ops::Range;

use itertools::Itertools;
use runner::lexer::{lexemes, LexemeKind};

pub type Span = Range<usize>;

pub struct TextParts<'a> {
    pub text: &'a str,
    /// With their line ends.
    pub lines: Vec<Span>,
    /// How many words each line has.
    pub shapes: Vec<usize>,
    pub numbers: Vec<Number>,
    pub sequences: Vec<Sequence>,
}

#[derive(Clone)]
pub struct Number {
    pub span: Span,
    pub value: i64,
    pub line: usize,
}

/// Items side by side, some of which may be left out.
#[derive(Clone)]
pub struct Sequence {
    pub kind: SequenceKind,
    pub items: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SequenceKind {
    Lines,
    /// Of a list that lies within so many others.
    Items(usize),
    Words,
    Characters,
}

impl Sequence {
    pub fn start(&self) -> usize {
        self.items.first().map_or(0, |item| item.start)
    }

    /// What goes when the items `cut` go, with what parts them from the rest.
    pub fn extent(&self, cut: &Span) -> Span {
        let (first, last) = (&self.items[cut.start], &self.items[cut.end - 1]);
        match (self.items.get(cut.end), cut.start.checked_sub(1)) {
            (Some(next), _) => first.start..next.start,
            (None, Some(before)) => self.items[before].end..last.end,
            (None, None) => first.start..last.end,
        }
    }
}

impl<'a> TextParts<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline =
            Self { text, lines: vec![], shapes: vec![], numbers: vec![], sequences: vec![] };
        let is_call =
            text.contains(['[', '"', '\'', ',']) && runner::value::Value::all_in(text).is_ok();
        for line in text.split_inclusive('\n') {
            let words =
                line.split_ascii_whitespace().map(|word| outline.span_of(word)).collect_vec();
            outline.shapes.push(words.len());
            if !is_call {
                words.iter().for_each(|word| outline.add_word(word.clone()));
                outline.sequences.push(Sequence { kind: SequenceKind::Words, items: words });
            }
            outline.lines.push(outline.span_of(line));
        }
        if is_call {
            outline.add_arguments();
        }
        outline.sequences.retain(|sequence| !sequence.items.is_empty());
        outline
    }

    fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// `0110` may be a number or a row of a board, so it is taken as both.
    fn add_word(&mut self, span: Span) {
        let word = &self.text[span.clone()];
        let value = word.parse().ok();
        if value.is_none() || word.len() > 1 && !word.starts_with('-') {
            self.add_characters(span.clone());
        }
        self.numbers.extend(value.map(|value| Number { span, value, line: self.lines.len() }));
    }

    fn add_characters(&mut self, span: Span) {
        let items =
            self.text[span].split_inclusive(|_: char| true).map(|c| self.span_of(c)).collect();
        self.sequences.push(Sequence { kind: SequenceKind::Characters, items });
    }

    /// The lists, strings and numbers of a function's arguments.
    fn add_arguments(&mut self) {
        let mut open: Vec<(usize, Vec<Span>)> = Vec::new();
        for lexeme in lexemes(self.text) {
            let mut span = lexeme.span.clone();
            match lexeme.kind {
                // A tuple around the arguments is no list that could lose an item.
                _ if ["(", ")"].contains(&lexeme.text) => continue,
                LexemeKind::Opening => {
                    open.push((span.start, Vec::new()));
                    continue;
                }
                LexemeKind::Closing => {
                    let Some((start, items)) = open.pop() else { continue };
                    self.sequences.push(Sequence { kind: SequenceKind::Items(open.len()), items });
                    span.start = start;
                }
                LexemeKind::String => self.add_characters(self.span_of(lexeme.between_quotes())),
                _ => {
                    // The arguments themselves count as the first line, and what is in lists as later.
                    if let Ok(value) = lexeme.text.parse() {
                        self.numbers.push(Number { span: span.clone(), value, line: open.len() });
                    }
                }
            }
            if let Some((_, items)) = open.last_mut() {
                items.push(span);
            }
        }
    }

    /// The text with `edits` made. One that overlaps an earlier or a larger one is dropped.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Span, String)>) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for (span, with) in
            edits.into_iter().sorted_by_key(|(span, _)| (span.start, usize::MAX - span.end))
        {
            if span.start >= copied {
                text.extend([&self.text[copied..span.start], &with]);
                copied = span.end;
            }
        }
        text + &self.text[copied..]
    }
}
