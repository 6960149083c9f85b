//! A replay as one web page. Everything that varies goes in as JSON, and the script only ever
//! sets it as text, so no title or caption can become markup.

mod words;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use lab_kit::Sprite;
use serde_json::{json, Value};
use support::{files, say};

use crate::{DiffLine, Notice, Show, Track};

/// Each after those that it imports.
const SCRIPTS: [&str; 10] = [
    include_str!("words.js"),
    include_str!("sprites.js"),
    include_str!("camera.js"),
    include_str!("gestures.js"),
    include_str!("board.js"),
    include_str!("legend.js"),
    include_str!("table.js"),
    include_str!("pane.js"),
    include_str!("source.js"),
    include_str!("player.js"),
];
const SIGNATURE: &str = r#"<meta name="generator" content="cargo xtask show">"#;

pub fn write(show: &Show, path: &Path) -> Result<()> {
    if path.is_file() {
        let old = fs::read(path).with_context(|| say::cannot_read(path))?;
        let is_ours = old.is_empty() || String::from_utf8_lossy(&old).contains(SIGNATURE);
        ensure!(is_ours, say::not_a_replay(path));
    }
    files::replace(path, html(show))
}

fn html(show: &Show) -> String {
    let mut data = json!({
        "title": show.title,
        "inputName": show.input_name,
        "input": show.input,
        "speed": show.first_speed(),
        "tracks": show.tracks.iter().map(track).collect_vec(),
        "notices": show.notices.iter().map(notice).collect_vec(),
        "partners": show.partners(),
        "opening": show.opening(),
        "words": words::all(),
    });
    data["id"] = fingerprint(&data).into();
    // In one script element, the modules need no imports.
    let mut script = SCRIPTS
        .iter()
        .flat_map(|script| script.lines())
        .filter(|line| !line.starts_with("import "));
    include_str!("page.html")
        .replace("/* needs script */", &say::page_needs_script().to_string())
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &script.join("\n"))
        .replace("/* replay */", &data.to_string().replace('<', "\\u003c"))
}

/// It tells a reloaded page whether the step in its address is of the same replay.
fn fingerprint(data: &Value) -> String {
    let mut hasher = DefaultHasher::new();
    data.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

fn notice(Notice { tone, message, diff }: &Notice) -> Value {
    let diff = diff.iter().map(|line| match line {
        DiffLine::Removed(_) => ("del", line.to_string()),
        DiffLine::Added(_) => ("ins", line.to_string()),
    });
    json!({ "tone": class_name(tone), "text": message.to_string(), "diff": diff.collect_vec() })
}

fn track(Track { name, replay, listing, table, .. }: &Track) -> Value {
    // Arrays, because field names would be most of a long game's page.
    let steps =
        replay.steps.iter().map(|s| (&s.caption, s.count, s.focus, &s.changes, s.size, &s.note));
    json!({
        "name": name.to_string(),
        "rows": replay.rows,
        "cols": replay.cols,
        "cellWidth": replay.cell_width,
        "firstLabel": replay.first_label,
        "counter": replay.counter,
        "legend": replay.legend,
        "answer": say::answer_is(&replay.answer).to_string(),
        "sprites": replay.sprites.iter().map(sprite).collect_vec(),
        "steps": steps.collect_vec(),
        "source": listing.as_ref().map(|own| json!({ "text": own.text, "lines": own.lines })),
        "table": table.as_ref().map(|own| json!({ "header": own.header, "rows": own.rows })),
    })
}

fn sprite(sprite: &Sprite) -> Value {
    let parts = sprite.parts();
    json!({
        "glyph": parts.glyph,
        "symbol": crate::differences::symbol(sprite),
        "shape": class_name(parts.shape),
        "colour": [parts.colour.0, parts.colour.1, parts.colour.2],
        "mark": parts.mark.map(class_name),
        "links": parts.links,
    })
}

/// The script knows a variant by its name in lower case.
fn class_name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
