//! `show`, and the terminal's player.

catalog! {
    nothing_draws(name, tool) =
        "{name} has nothing to draw frames; name a program with --program, mark steps with step!, or add a lab with `{tool} new {name} --lab`"
        => "{name}에는 화면을 그릴 것이 없습니다. --program으로 프로그램을 지정하거나, step!으로 단계를 표시하거나, `{tool} new {name} --lab`으로 랩을 추가하세요";
    name_the_program_to_replay() =
        "name the program to replay with --program, such as --program mine.py"
        => "재생할 프로그램을 --program mine.py처럼 지정하세요";
    type_the_input() = "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
        => "입력을 치고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z, Enter).";
    has_no_samples(name) = "{name} has no samples; name a file"
        => "{name}에는 예제가 없습니다. 파일을 지정하세요";
    no_such_sample(name, known) =
        "there is no file or sample named {name}; the samples are: {known}"
        => "그런 파일이나 예제가 없습니다: {name}. 예제 목록: {known}";
    not_a_replay(file) = "{file} exists and is not a replay; choose another name"
        => "재생 페이지가 아닌 파일이 이미 있습니다: {file}. 다른 이름을 쓰세요";
    wrote_page(file, frames) = "wrote {file}: {}", frames.of("frame")
        => "{file} 저장: 화면 {frames}개";
    cannot_take_terminal() = "cannot take over the terminal" => "터미널을 제어할 수 없습니다";
    cannot_watch(advice) = "--watch traces Python, Java and C++ only; {advice}"
        => "--watch는 Python, Java, C++만 추적합니다. {advice}";
    unknown_variable(names, found) = "the program has no variable named {names}; it has: {found}"
        => "프로그램에 없는 변수입니다: {names}. 있는 변수: {found}";
    has_no_value_of_its_own(names) =
        "not shown: {names}. Each got no value, is another name of a watched array, or cannot be written out"
        => "표시하지 않은 변수: {names}. 값이 들어가지 않았거나, 추적 중인 배열의 다른 이름이거나, 값을 나타낼 수 없습니다";
    cannot_be_written_out(name, mark) = "in {name}, each {mark} is a value that cannot be written out"
        => "{name}의 {mark} 표시는 나타낼 수 없는 값입니다";
    looked_less_often(name) =
        "{name} is large, so it was looked at less often: some of its changes may show late"
        => "{name}: 크기가 커서 가끔씩만 살펴보았습니다. 일부 변화는 늦게 보일 수 있습니다";
    also_printed() = "what the program printed" => "프로그램이 출력한 내용";
    legend_infinity(number, name) = "∞ is {number} in {name}" => "∞ {name}에서 {number}";
    the_reference() = "the reference" => "기준 풀이";
    no_answer_since(ending) = "none, as the program {ending}" => "없음, {ending}";
    answer_is(answer) = "answer: {answer}" => "답: {answer}";
    answer_of(name, answer) = "answer of {name}: {answer}" => "{name}의 답: {answer}";
    step_heading(number, caption) = "step {number}: {caption}" => "{number}단계: {caption}";
    watched_step(name, line, code, variables) = "{name}, line {line}: {code}{variables}"
        => "{name}, {line}번 줄: {code}{variables}";
    reached_step(line, code, variables) = "about to run line {line}: {code}{variables}"
        => "{line}번 줄 실행 직전: {code}{variables}";
    last_state(name) = "{name}, at the end" => "{name}의 마지막 상태";
    declared_on(name, line) = "{name} (line {line})" => "{name} ({line}번 줄)";
    prints_nothing() = "the program prints no board, and this language cannot be watched"
        => "프로그램이 보드를 출력하지 않고, 이 언어는 변수를 추적할 수 없습니다";
    changes_nothing() = "the program prints no board, and no variable of it got a value"
        => "프로그램이 보드를 출력하지 않고, 값이 들어간 변수도 없습니다";
    steps_left_out(count) = "{} {} left out", count.of("more step"), count.pick("is", "are")
        => "나머지 {count}단계는 생략했습니다";
    legend_changed() = "(A) has just changed" => "(A) 방금 바뀐 칸";
    legend_differs(other) = "!A! differs from {other}" => "!A! {other} 쪽과 다른 칸";
    ends_here() = "the program fails here" => "여기서 비정상 종료";
    crashed(name, ending) = "{name} {ending}" => "{name}: {ending}";
    crashed_at(name, ending, line) = "{name} {ending}, at {line}"
        => "{name}: {ending}, 위치 {line}";
    with_cause(what, cause) = "{what}\n{cause}" => "{what}\n{cause}";
    watching(names) =
        "no `#step` line was printed, so these variables were watched: {names}; --watch NAME chooses"
        => "`#step` 줄이 없어 다음 변수를 추적했습니다: {names}. --watch 이름으로 고를 수 있습니다";
    changes_left_out(shown) = "the run is long, so after {shown} steps its changes are left out, and the last state follows"
        => "실행이 길어서 {shown}단계 뒤의 변화는 생략하고 마지막 상태를 보여 줍니다";
    drawn_as_far_as_used(name, part, whole) = "{name} is drawn as far as it was written: {part} of {whole}"
        => "{name}: 전체 {whole} 중 값을 쓴 {part}만 그렸습니다";
    too_large_to_draw(name, part, whole) = "{name} is too large to draw, so only its first {part} of {whole} is"
        => "{name}: 너무 커서 전체 {whole} 중 앞쪽 {part}만 그렸습니다";
    watching_timed_out() = "watching is slow, and was stopped before the program's end"
        => "추적이 느려서 프로그램이 끝나기 전에 멈췄습니다";
    how_to_print_boards() =
        "to replay a board, print a line `#step` and then its rows, as under \"Printing boards\" in docs/replays.md"
        => "보드를 재생하려면 `#step` 줄 다음에 각 행을 출력하세요. 예시는 docs/replays.md의 \"Printing boards\"에 있습니다";
    never_shows(other, step) = "{other} never shows the board of your step {step}"
        => "내 {step}단계의 보드가 {other} 쪽에는 나오지 않습니다";
    the_edit(line) = "the edit, on line {line}:" => "{line}번 줄의 수정:";
    differs_from_fixed(line, name, own, fixed) =
        "the first difference from the fixed program: line {line} makes {name} {own}, and there it is {fixed}"
        => "고친 코드와 처음 달라지는 곳은 {line}번 줄입니다. {name}: 내 코드 {own}, 고친 코드 {fixed}";
    parts_from_fixed(own, fixed) = "the first difference from the fixed program: yours {own}, and the fixed one {fixed}"
        => "고친 코드와 처음 달라지는 곳입니다. 내 코드: {own} / 고친 코드: {fixed}";
    sets(line, name, value) = "sets {name} to {value} on line {line}" => "{line}번 줄에서 {name} = {value}";
    changes_nothing_more() = "changes nothing more" => "더 바뀌는 변수 없음";
    only_the_output_differs() = "every variable changes as in the fixed program, so only what is printed differs"
        => "변수는 고친 코드와 똑같이 바뀌고, 출력만 다릅니다";
    the_fixed_program() = "the fixed program" => "고친 코드";
    column_step() = "step" => "단계";
    column_line() = "line" => "줄";
    with_variables(crash, variables) = "{crash}\nwith {variables}" => "{crash}\n그때의 변수: {variables}";
    more_is_left_out() = "... more output is left out" => "... 이후 출력은 생략했습니다";
    cannot_instrument() = "the program's variables cannot be watched, since our copy that reports them does not compile"
        => "변수를 추적하려고 만든 사본이 컴파일되지 않아 추적할 수 없습니다";
    print_instead(reason, advice) = "{reason}; {advice}" => "{reason}. {advice}";
    copy_differs() = "the watched copy printed or ended otherwise than the program, so these steps may not be the program's"
        => "추적한 사본의 출력이나 종료 방식이 원래 프로그램과 다릅니다. 이 단계들은 실제 실행과 다를 수 있습니다";
    answer_is_right() = "the answer is right" => "답은 맞았습니다";
    answer_is_wrong(actual, expected) = "the answer is wrong: {actual}, expected {expected}"
        => "틀렸습니다: 내 출력 {actual}, 정답 {expected}";
    not_paired() = "not paired" => "단계는 따로 움직임";
    step_of(number, last) = "step {number}/{last}" => "{number}/{last}단계";
    playing_at(speed) = "playing, speed {speed}/s" => "재생 중, 초당 {speed}단계";
    paused_at(speed) = "paused, speed {speed}/s" => "멈춤, 초당 {speed}단계";
    keys() = "space play/pause   left/right step   home/end first/last   +/- speed   q quit"
        => "space 재생/멈춤   ←/→ 한 단계   home/end 처음/끝   +/- 속도   q 종료";
    keys_for_two() = "tab other side  space play  left/right step  ,/. both  +/- speed  q quit"
        => "tab 반대쪽  space 재생  ←/→ 한 단계  ,/. 양쪽  +/- 속도  q 종료";
    keys_in_brief() = "space  left/right  home/end  +/-  q quit"
        => "space  ←/→  home/end  +/-  q 종료";
}
