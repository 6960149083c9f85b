//! Judging from a problem's statement.

catalog! {
    statement_too_large(file) = "{file} is over 1 MiB, which no statement is; save only the problem's own text"
        => "{file} 파일이 1 MiB를 넘습니다. 문제 본문만 저장해 주세요";
    statement_is_sql(file) = "{file} is an SQL problem, and only programs can be judged"
        => "{file}: SQL 문제는 채점할 수 없습니다";
    statement_has_no_examples(file) =
        "{file} has no table of examples under 입출력 예; for a problem on stdin, save its samples as 1.in and 1.out in a folder"
        => "{file}에서 입출력 예 표를 찾지 못했습니다. 표준 입력 문제라면 예제를 폴더에 1.in과 1.out으로 저장하세요";
    example_number(number) = "example {number}" => "입출력 예 #{number}";
    result_is_prose(example, cell) = "{example} is left out, since its result is no value: {cell}"
        => "{example}: 결과가 값이 아니어서 제외했습니다: {cell}";
    columns_matched_by_name(names) = "the table of examples has its columns in another order, so they were matched by name: {names}; a generator must print them in this order"
        => "입출력 예 표의 열 순서가 달라 이름으로 맞췄습니다: {names}. 생성기도 이 순서로 출력해야 합니다";
    signature_is_guessed() = "This signature and its types are guessed from the statement. Replace them with the site's own."
        => "이 함수의 매개변수와 타입은 문제에서 추측한 것입니다. 사이트의 기본 코드에 있는 것으로 바꾸세요.";
    power_may_be_flattened(number) = "--limits has {number}, which may be a power that lost its exponent in copying; write a power as in 10^9"
        => "--limits의 {number}: 복사하면서 지수가 붙어 버린 수일 수 있습니다. 거듭제곱은 10^9처럼 적으세요";
    label_unread() = "unread" => "미반영";
    label_format() = "format" => "형식";
    items_were_not_read() = "these items of the statement were not read in full, so inputs may break them or stay below them:"
        => "다음 제한사항은 끝까지 해석하지 못해, 입력이 어긋나거나 최대 크기에 못 미칠 수 있습니다:";
    rules_were_guessed() = "the limits do not say these outright, so they are guessed from the examples and the prose:"
        => "다음 조건은 제한사항에 명시되지 않아 예제와 본문에서 추측했습니다:";
    format_is_written(file) = "{file} has each item beside its rule; to correct one, edit a copy and pass it with --generator"
        => "{file}에 제한사항과 규칙이 나란히 적혀 있습니다. 고치려면 복사해 수정한 뒤 --generator로 지정하세요";
    comment_on_unread() = "These items were not read in full:" => "다음 항목은 끝까지 해석하지 못했습니다:";
    orders_differ(first, its_names, second, other_names) = "{first} takes ({its_names}), and {second} takes ({other_names}); give both the order of the site's own signature"
        => "매개변수 순서가 다릅니다. {first}: ({its_names}), {second}: ({other_names}). 둘 다 사이트의 함수 선언과 같은 순서로 맞추세요";
}
