//! The web page, in a real browser.

use std::process::Command;

use serde_json::{json, Value};

use crate::support::{repository, run, xtask, Folder};

/// Runs `programs/visit.js` on the page, and returns what it saw.
fn visit(folder: &Folder, page: &str, scheme: &str) -> Value {
    let visitor =
        format!("<script type=\"module\">{}</script></body>", include_str!("programs/visit.js"));
    let visited = folder.write("visited.html", page.replace("</body>", &visitor));
    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--virtual-time-budget=60000",
    ]);
    chromium.arg(format!("--blink-settings=preferredColorScheme={}", u8::from(scheme == "light")));
    chromium.arg(format!("--user-data-dir={}", folder.path("profile").display()));
    #[cfg(unix)]
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let dom = run(chromium.args(["--dump-dom", &visited]), "").exits(0).stdout;
    let seen = dom.rsplit_once("<output>").and_then(|(_, rest)| rest.split_once("</output>"));
    serde_json::from_str(
        &seen.expect("the visit should finish").0.replace("&lt;", "<").replace("&gt;", ">"),
    )
    .unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn controls_themes_and_names_that_look_like_markup() {
    let folder = Folder::new();
    let name = "<!--<script><img src=x onerror=alert(1)>\"뱀\".in";
    let input =
        folder.write(name, std::fs::read(repository().join("puyo/samples/sample-1.in")).unwrap());
    xtask(["show", "puyo", &input, "--html", &folder.write("page.html", "")]).exits(0);

    let [light, dark] =
        ["light", "dark"].map(|scheme| visit(&folder, &folder.read("page.html"), scheme));
    assert_eq!(light["name"], name);
    assert_eq!(
        light["steps"],
        json!(["0 / 6", "1 / 6", "2 / 6", "1 / 6", "6 / 6", "0 / 6", "3 / 6", "6 / 6"])
    );
    assert_eq!([&light["captionAtThree"], &light["answer"]], ["chain 2, 4 Y pop", "answer: 3"]);
    for check in ["stepsLookDifferent", "goingBackLooksTheSame", "fitsAPhone"] {
        assert_eq!(light[check], true, "{check}");
    }
    assert_eq!(
        [&light["background"], &dark["background"]],
        ["rgb(246, 247, 249)", "rgb(18, 21, 27)"]
    );
}
