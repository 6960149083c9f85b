//! From a log to the steps of a replay. Each board is a layer, and the other variables are its note.

use std::collections::HashMap;

use console::measure_text_width;
use itertools::Itertools;
use lab_kit::replay::{Replay, Step};
use lab_kit::trace::{self, INFINITY};
use lab_kit::{Mark, Sprite};
use support::layout::clipped;
use support::say;

use super::strip::Strip;
use super::{extent, Change, Log, Shape, Table};
use crate::Size;

const MAX_CODE_WIDTH: usize = 80;
/// Of the value of a variable that the step does not change.
const MAX_OTHER_WIDTH: usize = 60;
/// With more variables than this beside the boards, a step shows only the one that it changes.
const MAX_BESIDE: usize = 8;

pub struct Frames {
    pub replay: Replay,
    /// Where there is no board to look at instead.
    pub table: Option<Table>,
}

/// A variable as it stands.
#[derive(Default)]
struct State<'a> {
    has_value: bool,
    text: &'a str,
    /// The drawn ones, in reading order.
    cells: Vec<&'a str>,
    /// Those that its latest change has stored.
    changed: Vec<usize>,
    /// What most of its cells start as, if that stands for "not reached".
    unvisited: Option<&'a str>,
}

struct Painter<'a> {
    log: &'a Log,
    /// The variables that are drawn, each on a layer of its own, and the others.
    layers: Vec<usize>,
    beside: Vec<usize>,
    states: Vec<State<'a>>,
    /// The cells of each layer that are drawn as having just changed.
    marked: Vec<Vec<usize>>,
    /// The variable whose layer is in view.
    in_view: Option<usize>,
    numbers: HashMap<(&'a str, bool, Option<&'a str>), u32>,
    replay: Replay,
}

impl Frames {
    pub fn of(log: &Log, source: &str) -> Self {
        let shapes = log.shown().map(|(_, variable)| variable.shape).collect_vec();
        let has_only_rows = shapes.iter().all(|&shape| shape == Shape::Row);
        let drawn_shape = if has_only_rows { Shape::Row } else { Shape::Board };
        let shown = log.shown().map(|(number, _)| number);
        let (layers, beside): (Vec<_>, Vec<_>) =
            shown.partition(|&number| log.variables[number].shape == drawn_shape);
        let sizes = layers.iter().map(|&number| log.variables[number].drawn);
        let Size { rows, cols } = sizes.fold(Size { rows: 1, cols: 1 }, extent::enclosing);
        let table = layers.is_empty().then(|| Table::of(log));
        let mut painter = Painter {
            log,
            marked: vec![Vec::new(); layers.len()],
            layers,
            beside,
            states: (0..log.variables.len()).map(|number| State::new(log, number)).collect(),
            in_view: None,
            numbers: HashMap::new(),
            replay: Replay { rows, cols, sprites: vec![Sprite::BLANK], ..Replay::default() },
        };
        let code = source.lines().collect_vec();
        for (index, change) in log.changes.iter().enumerate() {
            let mut step = painter.step(change);
            step.caption =
                caption(log, change, code.get(change.line.wrapping_sub(1)).unwrap_or(&""));
            step.note = painter.note(change, index + 1 == log.changes.len());
            painter.replay.steps.push(step);
        }
        let widths = painter.numbers.keys().map(|(text, ..)| measure_text_width(text));
        painter.replay.cell_width = widths.fold(1, usize::max);
        Self { replay: painter.replay, table }
    }
}

impl<'a> State<'a> {
    fn new(log: &'a Log, number: usize) -> Self {
        let drawn = log.variables[number].drawn;
        let cells = drawn.rows * drawn.cols;
        let is_most = |mark: &str| {
            let runs = log.changes_of(number).flat_map(|change| &change.runs);
            let within = runs.filter(|run| {
                run.row < drawn.rows && run.col < drawn.cols && shortened(&run.value) == mark
            });
            2 * within.map(|run| run.count.min(drawn.cols - run.col)).sum::<usize>() > cells
        };
        let unvisited = [INFINITY, "-1"].into_iter().find(|mark| is_most(mark));
        Self { cells: vec![""; cells], unvisited, ..Self::default() }
    }

    /// Returns the cells that have a new value, or were stored.
    fn apply(&mut self, change: &'a Change, drawn: Size) -> Vec<usize> {
        let mut written = Vec::new();
        for run in change.runs.iter().filter(|run| run.row < drawn.rows) {
            let value = shortened(&run.value);
            for col in run.col..drawn.cols.min(run.col + run.count) {
                let cell = run.row * drawn.cols + col;
                if std::mem::replace(&mut self.cells[cell], value) != value || !self.has_value {
                    written.push(cell);
                }
            }
        }
        let stored = change.at.filter(|&(row, col)| row < drawn.rows && col < drawn.cols);
        let stored = stored.map(|(row, col)| row * drawn.cols + col);
        self.changed = if self.has_value { written.clone() } else { Vec::new() };
        self.changed.extend(stored);
        self.has_value = true;
        self.text = &change.text;
        written.extend(stored);
        written
    }
}

impl<'a> Painter<'a> {
    fn step(&mut self, change: &'a Change) -> Step {
        let mut written = Vec::new();
        if let Some(number) = change.variable {
            written = self.states[number].apply(change, self.log.variables[number].drawn);
        }
        let featured = self
            .log
            .featured
            .filter(|&number| change.variable.is_none() && self.states[number].has_value);
        let board = change.variable.filter(|number| self.layers.contains(number));
        self.in_view = board.or(featured).or(self.in_view);
        let layer = self.layers.iter().position(|&number| Some(number) == self.in_view);
        let (Some(number), Some(layer)) = (self.in_view, layer) else { return Step::default() };

        let drawn = self.log.variables[number].drawn;
        let marked = if board.is_some() { self.states[number].changed.clone() } else { Vec::new() };
        let mut plain = std::mem::replace(&mut self.marked[layer], marked.clone());
        if board.is_some() {
            plain.extend(written);
        }
        let cols = self.replay.cols;
        let place = |cell: usize| cell / drawn.cols * cols + cell % drawn.cols;
        let cells = plain
            .into_iter()
            .map(|cell| (cell, false))
            .chain(marked.iter().map(|&cell| (cell, true)));
        let changes = cells
            .map(|(cell, is_marked)| (place(cell), self.sprite(number, cell, is_marked)))
            .collect();
        let earlier =
            self.replay.steps.last().filter(|step| step.layer == layer).map(|step| step.focus);
        let focus = marked.last().map(|&cell| place(cell)).or(earlier).unwrap_or(0);
        Step { size: (drawn.rows, drawn.cols), layer, focus, changes, ..Step::default() }
    }

    fn sprite(&mut self, number: usize, cell: usize, is_marked: bool) -> u32 {
        let State { cells, unvisited, .. } = &self.states[number];
        *self.numbers.entry((cells[cell], is_marked, *unvisited)).or_insert_with(|| {
            let sprite = trace::sprite(cells[cell], *unvisited);
            self.replay.sprites.push(sprite.marked(is_marked.then_some(Mark::Moved)));
            self.replay.sprites.len() as u32 - 1
        })
    }

    /// The variables that are not drawn, and are not in a table either.
    fn note(&self, change: &Change, is_last: bool) -> String {
        let mut texts = Vec::new();
        let mut strips = Vec::new();
        for &number in &self.beside {
            let (variable, state) = (&self.log.variables[number], &self.states[number]);
            let is_changed = change.variable == Some(number);
            if !state.has_value || !is_changed && !is_last && self.beside.len() > MAX_BESIDE {
                continue;
            }
            if variable.shape == Shape::Row {
                let changed = if is_changed { &state.changed[..] } else { &[] };
                let strip = Strip { title: &variable.title, cells: &state.cells, changed };
                strips.push(if is_last {
                    strip.whole()
                } else {
                    strip.around(state.changed.last().copied().unwrap_or(0))
                });
            } else if !self.layers.is_empty() {
                let text = if is_changed || is_last {
                    state.text.into()
                } else {
                    clipped(state.text, MAX_OTHER_WIDTH)
                };
                texts.push(format!("{} = {text}", variable.title));
            }
        }
        let values = (!texts.is_empty()).then(|| texts.join("   "));
        values.into_iter().chain(strips).join("\n")
    }
}

fn caption(log: &Log, change: &Change, code: &str) -> String {
    let code = clipped(code.trim(), MAX_CODE_WIDTH);
    let variables =
        if change.caption.is_empty() { String::new() } else { format!("  ({})", change.caption) };
    let message = match change.variable.map(|number| &log.variables[number].title) {
        Some(title) if change.line == 0 => say::last_state(title),
        Some(title) => say::watched_step(title, change.line, code, variables),
        None => say::reached_step(change.line, code, variables),
    };
    message.to_string()
}

/// What programs write for "not reached" would make every cell as wide as itself.
fn shortened(cell: &str) -> &str {
    const USUAL: [&str; 8] = [
        "987654321",
        "1061109567",
        "2147483647",
        "1073741823",
        "9223372036854775807",
        "4557430888798830399",
        "inf",
        "Infinity",
    ];
    let is_round = cell.len() > 4
        && cell.parse::<f64>().is_ok_and(|value| value >= 1e9 && format!("{value:e}").len() <= 4);
    if is_round || USUAL.contains(&cell) {
        INFINITY
    } else {
        cell
    }
}
