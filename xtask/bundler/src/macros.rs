//! `#[macro_export]` would put a library's macro at the root of the whole bundle, where names
//! collide and rustc never calls it unused. So each becomes an import of its library's module.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use syn::{Attribute, Item, ItemMacro, ItemMod, ItemUse, Visibility};

use crate::eraser::Eraser;
use crate::outline::leaves;
use crate::text::{Splice, Text};
use crate::tokens::{self, range_of};

pub fn export_attribute(item: &ItemMacro) -> Option<&Attribute> {
    item.attrs.iter().find(|attribute| attribute.path().is_ident("macro_export"))
}

/// The names of the macros that a library exports.
pub fn exported(items: &[Item]) -> Vec<String> {
    let names = with_modules(items, &[]).into_iter().filter_map(|(item, _)| match item {
        Item::Macro(item) => export_attribute(item).and(item.ident.as_ref()),
        _ => None,
    });
    names.map(ToString::to_string).collect()
}

/// Where the macros stand that are exported with `local_inner_macros`.
pub fn with_local_inner_macros(items: &[Item]) -> Vec<std::ops::Range<usize>> {
    let ranges = with_modules(items, &[]).into_iter().filter_map(|(item, _)| match item {
        Item::Macro(item) if export_attribute(item).is_some_and(has_option) => Some(range_of(item)),
        _ => None,
    });
    ranges.collect()
}

fn has_option(attribute: &Attribute) -> bool {
    attribute.meta.require_list().is_ok()
}

pub fn defined_in(text: &Text) -> Result<HashSet<String>> {
    names_where(text, |site| site.is(-2, "macro_rules"))
}

pub fn called_in(text: &Text) -> Result<HashSet<String>> {
    names_where(text, |site| site.macro_arguments().is_some())
}

/// Turns a library's exports into imports. `demoted` are the names of all libraries and their
/// exported macros, which the bundle has as private items.
pub fn unexport(text: &Text, demoted: &[String]) -> Result<Text> {
    let syntax = text.syntax()?;
    let eraser = Eraser::new(text)?;
    let mut edits = Vec::new();
    for (item, modules) in with_modules(&syntax.items, &[]) {
        match item {
            Item::Macro(item) => {
                let (Some(attribute), Some(name)) = (export_attribute(item), &item.ident) else {
                    continue;
                };
                edits.push(eraser.alone(range_of(attribute)));
                let has_namesake = syntax.items.iter().any(|other| match other {
                    Item::Fn(other) => other.sig.ident == *name,
                    Item::Mod(other) => other.ident == *name,
                    Item::Use(other) => {
                        leaves(&other.tree).iter().any(|leaf| leaf.binds == Some(name.to_string()))
                    }
                    _ => false,
                });
                edits.extend(imports(text, item, &name.to_string(), &modules, has_namesake));
            }
            // What is now visible within the crate only cannot be re-exported any further.
            Item::Use(item)
                if matches!(item.vis, Visibility::Public(_)) && is_demoted(item, demoted) =>
            {
                edits.push(Splice::replace(range_of(&item.vis), "pub(crate)"));
            }
            _ => {}
        }
    }
    Ok(text.edited(edits))
}

fn is_demoted(item: &ItemUse, demoted: &[String]) -> bool {
    leaves(&item.tree).iter().filter_map(|leaf| leaf.path.last()).any(|name| demoted.contains(name))
}

/// Hands a macro up through `modules` to the library's root. On the way it has another name,
/// since importing its own would bring along a function or module that is called the same.
fn imports(
    text: &Text,
    item: &ItemMacro,
    name: &str,
    modules: &[&ItemMod],
    has_namesake: bool,
) -> Vec<Splice> {
    let attributes = modules.iter().flat_map(|module| &module.attrs).chain(&item.attrs);
    let conditions = attributes.filter(|attribute| attribute.path().is_ident("cfg"));
    let conditions = conditions
        .map(|attribute| format!("#[{}] ", &text.as_str()[range_of(&attribute.meta)]))
        .join("");
    let after = |end: usize, import: String| {
        Splice::insert(
            end,
            format!("\n{}{conditions}pub(crate) use {import};", text.indentation(end)),
        )
    };

    let definition = range_of(item);
    let alias = format!("{name}_macro");
    if modules.is_empty() && !has_namesake {
        return vec![after(definition.end, name.into())];
    }
    let mut edits = vec![after(definition.end, format!("{name} as {alias}"))];
    if modules.is_empty() {
        edits.push(Splice::insert(
            text.line_start(definition.start),
            format!("{conditions}#[macro_use]\nmod {alias} {{\n"),
        ));
        edits.push(Splice::insert(definition.end, "\n}"));
        edits.push(after(definition.end, format!("self::{alias}::{alias} as {name}")));
    }
    for (depth, module) in modules.iter().enumerate() {
        let rename = if depth == 0 { format!(" as {name}") } else { String::new() };
        edits
            .push(after(range_of(*module).end, format!("self::{}::{alias}{rename}", module.ident)));
    }
    edits
}

/// Every item, with the modules that it lies in.
fn with_modules<'a>(
    items: &'a [Item],
    modules: &[&'a ItemMod],
) -> Vec<(&'a Item, Vec<&'a ItemMod>)> {
    let expand = |item: &'a Item| match item {
        Item::Mod(module @ ItemMod { content: Some((_, inner)), .. }) => {
            with_modules(inner, &[modules, &[module]].concat())
        }
        _ => vec![(item, modules.to_vec())],
    };
    items.iter().flat_map(expand).collect()
}

fn names_where(
    text: &Text,
    is_wanted: impl Fn(tokens::TokenSite) -> bool,
) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        if is_wanted(site) {
            names.insert(name.into());
        }
    });
    Ok(names)
}
