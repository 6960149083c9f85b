//! Finding the simplest grammar that reads every sample.
//!
//! Blocks are tried one after another on the first case of all the samples at once. Each has a
//! cost, which is lower the more it explains, and the cheapest grammar that reads everything wins.

use itertools::{iproduct, Itertools};

use crate::grammar::{integer, lines_of, Block, Frame, Grammar, Lines, Record, Size};
use crate::Sample;

const MAX_BLOCKS: usize = 9;
const MAX_LINE_WIDTH: usize = 10;
const MAX_STEPS: usize = 1500;
/// For each single value that is the size of nothing.
const UNUSED_VALUE: i32 = 3;
/// For each single value that is a whole number in some cases only.
const MIXED_VALUE: i32 = 30;
const ENDINGS: [&str; 6] = ["0", "-1", "#", ".", "END", "*"];

struct Search<'a> {
    samples: &'a [Lines<'a>],
    grammar: Grammar,
    steps: usize,
    best: Option<(i32, Grammar)>,
}

pub fn grammar(samples: &[&Sample]) -> Option<Grammar> {
    let lines = samples.iter().map(|sample| lines_of(&sample.input)).collect_vec();
    let mut frames = vec![(Frame::Single, 0)];
    // With a part of the answer for each, a count of lines is a count of cases.
    frames.push((
        Frame::Counted,
        if samples.iter().all(|sample| has_a_part_each(sample)) { 0 } else { 20 },
    ));
    let last = lines.first()?.last()?;
    if last.iter().all_equal() && ENDINGS.contains(&last[0]) {
        frames.push((Frame::Terminated(last.join(" ")), 4));
    }
    let found = frames.into_iter().filter_map(|(frame, cost)| cheapest(&lines, frame, cost));
    found.min_by_key(|(cost, _)| *cost).map(|(_, grammar)| grammar)
}

/// Of inputs that are known to start with a count of cases.
pub fn counted_grammar(inputs: &[&str]) -> Option<Grammar> {
    let lines = inputs.iter().map(|input| lines_of(input)).collect_vec();
    cheapest(&lines, Frame::Counted, 0).map(|(_, grammar)| grammar)
}

fn has_a_part_each(sample: &Sample) -> bool {
    let count = sample.input.split_whitespace().next().and_then(|word| word.parse().ok());
    let parts = count
        .zip(sample.answer.as_deref())
        .and_then(|(count, answer)| crate::split::parts(answer, count));
    parts.is_some_and(|parts| {
        parts.is_labelled || parts.texts.len() > 1 || sample.input.lines().count() > 1
    }) && sample.answer.is_some()
}

fn cheapest<'a>(samples: &'a [Lines<'a>], frame: Frame, cost: i32) -> Option<(i32, Grammar)> {
    let bodies: Vec<_> =
        samples.iter().map(|lines| Some(frame.body(lines)?.0)).collect::<Option<_>>()?;
    let mut search =
        Search { samples, grammar: Grammar { frame, blocks: Vec::new() }, steps: 0, best: None };
    search.extend(&bodies, &vec![Record::default(); samples.len()], cost);
    search.best
}

impl Search<'_> {
    /// `firsts` is what the blocks so far have read of the first case in each of `bodies`.
    fn extend(&mut self, bodies: &[&[Vec<&str>]], firsts: &[Record], cost: i32) {
        self.steps += 1;
        let is_hopeless = self.best.as_ref().is_some_and(|(best, _)| cost >= *best);
        if is_hopeless || self.steps > MAX_STEPS {
            return;
        }
        self.keep_if_whole(firsts, cost);
        if self.grammar.blocks.len() == MAX_BLOCKS {
            return;
        }
        for (block, block_cost) in options(bodies, firsts) {
            let with_block = |(first, body): (&Record, &&[Vec<&str>])| {
                let rows = first.next_rows(&block, body)?;
                let mut longer = first.clone();
                longer.push(&block, rows);
                Some(longer)
            };
            let longer: Option<Vec<Record>> = firsts.iter().zip(bodies).map(with_block).collect();
            if let Some(longer) = longer.filter(|longer| is_plausible(&block, longer)) {
                self.grammar.blocks.push(block);
                self.extend(bodies, &longer, cost + block_cost);
                self.grammar.blocks.pop();
            }
        }
    }

    fn keep_if_whole(&mut self, firsts: &[Record], cost: i32) {
        let grammar = &self.grammar;
        let unused = (0..firsts[0].values.len()).filter(|&value| !grammar.is_size(value)).count();
        let cost = cost + UNUSED_VALUE * unused as i32;
        let is_better = self.best.as_ref().is_none_or(|(best, _)| cost < *best);
        if !is_better || grammar.blocks.is_empty() {
            return;
        }
        let read: Option<Vec<_>> =
            self.samples.iter().map(|lines| grammar.read_lines(lines)).collect();
        let Some(records) = read.map(|samples| samples.concat()) else { return };
        let cost = cost + MIXED_VALUE * mixed_values(&records) as i32;
        if self.best.as_ref().is_none_or(|(best, _)| cost < *best) {
            self.best = Some((cost, grammar.clone()));
        }
    }
}

fn mixed_values(records: &[Record]) -> usize {
    let is_mixed =
        |&value: &usize| !records.iter().map(|record| record.values[value].is_some()).all_equal();
    (0..records[0].values.len()).filter(is_mixed).count()
}

/// The blocks that may come next, each with its cost, the cheapest first.
fn options(bodies: &[&[Vec<&str>]], firsts: &[Record]) -> Vec<(Block, i32)> {
    let rests = bodies.iter().zip(firsts).map(|(body, first)| &body[first.lines..]).collect_vec();
    let counts = sizes(firsts);
    let mut options: Vec<(Block, i32)> = Vec::new();
    for rest in rests.iter().filter(|rest| !rest.is_empty()).take(3) {
        let words = rest[0].len();
        if words <= MAX_LINE_WIDTH {
            options.push((Block::Line { width: words }, 10 + 4 * words as i32));
        }
        let mut heights = counts.clone();
        let alike = rest.iter().take_while(|line| line.len() == words).count();
        if alike >= 3 {
            heights.push((Size::Fixed(alike), 22));
        }
        for (height, cost) in heights {
            options.push((
                Block::Table { height, width: Size::Fixed(words), is_packed: false },
                15 + cost + i32::from(words > 1 && has_a_later_twin(height, firsts)),
            ));
            if words == 1 && looks_like_a_row(rest[0][0]) {
                let width = Size::Fixed(rest[0][0].chars().count());
                options.push((Block::Table { height, width, is_packed: true }, 14 + cost));
            }
            for (&(width, width_cost), is_packed) in iproduct!(&counts, [false, true]) {
                // Three rows of three numbers are more often records than a board.
                let may_be_chance = !is_packed
                    && firsts.iter().all(|first| width.of(&first.values) == Some(words))
                    && words <= 3;
                let cost = cost
                    + width_cost
                    + if may_be_chance { 17 } else { 11 }
                    + order_cost(height, width);
                options.push((Block::Table { height, width, is_packed }, cost));
            }
            options.push((Block::Ragged { height }, 19 + cost));
            options.push((Block::Commands { height }, 40 + cost));
        }
        let one = Size::Fixed(1);
        for (&(width, cost), is_packed) in iproduct!(&counts, [false, true]) {
            options.push((Block::Table { height: one, width, is_packed }, 11 + cost));
        }
        options.push((Block::Ragged { height: one }, 22));
        options
            .push((Block::Table { height: one, width: Size::Fixed(words), is_packed: false }, 36));
    }
    options.sort_by_key(|(_, cost)| *cost);
    options.into_iter().unique_by(|(block, _)| *block).collect()
}

/// The single values so far that could be a size, each with its cost.
fn sizes(firsts: &[Record]) -> Vec<(Size, i32)> {
    let mut sizes = Vec::new();
    for (index, (offset, cost)) in iproduct!(0..firsts[0].values.len(), [(0, 0), (-1, 6), (1, 12)])
    {
        let size = Size::Value { index, offset };
        let Some(all) =
            firsts.iter().map(|first| size.of(&first.values)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        // One of anything fits too well.
        let proves_little = all.iter().all(|&size| size <= 1);
        if all.iter().any(|&size| size > 0) {
            sizes.push((size, cost + if proves_little { 9 } else { 0 }));
        }
    }
    sizes
}

/// Of as many vertices as edges, it is the later number that counts the rows.
fn has_a_later_twin(size: Size, firsts: &[Record]) -> bool {
    let Size::Value { index, .. } = size else { return false };
    let is_twin =
        |later: usize| firsts.iter().all(|first| first.values[later] == first.values[index]);
    (index + 1..firsts[0].values.len()).any(is_twin)
}

/// The height usually comes before the width.
fn order_cost(height: Size, width: Size) -> i32 {
    match (height, width) {
        (Size::Value { index: first, .. }, Size::Value { index: second, .. }) => {
            i32::from(first > second)
        }
        _ => 0,
    }
}

fn looks_like_a_row(word: &str) -> bool {
    let is_number = integer(word).is_some() || word.parse::<f64>().is_ok() && word.contains('.');
    word.chars().count() >= 4 && (!is_number || word.chars().all(|digit| "01".contains(digit)))
}

fn is_plausible(block: &Block, records: &[Record]) -> bool {
    let mut rows =
        records.iter().flat_map(|record| record.blocks.last()).flat_map(|rows| rows.iter());
    match block {
        // A column of single digits is no board.
        Block::Table { is_packed: true, .. } => rows.any(|row| row.len() > 1),
        // Each word has one form, and there are only a few.
        Block::Commands { .. } => {
            let forms = rows.map(|row| (&row[0], row.len())).unique().collect_vec();
            forms.len() <= 10
                && forms.iter().map(|(word, _)| word).all_unique()
                && !forms.iter().map(|(_, len)| len).all_equal()
        }
        _ => true,
    }
}
