//! The format file, `--limits`, and the largest inputs.

catalog! {
    the_format(file) = "the format {file}" => "입력 형식 {file}";
    how_to_edit_a_format() =
        "// The input, line by line: what stands there, and then its limits.\n// It is a guess. Check each line against the statement, and replace each number that has a ?."
        => "// 입력을 한 줄씩 적은 것입니다. 왼쪽은 그 줄의 내용, 오른쪽은 제한입니다.\n// 예제에서 추측했으니 문제와 비교해 고치고, ?가 붙은 수는 문제의 제한으로 바꾸세요.";
    at_line_and_column(line, column, cause) = "line {line}, column {column}: {cause}"
        => "{line}번째 줄 {column}번째 글자: {cause}";
    expected_but_found(expected, found) = "expected {expected}, found {found}"
        => "필요한 것은 {expected}, 실제로는 {found}";
    a_colon_or_the_end() = "a colon before the limits, or the end of the line"
        => "제한 앞의 콜론(:)이나 줄의 끝";
    a_comma_or_the_end() = "a comma or the end of the line" => "쉼표나 줄의 끝";
    a_symbol() = "a symbol such as # or \"abc\"" => "#이나 \"abc\" 같은 기호";
    a_comparison() = "a comparison such as <=" => "<= 같은 부등호";
    a_number_or_a_name() = "a number or a name" => "수나 이름";
    a_name() = "a name such as A" => "A 같은 이름";
    a_name_of_this_line() = "a name of this line" => "이 줄에 나온 이름";
    a_layout() = "`numbers`, `words`, `characters`, `lines of` or `rows of`"
        => "`numbers`, `words`, `characters`, `lines of`, `rows of` 중 하나";
    a_kind() = "`one of`, `made of`, `between` or `from`"
        => "`one of`, `made of`, `between`, `from` 중 하나";
    a_whole_number() = "a whole number" => "정수";
    number_too_large() = "this number is too large; it must fit 64 bits"
        => "수가 너무 큽니다. 64비트 범위까지 쓸 수 있습니다";
    bounds_are_whole() = "a bound is a whole number; for decimals, write `x is between 0.5 and 9.5`"
        => "부등식에는 정수만 쓸 수 있습니다. 실수는 `x is between 0.5 and 9.5`처럼 적으세요";
    unknown_name(name, known) = "{name} is not among the names so far ({known})"
        => "앞에 나온 적 없는 이름입니다: {name} (나온 이름: {known})";
    name_is_taken(name) = "the name {name} is taken already" => "이미 쓴 이름입니다: {name}";
    needs_bounds(name) =
        "{name} needs both bounds, as in `1 <= {name} <= 100`, or symbols, as in `{name} is one of . #`"
        => "{name}의 범위가 없습니다. `1 <= {name} <= 100`이나 `{name} is one of . #`처럼 적으세요";
    not_one_character(name) = "{name} stands among `characters`, so each of its values must be one, as in `{name} is one of . #`"
        => "`characters`로 적은 {name}의 값은 한 글자여야 합니다. `{name} is one of . #`처럼 적으세요";
    no_value_fits(name) = "no value of {name} lies within its bounds"
        => "{name}의 범위를 만족하는 값이 없습니다";
    format_is_empty() = "the format has no line of input, such as `N M: 1 <= N, M <= 100`"
        => "입력 형식이 비어 있습니다. `N M: 1 <= N, M <= 100`처럼 적으세요";
    frame_comes_first() = "`cases` and `arguments` go on the first line"
        => "`cases`와 `arguments`는 첫 줄에만 쓸 수 있습니다";
    has_many_values(name) = "{name} has many values, so another line cannot depend on it"
        => "{name}에는 값이 여러 개라 다른 줄의 크기나 범위로 쓸 수 없습니다";
    kind_is_fixed(name) = "{name} is a size or belongs to another line, so it cannot be described here"
        => "{name}의 종류는 여기서 정할 수 없습니다. 크기이거나 다른 줄의 값입니다";
    ends_do_not_match() = "expected two decimals, or two words of one length, with the lower first"
        => "실수 두 개나 길이가 같은 문자열 두 개를 작은 것부터 적으세요";
    not_an_earlier_line(name) = "{name} must come from an earlier line"
        => "앞줄에 나온 이름이어야 합니다: {name}";
    an_edge_has_two_ends() = "an edge needs two values on a line" => "간선은 한 줄에 값이 두 개 필요합니다";
    no_input_fits(format) = "no input keeps to all the rules of {format}"
        => "{format}의 조건을 모두 만족하는 입력을 만들 수 없습니다";

    input_ends_early() = "it ends too early" => "입력이 도중에 끝납니다";
    lines_left_over(count) = "it has {} too many", count.of("line") => "{count}줄이 남습니다";
    last_line_is_not(line) = "its last line is not {line}" => "마지막 줄이 다릅니다 (필요한 줄: {line})";
    input_does_not_fit(layout) = "it does not fit `{layout}`" => "`{layout}` 형식에 맞지 않습니다";
    arguments_differ() = "its arguments differ in number or in type" => "인자의 개수나 자료형이 다릅니다";
    value_breaks(name, value, rule) = "{name} is {value}, expected {rule}"
        => "{name} = {value} (조건: {rule})";
    rule_is_broken(rule) = "it breaks the rule `{rule}`" => "`{rule}` 조건에 어긋납니다";
    sample_breaks_format(sample, format, flaw) = "{sample} does not keep to {format}: {flaw}"
        => "{sample} 예제가 {format}에 맞지 않습니다: {flaw}";
    the_limits() = "the limits" => "제한";
    limits_name_nothing() = "--limits needs bounds such as \"1 <= N <= 100,000\""
        => "--limits에는 \"1 <= N <= 100,000\" 같은 범위를 적으세요";
    limits_do_not_fit(cause) = "the limits do not fit the fields: {cause}"
        => "제한이 입력 형식에 맞지 않습니다: {cause}";
    no_field_for(name) = "the input has no field for {name} of the limits"
        => "제한에 적은 {name}에 해당하는 값이 입력에 없습니다";
    with_the_fields(cause, fields) = "{cause}\nthe fields are:\n{fields}"
        => "{cause}\n입력 형식:\n{fields}";

    and_then(first, second) = "{first}, {second}" => "{first}, {second}";
    values_filled_with(symbol) = "filled with {symbol}" => "모든 칸이 {symbol}";
    values_lowest() = "lowest values" => "최솟값";
    values_highest() = "highest values" => "최댓값";
    values_random() = "random" => "무작위";
    values_equal() = "all equal" => "모두 같은 값";
    values_rising() = "rising" => "오름차순";
    values_falling() = "falling" => "내림차순";
    values_alternating() = "lowest and highest in turn" => "최솟값과 최댓값이 번갈아";
    values_winding() = "winding" => "구불구불한 길";
    values_patterned() = "in a regular pattern" => "규칙적인 값";
    trying_the_largest_inputs() = "trying the largest inputs" => "최대 크기 입력 실행 중";

    smallest_input_too_large(count) =
        "even the smallest input that these bounds allow has over {count} values, which is the most that we make; lower a minimum"
        => "이 범위에서 가장 작은 입력도 값이 {count}개를 넘어 만들 수 없습니다. 최솟값을 낮춰 주세요";
    absolute_value_misused(name) = "{name} is an absolute value here, and takes only an upper bound, or a lower one of 0 or 1"
        => "여기서 {name}은 절댓값입니다. 상한이나, 0 또는 1인 하한만 쓸 수 있습니다";
    label_limits() = "limits" => "제한";
    taken_by_order(meanings) = "the names were matched by their order alone:\n{meanings}"
        => "이름은 순서만 보고 짝지었습니다:\n{meanings}";
    one_under_another(first, second) = "{first}\n{second}" => "{first}\n{second}";
    taken_for_cases(name) = "{name} is the number of cases" => "{name}: 테스트 케이스 수";
    taken_for_word_length(name, line) = "{name} is the length of a word in `{line}`" => "{name}: `{line}`의 단어 길이";
    taken_for_list_length(name, line) = "{name} is the length of the list `{line}`" => "{name}: 목록 `{line}`의 길이";
    taken_for_size(name, line) = "{name} is a size of `{line}`" => "{name}: `{line}`의 크기";
    taken_for_single(name, place, line) = "{name} is value {place} of the line `{line}`" => "{name}: `{line}` 줄의 {place}번째 값";
    taken_for_items(name, line) = "{name} is each such value in `{line}`" => "{name}: `{line}`의 각 값";
}
