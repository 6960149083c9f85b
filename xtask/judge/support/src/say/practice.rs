//! What `practice` says, and what its starters say in comments.

catalog! {
    help_practice() = "Solve a problem from a blank file, judged on every save" => "빈 파일에서 시작해 저장할 때마다 채점받으며 연습합니다";
    help_practice_file() = "Your solution; a starter is written if it does not exist [default: a Rust file in the problem's crate]"
        => "내 풀이. 없으면 시작 코드를 만듭니다 [기본: 문제 크레이트 안의 Rust 파일]";
    help_once() = "Judge once and end, with the exit status of judge" => "한 번만 채점하고 judge와 같은 종료 코드로 끝납니다";
    not_a_file_to_practise_in(file, extensions) = "{file} is not a {extensions} file" => "{file}: {extensions} 파일이어야 합니다";

    label_sample() = "sample" => "예제";
    label_answer() = "answer" => "정답";
    label_submit() = "submit" => "제출";
    label_lesson() = "lesson" => "해설";

    invitation(file) = "Write your solution in {file}, and save it." => "{file} 파일에 풀이를 작성하고 저장하세요.";
    add_hint_option() = "Stuck? Add --hint for the next hint." => "막혔다면 --hint를 붙여 다음 힌트를 보세요.";
    hint_trap() = "Hint 1 of 3: the trap" => "힌트 1/3: 함정";
    hint_method() = "Hint 2 of 3: the method" => "힌트 2/3: 풀이 방법";
    no_hints(name) = "{name} has no lesson to take hints from, so each report explains all that it can"
        => "{name} 문제에는 해설이 없어 힌트가 없습니다. 채점 결과에 모든 설명이 나옵니다";
    paste_this(file) = "paste {file}" => "{file} 파일을 붙여 넣으세요";
    could_not_bundle(log) = "the answers are right, but there is no file to paste yet:\n{log}" => "답은 맞지만 제출할 파일을 만들지 못했습니다:\n{log}";

    starter_reads_stdin() = "Read the input from stdin, and print the answer." => "표준 입력을 읽고 정답을 출력하세요.";
    starter_returns() = "Return the answer. The board has m rows of n characters." => "정답을 반환하세요. board는 n글자짜리 행 m개입니다.";
    starter_returns_for_statement() = "Return the answer." => "정답을 반환하세요.";
    starter_scanner() = "A scanner's read() gives the next value, and its char_grid(rows, cols) a board."
        => "Scanner의 read()는 다음 값을, char_grid(rows, cols)는 보드를 읽습니다.";
    starter_is_for(file, named, judged) = "{file} says on its first line that it is for {named}, and this is {judged}"
        => "{file} 파일의 첫 줄에는 {named} 풀이라고 적혀 있는데, 지금 문제는 {judged}입니다";
    help_practice_problem() = "A problem by its name, number or title, a folder, or a statement [default: list the problems]"
        => "문제의 이름, 번호, 제목, 폴더 또는 본문 파일 [기본: 문제 목록 보기]";
    help_hint() = "Give the next hint: your likely mistake or the trap, then the method, then the edit"
        => "다음 힌트를 봅니다: 내 실수 또는 함정, 풀이 방법, 수정 순서";
    name_a_file_to_practise_in() = "name the file to practise in, such as mine.py, mine.java or mine.cpp"
        => "연습할 파일을 적어 주세요 (예: mine.py, mine.java, mine.cpp)";

    solved() = "solved" => "해결";
    label_next() = "next" => "다음";
    in_other_languages() = "End the file in .java or .cpp for those, or leave it out for Rust."
        => "Java나 C++로 풀려면 확장자를 .java나 .cpp로 바꾸고, Rust로 풀려면 파일 이름을 빼세요.";
    all_solved() = "Every problem is solved." => "모든 문제를 해결했습니다.";

    limits_are(seconds, megabytes) = "limits: {seconds} s, {megabytes} MB" => "제한: {seconds}초, {megabytes} MB";
    memory_limit_is_ours(limits) = "{limits} (the MB are ours)" => "{limits} (메모리는 자체 기준)";
    limits_are_ours(limits) = "{limits} (ours)" => "{limits} (자체 기준)";
    samples_pass(passed, all) = "{passed} of {all} samples pass" => "예제 {all}개 중 {passed}개 통과";
    and_not_waited_for(count, stopped) = "{count}, {stopped} not waited for" => "{count}, {stopped}개는 오래 걸려 중단";
    still_running() = "Still running. A verdict takes two runs to the time limit." => "아직 실행 중입니다. 제한 시간까지 두 번 실행해야 판정이 나옵니다.";
    label_given() = "input" => "입력";
    without_it(verdict) = "with that taken out, this is left: {verdict}" => "그 부분을 빼면 이 결과가 남습니다: {verdict}";
    judged_on_every_save() = "Every save is judged." => "저장할 때마다 채점합니다.";
    more_rows(above, below) = "↑ {above} and ↓ {below} more rows." => "↑ {above}줄, ↓ {below}줄 더 있습니다.";
    type_an_input() = "Type or paste an input, and then an empty line." => "입력을 쓰거나 붙여 넣고, 빈 줄로 마치세요.";
    ran_right() = "Your program is right on this input." => "이 입력에서는 맞습니다.";
    ran_wrong() = "Your program is wrong on this input." => "이 입력에서는 틀립니다.";
    ran_unchecked() = "Nothing here can tell the right answer to this input." => "이 입력의 정답은 알 수 없습니다.";
    ran_and(ending) = "Your program {ending}." => "실행 결과: {ending}";

    key_judge() = "judge" => "채점";
    key_back() = "back" => "뒤로";
    key_hint() = "hint" => "힌트";
    key_try() = "see my prints" => "출력 보기";
    key_input() = "my input" => "내 입력";
    key_replay() = "replay" => "재생";
    key_rules() = "rules" => "규칙";
    key_quit() = "quit" => "종료";

    hint_mistake() = "Hint 1 of 3: your mistake" => "힌트 1/3: 내 실수";
    hint_edit() = "Hint 3 of 3: the edit" => "힌트 3/3: 수정";
    no_mistake_fits() = "None of the known mistakes gives your answers." => "알려진 실수 중에는 내 출력과 맞는 것이 없습니다.";
    no_edit_cures() = "There is no small edit to offer." => "제안할 만한 작은 수정이 없습니다.";
    nothing_to_edit() = "There is no failure to find an edit for." => "아직 고칠 반례가 없습니다.";
    with_warnings(advice, log) = "{advice}\n{log}" => "{advice}\n{log}";
    but_few_were_checked(advice, count) = "{advice}, but only {} been checked", count.of("answer") + count.pick(" has", " have")
        => "{advice}. 다만 답을 확인한 입력은 {count}개뿐입니다";
    also_stuck() = "It also keeps running on this input." => "이 입력에서는 실행이 끝나지 않습니다.";
}
