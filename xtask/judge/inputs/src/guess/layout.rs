//! Finding the simplest layout that reads every sample.
//!
//! Blocks are tried one after another on the first case of all the samples at once. Each has a
//! cost, which is lower the more it explains, and the cheapest layout that reads everything wins.

use itertools::Itertools;

use super::parts::parts;
use super::{candidates, Sample};
use crate::format::{lines_of, Block, Field, FieldKind, Format, Frame, Layout, Reading, Token};

const MAX_BLOCKS: usize = 9;
/// The search takes at most this many steps for each number of blocks.
const MAX_STEPS: usize = 600;
/// The cost of each single value that is the size of nothing.
const UNUSED_VALUE: i32 = 3;
/// The cost of each single value that is a whole number in some cases only.
const MIXED_VALUE: i32 = 30;
const MAX_COMMAND_WORDS: usize = 6;
const ENDINGS: [&str; 6] = ["0", "-1", "#", ".", "END", "*"];
const COUNTED: Frame = Frame::Counted(0);

struct LayoutSearch<'a> {
    /// The lines of each sample.
    samples: &'a [Vec<&'a str>],
    /// The same without the lines of the frame.
    bodies: Vec<&'a [&'a str]>,
    /// The blocks so far.
    format: Format,
    max_blocks: usize,
    steps: usize,
    best: Option<(i32, Format)>,
}

/// Its fields have neither names nor bounds yet.
pub fn cheapest(samples: &[&Sample]) -> Option<Format> {
    let lines = samples.iter().map(|sample| lines_of(&sample.input)).collect_vec();
    // With a part of the answer for each, a count of lines is a count of cases.
    let counted_cost = if samples.iter().all(|sample| has_a_part_each(sample)) { 0 } else { 20 };
    let mut frames = vec![(Frame::Single, 0), (COUNTED, counted_cost)];
    let last = lines.first()?.last()?.split_whitespace().collect_vec();
    if last.iter().all_equal() && ENDINGS.contains(&last[0]) {
        frames.push((Frame::Terminated(last.join(" ")), 4));
    }
    let found = frames.into_iter().filter_map(|(frame, cost)| cheapest_in(frame, cost, &lines));
    found.min_by_key(|(cost, _)| *cost).map(|(_, format)| format)
}

/// For inputs that are known to start with a count of cases.
pub fn cheapest_counted(inputs: &[&str]) -> Option<Format> {
    let lines = inputs.iter().map(|input| lines_of(input)).collect_vec();
    cheapest_in(COUNTED, 0, &lines).map(|(_, format)| format)
}

fn has_a_part_each(sample: &Sample) -> bool {
    let count = sample.input.split_whitespace().next().and_then(|word| word.parse().ok());
    let (Some(count), Some(answer)) = (count, &sample.answer) else { return false };
    let Some(parts) = parts(answer, count) else { return false };
    parts.is_labelled || parts.texts.len() > 1 || sample.input.lines().count() > 1
}

fn cheapest_in<'a>(frame: Frame, cost: i32, samples: &'a [Vec<&'a str>]) -> Option<(i32, Format)> {
    let mut format = Format { frame, ..Format::default() };
    if format.frame == COUNTED {
        format.add_field("", FieldKind::Integer);
    }
    let mut bodies = Vec::new();
    for lines in samples {
        bodies.push(format.body(lines).ok()?.0);
    }
    let mut search = LayoutSearch { samples, bodies, format, max_blocks: 0, steps: 0, best: None };
    // Short layouts come first, or the steps would all go on the long ones that start cheaply.
    for max_blocks in 1..=MAX_BLOCKS {
        search.max_blocks = max_blocks;
        search.steps = 0;
        search.extend(&vec![Reading::default(); samples.len()], cost);
    }
    search.best
}

impl LayoutSearch<'_> {
    /// `firsts` is what the blocks so far have read of each sample's first case.
    fn extend(&mut self, firsts: &[Reading], cost: i32) {
        self.steps += 1;
        if !self.would_be_best(cost) || self.steps > MAX_STEPS {
            return;
        }
        self.keep_if_whole(cost);
        if self.format.blocks.len() == self.max_blocks {
            return;
        }
        let fields_before = self.format.fields.len();
        for (layout, block_cost) in candidates::next_layouts(&self.format, &self.bodies, firsts) {
            let unnamed = Field { name: String::new(), kind: FieldKind::Integer };
            self.format.fields.resize(fields_before + layout.fields().len(), unnamed);
            let block = Block { unwritten: Vec::new(), layout };
            if let Some(longer) = self.read_on(&block, firsts) {
                self.format.blocks.push(block);
                self.extend(&longer, cost + block_cost);
                self.format.blocks.pop();
            }
        }
        self.format.fields.truncate(fields_before);
    }

    /// `None` unless `block` could come next in every sample.
    fn read_on(&self, block: &Block, firsts: &[Reading]) -> Option<Vec<Reading>> {
        let mut readings = firsts.to_vec();
        for (reading, body) in readings.iter_mut().zip(&self.bodies) {
            let table = reading.take_table(&block.layout, body)?;
            if !reading.add(&self.format, block, table) {
                return None;
            }
        }
        is_plausible(&block.layout, &readings).then_some(readings)
    }

    fn keep_if_whole(&mut self, cost: i32) {
        let format = &self.format;
        let singles = format.singles();
        let unused = singles.iter().filter(|&&field| format.sized_by(field).next().is_none());
        let cost = cost + UNUSED_VALUE * unused.count() as i32;
        if !self.would_be_best(cost) || format.blocks.is_empty() {
            return;
        }
        let mut readings = Vec::new();
        for lines in self.samples {
            match format.readings_of_lines(lines) {
                Ok(cases) if !cases.is_empty() => readings.extend(cases),
                _ => return,
            }
        }
        // A lone case may end in a 0 of its own.
        if matches!(format.frame, Frame::Terminated(_)) && readings.len() == 1 {
            return;
        }
        let mixed = singles.iter().filter(|&&field| {
            !readings.iter().map(|reading| reading.value(field).is_some()).all_equal()
        });
        let cost = cost + MIXED_VALUE * mixed.count() as i32;
        if self.would_be_best(cost) {
            self.best = Some((cost, format.clone()));
        }
    }

    fn would_be_best(&self, cost: i32) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| cost < *best)
    }
}

/// Whether the last table of each of the `readings` looks like what `layout` takes it for.
fn is_plausible(layout: &Layout, readings: &[Reading]) -> bool {
    let tables = readings.iter().flat_map(|reading| reading.tables.last()).collect_vec();
    let rows = tables.iter().flat_map(|table| table.iter()).collect_vec();
    if layout.is_packed() {
        let space = Token::of(" ");
        let has_spaces = rows.iter().any(|row| row.contains(&space));
        // A column of single digits is no board.
        let has_a_long_line = if layout.is_list() {
            tables.iter().any(|items| items.len() > 1)
        } else {
            rows.iter().any(|row| row.len() > 1)
        };
        return has_a_long_line && !has_spaces;
    }
    if let Layout::Commands { .. } = layout {
        // Each word has one form, and there are only a few.
        let forms = rows.iter().map(|row| (&row[0], row.len())).unique().collect_vec();
        return forms.len() <= 10
            && forms.iter().all(|&(_, len)| len <= MAX_COMMAND_WORDS)
            && forms.iter().map(|(word, _)| word).all_unique()
            && !forms.iter().map(|(_, len)| len).all_equal();
    }
    true
}
