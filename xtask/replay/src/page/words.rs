//! The page's own words, in the user's language, under the names of their messages.

use messages::say;
use serde_json::{Map, Value};

pub fn all() -> Map<String, Value> {
    let words = [
        say::not_paired(),
        say::page_language(),
        say::page_step(),
        say::page_step_number(),
        say::page_first(),
        say::page_back(),
        say::page_forward(),
        say::page_last(),
        say::page_both_back(),
        say::page_both_forward(),
        say::page_play(),
        say::page_pause(),
        say::page_play_or_pause(),
        say::page_speed(),
        say::page_further(),
        say::page_closer(),
        say::page_view(),
        say::page_whole(),
        say::page_close_up(),
        say::page_copy(),
        say::page_copy_the_input(),
        say::page_copied(),
        say::page_selected(),
        say::page_move_this_side(),
        say::page_key_play(),
        say::page_key_step(),
        say::page_key_ends(),
        say::page_key_speed(),
        say::page_key_close_up(),
        say::page_key_zoom(),
        say::page_key_pan(),
        say::page_key_other_side(),
        say::page_key_both(),
    ];
    words
        .iter()
        .map(|word| (word.id().trim_start_matches("page_").into(), word.to_string().into()))
        .collect()
}
