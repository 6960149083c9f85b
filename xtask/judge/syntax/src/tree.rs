//! tree-sitter's tree, copied into one whose nodes know their parents and their text.

use std::ops::{Range, RangeInclusive};

use runner::{Language, Source};
use tree_sitter::{Parser, TreeCursor};

/// Deeper than any solution nests, and shallow enough for the stack.
const MAX_DEPTH: usize = 400;

pub struct Syntax {
    pub(crate) family: Family,
    pub(crate) text: String,
    /// Each before its children. Comments are left out.
    nodes: Vec<Entry>,
    pub(crate) comments: Vec<Range<usize>>,
}

/// Languages whose trees are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Python,
    Java,
    C,
    Cpp,
    Rust,
}

struct Entry {
    kind: String,
    /// What its parent calls it.
    field: String,
    is_named: bool,
    range: Range<usize>,
    lines: RangeInclusive<usize>,
    parent: Option<usize>,
    children: Vec<usize>,
    /// One past its last descendant.
    end: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    syntax: &'a Syntax,
    id: usize,
}

impl Syntax {
    /// `None` for a language that has no grammar here.
    pub fn of(source: &Source) -> Option<Self> {
        Self::parse(source.language, &source.text)
    }

    pub fn parse(language: Language, text: &str) -> Option<Self> {
        let (family, grammar) = match language {
            Language::Python | Language::PyPy => (Family::Python, tree_sitter_python::LANGUAGE),
            Language::Java => (Family::Java, tree_sitter_java::LANGUAGE),
            Language::C => (Family::C, tree_sitter_c::LANGUAGE),
            Language::Cpp => (Family::Cpp, tree_sitter_cpp::LANGUAGE),
            Language::Rust => (Family::Rust, tree_sitter_rust::LANGUAGE),
            Language::Go | Language::JavaScript | Language::Kotlin => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(text, None)?;
        let mut syntax =
            Self { family, text: text.into(), nodes: Vec::new(), comments: Vec::new() };
        syntax.add(&mut tree.walk(), None)?;
        Some(syntax)
    }

    fn add(&mut self, cursor: &mut TreeCursor, parent: Option<usize>) -> Option<()> {
        let node = cursor.node();
        if node.kind().ends_with("comment") {
            self.comments.push(node.byte_range());
            return Some(());
        }
        let id = self.nodes.len();
        self.nodes.push(Entry {
            kind: node.kind().into(),
            field: cursor.field_name().unwrap_or("").into(),
            is_named: node.is_named(),
            range: node.byte_range(),
            lines: node.start_position().row + 1..=node.end_position().row + 1,
            parent,
            children: Vec::new(),
            end: id,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        if cursor.depth() as usize > MAX_DEPTH {
            return None;
        }
        if cursor.goto_first_child() {
            self.add(cursor, Some(id))?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(id))?;
            }
            cursor.goto_parent();
        }
        self.nodes[id].end = self.nodes.len();
        Some(())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { syntax: self, id: 0 }
    }

    /// In the order of the text, each before its children.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// The smallest node that holds all of `range`.
    pub(crate) fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let mut node = self.root();
        while let Some(child) = node.tokens_and_children().find(|child| child.holds(range)) {
            node = child;
        }
        node
    }

    /// Counted from 1.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }

    pub(crate) fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |end| end + 1)
    }

    pub(crate) fn is_python(&self) -> bool {
        self.family == Family::Python
    }

    pub(crate) fn is_c_or_cpp(&self) -> bool {
        matches!(self.family, Family::C | Family::Cpp)
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.syntax.nodes[self.id]
    }

    pub fn kind(self) -> &'a str {
        &self.entry().kind
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn is_named(self) -> bool {
        self.entry().is_named
    }

    pub fn is_leaf(self) -> bool {
        self.entry().children.is_empty()
    }

    /// What its parent calls it, such as `condition`.
    pub fn role(self) -> &'a str {
        &self.entry().field
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn holds(self, range: &Range<usize>) -> bool {
        self.range().start <= range.start && range.end <= self.range().end
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        *self.entry().lines.start()
    }

    pub fn lines(self) -> RangeInclusive<usize> {
        self.entry().lines.clone()
    }

    /// The root is its own.
    pub fn parent(self) -> Self {
        Self { id: self.entry().parent.unwrap_or(self.id), ..self }
    }

    /// Itself first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| Some(Self { id: node.entry().parent?, ..*node }))
    }

    pub fn is_within(self, kinds: &[&str]) -> bool {
        self.ancestors().any(|node| node.is(kinds))
    }

    /// Itself first.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.id..self.entry().end).map(move |id| Self { id, ..self })
    }

    pub fn tokens_and_children(self) -> impl Iterator<Item = Self> {
        self.entry().children.iter().map(move |&id| Self { id, ..self })
    }

    /// Without punctuation and keywords.
    pub fn children(self) -> Vec<Self> {
        self.tokens_and_children().filter(|child| child.is_named()).collect()
    }

    pub fn child(self, role: &str) -> Option<Self> {
        self.tokens_and_children().find(|child| child.role() == role)
    }

    /// Its first token, as the `+` of a sum is.
    pub fn operator(self) -> &'a str {
        self.tokens_and_children().find(|child| !child.is_named()).map_or("", Self::text)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
