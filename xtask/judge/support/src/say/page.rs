//! The words of a replay's web page.

catalog! {
    page_language() = "en" => "ko";
    page_step() = "Step" => "단계";
    page_step_number() = "Step number" => "단계 번호";
    page_first() = "First step" => "첫 단계";
    page_back() = "Step back" => "이전 단계";
    page_forward() = "Step forward" => "다음 단계";
    page_last() = "Last step" => "마지막 단계";
    page_both_back() = "Step both sides back" => "양쪽 함께 이전 단계";
    page_both_forward() = "Step both sides forward" => "양쪽 함께 다음 단계";
    page_play() = "Play" => "재생";
    page_pause() = "Pause" => "멈춤";
    page_play_or_pause() = "Play or pause" => "재생 또는 멈춤";
    page_speed() = "Steps a second" => "초당 단계 수";
    page_further() = "Zoom out" => "축소";
    page_closer() = "Zoom in" => "확대";
    page_view() = "The whole board, or a close-up that follows the action"
        => "보드 전체를 보거나, 움직임을 따라 가까이 봅니다";
    page_whole() = "Whole" => "전체";
    page_close_up() = "Close-up" => "가까이";
    page_copy() = "Copy" => "복사";
    page_copy_the_input() = "Copy the input" => "입력 복사";
    page_copied() = "Copied" => "복사됨";
    page_selected() = "Selected" => "선택됨";
    page_move_this_side() = "Move this side" => "이쪽을 움직입니다";
    page_needs_script() = "This replay needs JavaScript." => "재생하려면 JavaScript가 필요합니다.";
    page_key_play() = "play" => "재생";
    page_key_step() = "step" => "한 단계";
    page_key_ends() = "ends" => "처음과 끝";
    page_key_speed() = "speed" => "속도";
    page_key_close_up() = "close-up" => "가까이";
    page_key_zoom() = "zoom" => "확대와 축소";
    page_key_pan() = "pan" => "이동";
    page_key_other_side() = "other side" => "반대쪽";
    page_key_both() = "both sides" => "양쪽 함께";
}
