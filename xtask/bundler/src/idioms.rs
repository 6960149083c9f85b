//! Deleting the operators and conversions of grid-common that a solution does not use.
//!
//! rustc calls no trait impl unused, so each is taken out to see if it is missed. That is sound
//! for grid-common alone, where no `Deref` or blanket impl can take the place of another.

use std::ops::Range;

use anyhow::Result;
use support::parallel;

use crate::eraser::Eraser;
use crate::outline::Outline;
use crate::rustc::Checker;
use crate::text::Text;
use crate::tokens::range_of;

const FILE: &str = "grid-common/src/idioms.rs";

pub fn without_unused(mut text: Text, rustc: &Checker) -> Result<Text> {
    loop {
        let impls = impls(&text)?;
        if impls.is_empty() {
            return Ok(text);
        }
        let bare = without(&text, &impls)?;
        if rustc.accepts(bare.as_str()) {
            return Ok(bare);
        }
        let mut trials = Vec::new();
        for one in impls.chunks(1) {
            trials.push(without(&text, one)?.as_str().to_owned());
        }
        let are_unused =
            parallel::until(trials.len(), |index| rustc.accepts(&trials[index]), |_| false);
        let unused: Vec<_> =
            impls.into_iter().zip(are_unused).filter(|pair| pair.1).map(|pair| pair.0).collect();
        let smaller = without(&text, &unused)?;
        if unused.is_empty() || !rustc.accepts(smaller.as_str()) {
            return Ok(text);
        }
        // One impl may have been needed only by another.
        text = smaller;
    }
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
