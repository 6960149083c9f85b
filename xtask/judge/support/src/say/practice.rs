//! What `practice` says, and what its starters say in comments.

catalog! {
    help_practice() = "Solve a problem from a blank file, judged on every save" => "빈 파일에서 시작해 저장할 때마다 채점받으며 연습합니다";
    help_practice_file() = "Your solution; a starter is written if it does not exist [default: a Rust file in the problem's crate]"
        => "내 풀이. 없으면 시작 코드를 만듭니다 [기본: 문제 크레이트 안의 Rust 파일]";
    help_hint() = "Give the next hint: the trap, then the method, then your likely mistake and its fix"
        => "다음 힌트를 봅니다: 함정, 풀이 방법, 내 실수와 수정 순서";
    help_once() = "Judge once and end, with the exit status of judge" => "한 번만 채점하고 judge와 같은 종료 코드로 끝납니다";
    name_a_file_to_practise_in() = "name the file to practise in, such as mine.py, Main.java or mine.cpp"
        => "연습할 파일을 적어 주세요 (예: mine.py, Main.java, mine.cpp)";
    not_a_file_to_practise_in(file, extensions) = "{file} is not a {extensions} file" => "{file}: {extensions} 파일이어야 합니다";
    cannot_watch_saves(file) = "cannot watch {file} for saves; --once judges it once" => "{file} 파일의 저장을 감지할 수 없습니다. --once로 한 번 채점할 수 있습니다";

    label_sample() = "sample" => "예제";
    label_answer() = "answer" => "정답";
    label_file() = "file" => "파일";
    label_submit() = "submit" => "제출";
    label_lesson() = "lesson" => "해설";

    an_extra_sample() = "an extra sample" => "추가 예제";
    starter_written(file) = "{file} (a new starter)" => "{file} (시작 코드를 새로 만들었습니다)";
    invitation(file) = "Write your solution in {file}, and save it." => "{file} 파일에 풀이를 작성하고 저장하세요.";
    judging_a_save(file) = "judging {file}" => "{file} 채점 중";
    run_cancelled() = "(saved again, so that run was stopped)" => "(다시 저장되어 채점을 멈췄습니다)";
    practice_keys() = "Judging on every save.  r: judge again  q: quit" => "저장할 때마다 채점합니다.  r: 다시 채점  q: 종료";
    practice_keys_with_hint() = "Judging on every save.  h: next hint  r: judge again  q: quit" => "저장할 때마다 채점합니다.  h: 다음 힌트  r: 다시 채점  q: 종료";
    add_hint_option() = "Stuck? Add --hint for the next hint." => "막혔다면 --hint를 붙여 다음 힌트를 보세요.";
    hint_trap() = "Hint 1 of 3: the trap" => "힌트 1/3: 함정";
    hint_method() = "Hint 2 of 3: the method" => "힌트 2/3: 풀이 방법";
    hint_mistake() = "Hint 3 of 3: your mistake" => "힌트 3/3: 내 실수";
    no_hints(name) = "{name} has no lesson to take hints from, so each report explains all that it can"
        => "{name} 문제에는 해설이 없어 힌트가 없습니다. 채점 결과에 모든 설명이 나옵니다";
    paste_this(file) = "paste {file}" => "{file} 파일을 붙여 넣으세요";
    could_not_bundle(log) = "the answers are right, but there is no file to paste yet:\n{log}" => "답은 맞지만 제출할 파일을 만들지 못했습니다:\n{log}";

    starter_reads_stdin() = "Read the input from stdin, and print the answer." => "표준 입력을 읽고 정답을 출력하세요.";
    starter_returns() = "Return the answer. The board has m rows of n characters." => "정답을 반환하세요. board는 n글자짜리 행 m개입니다.";
    starter_returns_for_statement() = "Return the answer. The types are read off the examples, so widen one if you need to."
        => "정답을 반환하세요. 자료형은 예제를 보고 정했으니 필요하면 더 큰 것으로 바꾸세요.";
    starter_scanner() = "A scanner's read() gives the next value, and its char_grid(rows, cols) a board."
        => "Scanner의 read()는 다음 값을, char_grid(rows, cols)는 격자를 읽습니다.";
}
