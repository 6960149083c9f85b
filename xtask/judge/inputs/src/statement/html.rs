//! A page as plain text: a line for each block, tabs between cells, and `#` before a heading.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

const BLOCKS: [&str; 11] =
    ["p", "div", "ul", "ol", "li", "br", "hr", "table", "tr", "pre", "blockquote"];
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
const HIDDEN: [&str; 3] = ["script", "style", "head"];

pub fn as_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    let mut is_in_a_cell = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, is_start) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(words) if !is_hidden => {
                text += &String::from_utf8_lossy(&words).replace(char::is_whitespace, " ");
                continue;
            }
            _ => continue,
        };
        match &*String::from_utf8_lossy(&name) {
            name if HIDDEN.contains(&name) => is_hidden = is_start,
            "td" | "th" => {
                is_in_a_cell = is_start;
                text += if is_start { "\t" } else { "" };
            }
            // Or 10<sup>15</sup> would be 1015.
            "sup" if is_start => text += "^",
            "tr" | "table" => {
                is_in_a_cell = false;
                text += "\n";
            }
            name if HEADINGS.contains(&name) => text += if is_start { "\n# " } else { "\n" },
            name if BLOCKS.contains(&name) => text += if is_in_a_cell { " " } else { "\n" },
            _ => {}
        }
    }
    text.lines().map(str::trim).join("\n")
}
