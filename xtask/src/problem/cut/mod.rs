//! Cutting down an input as mere text. Most cuts are illegal, and a validator sorts them out.
//!
//! Lines, columns, items and characters go together with the number that counts them. After
//! that, values are lowered.

mod outline;
mod values;

use std::sync::Arc;

use itertools::{chain, Itertools};
use lab_kit::shrink::stretches;

use self::outline::{Kind, Number, Outline, Sequence, Span};

/// Writes a smaller text when it is called.
pub type Cut<'a> = Box<dyn Fn() -> String + Sync + 'a>;

/// Taking a larger input apart would outlast the whole search.
pub const MAX_BYTES: usize = 1 << 20;
/// Bounds on the work for one input. A long one loses its large parts first anyway.
const MAX_COUNTERS: usize = 10;
const MAX_STRETCHES: usize = 100;
const MAX_LONE_SEQUENCES: usize = 24;

/// Sequences of one length, which lose the same items.
struct Group {
    len: usize,
    sequences: Vec<Sequence>,
    counter: Option<Number>,
}

/// The boldest first.
pub fn candidates<'a>(text: &'a str) -> impl Iterator<Item = Cut<'a>> {
    let outline = Arc::new(Outline::of(text));
    let counted = counters(&outline).into_iter().flat_map(|counter| counted_by(&outline, counter));
    let groups = counted.chain(uncounted(&outline)).map(Arc::new).collect_vec();
    let cuts = groups
        .iter()
        .flat_map(|group| stretches(group.len).take(MAX_STRETCHES).map(|cut| (group.clone(), cut)));
    let cuts = cuts.sorted_by_key(|(group, cut)| (group.len / cut.len()).ilog2()).collect_vec();

    let (whole_tests, lower) = (whole_tests(&outline), values::lower(outline.clone()));
    let removals = cuts.into_iter().flat_map(move |(group, cut)| {
        let ways = [false, true].into_iter().take(1 + usize::from(group.counter.is_some()));
        let outline = Arc::clone(&outline);
        ways.map(move |renumbers| {
            let (outline, group, cut) = (outline.clone(), group.clone(), cut.clone());
            Box::new(move || without(&outline, &group, &cut, renumbers)) as Cut
        })
    });
    chain!(whole_tests, removals, lower)
}

/// With `renumbers`, other numbers are taken for places among the items, counted from 1.
fn without(outline: &Outline, group: &Group, cut: &Span, renumbers: bool) -> String {
    let mut edits =
        group.sequences.iter().map(|sequence| (sequence.extent(cut), String::new())).collect_vec();
    if let Some(counter) = &group.counter {
        let (start, len) = (cut.start as i64, cut.len() as i64);
        edits.push((counter.span.clone(), (counter.value - len).to_string()));
        let places = outline.numbers.iter().filter(|number| {
            renumbers
                && number.line > counter.line
                && (start + 1..=counter.value).contains(&number.value)
        });
        edits.extend(
            places.map(|place| {
                (place.span.clone(), (place.value - len).max(start).max(1).to_string())
            }),
        );
    }
    outline.edited(edits)
}

/// The numbers on the first line, and on short lines that differ from the next.
fn counters(outline: &Outline) -> Vec<Number> {
    let stands_out = |line: usize| {
        line == 0
            || outline.shapes.get(line).is_some_and(|&words| {
                let width = |line: usize| outline.lines.get(line).map(|line| line.len());
                words <= 3
                    && (outline.shapes.get(line + 1) != Some(&words)
                        || line == 1
                        || width(line) < width(line + 1) && words == 1)
            })
    };
    let counts =
        outline.numbers.iter().filter(|number| number.value > 0 && stands_out(number.line));
    counts.take(MAX_COUNTERS).cloned().collect()
}

fn counted_by(outline: &Outline, counter: Number) -> Vec<Group> {
    let count = counter.value as usize;
    // It may count only what others point into, such as the vertices of a graph.
    let mut groups = vec![(count, Vec::new())];
    // One fewer, as for the edges of a tree.
    for len in [count, count - 1].into_iter().filter(|&len| len > 0) {
        let later = outline
            .sequences
            .iter()
            .filter(|s| s.items.len() == len && s.start() > counter.span.start);
        let across = by_kind(later.cloned());
        let blocks = blocks(outline, counter.line + 1, len);
        let all_across = across.concat();
        let squares = blocks
            .iter()
            .take(2)
            .filter(|_| !across.is_empty())
            .flat_map(|block| across.iter().map(|across| [&block[..], across].concat()));
        let firsts =
            across.iter().filter(|group| group.len() > 1).map(|group| vec![group[0].clone()]);
        let both = (across.len() > 1).then_some(all_across);
        groups.extend(
            chain!(squares, both, blocks.clone(), across.clone(), firsts)
                .map(|sequences| (len, sequences)),
        );
    }
    groups
        .into_iter()
        .map(|(len, sequences)| Group { len, sequences, counter: Some(counter.clone()) })
        .collect()
}

/// Runs of `len` lines that may be what a number counts: right after it, where the shape of the
/// lines changes, at the end, and two in a row.
fn blocks(outline: &Outline, from: usize, len: usize) -> Vec<Vec<Sequence>> {
    let block = |start: usize| {
        let items = outline.lines.get(start..start.checked_add(len)?)?.to_vec();
        Some(Sequence { kind: Kind::Lines, items })
    };
    let changes = (from + 1..outline.lines.len())
        .filter(|&line| outline.shapes[line] != outline.shapes[line - 1]);
    let last = outline.lines.len().checked_sub(len).filter(|&start| start >= from);
    let single = chain!([from], last, changes.take(3), [from + 1]).unique().filter_map(block);
    let double = block(from).zip(block(from.saturating_add(len)));
    single
        .map(|block| vec![block])
        .chain(double.map(|(first, second)| vec![first, second]))
        .collect()
}

fn by_kind(sequences: impl Iterator<Item = Sequence>) -> Vec<Vec<Sequence>> {
    let runs = sequences.sorted_by_key(|sequence| sequence.kind).chunk_by(|sequence| sequence.kind);
    runs.into_iter().map(|(_, run)| run.collect()).collect()
}

fn uncounted(outline: &Outline) -> Vec<Group> {
    let mut groups = vec![vec![Sequence { kind: Kind::Lines, items: outline.lines.clone() }]];
    let several = || {
        outline.sequences.iter().filter(|s| s.items.len() > 1 || matches!(s.kind, Kind::Items(_)))
    };
    for len in several().map(|sequence| sequence.items.len()).unique().take(MAX_COUNTERS) {
        let kinds = by_kind(several().filter(|sequence| sequence.items.len() == len).cloned());
        groups.extend((kinds.len() > 1).then(|| kinds.concat()));
        groups.extend(kinds.into_iter().filter(|group| group.len() > 1));
    }
    let alone = several().sorted_by_key(|sequence| sequence.kind).take(MAX_LONE_SEQUENCES);
    groups.extend(alone.map(|sequence| vec![sequence.clone()]));
    groups
        .into_iter()
        .map(|sequences| Group { len: sequences[0].items.len(), sequences, counter: None })
        .collect()
}

/// Where the first line counts tests of several lines each: only the first, or all but the first.
fn whole_tests<'a>(outline: &Arc<Outline<'a>>) -> Vec<Cut<'a>> {
    let is_count = |count: &&Number| count.line == 0 && outline.shapes[0] == 1 && count.value > 1;
    let Some(count) = outline.numbers.first().filter(is_count) else { return Vec::new() };
    let starts = (2..outline.lines.len()).filter(|&line| outline.shapes[line] == outline.shapes[1]);
    let cuts = starts.take(MAX_STRETCHES).flat_map(|line| {
        let second = outline.lines[line].start;
        [(second..outline.text.len(), 1), (outline.lines[1].start..second, count.value - 1)]
    });
    let cut = |(gone, left): (Span, i64)| {
        let (outline, count) = (outline.clone(), count.span.clone());
        Box::new(move || {
            outline.edited([(gone.clone(), String::new()), (count.clone(), left.to_string())])
        }) as Cut
    };
    cuts.map(cut).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn parts_go_together_with_what_counts_them() {
        for (text, smaller) in [
            ("3\n5 6 7\n", "2\n5 7\n"),
            ("3 2\n1 0 -1\n0 1 1\n", "2 2\n1 -1\n0 1\n"),
            ("3 2\n1 0 -1\n0 1 1\n", "3 1\n0 1 1\n"),
            ("3\nabc\ndef\nghi\n", "2\nac\ngi\n"),
            ("2 3\n101\n011\n", "2 2\n11\n01\n"),
            ("9 1\n1 9\n", "4 1\n1 4\n"),
            ("2\n1\n5\n2\n7 8\n", "1\n2\n7 8\n"),
            ("[[0, 1], [2, 0]], \"xyz\"\n", "[[1], [0]], \"xyz\"\n"),
            ("[[0, 1], [2, 0]], \"xyz\"\n", "[[0, 1], [2, 0]], \"xz\"\n"),
            ("3, [4, 5, 6]\n", "2, [4, 5]\n"),
            ("1\n900\n", "1\n450\n"),
        ] {
            assert!(super::candidates(text).any(|cut| cut() == smaller), "{text:?} to {smaller:?}");
        }
    }

    #[test]
    fn no_text_makes_it_panic_or_grow_without_bound() {
        let mut rng = fastrand::Rng::with_seed(1);
        let pieces =
            ["\n", " ", "1", "2", "-", "9223372036854775807", "[", "]", ",", "\"", "뱀", "0"];
        for _ in 0..300 {
            let text: String =
                (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            assert!(super::candidates(&text).all(|cut| cut().len() <= 2 * text.len()), "{text:?}");
        }
    }
}
