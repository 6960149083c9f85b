//! Writing out macros such as `rep(i, n)`, which no grammar can tell from a call.

use itertools::Itertools;
use support::{escape, pattern, Captures};

/// Every line keeps its number.
pub fn with_loops_expanded(text: &str) -> String {
    let definition = pattern(
        r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([^()\n]*)\)[ \t]*((?:for|while)\b[^\n\\#]*)$",
    );
    let mut expanded = text.to_owned();
    for found in definition.captures_iter(text) {
        let parameters = found[2].split(',').map(str::trim).collect_vec();
        let body = found[3].split("//").next().unwrap_or("");
        let call = pattern(&format!(r"\b{}[ \t]*\(", escape(&found[1])));
        // From the right, so that nothing is expanded twice.
        let starts = call.find_iter(&expanded).map(|found| found.range()).collect_vec();
        for start in starts.into_iter().rev() {
            let before = expanded[..start.start].rsplit('\n').next().unwrap_or("");
            let after = expanded[start.end..].lines().next().unwrap_or("");
            let Some((arguments, length)) = arguments_in(after) else { continue };
            if arguments.len() == parameters.len() && !before.trim_start().starts_with('#') {
                let written = substituted(body, &parameters, &arguments);
                expanded.replace_range(start.start..start.end + length, &written);
            }
        }
    }
    expanded
}

/// Up to the closing bracket, with the length through that.
fn arguments_in(text: &str) -> Option<(Vec<&str>, usize)> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        if depth == 0 && matches!(letter, ',' | ')') {
            arguments.push(text[start..at].trim());
            start = at + 1;
        }
        match letter {
            ')' if depth == 0 => return Some((arguments, start)),
            ')' => depth -= 1,
            '(' => depth += 1,
            _ => {}
        }
    }
    None
}

fn substituted(body: &str, parameters: &[&str], arguments: &[&str]) -> String {
    let replacement = |word: &Captures| {
        let index = parameters.iter().position(|parameter| *parameter == &word[0]);
        index.map_or(&word[0], |index| arguments[index]).to_owned()
    };
    pattern(r"\w+").replace_all(body, replacement).into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_loop_is_written_out_and_other_macros_are_left() {
        let defined =
            "#define rep(i, n) for (int i = 0; i < (n); i++)\n#define twice(x) (2 * (x))\n";
        let expanded = super::with_loops_expanded(&format!(
            "{defined}rep(r, f(a, b)) rep(c, 2) prep(twice(c), 1);"
        ));
        let loops = "for (int r = 0; r < (f(a, b)); r++) for (int c = 0; c < (2); c++)";
        assert_eq!(expanded, format!("{defined}{loops} prep(twice(c), 1);"));
    }
}
