//! A replay as one web page. Everything that varies goes in as JSON, and the script only ever
//! sets it as text, so no title or caption can become markup.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde_json::json;

use super::tracks::{Show, Track};
use crate::files;

/// Each after those that it imports.
const SCRIPTS: [&str; 7] = [
    include_str!("page/sprites.js"),
    include_str!("page/camera.js"),
    include_str!("page/gestures.js"),
    include_str!("page/board.js"),
    include_str!("page/legend.js"),
    include_str!("page/pane.js"),
    include_str!("page/player.js"),
];
const SIGNATURE: &str = r#"<meta name="generator" content="cargo xtask show">"#;

pub(super) fn write(show: &Show, path: &Path) -> Result<()> {
    if path.is_file() {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_ours = old.is_empty() || String::from_utf8_lossy(&old).contains(SIGNATURE);
        ensure!(is_ours, "{} exists and is not a replay; choose another name", path.display());
    }
    files::replace(path, html(show))
}

fn html(show: &Show) -> String {
    let data = json!({
        "title": show.title,
        "inputName": show.input_name,
        "input": show.input,
        "speed": show.first_speed(),
        "tracks": show.tracks.iter().map(track).collect_vec(),
        "summary": show.alignment.as_ref().map(|alignment| &alignment.summary),
        "partners": show.alignment.as_ref().map_or(&[][..], |alignment| &alignment.partners),
        "departure": show.departure(),
    });
    // In one script element, the modules need no imports.
    let script = SCRIPTS
        .iter()
        .flat_map(|script| script.lines())
        .filter(|line| !line.starts_with("import "));
    include_str!("page/page.html")
        .replace("/* style */", include_str!("page/page.css"))
        .replace("/* script */", &script.format("\n").to_string())
        .replace("/* replay */", &data.to_string().replace('<', "\\u003c"))
}

fn track(Track { name, replay }: &Track) -> serde_json::Value {
    // Arrays, because field names would be most of a long game's page.
    let steps = replay
        .steps
        .iter()
        .map(|s| (&s.caption, s.count, s.focus, &s.changes, s.size.0 > 0, &s.note));
    json!({
        "name": name,
        "rows": replay.rows,
        "cols": replay.cols,
        "cellWidth": replay.cell_width,
        "firstLabel": replay.first_label,
        "counter": replay.counter,
        "legend": replay.legend,
        "answer": replay.answer,
        "sprites": replay.sprites,
        "steps": steps.collect_vec(),
    })
}
