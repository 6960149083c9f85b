//! Joining the crates: the binary, and after it each library as a private module.

use anyhow::Result;
use itertools::Itertools;
use syn::{Attribute, Item};

use crate::eraser::Eraser;
use crate::hazards::{self, Obstacle};
use crate::macros;
use crate::paths::{self, Nesting};
use crate::plan::CrateGraph;
use crate::scopes::Scopes;
use crate::text::{Splice, Text};
use crate::tokens::range_of;

/// `texts` are those of `plan.crates`.
pub fn join(plan: &CrateGraph, texts: Vec<Text>) -> Result<(Text, Vec<Obstacle>)> {
    let syntaxes: Vec<syn::File> = texts.iter().map(Text::syntax).try_collect()?;
    let scopes = syntaxes.iter().map(Scopes::of).collect_vec();
    let libraries = || plan.crates.iter().zip(&syntaxes).skip(1);
    let collides =
        libraries().any(|(library, _)| scopes.iter().any(|s| s.collides_with(&library.name)));
    let layout = Nesting {
        wrapper: collides.then_some("libraries"),
        macros: libraries()
            .map(|(unit, syntax)| (unit.name.clone(), macros::exported(&syntax.items)))
            .collect(),
    };
    let demoted =
        layout.macros.values().flatten().chain(layout.macros.keys()).cloned().collect_vec();

    let mut hazards = Vec::new();
    let mut parts = Vec::new();
    let mut hoisted = Hoisted::default();
    for (index, (unit, text)) in plan.crates.iter().zip(texts).enumerate() {
        let is_library = index > 0;
        hazards.extend(hazards::find(unit, &text, &scopes, index)?);
        let text =
            paths::rewrite(unit, is_library, &text, &syntaxes[index], &scopes[index], &layout)?;
        let text = if is_library { macros::unexport(&text, &demoted)? } else { text };
        parts.push(without_crate_settings(&text, is_library.then_some(&mut hoisted))?);
    }
    let binary = parts.remove(0);

    // A macro is in scope from its definition on. So if the binary defines a `println!` of its
    // own, the libraries must come before it, or they would use it too.
    let own_macros = macros::defined_in(&binary)?;
    let called: Vec<_> = parts.iter().map(macros::called_in).try_collect()?;
    let syntax = binary.syntax()?;
    let first_item = syntax.items.first().map_or(0, |item| binary.line_start(range_of(item).start));
    let at = if called.iter().all(|names| names.is_disjoint(&own_macros)) {
        binary.as_str().len()
    } else {
        first_item
    };

    let is_new = |line: &&String| !binary.as_str().contains(line.as_str());
    let lines = |lines: &[String]| {
        lines.iter().filter(is_new).unique().map(|line| format!("{line}\n")).join("")
    };
    let mut edits = vec![
        Splice::insert(0, lines(&hoisted.attributes)),
        Splice::insert(first_item, lines(&hoisted.items)),
    ];
    let (margin, visibility) = if collides { ("    ", "pub(crate) ") } else { ("", "") };
    edits.extend(layout.wrapper.map(|wrapper| Splice::insert(at, format!("\nmod {wrapper} {{"))));
    for ((unit, _), text) in libraries().zip(&parts) {
        let opening = format!("\n{margin}{visibility}mod {} {{", unit.name);
        let closing = format!("{margin}}}\n");
        let body = text.indented(&format!("{margin}    "))?;
        edits.push(Splice::enclose(at..at, &opening, &body, &closing, binary.origin(0)));
    }
    edits.extend(layout.wrapper.map(|_| Splice::insert(at, "}\n")));
    edits.extend(pointer_to_the_bundle(&binary));
    Ok((binary.edited(edits), hazards))
}

/// What libraries declared that has its effect only at the root of a crate.
#[derive(Default)]
struct Hoisted {
    attributes: Vec<String>,
    items: Vec<String>,
}

/// Drops the lint levels that would fail on code they were not written for, or on a newer
/// compiler. A library, which comes with `hoisted`, also loses what a module cannot say.
fn without_crate_settings(text: &Text, hoisted: Option<&mut Hoisted>) -> Result<Text> {
    let syntax = text.syntax()?;
    let eraser = Eraser::new(text)?;
    let source = |range: std::ops::Range<usize>| text.as_str()[range].to_owned();
    let strict =
        syntax.attrs.iter().filter(|attribute| is_named(attribute, &["deny", "forbid", "warn"]));
    let mut edits = strict.map(|attribute| eraser.alone(range_of(attribute))).collect_vec();
    let Some(hoisted) = hoisted else { return Ok(text.edited(edits)) };

    for attribute in &syntax.attrs {
        let is_doc_setting = is_named(attribute, &["doc"]) && attribute.meta.require_list().is_ok();
        if is_named(attribute, &["recursion_limit", "type_length_limit", "feature"]) {
            hoisted.attributes.push(source(range_of(attribute)));
        } else if !(is_doc_setting || is_named(attribute, &["no_std", "crate_name", "crate_type"]))
        {
            continue;
        }
        edits.push(eraser.alone(range_of(attribute)));
    }
    for item in syntax.items.iter().filter(|item| matches!(item, Item::ExternCrate(_))) {
        hoisted.items.push(source(range_of(item)));
        edits.push(eraser.alone(range_of(item)));
    }
    Ok(text.edited(edits))
}

fn is_named(attribute: &Attribute, names: &[&str]) -> bool {
    names.iter().any(|name| attribute.path().is_ident(name))
}

/// A first line that sends the reader to `submit/main.rs` makes no sense in that very file.
fn pointer_to_the_bundle(binary: &Text) -> Option<Splice> {
    let line = binary.as_str().split_inclusive('\n').next()?;
    (line.starts_with("// ") && line.contains("submit/main.rs"))
        .then(|| Splice::replace(0..line.len(), ""))
}
