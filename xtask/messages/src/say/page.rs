//! The words of a replay's web page.

catalog! {
    page_language() = "en";
    page_step() = "Step";
    page_step_number() = "Step number";
    page_first() = "First step";
    page_back() = "Step back";
    page_forward() = "Step forward";
    page_last() = "Last step";
    page_both_back() = "Step both sides back";
    page_both_forward() = "Step both sides forward";
    page_play() = "Play";
    page_pause() = "Pause";
    page_play_or_pause() = "Play or pause";
    page_speed() = "Steps a second";
    page_further() = "Zoom out";
    page_closer() = "Zoom in";
    page_view() = "The whole board, or a close-up that follows the action";
    page_whole() = "Whole";
    page_close_up() = "Close-up";
    page_copy() = "Copy";
    page_copy_the_input() = "Copy the input";
    page_copied() = "Copied";
    page_selected() = "Selected";
    page_move_this_side() = "Move this side";
    page_needs_script() = "This replay needs JavaScript.";
    page_key_play() = "play";
    page_key_step() = "step";
    page_key_ends() = "ends";
    page_key_speed() = "speed";
    page_key_close_up() = "close-up";
    page_key_zoom() = "zoom";
    page_key_pan() = "pan";
    page_key_other_side() = "other side";
    page_key_both() = "both sides";
}
