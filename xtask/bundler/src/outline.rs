//! The items and imports of a text, with their places, for finding what a diagnostic points at.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
use proc_macro2::Ident;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemImpl, ItemUse, TraitItem, Type, UseTree};

use crate::tokens::range_of;

#[derive(Default)]
pub struct Outline<'a> {
    /// What has a name and can be deleted.
    pub items: Vec<Named<'a>>,
    pub impls: Vec<Impl<'a>>,
    pub uses: Vec<&'a ItemUse>,
    /// Fields and variants, which cannot be deleted without touching their users.
    pub members: Vec<&'a dyn Spanned>,
    /// Modules and inherent impls with nothing in them.
    pub empty: Vec<&'a Item>,
    /// Items whose compilation depends on the machine, and those that hold such code.
    pub conditional: Vec<&'a dyn Spanned>,
    /// While visiting: the current module, by where its name stands, and the current item.
    module: usize,
    item: Option<&'a dyn Spanned>,
}

pub struct Named<'a> {
    pub name: &'a Ident,
    pub node: &'a dyn Spanned,
    pub module: usize,
}

pub struct Impl<'a> {
    pub node: &'a ItemImpl,
    pub module: usize,
}

impl Impl<'_> {
    /// Whether it is for the type or of the trait that is plainly called `name`.
    pub fn concerns(&self, name: &Ident) -> bool {
        let own = match &*self.node.self_ty {
            Type::Path(own) => Some(&own.path),
            _ => None,
        };
        let mut paths = own.into_iter().chain(self.node.trait_.as_ref().map(|(_, path, _)| path));
        let is_parameter =
            self.node.generics.type_params().any(|parameter| parameter.ident == *name);
        !is_parameter
            && paths.any(|path| path.segments.len() == 1 && path.segments[0].ident == *name)
    }

    pub fn header(&self) -> Range<usize> {
        range_of(&self.node.impl_token).start..self.node.brace_token.span.open().byte_range().start
    }
}

impl<'a> Outline<'a> {
    pub fn of(syntax: &'a syn::File) -> Self {
        let mut outline = Self::default();
        outline.visit_file(syntax);
        outline
    }

    fn enter(
        &mut self,
        name: Option<&'a Ident>,
        node: &'a dyn Spanned,
        visit: impl FnOnce(&mut Self),
    ) {
        self.items.extend(name.map(|name| Named { name, node, module: self.module }));
        let outer = self.item.replace(node);
        visit(self);
        self.item = outer;
    }
}

impl<'a> Visit<'a> for Outline<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref(),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Union(item) => Some(&item.ident),
            _ => None,
        };
        let outer = self.module;
        match item {
            Item::Use(node) => self.uses.push(node),
            Item::Impl(node) if node.trait_.is_none() && node.items.is_empty() => {
                self.empty.push(item)
            }
            Item::Impl(node) => self.impls.push(Impl { node, module: self.module }),
            Item::Mod(node) if node.content.as_ref().is_some_and(|(_, items)| items.is_empty()) => {
                self.empty.push(item)
            }
            Item::Mod(node) => self.module = range_of(&node.ident).start,
            _ => {}
        }
        self.enter(name, item, |outline| visit::visit_item(outline, item));
        self.module = outer;
    }

    fn visit_impl_item(&mut self, item: &'a ImplItem) {
        let name = match item {
            ImplItem::Const(item) => Some(&item.ident),
            ImplItem::Fn(item) => Some(&item.sig.ident),
            ImplItem::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.enter(name, item, |outline| visit::visit_impl_item(outline, item));
    }

    fn visit_trait_item(&mut self, item: &'a TraitItem) {
        let name = match item {
            TraitItem::Const(item) => Some(&item.ident),
            TraitItem::Fn(item) => Some(&item.sig.ident),
            TraitItem::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.enter(name, item, |outline| visit::visit_trait_item(outline, item));
    }

    fn visit_field(&mut self, field: &'a syn::Field) {
        self.members.push(field);
        visit::visit_field(self, field);
    }

    fn visit_variant(&mut self, variant: &'a syn::Variant) {
        self.members.push(variant);
        visit::visit_variant(self, variant);
    }

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        if attribute.path().is_ident("cfg") {
            self.conditional.extend(self.item);
        }
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        if call.tokens.to_string().contains("[cfg") {
            self.conditional.extend(self.item);
        }
    }
}

/// One thing that a `use` imports.
pub struct Leaf {
    /// Without a final `self` or `*`.
    pub path: Vec<String>,
    /// `None` for a glob.
    pub binds: Option<String>,
    /// Where each segment stands, the last included.
    pub places: Vec<Range<usize>>,
}

pub fn leaves(tree: &UseTree) -> Vec<Leaf> {
    let last = |name: &Ident, binds: &Ident| {
        let path = Vec::from_iter((name != "self").then(|| name.to_string()));
        vec![Leaf { path, binds: Some(binds.to_string()), places: vec![range_of(name)] }]
    };
    match tree {
        UseTree::Name(leaf) => last(&leaf.ident, &leaf.ident),
        UseTree::Rename(leaf) => last(&leaf.ident, &leaf.rename),
        UseTree::Glob(star) => {
            vec![Leaf { path: Vec::new(), binds: None, places: vec![range_of(star)] }]
        }
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Path(path) => {
            let prefixed = leaves(&path.tree).into_iter().update(|leaf| {
                leaf.path.insert(0, path.ident.to_string());
                leaf.places.insert(0, range_of(&path.ident));
                if leaf.binds.as_deref() == Some("self") {
                    leaf.binds = Some(path.ident.to_string());
                }
            });
            prefixed.collect()
        }
    }
}

/// `tree` written out without the leaves whose last segment starts at one of `dropped`.
pub fn tree_without(tree: &UseTree, dropped: &HashSet<usize>) -> Option<String> {
    let kept = |text: String| (!dropped.contains(&range_of(tree).start)).then_some(text);
    match tree {
        UseTree::Name(leaf) => kept(leaf.ident.to_string()),
        UseTree::Rename(leaf) => kept(format!("{} as {}", leaf.ident, leaf.rename)),
        UseTree::Glob(_) => kept("*".into()),
        UseTree::Path(path) => {
            Some(format!("{}::{}", path.ident, tree_without(&path.tree, dropped)?))
        }
        UseTree::Group(group) => {
            match &group.items.iter().filter_map(|item| tree_without(item, dropped)).collect_vec()[..]
            {
                [] => None,
                [only] if only != "self" && !only.starts_with("self ") => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
    }
}
