//! Cutting down an input as mere text. Most cuts are illegal, and a validator sorts them out.
//!
//! Lines, columns, items and characters go together with the number that counts them. After
//! that, values are lowered.

mod outline;
mod values;

use std::sync::Arc;

use itertools::{chain, Itertools};
use lab_kit::shrink::stretches;

use self::outline::{Number, Sequence, SequenceKind, Span, TextParts};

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

/// A stretch of a group's items to leave out.
#[derive(Clone)]
struct Removal {
    group: Arc<Group>,
    items: Span,
    /// Takes other numbers for places among the items, counted from 1, and moves them along.
    renumbers: bool,
}

/// The boldest first.
pub fn candidates<'a>(text: &'a str) -> impl Iterator<Item = Cut<'a>> {
    let outline = Arc::new(TextParts::of(text));
    let mut cuts = whole_tests(&outline);
    for removal in removals(&outline) {
        let outline = outline.clone();
        cuts.push(Box::new(move || without(&outline, &removal)));
    }
    cuts.into_iter().chain(values::lower(outline))
}

fn removals(outline: &TextParts) -> Vec<Removal> {
    let counted = counters(outline).into_iter().flat_map(|counter| counted_by(outline, counter));
    let mut removals = Vec::new();
    for group in counted.chain(uncounted(outline)).map(Arc::new) {
        for items in stretches(group.len).take(MAX_STRETCHES) {
            let removal = Removal { group: group.clone(), items, renumbers: false };
            removals.push(removal.clone());
            if group.counter.is_some() {
                removals.push(Removal { renumbers: true, ..removal });
            }
        }
    }
    removals.sort_by_key(|removal| (removal.group.len / removal.items.len()).ilog2());
    removals
}

fn without(outline: &TextParts, Removal { group, items, renumbers }: &Removal) -> String {
    let mut edits = Vec::new();
    for sequence in &group.sequences {
        edits.push((sequence.extent(items), String::new()));
    }
    let Some(counter) = &group.counter else { return outline.edited(edits) };
    let start = items.start as i64;
    let removed = items.len() as i64;
    edits.push((counter.span.clone(), (counter.value - removed).to_string()));
    for number in outline.numbers.iter().filter(|number| *renumbers && number.line > counter.line) {
        if (start + 1..=counter.value).contains(&number.value) {
            let place = (number.value - removed).max(start).max(1);
            edits.push((number.span.clone(), place.to_string()));
        }
    }
    outline.edited(edits)
}

fn counters(outline: &TextParts) -> Vec<Number> {
    let numbers = outline.numbers.iter();
    let counts = numbers.filter(|number| number.value > 0 && stands_out(outline, number.line));
    counts.take(MAX_COUNTERS).cloned().collect()
}

/// Whether it is the first line, or a short one that differs from the next.
fn stands_out(outline: &TextParts, line: usize) -> bool {
    if line == 0 {
        return true;
    }
    let Some(&words) = outline.shapes.get(line) else { return false };
    let width = |line: usize| outline.lines.get(line).map(|line| line.len());
    let heads_a_board = words == 1 && width(line) < width(line + 1);
    words <= 3 && (line == 1 || outline.shapes.get(line + 1) != Some(&words) || heads_a_board)
}

fn counted_by(outline: &TextParts, counter: Number) -> Vec<Group> {
    let count = counter.value as usize;
    let group = |len, sequences| Group { len, sequences, counter: Some(counter.clone()) };
    // It may count only what others point into, such as the vertices of a graph.
    let mut groups = vec![group(count, Vec::new())];
    // One fewer, as for the edges of a tree.
    for len in [count, count - 1].into_iter().filter(|&len| len > 0) {
        let later = outline.sequences.iter().filter(|later| later.start() > counter.span.start);
        let across = by_kind(later.filter(|later| later.items.len() == len).cloned());
        let blocks = blocks(outline, counter.line + 1, len);
        // The rows and the columns of a square board.
        for (block, columns) in blocks.iter().take(2).cartesian_product(&across) {
            groups.push(group(len, [&block[..], columns].concat()));
        }
        if across.len() > 1 {
            groups.push(group(len, across.concat()));
        }
        groups.extend(blocks.into_iter().map(|block| group(len, block)));
        groups.extend(across.iter().map(|columns| group(len, columns.clone())));
        for several in across.iter().filter(|sequences| sequences.len() > 1) {
            groups.push(group(len, vec![several[0].clone()]));
        }
    }
    groups
}

/// Runs of `len` lines that may be what a number counts: right after it, where the shape of the
/// lines changes, at the end, and two in a row.
fn blocks(outline: &TextParts, from: usize, len: usize) -> Vec<Vec<Sequence>> {
    let block = |start: usize| {
        let items = outline.lines.get(start..start.checked_add(len)?)?.to_vec();
        Some(Sequence { kind: SequenceKind::Lines, items })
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

fn uncounted(outline: &TextParts) -> Vec<Group> {
    let mut groups =
        vec![vec![Sequence { kind: SequenceKind::Lines, items: outline.lines.clone() }]];
    let several = || {
        outline
            .sequences
            .iter()
            .filter(|s| s.items.len() > 1 || matches!(s.kind, SequenceKind::Items(_)))
    };
    for len in several().map(|sequence| sequence.items.len()).unique().take(MAX_COUNTERS) {
        let kinds = by_kind(several().filter(|sequence| sequence.items.len() == len).cloned());
        if kinds.len() > 1 {
            groups.push(kinds.concat());
        }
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
fn whole_tests<'a>(outline: &Arc<TextParts<'a>>) -> Vec<Cut<'a>> {
    let is_count = |count: &&Number| count.line == 0 && outline.shapes[0] == 1 && count.value > 1;
    let Some(count) = outline.numbers.first().filter(is_count) else { return Vec::new() };
    let starts = (2..outline.lines.len()).filter(|&line| outline.shapes[line] == outline.shapes[1]);
    let mut cuts: Vec<Cut> = Vec::new();
    for line in starts.take(MAX_STRETCHES) {
        let first = outline.lines[1].start..outline.lines[line].start;
        let rest = first.end..outline.text.len();
        for (gone, left) in [(rest, 1), (first, count.value - 1)] {
            let edits = [(gone, String::new()), (count.span.clone(), left.to_string())];
            let outline = outline.clone();
            cuts.push(Box::new(move || outline.edited(edits.clone())));
        }
    }
    cuts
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
