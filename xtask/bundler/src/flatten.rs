//! One text per crate: module files and included files are written in where they are named.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{Literal, TokenStream};
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, ItemMod, Lit, Token};

use crate::cfg;
use crate::eraser::Eraser;
use crate::plan::{Crate, CrateGraph};
use crate::text::{Splice, Text};
use crate::tokens::{self, range_of};
use support::layout;

/// Deeper than this, a file must be including itself.
const MAX_DEPTH: usize = 32;

/// In the order of `plan.crates`.
pub fn all(plan: &CrateGraph) -> Result<Vec<Text>> {
    let flatten = |unit: &Crate| {
        let text = file(unit, &unit.root, parent(&unit.root), 0)?;
        text.with_context(|| {
            format!("{}:1: the whole crate is configured out", layout::path(&unit.root))
        })
    };
    plan.crates.iter().map(flatten).collect()
}

/// `folder` is where the file's child modules live. `None` if the file is configured out.
fn file(unit: &Crate, path: &Path, folder: &Path, depth: usize) -> Result<Option<Text>> {
    let Some((text, syntax)) = cfg::settle(Text::read(path)?, &unit.features)? else {
        return Ok(None);
    };
    let mut finder =
        Declarations { folder: folder.into(), base: parent(path).into(), found: Vec::new() };
    finder.visit_file(&syntax);

    let mut edits = includes(unit, &text, parent(path))?;
    for Declaration { item, candidates } in finder.found {
        let at = range_of(&item.ident).start;
        let Some((child_path, child_folder)) = candidates.iter().find(|(path, _)| path.is_file())
        else {
            let message =
                format!("module `{}` has no file {}", item.ident, layout::path(&candidates[0].0));
            return Err(text.error(at, message));
        };
        if depth == MAX_DEPTH {
            return Err(text.error(at, format!("module `{}` contains itself", item.ident)));
        }
        let Some(child) = file(unit, child_path, child_folder, depth + 1)? else {
            edits.push(Eraser::new(&text)?.with_comments(range_of(item)));
            continue;
        };
        if let Some(attribute) =
            item.attrs.iter().find(|attribute| attribute.path().is_ident("path"))
        {
            edits.push(Eraser::new(&text)?.alone(range_of(attribute)));
        }
        let margin = text.indentation(at);
        let body = child.indented(&format!("{margin}    "))?;
        edits.push(Splice::enclose(
            range_of(&item.semi),
            " {",
            &body,
            &format!("{margin}}}\n"),
            text.origin(at),
        ));
    }
    Ok(Some(text.edited(edits)))
}

/// A `mod name;`, with the files that it may mean and the folder of each one's children.
struct Declaration<'a> {
    item: &'a ItemMod,
    candidates: Vec<(PathBuf, PathBuf)>,
}

struct Declarations<'a> {
    folder: PathBuf,
    /// What `#[path]` is relative to.
    base: PathBuf,
    found: Vec<Declaration<'a>>,
}

impl<'a> Visit<'a> for Declarations<'a> {
    fn visit_item_mod(&mut self, item: &'a ItemMod) {
        let named = item.attrs.iter().filter(|a| a.path().is_ident("path")).find_map(|attribute| {
            match &attribute.meta.require_name_value().ok()?.value {
                Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => {
                    Some(self.base.join(path.value()))
                }
                _ => None,
            }
        });
        let own = self.folder.join(item.ident.unraw().to_string());
        if item.content.is_some() {
            let folder = named.unwrap_or(own);
            let mut inner = Self { base: folder.clone(), folder, found: Vec::new() };
            visit::visit_item_mod(&mut inner, item);
            self.found.append(&mut inner.found);
            return;
        }
        let candidates = match named {
            Some(path) => vec![(path.clone(), parent(&path).into())],
            None => vec![(own.with_extension("rs"), own.clone()), (own.join("mod.rs"), own)],
        };
        self.found.push(Declaration { item, candidates });
    }
}

/// Turns `include_str!` and `include_bytes!` into literals.
fn includes(unit: &Crate, text: &Text, folder: &Path) -> Result<Vec<Splice>> {
    let mut edits = Vec::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        if !matches!(name, "include_str" | "include_bytes") {
            return;
        }
        let Some(arguments) = site.macro_arguments() else { return };
        let Some(path) = constant_string(arguments.stream(), unit) else { return };
        let path = folder.join(path);
        let call = site.macro_call_range();
        let literal = match name {
            "include_str" => fs::read_to_string(&path).map(|content| Literal::string(&content)),
            _ => fs::read(&path).map(|content| Literal::byte_string(&content)),
        };
        edits.push(match literal {
            Ok(literal) => Ok(Splice::replace(call, literal.to_string())),
            Err(error) => {
                Err(text
                    .error(call.start, format!("cannot include {}: {error}", layout::path(&path))))
            }
        });
    });
    edits.into_iter().collect()
}

/// The value of literals, `concat!` and `env!("CARGO_MANIFEST_DIR")`, joined.
fn constant_string(arguments: TokenStream, unit: &Crate) -> Option<String> {
    let value = |part: Expr| match part {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        Expr::Macro(call) if call.mac.path.is_ident("concat") => {
            constant_string(call.mac.tokens, unit)
        }
        Expr::Macro(call) if call.mac.path.is_ident("env") => {
            let is_folder = constant_string(call.mac.tokens, unit)? == "CARGO_MANIFEST_DIR";
            is_folder.then(|| unit.folder.to_string_lossy().into())
        }
        _ => None,
    };
    let parts = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(arguments).ok()?;
    parts.into_iter().map(value).collect()
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
