//! Looking at source as tokens, which reaches inside macros where a syntax tree does not.

use std::ops::Range;

use proc_macro2::{Group, Spacing, TokenStream, TokenTree};
use syn::spanned::Spanned;

/// A token among its siblings, within the groups that enclose it.
#[derive(Clone, Copy)]
pub struct TokenSite<'a> {
    siblings: &'a [TokenTree],
    index: usize,
    pub parent: Option<&'a TokenSite<'a>>,
}

/// Visits every identifier, however deep.
pub fn each_ident(stream: TokenStream, mut visit: impl FnMut(&str, TokenSite)) {
    walk(stream, None, &mut visit);
}

fn walk(stream: TokenStream, parent: Option<&TokenSite>, visit: &mut dyn FnMut(&str, TokenSite)) {
    let siblings: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in siblings.iter().enumerate() {
        let site = TokenSite { siblings: &siblings, index, parent };
        match token {
            TokenTree::Group(group) => walk(group.stream(), Some(&site), visit),
            TokenTree::Ident(ident) => visit(ident.to_string().trim_start_matches("r#"), site),
            _ => {}
        }
    }
}

/// Where each token stands, brackets included.
pub fn ranges(stream: TokenStream) -> Vec<Range<usize>> {
    let of = |token: TokenTree| match token {
        TokenTree::Group(group) => {
            let brackets = [group.span_open(), group.span_close()].map(|span| span.byte_range());
            brackets.into_iter().chain(ranges(group.stream())).collect()
        }
        leaf => vec![leaf.span().byte_range()],
    };
    stream.into_iter().flat_map(of).collect()
}

/// Where a piece of syntax stands, its attributes and doc comments included.
pub fn range_of(node: &(impl Spanned + ?Sized)) -> Range<usize> {
    node.span().byte_range()
}

impl<'a> TokenSite<'a> {
    /// The sibling `offset` places further on.
    pub fn at(self, offset: isize) -> Option<&'a TokenTree> {
        self.siblings.get(self.index.checked_add_signed(offset)?)
    }

    /// Empty if there is no such sibling.
    pub fn range(self, offset: isize) -> Range<usize> {
        self.at(offset).map_or(0..0, |token| token.span().byte_range())
    }

    /// Whether that sibling is the word or the punctuation mark `text`.
    pub fn is(self, offset: isize, text: &str) -> bool {
        match self.at(offset) {
            Some(TokenTree::Ident(ident)) => ident == text,
            Some(TokenTree::Punct(punct)) => text.chars().eq([punct.as_char()]),
            _ => false,
        }
    }

    /// Whether `::` starts at that sibling.
    pub fn is_path_separator(self, offset: isize) -> bool {
        let is_joint =
            matches!(self.at(offset), Some(TokenTree::Punct(p)) if p.spacing() == Spacing::Joint);
        is_joint && self.is(offset, ":") && self.is(offset + 1, ":")
    }

    pub fn group(self, offset: isize) -> Option<&'a Group> {
        match self.at(offset)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    /// The arguments, if this identifier names a macro that is being called.
    pub fn macro_arguments(self) -> Option<&'a Group> {
        let is_called = self.is(1, "!") && !self.is(-1, "$");
        if !is_called {
            return None;
        }
        self.group(2)
    }

    /// From the start of `std::name!(..)` or `name!(..)` to its end.
    pub fn macro_call_range(self) -> Range<usize> {
        let has_crate = self.is_path_separator(-2) && (self.is(-3, "std") || self.is(-3, "core"));
        let first = match has_crate {
            true if self.is_path_separator(-5) => -5,
            true => -3,
            false => 0,
        };
        self.range(first).start..self.range(2).end
    }

    /// The groups around this token, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = TokenSite<'a>> {
        std::iter::successors(self.parent.copied(), |site| site.parent.copied())
    }

    pub fn is_within_call_of(self, macros: &[&str]) -> bool {
        self.ancestors()
            .any(|group| group.is(-1, "!") && macros.iter().any(|name| group.is(-2, name)))
    }

    pub fn is_within_macro_definition(self) -> bool {
        self.ancestors().any(|group| group.is(-3, "macro_rules"))
    }
}
