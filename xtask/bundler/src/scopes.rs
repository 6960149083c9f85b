//! Just enough name resolution to tell a crate's name from a local one that is spelt the same.

use std::ops::Range;

use itertools::Itertools;
use syn::visit::{self, Visit};
use syn::{Block, Item, ItemMod, Stmt};

use crate::macros;
use crate::outline::leaves;
use crate::tokens::range_of;

/// Globs may import each other in a circle, so only this many are followed.
const MAX_GLOB_HOPS: usize = 4;

pub struct Scopes {
    /// The crate's root first, and each scope before those inside it.
    scopes: Vec<Scope>,
    exported_macros: Vec<Range<usize>>,
    /// While visiting, the path of the current module.
    module: Vec<String>,
}

/// A module or a block.
struct Scope {
    range: Range<usize>,
    module: Vec<String>,
    is_module: bool,
    /// The modules, types, traits and imports that could start a path.
    names: Vec<String>,
    /// Imports that take the name of their own first segment, as in `use puyo::{self}`.
    self_imports: Vec<String>,
    /// The paths before each `*`.
    globs: Vec<Vec<String>>,
}

impl Scopes {
    pub fn of(syntax: &syn::File) -> Self {
        let mut scopes =
            Self { scopes: Vec::new(), exported_macros: Vec::new(), module: Vec::new() };
        scopes.open(0..usize::MAX, true, &syntax.items);
        scopes.visit_file(syntax);
        scopes
    }

    /// Whether a path that starts with `name` at `offset` means something of the crate's own.
    pub fn shadows(&self, name: &str, offset: usize) -> bool {
        self.visible_from(offset).any(|scope| self.provides(scope, name, MAX_GLOB_HOPS))
    }

    pub fn has_glob(&self, offset: usize) -> bool {
        self.visible_from(offset).any(|scope| !scope.globs.is_empty())
    }

    pub fn declares(&self, name: &str) -> bool {
        self.scopes.iter().flat_map(|scope| &scope.names).any(|own| own == name)
    }

    /// Whether a module named `name` might collide with anything in this crate.
    pub fn collides_with(&self, name: &str) -> bool {
        self.declares(name) || self.scopes[0].self_imports.iter().any(|own| own == name)
    }

    /// The blocks around `offset`, and their module.
    fn visible_from(&self, offset: usize) -> impl Iterator<Item = &Scope> {
        let around = self.scopes.iter().rev().filter(move |scope| scope.range.contains(&offset));
        around.take_while_inclusive(|scope| !scope.is_module)
    }

    pub fn is_in_root_module(&self, offset: usize) -> bool {
        self.scopes.iter().all(|scope| scope.module.is_empty() || !scope.range.contains(&offset))
    }

    pub fn is_in_exported_macro(&self, offset: usize) -> bool {
        self.exported_macros.iter().any(|range| range.contains(&offset))
    }

    fn provides(&self, scope: &Scope, name: &str, hops: usize) -> bool {
        let through = |glob: &Vec<String>| {
            let mut target = scope.module.clone();
            for segment in glob {
                match segment.as_str() {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    "self" => {}
                    _ => target.push(segment.clone()),
                }
            }
            let mut modules =
                self.scopes.iter().filter(|other| other.is_module && other.module == target);
            modules.any(|module| self.provides(module, name, hops - 1))
        };
        scope.names.iter().any(|own| own == name) || hops > 0 && scope.globs.iter().any(through)
    }

    fn open<'a>(
        &mut self,
        range: Range<usize>,
        is_module: bool,
        items: impl IntoIterator<Item = &'a Item>,
    ) {
        let (names, self_imports, globs) = Default::default();
        let mut scope =
            Scope { range, module: self.module.clone(), is_module, names, self_imports, globs };
        for item in items {
            match item {
                Item::Mod(item) => scope.names.push(item.ident.to_string()),
                Item::Struct(item) => scope.names.push(item.ident.to_string()),
                Item::Enum(item) => scope.names.push(item.ident.to_string()),
                Item::Trait(item) => scope.names.push(item.ident.to_string()),
                Item::Type(item) => scope.names.push(item.ident.to_string()),
                Item::Macro(item) if macros::export_attribute(item).is_some() => {
                    self.exported_macros.push(range_of(item))
                }
                Item::Use(item) => {
                    for leaf in leaves(&item.tree) {
                        match leaf.binds {
                            None => scope.globs.push(leaf.path),
                            Some(name) if leaf.path.first() == Some(&name) => {
                                scope.self_imports.push(name)
                            }
                            Some(name) => scope.names.push(name),
                        }
                    }
                }
                _ => {}
            }
        }
        self.scopes.push(scope);
    }
}

impl<'a> Visit<'a> for Scopes {
    fn visit_item_mod(&mut self, item: &'a ItemMod) {
        let Some((braces, items)) = &item.content else { return };
        self.module.push(item.ident.to_string());
        self.open(braces.span.join().byte_range(), true, items);
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_block(&mut self, block: &'a Block) {
        let items = block.stmts.iter().filter_map(|statement| match statement {
            Stmt::Item(item) => Some(item),
            _ => None,
        });
        self.open(block.brace_token.span.join().byte_range(), false, items);
        visit::visit_block(self, block);
    }
}
