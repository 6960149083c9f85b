//! What can be said of an input by its shape.

catalog! {
    fact_several_cases() = "there are several cases" => "케이스가 여러 개";
    fact_zero() = "a value is 0" => "값 중에 0이 있음";
    fact_negative() = "a value is negative" => "음수가 있음";
    fact_all_negative() = "all the values of a list are negative" => "값이 모두 음수";
    fact_empty_list() = "a list is empty" => "빈 목록이 있음";
    fact_one_item() = "a list has one item" => "항목이 하나뿐인 목록이 있음";
    fact_repeats() = "an item is repeated" => "중복된 항목이 있음";
    fact_all_equal() = "all the items of a list are equal" => "항목이 모두 같음";
    fact_one_row() = "the board has one row" => "격자가 한 행뿐";
    fact_one_column() = "the board has one column" => "격자가 한 열뿐";
    fact_one_line() = "the board has one row or one column" => "격자가 한 행이나 한 열뿐";
    fact_not_square() = "the board is not square" => "격자가 정사각형이 아님";
    fact_tall() = "the board is taller than it is wide" => "세로가 더 긴 격자";
    fact_wide() = "the board is wider than it is tall" => "가로가 더 긴 격자";
    fact_absent(symbol) = "the board has no {symbol}" => "격자에 {symbol} 칸이 없음";
    fact_on_border(symbol) = "{symbol} lies on the border" => "테두리에 {symbol} 칸이 있음";
    fact_in(symbol, edge) = "{symbol} lies in {edge}" => "{edge}에 {symbol} 칸이 있음";
    top_row() = "the top row" => "맨 윗줄";
    bottom_row() = "the bottom row" => "맨 아랫줄";
    left_column() = "the left column" => "맨 왼쪽 열";
    right_column() = "the right column" => "맨 오른쪽 열";
}
