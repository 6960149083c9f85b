//! Settling conditional compilation. Tests, features and `submission` are decided here; what depends on the
//! judge's machine, such as `windows` or `debug_assertions`, is left to its compiler.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Meta};

use crate::eraser::Eraser;
use crate::text::{Splice, Text};
use crate::tokens::{self, range_of};

type Features = BTreeSet<String>;

/// The text with its syntax, or `None` if an inner attribute turns the whole file off.
pub fn settle(mut text: Text, features: &Features) -> Result<Option<(Text, syn::File)>> {
    // A `cfg_attr` can uncover another condition, so repeat until nothing changes.
    loop {
        let syntax = text.syntax()?;
        let mut settler =
            Settler { text: &text, features, owners: Vec::new(), decisions: Vec::new() };
        settler.visit_file(&syntax);
        let mut edits = Vec::new();
        if settler.decisions.is_empty() {
            edits = within_macros(&text, features)?;
        } else {
            let eraser = Eraser::new(&text)?;
            for decision in settler.decisions {
                edits.push(match decision {
                    Decision::DropFile => return Ok(None),
                    Decision::DropCode(code) => eraser.with_comments(code),
                    Decision::DropAttribute(attribute) => eraser.alone(attribute),
                    Decision::Rewrite(edit) => edit,
                });
            }
        }
        if edits.is_empty() {
            return Ok(Some((text, syntax)));
        }
        text = text.edited(edits);
    }
}

enum Decision {
    DropFile,
    DropCode(Range<usize>),
    DropAttribute(Range<usize>),
    Rewrite(Splice),
}

struct Settler<'a> {
    text: &'a Text,
    features: &'a Features,
    /// The nodes that enclose the one being visited, outermost first.
    owners: Vec<&'a dyn Spanned>,
    decisions: Vec<Decision>,
}

macro_rules! track_owners {
    ($($visit:ident: $node:ident),*) => {
        $(fn $visit(&mut self, node: &'a syn::$node) {
            self.owners.push(node);
            visit::$visit(self, node);
            self.owners.pop();
        })*
    };
}

impl<'a> Visit<'a> for Settler<'a> {
    track_owners!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_field: Field, visit_variant: Variant,
        visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm, visit_field_value: FieldValue,
        visit_field_pat: FieldPat, visit_fn_arg: FnArg, visit_generic_param: GenericParam,
        visit_pat: Pat, visit_bare_fn_arg: BareFnArg
    );

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        let decision = match &attribute.meta {
            Meta::Path(path) if path.is_ident("test") => Some(self.drop_owner()),
            Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("cfg_attr") => {
                let mut parts = arguments(list.tokens.clone()).into_iter();
                match parts.next().map(|condition| evaluate(&condition, self.features)) {
                    Some(Truth::Known(false)) if list.path.is_ident("cfg") => {
                        Some(self.drop_owner())
                    }
                    Some(Truth::Known(true)) if parts.len() > 0 => {
                        Some(self.unwrap(attribute, parts))
                    }
                    Some(Truth::Known(_)) => Some(Decision::DropAttribute(range_of(attribute))),
                    _ => None,
                }
            }
            _ => None,
        };
        self.decisions.extend(decision);
    }
}

impl Settler<'_> {
    fn drop_owner(&self) -> Decision {
        // A statement and its expression start alike, and the outer one has the semicolon.
        let ranges = self.owners.iter().rev().map(|owner| range_of(*owner));
        let Some(mut code) =
            ranges.reduce(|inner, outer| if outer.start == inner.start { outer } else { inner })
        else {
            return Decision::DropFile;
        };
        let after = &self.text.as_str()[code.end..];
        if let Some(rest) = after.trim_start().strip_prefix(',') {
            code.end += after.len() - rest.len();
        }
        Decision::DropCode(code)
    }

    fn unwrap(
        &self,
        attribute: &Attribute,
        parts: impl Iterator<Item = Vec<TokenTree>>,
    ) -> Decision {
        let opening = if matches!(attribute.style, AttrStyle::Outer) { "#[" } else { "#![" };
        let mut attributes =
            parts.map(|part| format!("{opening}{}]", &self.text.as_str()[extent(&part)]));
        Decision::Rewrite(Splice::replace(range_of(attribute), attributes.join(" ")))
    }
}

/// Rewrites the conditions that are left: in `cfg!`, in macros, and those only partly known.
fn within_macros(text: &Text, features: &Features) -> Result<Vec<Splice>> {
    let mut edits = Vec::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        let is_attribute =
            site.at(-1).is_none() && site.parent.is_some_and(|p| p.is(-1, "#") || p.is(-2, "#"));
        let group = match name {
            "cfg" | "cfg_attr" if is_attribute => site.group(1),
            "cfg" => site.macro_arguments(),
            _ => None,
        };
        let Some(condition) = group.and_then(|group| arguments(group.stream()).into_iter().next())
        else {
            return;
        };
        match evaluate(&condition, features) {
            Truth::Known(value) if !is_attribute => {
                edits.push(Splice::replace(site.macro_call_range(), value.to_string()))
            }
            truth if squeezed(truth.spelling()) != squeezed(&text.as_str()[extent(&condition)]) => {
                edits.push(Splice::replace(extent(&condition), truth.spelling()));
            }
            _ => {}
        }
    });
    Ok(edits)
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<String>()
}

#[derive(PartialEq)]
enum Truth {
    Known(bool),
    /// What remains of the condition.
    Open(String),
}

impl Truth {
    fn spelling(&self) -> &str {
        match self {
            Self::Known(true) => "all()",
            Self::Known(false) => "any()",
            Self::Open(condition) => condition,
        }
    }
}

fn evaluate(condition: &[TokenTree], features: &Features) -> Truth {
    use TokenTree::{Group, Ident, Literal, Punct};
    let unchanged = || Truth::Open(condition.iter().cloned().collect::<TokenStream>().to_string());
    match condition {
        [Ident(name)]
            if ["test", "doc", "doctest", "clippy", "false"].iter().any(|off| name == off) =>
        {
            Truth::Known(false)
        }
        [Ident(name)] if name == "true" || name == "submission" => Truth::Known(true),
        [Ident(name), Punct(_), Literal(value)] if name == "feature" => {
            Truth::Known(features.contains(value.to_string().trim_matches('"')))
        }
        [Ident(name), Group(group)] if name == "not" => match &evaluate_each(group, features)[..] {
            [Truth::Known(value)] => Truth::Known(!value),
            [Truth::Open(inner)] => Truth::Open(format!("not({inner})")),
            _ => unchanged(),
        },
        // A macro's `$(..),*` is not a list of conditions until it has been expanded.
        [Ident(name), Group(group)]
            if (name == "any" || name == "all") && !group.to_string().contains('$') =>
        {
            let parts = evaluate_each(group, features);
            let deciding = name == "any";
            let mut open = parts.iter().filter(|part| matches!(part, Truth::Open(_))).peekable();
            if parts.contains(&Truth::Known(deciding)) {
                Truth::Known(deciding)
            } else if open.peek().is_none() {
                Truth::Known(!deciding)
            } else {
                Truth::Open(format!("{name}({})", open.map(Truth::spelling).join(", ")))
            }
        }
        _ => unchanged(),
    }
}

fn evaluate_each(group: &proc_macro2::Group, features: &Features) -> Vec<Truth> {
    arguments(group.stream()).iter().map(|part| evaluate(part, features)).collect_vec()
}

/// The parts between commas, none of them empty.
fn arguments(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = stream.into_iter().collect_vec();
    let parts =
        tokens.split(|token| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(<[TokenTree]>::to_vec).collect()
}

fn extent(part: &[TokenTree]) -> Range<usize> {
    range_of(&part[0]).start..range_of(&part[part.len() - 1]).end
}
