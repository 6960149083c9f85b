//! Choosing the language of the reports.

use support::{say, terminal};

pub fn choose() {
    let asked = std::env::var("GRID_JUDGE_LANG").unwrap_or_default();
    let is_known = ["ko", "en"].contains(&code(&asked).as_str());
    let locale =
        if is_known { asked.clone() } else { sys_locale::get_locale().unwrap_or_default() };
    if code(&locale) == "ko" {
        support::speak_korean();
    }
    if !is_known && !asked.is_empty() {
        terminal::eprint(say::unknown_locale(format!("{asked:?}")));
    }
}

/// `ko` of `ko_KR.UTF-8`.
fn code(locale: &str) -> String {
    locale.split(['-', '_', '.']).next().unwrap_or("").to_lowercase()
}
