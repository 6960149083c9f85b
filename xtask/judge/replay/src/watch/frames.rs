//! From a log to the steps of a replay. One array is drawn, and the other variables are its note.

use std::collections::HashMap;
use std::mem::{replace, take};

use console::measure_text_width;
use itertools::Itertools;
use lab_kit::replay::{Replay, Step};
use lab_kit::trace::{self, INFINITY};
use lab_kit::{Mark, Sprite};
use support::layout::clipped;
use support::say;

use super::strip::Strip;
use super::table::Texts;
use super::{Change, Log, Moment, Shape, Variable};
use crate::Size;

const MAX_CODE_WIDTH: usize = 80;
/// Of the value of a variable that the step does not change.
const MAX_OTHER_WIDTH: usize = 60;
/// With more variables than this beside the board, a step shows only those that it changes.
const MAX_BESIDE: usize = 8;
/// A sprite holds no more.
const MAX_CELL_BYTES: usize = 20;
/// A fill with this much or more is taken to mean "not reached".
const LEAST_INFINITY: f64 = 1e8;

/// The drawn cells of a variable as they stand, each counted in reading order.
#[derive(Default)]
struct Cells<'a> {
    size: Size,
    /// Empty until the variable is an array.
    values: Vec<&'a str>,
    /// Those that the step has stored or changed, and the last of any step.
    changed: Vec<usize>,
    focus: usize,
    /// The number that is drawn as ∞ where a fill has put it.
    infinity: Option<&'a str>,
    /// What it is filled with, if that stands for "not reached".
    unvisited: Option<&'a str>,
}

struct Painter<'a> {
    log: &'a Log,
    /// The variables that are shown, in order.
    shown: Vec<usize>,
    arrays: Vec<Cells<'a>>,
    texts: Texts<'a>,
    /// Of the sprite for a value, and for whether it has just changed.
    numbers: HashMap<(&'a str, bool), u32>,
    replay: Replay,
}

pub fn replay_of(log: &Log, source: &str) -> Replay {
    let mut painter = Painter {
        log,
        shown: log.shown().map(|(number, _)| number).collect(),
        arrays: (0..log.variables.len()).map(|number| Cells::new(log, number)).collect(),
        texts: Texts::default(),
        numbers: HashMap::new(),
        replay: Replay { rows: 1, cols: 1, sprites: vec![Sprite::BLANK], ..Replay::default() },
    };
    let code = source.lines().collect_vec();
    for (index, moment) in log.moments.iter().enumerate() {
        let step = painter.step(moment);
        let note = painter.note(moment, index + 1 == log.moments.len());
        painter.replay.steps.push(Step { caption: caption(log, moment, &code), note, ..step });
    }

    let Painter { mut replay, arrays, .. } = painter;
    let infinities = log.shown().filter_map(|(number, variable)| {
        Some(say::legend_infinity(arrays[number].infinity?, &variable.title))
    });
    replay.legend = [say::legend_changed()].into_iter().chain(infinities).join("   ");
    let widths = replay.sprites.iter().map(|sprite| measure_text_width(sprite.parts().glyph));
    replay.cell_width = widths.fold(1, usize::max);
    replay
}

impl<'a> Cells<'a> {
    fn new(log: &'a Log, number: usize) -> Self {
        let fills = log.changes_of(number).filter(|change| change.is_fill);
        let fills = fills.map(|change| change.runs[0].value.as_str()).collect_vec();
        let is_huge = |value: &&str| value.parse().is_ok_and(|own: f64| own >= LEAST_INFINITY);
        let infinity = fills.iter().copied().find(is_huge);
        let unset = fills.into_iter().find(|value| ["-1", "null"].contains(value));
        let unvisited = infinity.and(Some(INFINITY)).or(unset);
        Self { size: log.variables[number].drawn, infinity, unvisited, ..Self::default() }
    }

    /// A variable's first cells are not marked.
    fn apply(&mut self, change: &'a Change, was_unset: bool) {
        let Size { rows, cols } = self.size;
        if change.shape == Shape::Text {
            return self.values.clear();
        }
        self.values.resize(rows * cols, "");
        for run in change.runs.iter().filter(|run| run.row < rows) {
            let is_infinite = Some(run.value.as_str()) == self.infinity;
            for cell in (run.col..cols.min(run.col + run.count)).map(|col| run.row * cols + col) {
                let is_filled = change.is_fill || self.values[cell] == INFINITY;
                let value = if is_infinite && is_filled { INFINITY } else { &run.value };
                let differs = replace(&mut self.values[cell], value) != value;
                if (differs || change.is_stored) && !was_unset {
                    self.changed.push(cell);
                }
            }
        }
        self.focus = self.changed.last().copied().unwrap_or(self.focus);
    }
}

impl<'a> Painter<'a> {
    fn step(&mut self, moment: &'a Moment) -> Step {
        self.texts.apply(moment);
        let was_unset = self.arrays.iter().map(|array| array.values.is_empty()).collect_vec();
        let mut before = self.arrays.iter_mut().map(|own| take(&mut own.changed)).collect_vec();
        for change in &moment.changes {
            self.arrays[change.variable].apply(change, was_unset[change.variable]);
        }
        let drawn = self.log.featured.filter(|&number| !self.arrays[number].values.is_empty());
        let Some(number) = drawn else { return Step::default() };

        let Cells { size, ref values, ref changed, focus, unvisited, .. } = self.arrays[number];
        let plain =
            if was_unset[number] { (0..values.len()).collect() } else { take(&mut before[number]) };
        let plain = plain.into_iter().map(|cell| (cell, false));
        let mut changes = Vec::new();
        for (cell, is_marked) in plain.chain(changed.iter().map(|&cell| (cell, true))) {
            let value = values[cell];
            let sprite = self.numbers.entry((value, is_marked)).or_insert_with(|| {
                let text =
                    clipped(value, if value.len() > MAX_CELL_BYTES { 5 } else { MAX_CELL_BYTES });
                let mark = is_marked.then_some(Mark::Moved);
                self.replay.sprites.push(trace::sprite(&text, unvisited).marked(mark));
                self.replay.sprites.len() as u32 - 1
            });
            changes.push((cell, *sprite));
        }
        (self.replay.rows, self.replay.cols) = (size.rows, size.cols);
        Step { size: (size.rows, size.cols), focus, changes, ..Step::default() }
    }

    /// What is neither drawn nor in a table. Of another board, that is the row which changed last.
    fn note(&self, moment: &Moment, is_last: bool) -> String {
        let mut values = Vec::new();
        let mut strips = Vec::new();
        for &number in &self.shown {
            let Variable { title, shape, .. } = &self.log.variables[number];
            let array = &self.arrays[number];
            let is_in_full = is_last || moment.changes.iter().any(|own| own.variable == number);
            if !is_in_full && self.shown.len() > MAX_BESIDE {
                continue;
            }
            if array.values.is_empty() {
                let text = self.log.featured.and(self.texts.at(moment, number));
                let width = if is_in_full { usize::MAX } else { MAX_OTHER_WIDTH };
                values.extend(text.map(|text| format!("{title} = {}", clipped(text, width))));
            } else if self.log.featured != Some(number) {
                let (row, col) = (array.focus / array.size.cols, array.focus % array.size.cols);
                let start = array.focus - col;
                let title =
                    &if *shape == Shape::Row { title.clone() } else { format!("{title}[{row}]") };
                let changed = array.changed.iter().filter_map(|cell| cell.checked_sub(start));
                let cells = &array.values[start..][..array.size.cols];
                let strip = Strip { title, cells, changed: &changed.collect_vec() };
                let is_whole = is_last && *shape == Shape::Row;
                strips.push(if is_whole { strip.whole() } else { strip.around(col) });
            } else if array.values[array.focus].len() > MAX_CELL_BYTES {
                values.push(array.values[array.focus].into());
            }
        }
        let values = (!values.is_empty()).then(|| values.join("   "));
        values.into_iter().chain(strips).join("\n")
    }
}

fn caption(log: &Log, moment: &Moment, code: &[&str]) -> String {
    let titles = moment.changes.iter().map(|change| &log.variables[change.variable].title);
    let titles = titles.unique().join(", ");
    let Some(index) = moment.line.checked_sub(1) else {
        return say::last_state(titles).to_string();
    };
    let code = clipped(code.get(index).unwrap_or(&"").trim(), MAX_CODE_WIDTH);
    let variables =
        if moment.caption.is_empty() { String::new() } else { format!("  ({})", moment.caption) };
    if titles.is_empty() {
        return say::reached_step(moment.line, code, variables).to_string();
    }
    say::watched_step(titles, moment.line, code, variables).to_string()
}
