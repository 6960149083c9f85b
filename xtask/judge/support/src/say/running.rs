//! Compiling and running programs.

catalog! {
    building() = "building" => "빌드 중";
    compiling(file) = "compiling {file}" => "{file} 컴파일 중";
    running() = "running" => "실행 중";
    cannot_start(program) = "cannot start {program}" => "실행할 수 없습니다: {program}";
    not_a_source(file, extensions) =
        "{file} is not a {extensions} or .exe file; to run a command, put it after --"
        => "{file}: {extensions}, .exe 파일만 채점할 수 있습니다. 명령을 실행하려면 -- 뒤에 적으세요";
    tool_missing(names, advice, tool) =
        "this needs {names}, which is not on PATH; {advice}. `{tool} doctor` checks every language"
        => "PATH에서 {names} 명령을 찾지 못했습니다. {advice}. `{tool} doctor`로 모든 언어를 점검할 수 있습니다";
    tool_broken(program, advice, tool) =
        "{program} does not run; {advice}. `{tool} doctor` checks every language"
        => "{program} 실행에 실패했습니다. {advice}. `{tool} doctor`로 모든 언어를 점검할 수 있습니다";
    tool_too_old(program, oldest, advice) = "{program} is older than {oldest}, the oldest that works; {advice}"
        => "{program} 버전이 너무 낮습니다. {oldest} 이상이 필요합니다. {advice}";
    boost_missing(file) = "{file} needs Boost, which is not installed; get it with `apt install libboost-dev`, or from https://www.boost.org"
        => "{file}에 필요한 Boost가 없습니다. `apt install libboost-dev`나 https://www.boost.org 로 설치하세요";
    tool_failed(program, ending, log) = "{program} {ending}\n{log}" => "{program}: {ending}\n{log}";
    install_from(what, site) = "install {what} from {site}"
        => "{site} 에서 {what} 설치가 필요합니다";
    install_with(what, command) = "install {what}, as with `{command}`"
        => "`{command}` 등으로 {what} 설치가 필요합니다";
    testlib_missing(file) =
        "{file} needs testlib.h, which is not in its folder, in its git repository or on CPATH; get it from https://github.com/MikeMirzayanov/testlib"
        => "{file}에 필요한 testlib.h가 그 폴더, git 저장소, CPATH 어디에도 없습니다. https://github.com/MikeMirzayanov/testlib 에서 받으세요";
    cpp_saved_as_c(file, line, header) =
        "{file}:{line}: {header} is C++, but the file is saved as .c; name it .cpp"
        => "{file}:{line}: {header} 헤더는 C++용인데 파일이 .c로 저장되어 있습니다. 확장자를 .cpp로 바꾸세요";
    does_not_compile(what) = "{what} does not compile" => "{what}: 컴파일되지 않습니다";
    ended_with(status) = "ended with {status}" => "비정상 종료 ({status})";
    was_stopped(seconds) = "was stopped after {seconds} s" => "{seconds}초 만에 강제 종료";
    ran_out_of_memory() = "ran out of memory" => "메모리 부족으로 종료";
    printed_too_much() = "printed too much" => "출력이 너무 많아 강제 종료";

    nested_too_deep(depth) = "lists are nested over {depth} deep"
        => "리스트가 {depth}겹 넘게 중첩되어 있습니다";
    list_not_closed() = "a list is not closed" => "닫히지 않은 리스트가 있습니다";
    string_not_closed() = "a string is not closed" => "닫히지 않은 문자열이 있습니다";
    bad_escape() = "a string has a bad escape" => "문자열에 잘못된 이스케이프가 있습니다";
    not_a_value(found) =
        "found {found}, expected a number, a string in quotes, true, false or a list"
        => "{found} 자리에는 수, 따옴표로 감싼 문자열, true, false, 리스트가 와야 합니다";
    expected_a_board() = "expected the height, the width and the rows"
        => "높이, 너비, 각 행이 차례로 와야 합니다";
    not_arguments(file) =
        "{file} is a function, but the input is not its arguments, as in [1, 2], \"ab\""
        => "{file} 파일은 함수인데, 입력이 [1, 2], \"ab\" 같은 인자 형식이 아닙니다";
    function_not_supported(file) = "{file} has a `solution` but no `main`, and functions are not called in this language; write a `main` that reads stdin, or use C++"
        => "{file}에 `solution`만 있고 `main`이 없습니다. 이 언어는 함수 호출 채점을 지원하지 않으니 표준 입력을 읽는 `main`을 쓰거나 C++로 작성하세요";
    no_solution_function(file) = "{file} defines no `solution` with parameters that can be called"
        => "{file}에 호출할 수 있는, 매개변수가 있는 `solution` 함수가 없습니다";
}
