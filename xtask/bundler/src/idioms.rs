//! Deleting the operators and conversions of grid-common that a solution does not use.
//!
//! rustc calls no trait impl unused, so they are taken out to see which are missed. That is sound
//! for grid-common alone, where no `Deref` or blanket impl can take the place of another.

use std::ops::Range;

use anyhow::Result;

use crate::eraser::Eraser;
use crate::outline::Outline;
use crate::rustc::Compiler;
use crate::text::Text;
use crate::tokens::range_of;

const FILE: &str = "grid-common/src/idioms.rs";

pub fn without_unused(text: Text, rustc: &Compiler) -> Result<Text> {
    let impls = impls(&text)?;
    let mut unused = Vec::new();
    let mut groups = vec![&impls[..]];
    while let Some(group) = groups.pop().filter(|group| !group.is_empty()) {
        let trial = [&unused[..], group].concat();
        if rustc.accepts(without(&text, &trial)?.as_str()) {
            unused = trial;
        } else if group.len() > 1 {
            // The later half is tried first, since an impl needs only those above it.
            let (earlier, later) = group.split_at(group.len() / 2);
            groups.extend([earlier, later]);
        }
    }
    without(&text, &unused)
}

fn impls(text: &Text) -> Result<Vec<Range<usize>>> {
    let syntax = text.syntax()?;
    let outline = Outline::of(&syntax);
    // Code that only the judge's machine compiles may need any of them.
    if !outline.conditional.is_empty() {
        return Ok(Vec::new());
    }
    let ranges = outline.impls.iter().map(|block| range_of(block.node));
    Ok(ranges.filter(|range| text.origin(range.start).file().ends_with(FILE)).collect())
}

fn without(text: &Text, impls: &[Range<usize>]) -> Result<Text> {
    let eraser = Eraser::new(text)?;
    Ok(text.edited(impls.iter().map(|range| eraser.with_comments(range.clone())).collect()))
}
