//! What is inferred of an input from the samples.

catalog! {
    cases_are_counted() = "the first line counts the cases, and each is as follows"
        => "첫 줄은 테스트 케이스 수이고, 각 케이스는 다음과 같음";
    cases_end_with(line) = "cases follow one another up to the line {line}"
        => "{line} 줄이 나올 때까지 케이스가 이어짐";
    value_is(name, values) = "{name} is {values}" => "{name}: {values}";
    from_to(low, high) = "{low} to {high}" => "{low}~{high}";
    one_of(words) = "one of {words}" => "{words} 중 하나";
    a_word_of(shortest, longest, letters) =
        "a word of {shortest} to {longest} of the characters {letters}"
        => "문자 {letters} 중에서 고른 {shortest}~{longest}글자";
    and_then(first, second) = "{first}, then {second}" => "{first}, {second}";
    a_list_of(count, values) = "a list of {count} values, each {values}"
        => "값 {count}개, 각각 {values}";
    rows_of(count, columns) = "{count} rows, each with {columns}"
        => "{count}개의 줄, 각 줄은 {columns}";
    a_grid_of(height, width, cells) =
        "a board of {height} rows and {width} columns, each cell {cells}"
        => "{height}행 {width}열 격자, 각 칸은 {cells}";
    counted_rows_of(count, values) = "{count} rows, each a count and so many values, each {values}"
        => "{count}개의 줄, 각 줄은 개수와 그만큼의 값({values})";
    commands_of(count, words) = "{count} commands, in any order, out of {words}"
        => "명령 {count}개, 순서는 자유 ({words})";
    distinct_within_a_row() = "the values of a row are distinct" => "한 줄 안의 값은 서로 다름";
    rule_connected(vertices) = "the rows are edges that connect all {vertices} vertices"
        => "각 줄은 간선이고 정점 {vertices}개가 모두 이어져 있음";
    rule_first_is_less(first, second) = "value {first} of a row is less than value {second}"
        => "각 행의 {first}번째 값이 {second}번째 값보다 작음";
    rule_first_is_not_greater(first, second) = "value {first} of a row is at most value {second}"
        => "각 행의 {first}번째 값이 {second}번째 값 이하";
    rule_pair_differs(first, second) = "values {first} and {second} of a row differ"
        => "각 행의 {first}번째 값과 {second}번째 값이 다름";
    rule_never_one_one() = "no row starts with 1 1" => "1 1로 시작하는 줄은 없음";
    rule_distinct() = "they are distinct" => "모두 서로 다름";
    rule_distinct_edges() = "no two rows join the same pair" => "같은 쌍을 잇는 줄은 하나뿐";
    rule_rising() = "they come in rising order" => "오름차순이고 같은 값이 없음";
    rule_not_falling() = "they come sorted" => "정렬되어 있음";
    rule_border(cell) = "the border is all {cell}" => "테두리는 모두 {cell}";
    rule_first_corner(cell) = "the top left cell is {cell}" => "왼쪽 위 칸은 {cell}";
    rule_last_corner(cell) = "the bottom right cell is {cell}" => "오른쪽 아래 칸은 {cell}";
    rule_symmetric() = "the board is symmetric" => "대칭 행렬임";
    rule_diagonal(cell) = "the diagonal is all {cell}" => "대각선은 모두 {cell}";
    rule_once(cell) = "{cell} occurs exactly once" => "{cell} 칸은 정확히 하나";
    rule_twice(cell) = "{cell} occurs exactly twice" => "{cell} 칸은 정확히 둘";
    rule_pairs() = "each letter that occurs does so exactly twice"
        => "나오는 글자는 정확히 두 번씩 나옴";
    rule_occurs(cell) = "{cell} occurs at least once" => "{cell} 칸이 적어도 하나 있음";
    rule_settled(cell) = "nothing else has {cell} below it"
        => "{cell} 칸 위에는 아무것도 떠 있지 않음";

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
    fact_tall() = "the board is taller than it is wide" => "격자가 세로로 더 긺";
    fact_wide() = "the board is wider than it is tall" => "격자가 가로로 더 긺";
    fact_absent(symbol) = "the board has no {symbol}" => "격자에 {symbol} 칸이 없음";
    fact_on_border(symbol) = "{symbol} lies on the border" => "테두리에 {symbol} 칸이 있음";
    fact_in(symbol, edge) = "{symbol} lies in {edge}" => "{edge}에 {symbol} 칸이 있음";
    top_row() = "the top row" => "맨 윗줄";
    bottom_row() = "the bottom row" => "맨 아랫줄";
    left_column() = "the left column" => "맨 왼쪽 열";
    right_column() = "the right column" => "맨 오른쪽 열";
    now_and_then_lower() = "now and then, a lower bound of 2 to 20 is taken as 1"
        => "가끔은 2~20인 하한을 1로 낮춤";
}
