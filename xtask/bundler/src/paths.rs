//! Rewriting the paths of a crate for its place in the bundle.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use proc_macro2::{Delimiter, TokenTree};
use syn::visit::Visit;
use syn::ItemExternCrate;

use crate::eraser::Eraser;
use crate::plan::{Crate, ImportKind};
use crate::scopes::Scopes;
use crate::text::{Splice, Text};
use crate::tokens::{self, range_of, TokenSite};

/// Where the libraries go, and what they export.
pub struct Nesting {
    /// A module around them all, for when one's name is taken at the root.
    pub wrapper: Option<&'static str>,
    /// The exported macros of each library.
    pub macros: HashMap<String, Vec<String>>,
}

impl Nesting {
    fn path_to(&self, library: &str) -> String {
        match self.wrapper {
            Some(wrapper) => format!("crate::{wrapper}::{library}"),
            None => format!("crate::{library}"),
        }
    }
}

/// `syntax` and `scopes` are those of `text`.
pub fn rewrite(
    unit: &Crate,
    is_library: bool,
    text: &Text,
    syntax: &syn::File,
    scopes: &Scopes,
    layout: &Nesting,
) -> Result<Text> {
    // The binary's root module sees the libraries under their own names already.
    let sees_libraries =
        |at: usize| !is_library && layout.wrapper.is_none() && scopes.is_in_root_module(at);

    let mut targets: HashMap<String, String> = HashMap::new();
    for import in &unit.imports {
        if import.kind == ImportKind::Bundled {
            targets.insert(import.alias.clone(), layout.path_to(&import.name));
        } else if import.alias != import.name {
            targets.insert(import.alias.clone(), import.name.clone());
        }
    }

    let mut edits = Vec::new();
    let mut macro_uses: HashMap<&str, String> = HashMap::new();
    let mut declarations = ExternCrates(Vec::new());
    declarations.visit_file(syntax);
    for item in declarations.0 {
        let import =
            unit.imports.iter().find(|i| item.ident == i.alias && i.kind == ImportKind::Bundled);
        let Some(import) = import else { continue };
        let path = layout.path_to(&import.name);
        let range = range_of(item);
        if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")) {
            macro_uses.extend(
                layout.macros[&import.name].iter().map(|name| (name.as_str(), path.clone())),
            );
        }
        let alias = item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias).to_string();
        let visibility =
            if matches!(item.vis, syn::Visibility::Inherited) { "" } else { "pub(crate) " };
        edits.push(if alias != import.name {
            Splice::replace(range, format!("{visibility}use {path} as {alias};"))
        } else if sees_libraries(range.start) {
            Eraser::new(text)?.alone(range)
        } else {
            Splice::replace(range, format!("{visibility}use {path};"))
        });
        targets.insert(alias, path);
    }
    for own in super::macros::defined_in(text)? {
        macro_uses.remove(own.as_str());
    }

    let home = is_library.then(|| layout.path_to(&unit.name));
    let with_local_macros = super::macros::with_local_inner_macros(&syntax.items);
    let own_macros = if is_library { layout.macros.get(&unit.name) } else { None };
    tokens::each_ident(text.tokens()?, |name, site| {
        let here = site.range(0);
        if site.is_within_call_of(&["stringify"]) {
            return;
        }
        // `local_inner_macros` means `$crate::` before each macro that the body calls.
        let is_local_call = !site.is_path_separator(-2)
            && own_macros.is_some_and(|own| own.iter().any(|own| own == name))
            && with_local_macros.iter().any(|body| body.contains(&here.start));
        if let (Some(home), "crate") = (&home, name) {
            if site.is_path_separator(1) || site.is(1, "as") {
                edits.push(Splice::replace(here, home));
            } else if site.parent.is_some_and(|parens| parens.is(-1, "pub"))
                && !scopes.is_in_exported_macro(here.start)
            {
                // What was hidden from the binary must stay so, or a glob would pick it up.
                edits.push(Splice::replace(
                    here,
                    if site.is(-1, "in") { home.clone() } else { format!("in {home}") },
                ));
            }
        } else if home.is_some() && is_local_call && site.macro_arguments().is_some() {
            edits.extend(home.iter().map(|home| Splice::insert(here.start, format!("${home}::"))));
        } else if let (Some(path), Some(_)) = (macro_uses.get(name), site.macro_arguments()) {
            if !site.is_path_separator(-2) {
                edits.push(Splice::insert(here.start, format!("{path}::")));
            }
        } else if let Some(target) = targets.get(name) {
            let Some(range) = crate_reference(name, site, scopes) else { return };
            let keeps_name = target.rsplit("::").next() == Some(name);
            if keeps_name
                && range == here
                && sees_libraries(here.start)
                && !site.is_within_macro_definition()
            {
                return;
            }
            let needs_alias = !(keeps_name || site.is_path_separator(1) || site.is(1, "as"));
            edits.push(Splice::replace(
                range,
                if needs_alias { format!("{target} as {name}") } else { target.clone() },
            ));
        }
    });
    Ok(text.edited(edits))
}

/// If the identifier at `site` names an outside crate, where it stands, with any `::` before it.
pub fn crate_reference(name: &str, site: TokenSite, scopes: &Scopes) -> Option<Range<usize>> {
    let is_absolute = site.is_path_separator(-2);
    let first = if is_absolute { -2 } else { 0 };
    let is_list_item = site.at(first - 1).is_none() || site.is(first - 1, ",");
    let list = site
        .parent
        .filter(|p| is_list_item && p.group(0).is_some_and(|g| g.delimiter() == Delimiter::Brace));

    let continues_a_path = is_absolute && ends_a_path_segment(site, -3)
        || list.is_some_and(|list| list.is_path_separator(-2));
    let is_member = site.is(-1, "$") || site.is(-1, ".") && !site.is(-2, ".");
    let is_imported = site.is(first - 1, "use") || list.is_some_and(|list| list.is(-1, "use"));
    let starts_a_path = site.is_path_separator(1) && !site.is(3, "<");
    let here = site.range(0);
    let is_local = !is_absolute && scopes.shadows(name, here.start);
    ((starts_a_path || is_imported) && !continues_a_path && !is_member && !is_local)
        .then(|| site.range(first).start..here.end)
}

/// Whether a `::` after this token continues a path, rather than starting an absolute one.
fn ends_a_path_segment(site: TokenSite, offset: isize) -> bool {
    match site.at(offset) {
        Some(TokenTree::Ident(ident)) => {
            let word = ident.to_string();
            matches!(word.as_str(), "self" | "Self" | "super" | "crate")
                || syn::parse_str::<syn::Ident>(&word).is_ok()
        }
        _ => {
            let is_arrow = site.is(offset - 1, "-") || site.is(offset - 1, "=");
            site.is(offset, ">")
                && !is_arrow
                && site.range(offset).end == site.range(offset + 1).start
        }
    }
}

struct ExternCrates<'a>(Vec<&'a ItemExternCrate>);

impl<'a> Visit<'a> for ExternCrates<'a> {
    fn visit_item_extern_crate(&mut self, item: &'a ItemExternCrate) {
        self.0.push(item);
    }
}
