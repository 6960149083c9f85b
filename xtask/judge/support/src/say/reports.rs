//! The report of a judging, and of `doctor`.

catalog! {
    compiling_the_problems_programs() = "compiling the problem's programs"
        => "문제의 프로그램 컴파일 중";
    verdict_on(verdict, case) = "{verdict} on {case}" => "{verdict} ({case})";
    shrunk_in(headline, runs) = "{headline}, shrunk in {}", runs.of("run")
        => "{headline}, {runs}번 실행해 줄인 반례";
    smallest_before_ctrl_c(headline) = "{headline}, the smallest found before Ctrl-C"
        => "{headline}, Ctrl-C 전까지 찾은 가장 작은 반례";
    case_alone(input, case, all) = "case {case} of the {all} in {input}, run alone"
        => "{input}의 {all}개 중 {case}번 케이스만 실행";
    case_after(input, earlier, case, all) = "cases {earlier} and {case} of the {all} in {input}"
        => "{input}의 {all}개 중 {earlier}번과 {case}번 케이스";
    state_is_carried(earlier, case) =
        "case {case} is right alone and fails after case {earlier}, so state is carried from one case to the next"
        => "{case}번 케이스는 혼자서는 맞고 {earlier}번 뒤에서는 틀립니다. 앞 케이스의 상태가 초기화되지 않고 남아 있습니다";
    earlier_counterexample() = "a counterexample of an earlier judging"
        => "이전 채점에서 찾은 반례";
    earlier_ran_first(count) =
        "{} of earlier judgings ran first; --forget drops {}", count.of("counterexample"), count.pick("it", "them")
        => "이전 채점의 반례 {count}개를 먼저 실행했습니다. --forget으로 지울 수 있습니다";
    answer_is_from(file) = "the expected answer is that of the trusted solution {file}" => "{file}";
    called_as_function(file) =
        "{file} was called as a function, solution(...); --entry stdin runs it as a program"
        => "{file}의 solution(...) 함수를 호출했습니다. 프로그램으로 실행하려면 --entry stdin을 쓰세요";
    inputs_are_guessed() =
        "the generated inputs are a guess from the samples, and miss whatever those do not show"
        => "예제에서 추측한 입력으로 채점했습니다. 예제에 드러나지 않은 경우는 빠져 있습니다";
    edit_the_draft(file) =
        "copy and edit {file}, then judge with --generator FILE in place of --guess"
        => "{file} 파일을 복사해 고친 뒤, --guess 대신 --generator에 그 파일을 지정하세요";
    accepted_unchecked(count, all) = "accepted, with {count} of {all} answers unchecked"
        => "통과했습니다 (입력 {all}개 중 {count}개는 답을 비교하지 못함)";
    unchecked_without_trusted() =
        "those ran for time, memory and crashes only; --trusted SOLUTION checks their answers"
        => "그 입력들은 시간, 메모리, 런타임 에러만 확인했습니다. 답까지 비교하려면 --trusted로 기준 코드를 지정하세요";
    unchecked_for_time() =
        "the trusted solution is too slow for those, so they ran for time, memory and crashes only"
        => "기준 코드가 제시간에 풀지 못한 입력이라 시간, 메모리, 런타임 에러만 확인했습니다";
    trusted_is_slow_too() =
        "the trusted solution did not answer this input in time either, so the real tests may be milder"
        => "기준 코드도 이 입력을 제시간에 풀지 못했습니다. 실제 채점 데이터는 이보다 약할 수 있습니다";
    found_on(finding, file) = "{finding}\non the input {file}" => "{finding}\n입력 파일: {file}";
    size_at_limit(name, value) = "{name} = {value} (its limit)" => "{name} = {value} (제한과 같음)";
    size_below_limit(name, value, limit) = "{name} = {value} (limit {limit})"
        => "{name} = {value} (제한 {limit})";
    longest_input(bytes, start) = "an input of {bytes} bytes that starts with {start}"
        => "{bytes}바이트, 첫 줄 {start}";
    at_the_statements_limits(input) = "{input}, among others at the statement's limits"
        => "{input} (문제의 제한에 맞춘 입력 포함)";
    with_extremes(sources, count) = "{sources}, {count} at the limits" => "{sources}, 최대·최소 입력 {count}개";
    sample_too_large(file, kibibytes) =
        "--guess reads samples of up to {kibibytes} KiB, and {file} is larger; add a small one"
        => "--guess는 {kibibytes} KiB 이하의 예제만 읽는데 너무 큽니다: {file}. 작은 예제를 넣어 주세요";
    guess_needs_samples() = "--guess needs samples to guess from; add NAME.in files, or use --cases"
        => "--guess에는 예제가 필요합니다. 이름.in 파일을 넣거나 --cases를 쓰세요";
    samples_fit_no_shape() =
        "the samples fit no shape that --guess knows; write a format file or a generator, and name it with --generator"
        => "예제가 --guess가 아는 어떤 입력 형식에도 맞지 않습니다. 입력 형식 파일이나 생성기를 만들어 --generator로 지정하세요";
    fix_is_right_on(edits, inputs) =
        "with {}, right on all {inputs} inputs tried", edits.pick("this edit", "these edits")
        => "이렇게 {edits}곳을 고치면 시험한 입력 {inputs}개를 모두 맞힙니다";
    edited_copy(file) = "the edited copy is {file}" => "고친 사본: {file}";
    behaves_like(mistake) = "behaves like a solution that {mistake}"
        => "이런 풀이와 똑같이 동작합니다: {mistake}";
    behaves_like_with_another(mistake) = "behaves like a solution that {mistake}, and has one more known mistake"
        => "이런 풀이에 다른 실수가 하나 더 있는 것처럼 동작합니다: {mistake}";
    close_to(mistake, shared, wrong) =
        "close to a solution that {mistake}, which gives {shared} of your {wrong} wrong answers"
        => "이런 풀이와 비슷합니다: {mistake} (오답 {wrong}개 중 {shared}개가 같음)";
    not_confirmed() = "not confirmed, since Ctrl-C cut the checks short"
        => "Ctrl-C로 중단되어 다시 확인하지 못했습니다";
    once_it_passes(command) = "once it passes, {command}" => "통과한 뒤에 {command}";
    figures(cases, seconds, sources, slowest, memory) =
        "{cases} in {seconds} s: {sources}; {slowest}; {memory}"
        => "입력 {cases}개를 {seconds}초에 채점했습니다 ({sources}). {slowest}, {memory}";
    files_and_generated(files, generated, seed) =
        "{files} from files, {generated} generated with --seed {seed}"
        => "파일 {files}개, 생성한 입력 {generated}개, --seed {seed}";
    files_only_in_crate(name) = "samples and files only, since {name} has no lab or generator"
        => "예제와 파일만 ({name}에 랩도 생성기도 없음)";
    files_only() = "files only, since there is no generator" => "파일만 (생성기 없음)";
    slowest(time, case, limit) = "at most {time} ms of CPU time, on {case} (limit {limit})"
        => "가장 느린 입력은 {case}: {time} ms (제한 {limit})";
    our_own_limit(limit) = "{limit}, ours and not the judge's"
        => "{limit}, 실제 채점기가 아닌 자체 기준";
    memory_at_the_peak(size, limit) = "{size} at the peak (limit {limit})"
        => "메모리 최대 {size} (제한 {limit})";
    memory_at_most(size, limit) = "at most {size} (limit {limit})"
        => "메모리 {size} 이하 (제한 {limit})";
    memory_at_least(size, limit) = "at least {size} (limit {limit})"
        => "메모리 {size} 이상 (제한 {limit})";
    label_fix() = "fix" => "수정";
    label_likely() = "likely" => "원인";
    label_clue() = "clue" => "단서";
    label_beware() = "beware" => "주의";
    label_guessed() = "guessed" => "추측";
    label_assumed() = "assumed" => "가정";
    label_draft() = "draft" => "형식";
    label_largest() = "largest" => "최대입력";
    label_answers() = "answers" => "답 비교";
    label_entry() = "entry" => "방식";
    label_earlier() = "earlier" => "재확인";
    label_saved() = "saved" => "저장";
    label_kept_in() = "kept in" => "보관";
    label_replay() = "replay" => "재생";
    label_snapshot() = "snapshot" => "스냅샷";
    label_warning() = "warning" => "경고";
    label_cases() = "cases" => "채점";
    language_works() = "ok" => "정상";
    language_missing() = "missing" => "없음";
    language_broken() = "broken" => "고장";
    trial_failed(ending) = "a one-line program {ending}" => "한 줄짜리 프로그램: {ending}";
    trial_does_not_compile() = "a one-line program does not compile"
        => "한 줄짜리 프로그램이 컴파일되지 않습니다";
    trial_printed(output) = "a one-line program printed {output}, expected 42"
        => "한 줄짜리 프로그램이 42 대신 다음을 출력했습니다: {output}";
    languages_ready(ready, all) = "{ready} of {all} languages can be judged"
        => "언어 {all}개 중 {ready}개를 채점할 수 있습니다";

    programs_disagree() = "your program and the trusted solution disagree" => "기준 코드와 결과가 다릅니다";
    label_first() = "first" => "원본";
    first_failure(case, file) = "{case} failed first, and is kept in {file}"
        => "처음 틀린 입력은 {case}입니다: {file}";
    a_cut_extreme() = "an extreme input" => "극단적인 입력";
    checker_said() = "reason" => "이유";
    input_is_invented(source) = "we made this input from {source}, so check that the statement allows it"
        => "{source} 만든 입력입니다. 문제의 조건에 맞는지 확인하세요";
    from_the_validator() = "the validator" => "검증기를 바탕으로";
    from_the_statement() = "the listed limits alone" => "제한사항만 보고";
    from_the_samples() = "a guess at the samples' format" => "예제에서 형식을 추측해";
    label_if_not() = "if not" => "아니라면";
    write_a_generator() =
        "write gen.py, which prints one random legal input, and add --generator gen.py; docs/statements.md has one of four lines"
        => "조건에 맞는 입력 하나를 무작위로 출력하는 gen.py를 만들고 --generator gen.py를 붙이세요. docs/statements.md에 네 줄짜리 예가 있습니다";
    answers(solution, answer) = "{solution} answers {answer}" => "{solution}의 답: {answer}";
    but_set_aside(headline, count) = "{headline}, but {} set aside", count.of("failure") + count.pick(" was", " were")
        => "{headline}. 다만 틀린 입력 {count}개는 채점에서 제외했습니다";
    input_may_break() = "it may break these items, which were not understood:" => "이해하지 못한 다음 제한사항에 어긋날 수 있습니다:";
}
