//! A page as plain text: a line for each block, tabs between cells, and `#` before a heading.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;
use support::{pattern, Captures};

const BLOCKS: [&str; 11] =
    ["p", "div", "ul", "ol", "li", "br", "hr", "table", "tr", "pre", "blockquote"];
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
const HIDDEN: [&str; 3] = ["script", "style", "head"];
/// Outside these, the text may be Markdown, whose line ends count.
const FLOWING: [&str; 4] = ["p", "li", "table", "h5"];

pub fn as_text(html: &str) -> String {
    // Markdown leaves the sign in `a<b` as it is.
    let tag_or_sign = pattern(
        r#"(<!|</?[A-Za-z][\w-]*(?:\s+[\w:@.-]+(?:=(?:"[^"]*"|'[^']*'|[^\s>]+))?)*\s*/?>)|<"#,
    );
    let html = tag_or_sign.replace_all(html, |found: &Captures| {
        found.get(1).map_or("&lt;", |tag| tag.as_str()).to_owned()
    });
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    let mut is_in_a_cell = false;
    let mut depth = 0_usize;
    for Ok(token) in Tokenizer::new_with_emitter(&*html, emitter) {
        let (name, is_start) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(words) if !is_hidden => {
                let is_a_space = |own: char| own == '\u{A0}' || own.is_whitespace() && depth > 0;
                text += &String::from_utf8_lossy(&words).replace(is_a_space, " ");
                continue;
            }
            _ => continue,
        };
        let name = String::from_utf8_lossy(&name);
        if FLOWING.contains(&&*name) {
            depth = if is_start { depth + 1 } else { depth.saturating_sub(1) };
        }
        match &*name {
            name if HIDDEN.contains(&name) => is_hidden = is_start,
            "td" | "th" => {
                is_in_a_cell = is_start;
                text += if is_start { "\t" } else { "" };
            }
            // Or 10<sup>15</sup> would be 1015.
            "sup" if is_start => text += "^(",
            "sup" if is_hidden => is_hidden = false,
            "sup" => text += ")",
            // A raised link is the mark of a footnote.
            "a" if text.ends_with("^(") => {
                text.truncate(text.len() - "^(".len());
                is_hidden = true;
            }
            "tr" | "table" => {
                is_in_a_cell = false;
                text += "\n";
            }
            name if HEADINGS.contains(&name) => text += if is_start { "\n# " } else { "\n" },
            name if BLOCKS.contains(&name) => text += if is_in_a_cell { " " } else { "\n" },
            _ => {}
        }
    }
    pattern(r"\^\((\d+)\)").replace_all(&text, "^$1").lines().map(str::trim).join("\n")
}
