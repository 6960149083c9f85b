//! Choosing the language of the reports.

pub fn choose() {
    let chosen = std::env::var("GRID_JUDGE_LANG").ok().filter(|language| !language.is_empty());
    let language = chosen.or_else(sys_locale::get_locale).unwrap_or_default();
    let code = language.split(['-', '_', '.']).next().unwrap_or("");
    if code.eq_ignore_ascii_case("ko") {
        messages::speak_korean();
    }
}
