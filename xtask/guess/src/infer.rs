//! Finding the simplest grammar that reads every sample.
//!
//! Blocks are tried one after another on the first case of all the samples at once. Each has a
//! cost, which is lower the more it explains, and the cheapest grammar that reads everything wins.

use itertools::Itertools;

use crate::grammar::{lines_of, Block, Frame, Grammar, Lines, Record};
use crate::{blocks, Sample};

const MAX_BLOCKS: usize = 9;
/// For each number of blocks.
const MAX_STEPS: usize = 600;
/// For each single value that is the size of nothing.
const UNUSED_VALUE: i32 = 3;
/// For each single value that is a whole number in some cases only.
const MIXED_VALUE: i32 = 30;
const ENDINGS: [&str; 6] = ["0", "-1", "#", ".", "END", "*"];

struct Search<'a> {
    samples: &'a [Lines<'a>],
    grammar: Grammar,
    max_blocks: usize,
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
    let mut best = None;
    // Short grammars first, or the steps would all go on the long ones that start cheaply.
    for max_blocks in 1..=MAX_BLOCKS {
        let grammar = Grammar { frame: frame.clone(), blocks: Vec::new() };
        let mut search = Search { samples, grammar, max_blocks, steps: 0, best };
        search.extend(&bodies, &vec![Record::default(); samples.len()], cost);
        best = search.best;
    }
    best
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
        if self.grammar.blocks.len() == self.max_blocks {
            return;
        }
        for (block, block_cost) in blocks::options(bodies, firsts) {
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
        // A lone case may end in a 0 of its own.
        if matches!(grammar.frame, Frame::Terminated(_)) && records.len() == 1 {
            return;
        }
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
