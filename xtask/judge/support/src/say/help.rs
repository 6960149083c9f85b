//! The help of the command line, and its errors.

catalog! {
    help_usage() = "Usage" => "사용법";
    help_commands() = "Commands" => "명령";
    help_arguments() = "Arguments" => "인자";
    help_options() = "Options" => "옵션";
    help_help() = "Print help" => "도움말을 출력합니다";
    help_version() = "Print version" => "버전을 출력합니다";
    help_tool() = "Practise coding tests: find the input that your solution gets wrong"
        => "코딩 테스트 연습: 내 풀이가 틀리는 반례를 찾습니다";
    help_judge() = "Find a small input that a solution gets wrong, and say why"
        => "풀이가 틀리는 작은 반례를 찾고 이유를 알려 줍니다";
    help_show() = "Watch an input play out, by the rules or in your own program"
        => "입력이 규칙대로, 또는 내 프로그램에서 진행되는 모습을 재생합니다";
    help_doctor() = "Check which languages can be judged on this machine"
        => "이 컴퓨터에서 채점할 수 있는 언어를 점검합니다";
    help_no_sandbox() = "Programs run with your own rights. There is no sandbox."
        => "프로그램은 내 권한으로 실행됩니다. 샌드박스는 없습니다.";
    help_problem() = "A problem by its name, a folder with the files of one, or a statement from Programmers"
        => "문제 이름, 문제 파일이 든 폴더, 또는 프로그래머스 문제 본문 파일";
    help_source() =
        "A .py, .java, .cpp, .c, .js, .kt, .go or .rs file [default: the problem's own binary]"
        => ".py, .java, .cpp, .c, .js, .kt, .go, .rs 파일 [기본: 문제 크레이트의 바이너리]";
    help_command() = "A command to run instead of a source file" => "소스 파일 대신 실행할 명령";
    help_language() = "The source's language, such as pypy or cpp14 [default: by its extension]"
        => "소스의 언어. 예: pypy, cpp14 [기본: 확장자로 판단]";
    help_flags() = "More flags for the compiler or interpreter, such as \"-DLOCAL -std=c++11\""
        => "컴파일러나 인터프리터에 더 줄 옵션. 예: \"-DLOCAL -std=c++11\"";
    help_entry() = "Run the source on stdin, or call its `solution` [default: by what it does]"
        => "표준 입력으로 실행할지, `solution` 함수를 호출할지 [기본: 동작을 보고 판단]";
    help_random() = "How many inputs to generate [default: 1000, or fewer if they are huge]"
        => "생성할 입력 수 [기본: 1000, 입력이 아주 크면 더 적게]";
    help_seed() = "Generate the inputs of an earlier run again [default: a new seed]"
        => "이전 채점과 같은 입력을 다시 생성합니다 [기본: 새 시드]";
    help_cases() = "Also run a folder of inputs, one input file, or a pasted table of examples"
        => "입력이 든 폴더, 입력 파일 하나, 또는 붙여 넣은 입출력 예 표도 채점합니다";
    help_trusted() = "A solution whose answers are right. Any further one is asked about each failure"
        => "기준 코드: 답이 맞다고 믿을 수 있는 풀이. 더 지정하면 반례마다 그 답도 확인합니다";
    help_guess() = "Generate inputs of the shape that the samples have"
        => "예제에서 입력 형식을 추측해 입력을 생성합니다";
    help_generator() = "A format file, or a program that prints a random input for the seed that it is given"
        => "입력 형식 파일, 또는 시드를 인자로 받아 무작위 입력을 출력하는 생성기";
    help_limits() = "The statement's bounds, such as \"1 <= N <= 100,000, 1 <= Ai <= 10^9\""
        => "문제의 제한. 예: \"1 <= N <= 100,000, 1 <= Ai <= 10^9\"";
    help_no_extremes() = "Do not end with inputs at the problem's limits"
        => "최대·최소 크기 입력은 돌리지 않습니다";
    help_validator() = "A program that ends with status 0 if the input on stdin is legal"
        => "표준 입력이 조건에 맞으면 0으로 끝나는 검증기";
    help_checker() =
        "A program that is given the paths of input, output and answer, and ends with 0 if right"
        => "입력, 출력, 정답 파일의 경로를 받아 맞으면 0으로 끝나는 체커";
    help_any_order() = "Accept the items of a list, the lines, or the words of a lone line in any order"
        => "배열의 원소, 줄, 또는 한 줄짜리 답의 단어 순서가 달라도 맞다고 봅니다";
    help_tolerance() = "Accept numbers within this absolute or relative error, such as 1e-6"
        => "허용할 절대 또는 상대 오차. 예: 1e-6";
    help_time_limit() =
        "The time for one input [default: the problem's, with the language's allowance]"
        => "입력 하나의 시간 제한 [기본: 문제의 제한에 언어별 추가 시간]";
    help_no_fix() = "Do not look for a small edit that cures the program"
        => "프로그램을 고치는 작은 수정을 찾지 않습니다";
    help_forget() = "Forget the counterexamples that earlier judgings of this problem found"
        => "이 문제의 이전 채점에서 찾은 반례를 잊습니다";
    help_save() = "Add the failing input to the problem's samples"
        => "반례를 문제의 예제에 추가합니다";
    help_json() = "Print the result as one JSON object" => "결과를 JSON 객체 하나로 출력합니다";
    help_input() = "A file, the name of a sample, or - for stdin [default: the first sample]"
        => "파일, 예제 이름, 또는 표준 입력을 뜻하는 - [기본: 첫 예제]";
    help_program() = "Replay the boards that this program prints or, in Python, Java and C++, holds"
        => "이 프로그램이 출력하는 보드를 재생합니다. Python, Java, C++는 출력하지 않아도 됩니다";
    help_watch() =
        "Take a step whenever this variable changes; give several with commas"
        => "이 변수가 바뀔 때마다 한 단계로 봅니다. 여러 개는 쉼표로 나눕니다";
    help_beside() = "Play this program beside yours"
        => "이 프로그램을 내 프로그램 옆에서 함께 재생합니다";
    help_fixed() = "Play this edited copy beside yours, and open at the first variable that differs"
        => "고친 사본을 나란히 재생하고, 변수가 처음 달라지는 곳에서 엽니다";
    help_html() = "Write one self-contained web page instead"
        => "대신 웹 페이지 파일 하나로 저장합니다";
    usage_unknown(name) = "unexpected argument {name}" => "알 수 없는 인자입니다: {name}";
    usage_missing(name) = "{name} is required" => "필요한 인자가 없습니다: {name}";
    usage_conflict(name, other) = "{name} cannot be used with {other}"
        => "함께 쓸 수 없습니다: {name}, {other}";
    usage_bad_value(name, value) = "invalid value '{value}' for {name}"
        => "{name}에 쓸 수 없는 값입니다: '{value}'";
    usage_see_help() = "For more information, try '--help'." => "자세한 내용은 --help를 보세요.";
    expected_seconds() = "expected a number of seconds above 0" => "0보다 큰 초 단위 수여야 합니다";
    expected_tolerance() = "expected a number such as 1e-6" => "1e-6 같은 수여야 합니다";
    expected_whole_number() = "expected a whole number, 0 or more" => "0 이상의 정수여야 합니다";
    quote_not_closed() = "a quote in --flags is not closed"
        => "--flags의 따옴표가 닫히지 않았습니다";
    built_in_has_no_folder(name) =
        "{name} is built in, so --save has no folder to add to; the failing input is kept without it"
        => "{name} 문제는 내장되어 있어 --save로 추가할 폴더가 없습니다. 반례는 --save 없이도 보관됩니다";
    help_site() = "Whose rules to judge by [default: by the problem's link; programmers for a function]"
        => "어느 사이트의 규칙으로 채점할지 [기본: 문제 링크로 판단, 함수는 programmers]";
}
