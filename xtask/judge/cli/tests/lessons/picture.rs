//! A replay as one SVG picture, with its frames side by side.

use std::ops::Range;

use grid_common::{Dir, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::replay::{Cursor, Replay};
use lab_kit::{Colour, Mark, Shape, Sprite};

const COLUMNS: usize = 4;
const PANEL_WIDTH: usize = 204;
const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 16;
/// The columns of text that fit a panel.
const CAPTION_WIDTH: usize = 27;

/// The picture has a background of its own, since a page's theme need not be the system's.
const STYLE: &str = "<style>
svg { --page: #fff; --board: #eef1f5; --text: #1f2328; --faint: #59636e; --wall: #7d8590 }
@media (prefers-color-scheme: dark) {
  svg { --page: #0d1117; --board: #212830; --text: #f0f6fc; --faint: #9198a1; --wall: #545d68 }
}
text { font: 12.5px system-ui, sans-serif; fill: var(--text) }
.page { fill: var(--page) }
.board { fill: var(--board) }
.number { font-weight: 700 }
.count, .dot { fill: var(--faint) }
.glyph { font: 700 13px ui-monospace, Consolas, monospace; fill: #14171d; text-anchor: middle }
.moved { stroke: var(--text); stroke-width: 2 }
.going { stroke: var(--text); stroke-width: 2.5; stroke-dasharray: 3.5 2.5 }
.hit { stroke: #e5202e; stroke-width: 3.5 }
</style>
";

struct Layout {
    /// The rows that are drawn. Those at the top that stay empty are left out.
    rows: Range<usize>,
    cols: usize,
    cell: usize,
}

pub fn of(replay: &Replay) -> String {
    let layout = Layout {
        rows: first_row_in_use(replay).saturating_sub(1)..replay.rows,
        cols: replay.cols,
        cell: ((PANEL_WIDTH - 2 * MARGIN) / replay.cols).min(28),
    };
    let mut cursor = Cursor::new(replay);
    let mut panels = String::new();
    let mut top = MARGIN;
    for shelf in &(0..replay.steps.len()).chunks(COLUMNS) {
        let mut height = 0;
        for index in shelf {
            cursor.seek(index);
            let left = MARGIN + index % COLUMNS * PANEL_WIDTH;
            let (panel, panel_height) = panel(replay, &cursor, &layout);
            panels += &format!("<g transform=\"translate({left} {top})\">\n{panel}</g>\n");
            height = height.max(panel_height);
        }
        top += height + MARGIN;
    }
    let width = MARGIN + COLUMNS * PANEL_WIDTH;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {top}\" width=\"{width}\">\n\
         {STYLE}<rect class=\"page\" width=\"{width}\" height=\"{top}\" rx=\"6\"/>\n{panels}</svg>\n"
    )
}

fn first_row_in_use(replay: &Replay) -> usize {
    let changes = replay.steps.iter().flat_map(|step| &step.changes);
    changes.map(|(cell, _)| cell / replay.cols).min().unwrap_or(0)
}

/// One frame under its number and count, with its caption below. Returns its height too.
fn panel(replay: &Replay, cursor: &Cursor, layout: &Layout) -> (String, usize) {
    let step = cursor.step();
    let counter = escaped(replay.counter.as_deref().unwrap_or(""));
    let mut svg = format!("<text class=\"number\" y=\"12\">{}</text>", cursor.index());
    svg += &format!("<text class=\"count\" x=\"22\" y=\"12\">{counter}: {}</text>\n", step.count);

    let board_top = LINE_HEIGHT + 4;
    svg += &format!("<g transform=\"translate(0 {board_top})\">\n{}</g>\n", board(cursor, layout));

    let mut bottom = board_top + layout.rows.len() * layout.cell + 4;
    for line in textwrap::wrap(&step.caption, CAPTION_WIDTH) {
        bottom += LINE_HEIGHT;
        svg += &format!("<text y=\"{bottom}\">{}</text>\n", escaped(&line));
    }
    (svg, bottom + 4)
}

fn board(cursor: &Cursor, layout: &Layout) -> String {
    let cell = layout.cell;
    let (width, height) = (layout.cols * cell, layout.rows.len() * cell);
    let mut links = String::new();
    let mut sprites = String::new();
    for (row, col) in iproduct!(layout.rows.clone(), 0..layout.cols) {
        let sprite = cursor.sprite(row, col);
        let x = col * cell + cell / 2;
        let y = (row - layout.rows.start) * cell + cell / 2;
        links += &links_of(sprite, x, y, cell);
        sprites += &body_of(sprite, x, y, cell);
    }
    format!("<rect class=\"board\" width=\"{width}\" height=\"{height}\" rx=\"4\"/>\n{links}{sprites}\n")
}

/// The lines from a sprite's centre towards the neighbours that it is joined to.
fn links_of(sprite: &Sprite, x: usize, y: usize, cell: usize) -> String {
    let parts = sprite.parts();
    let thickness = if parts.shape == Shape::Path { cell / 5 } else { cell / 2 };
    let mut svg = String::new();
    for dir in Dir::ALL.into_iter().filter(|&dir| parts.links & 1 << dir as u8 != 0) {
        let end = Pos::new(0, 0).go(dir, cell as i32 / 2);
        svg += &format!(
            "<path d=\"M{x} {y}l{} {}\" stroke=\"{}\" stroke-width=\"{thickness}\" stroke-linecap=\"round\"/>",
            end.col,
            end.row,
            hex(parts.colour)
        );
    }
    svg
}

fn body_of(sprite: &Sprite, x: usize, y: usize, cell: usize) -> String {
    let parts = sprite.parts();
    let half = cell / 2 - 1;
    let (radius, fill) = match parts.shape {
        Shape::Empty => return format!("<circle class=\"dot\" cx=\"{x}\" cy=\"{y}\" r=\"1\"/>"),
        Shape::Path => return String::new(),
        Shape::Wall => (2, "var(--wall)".into()),
        Shape::Block => (4, hex(parts.colour)),
        Shape::Ball => (half, hex(parts.colour)),
    };
    let class = match parts.mark {
        Some(Mark::Going) => " class=\"going\"",
        Some(Mark::Moved) => " class=\"moved\"",
        Some(Mark::Hit) => " class=\"hit\"",
        None => "",
    };
    let (left, top, side) = (x - half, y - half, 2 * half);
    let mut svg = format!(
        "<rect{class} x=\"{left}\" y=\"{top}\" width=\"{side}\" height=\"{side}\" rx=\"{radius}\" style=\"fill:{fill}\"/>"
    );
    if parts.shape != Shape::Wall {
        svg += &format!(
            "<text class=\"glyph\" x=\"{x}\" y=\"{}\">{}</text>",
            y + 4,
            escaped(parts.glyph)
        );
    }
    svg
}

fn hex(Colour(red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
