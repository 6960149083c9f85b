//! Deleting unused code. Names cannot tell `Grid::len` from `str::len`, so rustc is asked.
//!
//! A trait impl is deleted only along with a type or trait that it names. That the file
//! compiles without one proves nothing: through `Deref`, another impl may take its place.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{bail, Result};
use itertools::Itertools;

use crate::eraser::Eraser;
use crate::outline::{leaves, tree_without, Leaf, Named, Outline};
use crate::rustc::{Compiler, Diagnostic, DiagnosticKind};
use crate::text::{Splice, Text};
use crate::tokens::range_of;

pub fn prune(mut text: Text, rustc: &Compiler) -> Result<Text> {
    let mut findings = rustc.check(text.as_str())?;
    if let Some(error) = findings.iter().find(|finding| finding.kind.is_error()) {
        let at = error.places.first().map_or(0, |place| place.start);
        bail!(text.error(at, &error.message));
    }

    // Names that look unused, but that code which cannot be deleted still mentions.
    let mut pinned = HashSet::new();
    loop {
        let edits = deletions(&text, &findings, &pinned)?;
        if edits.is_empty() {
            return Ok(text);
        }
        match repaired(text.edited(edits), rustc)? {
            Repair::Compiles(smaller, left) => (text, findings) = (smaller, left),
            Repair::Needs(names) if !names.is_subset(&pinned) => pinned.extend(names),
            Repair::Needs(_) => return Ok(text),
        }
    }
}

enum Repair {
    Compiles(Text, Vec<Diagnostic>),
    /// The names that rustc still complains about.
    Needs(HashSet<String>),
}

/// Deletes the imports and impls that name what is gone.
fn repaired(mut text: Text, rustc: &Compiler) -> Result<Repair> {
    loop {
        let findings = rustc.check(text.as_str())?;
        let errors = findings.iter().filter(|finding| finding.kind.is_error()).collect_vec();
        if errors.is_empty() {
            return Ok(Repair::Compiles(text, findings));
        }
        let syntax = text.syntax()?;
        let eraser = Eraser::new(&text)?;
        let outline = Outline::of(&syntax);

        let mut edits = without_imports(&outline, &eraser, |leaf| {
            is_flagged(leaf, &findings, DiagnosticKind::Missing)
        });
        let orphans = outline
            .impls
            .iter()
            .filter(|block| points_at(&findings, DiagnosticKind::Missing, &block.header()));
        edits.extend(orphans.map(|block| eraser.with_comments(range_of(block.node))));
        // An impl may have lost its last item together with its type.
        edits.extend(outline.empty.iter().map(|item| eraser.with_comments(range_of(*item))));
        let strays = outline.impls.iter().flat_map(|block| &block.node.items).map(range_of);
        edits.extend(
            strays
                .filter(|item| points_at(&findings, DiagnosticKind::NotInTrait, item))
                .map(|item| eraser.with_comments(item)),
        );
        if !edits.is_empty() {
            text = text.edited(edits);
            continue;
        }
        let quoted = errors.iter().flat_map(|error| error.message.split('`').skip(1).step_by(2));
        return Ok(Repair::Needs(quoted.flat_map(words).collect()));
    }
}

fn points_at(findings: &[Diagnostic], kind: DiagnosticKind, range: &Range<usize>) -> bool {
    places(findings, kind).any(|place| range.contains(&place.start))
}

fn deletions(
    text: &Text,
    findings: &[Diagnostic],
    pinned: &HashSet<String>,
) -> Result<Vec<Splice>> {
    let syntax = text.syntax()?;
    let eraser = Eraser::new(text)?;
    let outline = Outline::of(&syntax);
    // What is unused here may be used by code that only the judge's machine compiles.
    let conditional = outline.conditional.iter().map(|node| range_of(*node)).collect_vec();
    let is_needed = |name: &str, own: Range<usize>| {
        let mut others = conditional.iter().filter(|range| !own.contains(&range.start));
        pinned.contains(name)
            || others.any(|range| words(&text.as_str()[range.clone()]).contains(name))
    };
    let is_dead = |item: &&Named| {
        places(findings, DiagnosticKind::Unused).contains(&range_of(item.name)) && {
            let range = range_of(item.node);
            let mut within =
                outline.items.iter().filter(|inner| range.contains(&range_of(inner.name).start));
            !within.any(|inner| is_needed(&inner.name.to_string(), range.clone()))
        }
    };

    let mut edits = Vec::new();
    for item in outline.items.iter().filter(is_dead) {
        edits.push(eraser.with_comments(range_of(item.node)));
        let impls = outline
            .impls
            .iter()
            .filter(|block| block.module == item.module && block.concerns(item.name));
        edits.extend(impls.map(|block| eraser.with_comments(range_of(block.node))));
    }
    edits.extend(outline.empty.iter().map(|item| eraser.with_comments(range_of(*item))));
    edits.extend(without_imports(&outline, &eraser, |leaf| {
        // A trait is used without being named, so conditional code may need any that is imported.
        let may_be_trait =
            leaf.binds.as_ref().is_none_or(|name| !name.starts_with(char::is_lowercase));
        is_flagged(leaf, findings, DiagnosticKind::UnusedImport)
            && (conditional.is_empty() || !may_be_trait)
            && !leaf.binds.as_ref().is_some_and(|name| is_needed(name, 0..0))
    }));
    Ok(edits)
}

fn without_imports(
    outline: &Outline,
    eraser: &Eraser,
    is_dead: impl Fn(&Leaf) -> bool,
) -> Vec<Splice> {
    let shorten = |item: &&syn::ItemUse| {
        let dead = leaves(&item.tree).into_iter().filter(&is_dead);
        let dropped: HashSet<usize> =
            dead.filter_map(|leaf| Some(leaf.places.last()?.start)).collect();
        (!dropped.is_empty()).then(|| match tree_without(&item.tree, &dropped) {
            Some(rest) => Splice::replace(range_of(&item.tree), rest),
            None => eraser.with_comments(range_of(*item)),
        })
    };
    outline.uses.iter().filter_map(shorten).collect()
}

/// A library's field or variant that this solution happens not to use should not draw a warning.
pub fn allow_unread_members(text: &Text, findings: &[Diagnostic]) -> Result<Text> {
    let syntax = text.syntax()?;
    let members = Outline::of(&syntax).members.into_iter().map(range_of).collect_vec();
    let unread = places(findings, DiagnosticKind::Unused)
        .filter_map(|place| members.iter().rfind(|member| member.contains(&place.start)));
    Ok(text.edited(unread.unique().map(|member| allow_dead_code(text, member)).collect()))
}

fn allow_dead_code(text: &Text, member: &Range<usize>) -> Splice {
    let margin = text.indentation(member.start);
    let starts_line = text.line_start(member.start) + margin.len() == member.start;
    Splice::insert(
        member.start,
        if starts_line {
            format!("#[allow(dead_code)]\n{margin}")
        } else {
            "#[allow(dead_code)] ".into()
        },
    )
}

fn is_flagged(leaf: &Leaf, findings: &[Diagnostic], kind: DiagnosticKind) -> bool {
    places(findings, kind)
        .any(|place| leaf.places.iter().any(|segment| place.contains(&segment.start)))
}

fn places(findings: &[Diagnostic], kind: DiagnosticKind) -> impl Iterator<Item = &Range<usize>> {
    findings.iter().filter(move |finding| finding.kind == kind).flat_map(|finding| &finding.places)
}

fn words(code: &str) -> impl Iterator<Item = String> + '_ {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from)
}
