//! Files, and what every part says.

catalog! {
    verbatim(text) = "{text}" => "{text}";
    error(cause) = "error: {cause}" => "오류: {cause}";
    nothing() = "(nothing)" => "(없음)";
    more_lines(count) = "... {}", count.of("more line") => "... {count}줄 더 있음";
    and_more(names, count) = "{names} and {count} more" => "{names} 외 {count}개";
    at_line(file, line) = "{file}:{line}" => "{file}:{line}";
    cannot_read(file) = "cannot read {file}" => "읽을 수 없습니다: {file}";
    cannot_write(file) = "cannot write {file}" => "쓸 수 없습니다: {file}";
    cannot_create(file) = "cannot create {file}" => "만들 수 없습니다: {file}";
    no_such_file(file) = "cannot read {file}: there is no such file" => "파일이 없습니다: {file}";
    exists_already(file) = "{file} exists already; choose another name"
        => "이미 있는 파일입니다: {file}. 다른 이름을 쓰세요";
    expected_one_of(names) = "expected one of {names}" => "다음 중 하나여야 합니다: {names}";
}
