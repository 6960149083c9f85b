//! Verdicts, cases, and the search on its way.

catalog! {
    accepted() = "accepted" => "맞았습니다";
    wrong_answer() = "wrong answer" => "틀렸습니다";
    time_limit_exceeded() = "time limit exceeded" => "시간 초과";
    memory_limit_exceeded() = "memory limit exceeded" => "메모리 초과";
    output_limit_exceeded() = "output limit exceeded" => "출력 초과";
    runtime_error() = "runtime error" => "런타임 에러";
    compile_error() = "compile error" => "컴파일 에러";
    over_the_time_limit() = "over the time limit" => "제한 시간을 넘김";

    sample(name) = "sample {name}" => "예제 {name}";
    the_empty_input() = "the empty input" => "빈 입력";
    generated_input(number) = "generated input {number}" => "생성한 입력 {number}번";
    guessed_input(number) = "guessed input {number}" => "추측한 입력 {number}번";

    judging() = "judging" => "채점 중";
    looking_closer() = "looking closer" => "자세히 보는 중";
    failed_on(what, case) = "{what} on {case}; looking closer"
        => "{case}: {what}. 자세히 살펴봅니다";
    checking_the_input() = "checking the input" => "입력 검증 중";
    shrinking() = "shrinking" => "반례 줄이는 중";
    shrinking_progress(runs, bytes) = "{}, down to {bytes} bytes; Ctrl-C shows it", runs.of("run")
        => "{runs}번 실행, {bytes}바이트까지 줄임. Ctrl-C를 누르면 바로 보여 줍니다";
    reference_disagrees(answer) = "the reference answers {answer}, so check the answer file"
        => "기준 풀이의 답({answer})과 다르니 정답 파일을 확인하세요";

    label_input() = "input" => "반례";
    label_expected() = "expected" => "정답";
    label_actual() = "actual" => "내 출력";
    label_checker() = "checker" => "체커";
    label_differs() = "differs" => "차이";
    label_ended() = "ended" => "종료";
    label_printed() = "printed" => "찍은 것";
    label_compiler() = "compiler" => "컴파일러";
    label_in_file() = "in file" => "정답파일";
    label_trusted() = "trusted" => "기준코드";
    first_difference(line, column, found, expected) =
        "first on line {line}, column {column}: found {found}, expected {expected}"
        => "{line}번째 줄 {column}번째 글자부터: 내 출력 {found}, 정답 {expected}";
    end_of_line() = "the end of the line" => "줄 끝";
}
