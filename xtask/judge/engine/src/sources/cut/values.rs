//! Lowering the numbers and characters of an input, once nothing more can be left out.

use std::sync::Arc;

use itertools::{chain, Itertools};
use lab_kit::shrink::stretches;

use super::outline::{Number, SequenceKind, Span, TextParts};
use super::{Cut, MAX_STRETCHES};

type Edits = Vec<(Span, String)>;

/// A larger input has no value that is worth a run of its own.
const MAX_VALUES: usize = 1000;

pub fn lower<'a>(outline: Arc<TextParts<'a>>) -> impl Iterator<Item = Cut<'a>> {
    // Worked out only if the cuts before these were not enough.
    std::iter::once(outline).flat_map(|outline| {
        let edits = chain!(numbers(&outline.numbers), characters(&outline))
            .filter(|edits| !edits.is_empty());
        edits.collect_vec().into_iter().map(move |edits| {
            let outline = outline.clone();
            Box::new(move || outline.edited(edits.clone())) as Cut
        })
    })
}

fn numbers(all: &[Number]) -> Vec<Edits> {
    let all = &all[..all.len().min(MAX_VALUES)];
    let body = all.iter().filter(|number| number.line > 0).collect_vec();
    let distinct = body.iter().map(|number| number.value).sorted().dedup().collect_vec();
    let rank = |value: i64| distinct.partition_point(|&other| other <= value) as i64;

    let mut edits =
        vec![set(body.iter().copied(), rank), set(body.iter().copied(), |value| value / 2)];
    for stretch in stretches(body.len()).filter(|stretch| stretch.len() > 1).take(MAX_STRETCHES) {
        edits.extend([0, 1].map(|low| set(body[stretch.clone()].iter().copied(), |_| low)));
    }
    let steps: [fn(i64) -> i64; 7] =
        [|_| 0, |_| 1, |v| v / 10, |v| v / 2, |v| v - v / 8, |v| v - v / 100, |v| v - v.signum()];
    for step in steps {
        for &value in distinct.iter().take(12) {
            edits.push(set(all.iter().filter(|number| number.value == value), step));
        }
        edits.extend(all.iter().take(MAX_STRETCHES).map(|number| set([number].into_iter(), step)));
    }
    edits
}

fn set<'a>(numbers: impl Iterator<Item = &'a Number>, to: impl Fn(i64) -> i64) -> Edits {
    let changed = numbers.filter(|number| to(number.value) != number.value);
    changed.map(|number| (number.span.clone(), to(number.value).to_string())).collect()
}

/// Towards the lowest few characters that the input has already.
fn characters(outline: &TextParts) -> Vec<Edits> {
    let words =
        outline.sequences.iter().filter(|sequence| sequence.kind == SequenceKind::Characters);
    let all = words.flat_map(|word| &word.items).take(MAX_VALUES).collect_vec();
    let of = |span: &Span| &outline.text[span.clone()];
    let lowest = all.iter().map(|span| of(span)).sorted().dedup().take(3).collect_vec();
    let lowered = |(stretch, low): (Span, &str)| {
        all[stretch]
            .iter()
            .filter(|span| of(span) > low)
            .map(|&span| (span.clone(), low.into()))
            .collect()
    };
    stretches(all.len()).take(MAX_STRETCHES).cartesian_product(lowest).map(lowered).collect()
}
