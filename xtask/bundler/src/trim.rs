//! Leaving out what is only for the reader of the crate: step lines, and grid-common's
//! manual and modules.

use anyhow::Result;
use itertools::Itertools;
use syn::visit::Visit;
use syn::{Attribute, Item, ItemMod};

use crate::eraser::Eraser;
use crate::plan::CrateGraph;
use crate::text::{Splice, Text};
use crate::tokens::{self, range_of};

pub const LIBRARY: &str = "grid_common";

/// Takes out each call of grid-common's `step!`.
pub fn without_steps(text: &Text) -> Result<Text> {
    let eraser = Eraser::new(text)?;
    let mut edits = Vec::new();
    tokens::each_ident(text.tokens()?, |name, site| {
        let has_path = site.is_path_separator(-2);
        if name != "step" || site.macro_arguments().is_none() || has_path && !site.is(-3, LIBRARY) {
            return;
        }
        let first = match has_path {
            true if site.is_path_separator(-5) => -5,
            true => -3,
            false => 0,
        };
        let start = site.range(first).start;
        let before = &text.as_str()[..site.range(first - 1).end];
        let is_statement = site.is(3, ";") && (before.is_empty() || before.ends_with([';', '}']));
        edits.push(if is_statement {
            eraser.alone(start..site.range(3).end)
        } else {
            Splice::replace(start..site.range(2).end, "()")
        });
    });
    Ok(text.edited(edits))
}

pub fn without_docs(text: &Text) -> Result<Text> {
    struct DocLines<'a>(Vec<&'a Attribute>);
    impl<'a> Visit<'a> for DocLines<'a> {
        fn visit_attribute(&mut self, attribute: &'a Attribute) {
            if attribute.path().is_ident("doc") {
                self.0.push(attribute);
            }
        }
    }
    let syntax = text.syntax()?;
    let eraser = Eraser::new(text)?;
    let mut lines = DocLines(Vec::new());
    lines.visit_file(&syntax);
    Ok(text.edited(lines.0.into_iter().map(|line| eraser.alone(range_of(line))).collect()))
}

/// Takes out each library that no code names. Pruning leaves a library's trait impls behind.
pub fn without_unnamed_libraries(mut text: Text, plan: &CrateGraph) -> Result<Text> {
    // A library comes before those that it uses, so they may go in their turn.
    for library in &plan.crates[1..] {
        let mut mentions = 0;
        let syntax = text.syntax()?;
        let is_it =
            |item: &&Item| matches!(item, Item::Mod(module) if module.ident == library.name);
        let Some(module) = syntax.items.iter().find(is_it).map(range_of) else { continue };
        tokens::each_ident(text.tokens()?, |name, site| {
            mentions += usize::from(name == library.name && !module.contains(&site.range(0).start));
        });
        if mentions == 0 {
            let erasure = Eraser::new(&text)?.with_comments(module);
            text = text.edited(vec![erasure]);
        }
    }
    Ok(text)
}

/// The bundle with what is left of grid-common's modules as one. It may not compile.
pub fn with_one_library_module(text: &Text) -> Option<Text> {
    let syntax = text.syntax().ok()?;
    let (braces, modules) = syntax.items.iter().find_map(|item| match item {
        Item::Mod(module) if module.ident == LIBRARY => module.content.as_ref(),
        _ => None,
    })?;
    let mut imports = Vec::new();
    let mut items = Vec::new();
    for module in modules.iter().filter(|item| !matches!(item, Item::Use(_))) {
        let Item::Mod(ItemMod { content: Some((_, inner)), .. }) = module else { return None };
        for item in inner {
            let lines = &text.as_str()[text.line_start(range_of(item).start)..range_of(item).end];
            let lines =
                lines.lines().map(|line| line.strip_prefix("    ").unwrap_or(line)).join("\n");
            match item {
                Item::Use(_) if lines.contains("crate::") => {}
                Item::Use(_) => imports.push(lines),
                _ => items.push(lines),
            }
        }
    }
    let imports = imports.iter().sorted().dedup().join("\n");
    let body = format!("{{\n{imports}\n\n{}\n}}", items.join("\n\n"));
    Some(text.edited(vec![Splice::replace(braces.span.join().byte_range(), body)]))
}
