//! What is inferred of an input from the samples.

catalog! {
    cases_are_counted() = "the first line counts the cases, and each is as follows";
    cases_end_with(line) = "cases follow one another up to the line {line}";
    value_is(name, values) = "{name} is {values}";
    from_to(low, high) = "{low} to {high}";
    one_of(words) = "one of {words}";
    a_word_of(shortest, longest, letters) =
        "a word of {shortest} to {longest} of the characters {letters}";
    and_then(first, second) = "{first}, then {second}";
    a_list_of(count, values) = "a list of {count} values, each {values}";
    rows_of(count, columns) = "{count} rows, each with {columns}";
    a_grid_of(height, width, cells) =
        "a board of {height} rows and {width} columns, each cell {cells}";
    counted_rows_of(count, values) = "{count} rows, each a count and so many values, each {values}";
    commands_of(count, words) = "{count} commands, in any order, out of {words}";
    distinct_within_a_row() = "the values of a row are distinct";
    rule_connected(vertices) = "the rows are edges that connect all {vertices} vertices";
    rule_first_is_less(first, second) = "value {first} of a row is less than value {second}";
    rule_first_is_not_greater(first, second) = "value {first} of a row is at most value {second}";
    rule_pair_differs(first, second) = "values {first} and {second} of a row differ";
    rule_never_one_one() = "no row starts with 1 1";
    rule_distinct() = "they are distinct";
    rule_distinct_edges() = "no two rows join the same pair";
    rule_rising() = "they come in rising order";
    rule_not_falling() = "they come sorted";
    rule_border(cell) = "the border is all {cell}";
    rule_first_corner(cell) = "the top left cell is {cell}";
    rule_last_corner(cell) = "the bottom right cell is {cell}";
    rule_symmetric() = "the board is symmetric";
    rule_diagonal(cell) = "the diagonal is all {cell}";
    rule_once(cell) = "{cell} occurs exactly once";
    rule_twice(cell) = "{cell} occurs exactly twice";
    rule_pairs() = "each letter that occurs does so exactly twice";
    rule_occurs(cell) = "{cell} occurs at least once";
    rule_settled(cell) = "nothing else has {cell} below it";

    fact_several_cases() = "there are several cases";
    fact_zero() = "a value is 0";
    fact_negative() = "a value is negative";
    fact_all_negative() = "all the values of a list are negative";
    fact_empty_list() = "a list is empty";
    fact_one_item() = "a list has one item";
    fact_repeats() = "an item is repeated";
    fact_all_equal() = "all the items of a list are equal";
    fact_one_row() = "the board has one row";
    fact_one_column() = "the board has one column";
    fact_one_line() = "the board has one row or one column";
    fact_not_square() = "the board is not square";
    fact_tall() = "the board is taller than it is wide";
    fact_wide() = "the board is wider than it is tall";
    fact_absent(symbol) = "the board has no {symbol}";
    fact_on_border(symbol) = "{symbol} lies on the border";
    fact_in(symbol, edge) = "{symbol} lies in {edge}";
    top_row() = "the top row";
    bottom_row() = "the bottom row";
    left_column() = "the left column";
    right_column() = "the right column";
    now_and_then_lower() = "now and then, a lower bound of 2 to 20 is taken as 1";
}
