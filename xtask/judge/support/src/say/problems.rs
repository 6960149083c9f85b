//! Finding and reading a problem, and its faults.

catalog! {
    needs_a_workspace() = "this command needs the workspace; run it in a clone of the repository"
        => "이 명령에는 워크스페이스가 필요합니다. 저장소를 내려받은 폴더에서 실행하세요";
    cannot_read_workspace() = "cannot read the workspace" => "워크스페이스를 읽을 수 없습니다";
    cargo_missing() = "cannot start cargo; install Rust from https://rustup.rs"
        => "cargo를 실행할 수 없습니다. https://rustup.rs 에서 Rust를 설치하세요";
    cargo_failed(log) = "cargo failed:\n{log}" => "cargo 실행에 실패했습니다:\n{log}";
    bad_judge_table(file, cause) = "[package.metadata.judge] in {file}: {cause}"
        => "{file}의 [package.metadata.judge]: {cause}";
    wrong_type(key, found, example) = "`{key}` is {found}, expected a value such as {example}"
        => "`{key}` 값({found})은 {example} 같은 꼴이어야 합니다";
    unknown_field(key, known) = "unknown field `{key}`, expected one of {known}"
        => "알 수 없는 항목 `{key}`. 쓸 수 있는 항목: {known}";
    no_such_problem(name, known) =
        "there is no problem or folder named {name}; the problems are: {known}"
        => "{name} 문제나 폴더가 없습니다. 있는 문제: {known}";
    no_such_folder(name) = "there is no folder named {name}" => "{name} 폴더가 없습니다";
    name_the_program() = "name the program to run, such as mine.py"
        => "실행할 프로그램을 적어 주세요 (예: mine.py)";
    expected_yaml_lines() = "expected lines such as `timeLimitMs: 2000`"
        => "`timeLimitMs: 2000` 같은 줄로 적어야 합니다";
    not_a_limit(key) = "{key} is not a number from 0 to a billion"
        => "{key} 값은 0 이상 10억 미만의 수여야 합니다";
    not_a_switch(key) = "{key} is not true or false" => "{key} 값은 true나 false여야 합니다";
    no_such_cases(path) = "--cases needs a folder or a file, and {path} is not one"
        => "--cases에 적은 폴더나 파일이 없습니다: {path}";
    no_inputs_in(folder) = "there is no NAME.in or input file in {folder}"
        => "{folder}에 NAME.in이나 input 파일이 없습니다";
    wrong_cell_count(place, found, columns) =
        "{place}: the row has {}, expected {columns}, parted by tabs or |", found.of("cell")
        => "{place}: 칸이 {found}개입니다. 탭이나 |로 나눈 {columns}칸이어야 합니다";
    not_one_value(place, cell) = "{place}: {cell} is not one value"
        => "{place}: {cell} 칸에는 값이 하나만 있어야 합니다";
    empty_table(file) = "the table in {file} has no rows" => "{file}의 표에 예제가 없습니다";
    bad_sample_name(name) = "{name} cannot name a sample: use up to 100 letters, digits, - and _"
        => "예제 이름으로 쓸 수 없습니다: {name}. 글자, 숫자, -, _를 100자까지 쓸 수 있습니다";

    the_trusted_solution(file) = "the trusted solution {file}" => "기준 코드 {file}";
    the_generator(file) = "the generator {file}" => "생성기 {file}";
    the_single_generator(file) = "the single generator {file}" => "단일 생성기 {file}";
    the_validator(file) = "the validator {file}" => "입력 검증기 {file}";
    the_checker(file) = "the checker {file}" => "체커 {file}";
    the_lab() = "the lab" => "랩(lab)";
    argument(seed) = "argument {seed}" => "인자 {seed}";
    with_argument(generator, seed) = "{generator}, with the argument {seed},"
        => "{generator} (인자 {seed})";
    helper_ended(helper, ending) = "{helper} {ending}" => "{helper}: {ending}";
    rejects_it(validator, reason) = "{validator} rejects it ({reason})"
        => "{validator}에서 거부됨 ({reason})";
    printed_an_illegal_input(generator) = "{generator} printed an illegal input"
        => "{generator}에서 조건에 맞지 않는 입력이 나왔습니다";
    printed_illegal_input(generator, rejection) =
        "{generator} printed an illegal input: {rejection}"
        => "{generator}에서 조건에 맞지 않는 입력이 나왔습니다: {rejection}";
    stored_input_illegal(rejection) = "this input is illegal: {rejection}"
        => "조건에 맞지 않는 입력입니다: {rejection}";
    contradicts(trusted) = "{trusted} contradicts the answer file"
        => "{trusted}의 출력이 정답 파일과 다릅니다";
    contradicts_in_decimals(trusted, tolerance) =
        "{trusted} contradicts the answer file in far decimals only; try --tolerance {tolerance}"
        => "{trusted}의 출력이 정답 파일과 소수점 뒷자리만 다릅니다. --tolerance {tolerance} 옵션을 써 보세요";
    checker_is_empty(checker) = "{checker} is empty, and would accept everything"
        => "{checker} 파일이 비어 있어 어떤 출력이든 맞다고 하게 됩니다";
    even_on_the_answer(fault) = "even on the expected answer, {fault}"
        => "정답을 넣어도 실패합니다. {fault}";
    interactive(file) = "interactive problems are not supported, and {file} makes this one"
        => "인터랙티브 문제는 지원하지 않습니다 ({file} 파일이 있음)";
    all_dropped(count) =
        "all {count} generated inputs were dropped, so nothing is proved"
        => "생성한 입력 {count}개를 하나도 쓸 수 없어 채점하지 못했습니다";
    no_break_space() = "the file has a no-break space (U+00A0), which no judge's input has; type a plain space there"
        => "입력 파일에 특수 공백(U+00A0)이 있습니다. 웹 페이지에서 복사할 때 섞이는 문자이니 보통 공백으로 바꾸세요";
    no_answer() =
        "it has no .out or .ans file, there is no trusted solution, and it is no table whose header ends in result or return"
        => ".out이나 .ans 파일도 기준 코드도 없고, 머리글이 result나 return으로 끝나는 입출력 예 표도 아닙니다";
    nothing_answers_generator(extensions) =
        "nothing answers the generator's inputs; name a solution with --trusted, or add a correct.* file in {extensions}"
        => "생성한 입력의 정답을 구할 수 없습니다. --trusted로 기준 코드를 지정하거나 correct.* 파일({extensions})을 넣으세요";
    nothing_to_judge_on() =
        "there is nothing to judge on; add NAME.in and NAME.out files, or use --trusted and --generator"
        => "채점할 데이터가 없습니다. NAME.in과 NAME.out 파일을 넣거나 --trusted와 --generator를 쓰세요";
    lab_failed(lab, cause) = "the reference in {lab} failed: {cause}"
        => "{lab}의 기준 풀이가 실패했습니다: {cause}";
    no_answer_within(seconds) = "no answer within {seconds}s" => "{seconds}초 동안 응답 없음";
    name_the_problem_first(file) = "{file} is a program; name its problem first, and then the file"
        => "{file} 파일은 프로그램입니다. 문제를 먼저 적고 그다음에 파일을 적으세요";
}
