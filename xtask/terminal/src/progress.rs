//! Spinners and bars. They show on a terminal only, and are gone when their work is.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use support::lock;
use support::progress::Event;

use crate::escaped;

/// Bars of work that goes on side by side would otherwise draw over each other.
static SCREEN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
static BARS: Mutex<BTreeMap<usize, ProgressBar>> = Mutex::new(BTreeMap::new());

pub fn show(event: Event) {
    match event {
        _ if SCREEN.is_hidden() => {}
        Event::Started { task, title, steps } => _ = lock(&BARS).insert(task, start(&title, steps)),
        Event::Stepped { task } => lock(&BARS)[&task].inc(1),
        Event::Detail { task, text } => lock(&BARS)[&task].set_message(one_line(&text)),
        Event::Ended { task } => _ = lock(&BARS).remove(&task),
    }
}

/// Takes the bars off the screen for the time of `print`.
pub fn hidden<T>(print: impl FnOnce() -> T) -> T {
    SCREEN.suspend(print)
}

fn start(title: &str, steps: Option<usize>) -> ProgressBar {
    let (bar, template) = match steps {
        Some(steps) => (ProgressBar::new(steps as u64), "{spinner} {prefix} {bar:30} {pos}/{len}"),
        None => (ProgressBar::new_spinner(), "{spinner} {prefix} {wide_msg:.dim}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    let bar = SCREEN.add(bar).with_style(style).with_prefix(one_line(title));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar.with_finish(ProgressFinish::AndClear)
}

fn one_line(text: &str) -> String {
    escaped(text).replace('\n', " ")
}
