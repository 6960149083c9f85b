//! The page's own words, in the user's language, under the names that its scripts use.

use serde_json::{Map, Value};
use support::say;

pub fn all() -> Map<String, Value> {
    let words = [
        ("not_paired", say::not_paired()),
        ("language", say::page_language()),
        ("step", say::page_step()),
        ("step_number", say::page_step_number()),
        ("first", say::page_first()),
        ("back", say::page_back()),
        ("forward", say::page_forward()),
        ("last", say::page_last()),
        ("both_back", say::page_both_back()),
        ("both_forward", say::page_both_forward()),
        ("play", say::page_play()),
        ("pause", say::page_pause()),
        ("play_or_pause", say::page_play_or_pause()),
        ("speed", say::page_speed()),
        ("further", say::page_further()),
        ("closer", say::page_closer()),
        ("view", say::page_view()),
        ("whole", say::page_whole()),
        ("close_up", say::page_close_up()),
        ("copy", say::page_copy()),
        ("copy_the_input", say::page_copy_the_input()),
        ("copied", say::page_copied()),
        ("selected", say::page_selected()),
        ("move_this_side", say::page_move_this_side()),
        ("key_play", say::page_key_play()),
        ("key_step", say::page_key_step()),
        ("key_ends", say::page_key_ends()),
        ("key_speed", say::page_key_speed()),
        ("key_close_up", say::page_key_close_up()),
        ("key_zoom", say::page_key_zoom()),
        ("key_pan", say::page_key_pan()),
        ("key_other_side", say::page_key_other_side()),
        ("key_both", say::page_key_both()),
    ];
    words.into_iter().map(|(name, word)| (name.into(), word.to_string().into())).collect()
}
