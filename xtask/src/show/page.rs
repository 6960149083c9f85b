//! A replay as one web page. Everything that varies goes in as JSON, and the script only ever
//! sets it as text, so no title or caption can become markup.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde_json::json;

use super::Show;

const SIGNATURE: &str = r#"<meta name="generator" content="cargo xtask show">"#;

pub(super) fn write(show: &Show, path: &Path) -> Result<()> {
    if path.is_file() {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_ours = old.is_empty() || String::from_utf8_lossy(&old).contains(SIGNATURE);
        ensure!(is_ours, "{} exists and is not a replay; choose another name", path.display());
    }
    fs::write(path, html(show)).with_context(|| format!("cannot write {}", path.display()))
}

fn html(show: &Show) -> String {
    let replay = &show.replay;
    // Arrays, because field names would be most of a long game's page.
    let steps =
        replay.steps.iter().map(|step| (&step.caption, step.count, step.focus, &step.changes));
    let data = json!({
        "title": show.title,
        "inputName": show.input_name,
        "speed": show.first_speed(),
        "rows": replay.rows,
        "cols": replay.cols,
        "firstLabel": replay.first_label,
        "counter": replay.counter,
        "legend": replay.legend,
        "answer": replay.answer,
        "sprites": replay.sprites,
        "steps": steps.collect_vec(),
    });
    include_str!("page/page.html")
        .replace("/* style */", include_str!("page/page.css"))
        .replace(
            "/* script */",
            &[include_str!("page/board.js"), include_str!("page/player.js")].join("\n"),
        )
        .replace("/* replay */", &data.to_string().replace('<', "\\u003c"))
}
