//! What the verdict alone would not tell.

catalog! {
    unused_by_cases(files) = "--cases did not use {files}" => "--cases에서 쓰지 않은 파일: {files}";
    unused_answers(files) = "no input goes with these answers, so they were not used: {files}"
        => "짝이 되는 입력이 없어 쓰지 않은 정답 파일: {files}";
    unused_inputs(files) =
        "no answer goes with these inputs, so they were not used; --cases FILE runs one: {files}"
        => "짝이 되는 정답이 없어 쓰지 않은 입력 파일 (--cases FILE로 실행 가능): {files}";
    unused_scratch(files) =
        "{files} was not used, since the output beside it may be your own; if that is the right answer, add --cases {files}"
        => "옆의 출력 파일이 내 코드의 출력일 수 있어 {files} 파일은 쓰지 않았습니다. 정답이 맞다면 --cases {files} 옵션을 붙이세요";
    unused_language(files, extensions) =
        "only {extensions} can be run, so these were not used: {files}"
        => "{extensions} 파일만 실행할 수 있어 쓰지 않은 파일: {files}";
    unused_role(files, role) =
        "only the first file named {role}.* is a {role}, so these were not used; name one with --{role}: {files}"
        => "{role}.* 이름의 첫 파일만 쓰므로 다음 파일은 쓰지 않았습니다 (--{role} 옵션으로 지정 가능): {files}";
    unknown_key(key) = "metadata.yaml has the unknown key {key}, which was not used"
        => "metadata.yaml의 알 수 없는 키는 쓰지 않았습니다: {key}";
    manifest_overrules(keys) = "a crate's Cargo.toml gives its title, link and limits, so these keys of metadata.yaml were not used: {keys}"
        => "크레이트의 제목, 링크, 제한은 Cargo.toml을 따르므로 metadata.yaml의 다음 키는 쓰지 않았습니다: {keys}";
    needs_bundling(file, libraries, command) = "a judge cannot compile {file}, since it lacks {libraries}; bundle it, and paste the file that this writes: {command}"
        => "채점 사이트에는 {libraries} 라이브러리가 없어 {file} 파일은 그대로 컴파일되지 않습니다. 다음 명령으로 만든 파일을 제출하세요: {command}";
    unknown_language(file, name) =
        "metadata.yaml gives {file} the unknown language {name}, so its extension decides"
        => "metadata.yaml에 적힌 {file}의 언어({name})를 알 수 없어 확장자를 따랐습니다";
    version_ignored(file, dialect) =
        "the version in {dialect} is not honoured: {file} ran with the one that is installed"
        => "{dialect} 버전은 맞출 수 없어, 설치된 버전으로 {file} 파일을 실행했습니다";
    huge_tolerance(tolerance) =
        "a tolerance of {tolerance} accepts nearly any number; did you mean 1e-9?"
        => "허용 오차가 {tolerance}이면 거의 모든 수가 정답이 됩니다. 1e-9를 뜻한 것 아닌가요?";
    checker_accepts_nonsense(checker) = "{checker} also accepts an output that is nonsense"
        => "{checker}: 엉터리 출력도 맞다고 판정합니다";
    no_checker() = "this problem has several right answers but no checker, so yours may be right"
        => "정답이 여러 개인 문제인데 체커가 없습니다. 내 출력도 정답일 수 있습니다";
    proves_little(count) =
        "passing {} proves little; add --guess to try inputs like them, or add --generator gen.py", count.of("stored case")
        => "저장된 데이터 {count}개만으로는 맞다고 하기 어렵습니다. --guess로 비슷한 입력을 만들어 보거나 --generator gen.py를 쓰세요";
    proves_little_untrusted(count) =
        "passing {} proves little; add --guess to try inputs like them, and --trusted SOLUTION to check the answers", count.of("stored case")
        => "저장된 데이터 {count}개만으로는 맞다고 하기 어렵습니다. --guess로 비슷한 입력을 만들고, --trusted로 기준 코드를 지정해 답까지 비교하세요";
    limits_unknown() =
        "no input at the problem's limits was tried, so time and overflow are untested; give them as in --limits \"1 <= N <= 100,000\""
        => "최대 크기 입력은 돌려 보지 않아 시간 초과와 오버플로는 확인하지 못했습니다. --limits \"1 <= N <= 100,000\"처럼 제한을 알려 주세요";
    some_limits_unknown(names) =
        "{names} stayed near the samples, so time and overflow are untested there; --limits takes their bounds"
        => "{names} 값은 예제 수준으로만 넣어 보았습니다. 시간 초과와 오버플로까지 보려면 --limits에 범위를 적으세요";
    extremes_timed_out(ran, asked) =
        "time ran out after {ran} of {asked} extreme inputs; --random 1000 runs them all"
        => "시간이 부족해 최대·최소 입력 {asked}개 중 {ran}개만 돌렸습니다. 모두 돌리려면 --random 1000을 쓰세요";
    same_input(generator, runs) =
        "{generator} printed the same input in all {runs} runs; does it use its seed?"
        => "{generator}: {runs}번 모두 같은 입력을 냈습니다. 시드를 쓰고 있나요?";
    few_inputs(generator, distinct, runs) =
        "{generator} printed only {distinct} different inputs in {runs} runs"
        => "{generator}: {runs}번 실행했지만 서로 다른 입력은 {distinct}개뿐입니다";
    one_answer(count, all, answer) =
        "{count} of {all} generated inputs have the same answer, {answer}, so they prove little"
        => "생성한 입력 {all}개 중 {count}개의 정답이 모두 같아({answer}) 검증 효과가 적습니다";
    dropped(count, all) =
        "{count} of {all} generated inputs were dropped, as illegal or because the trusted solution crashed or timed out"
        => "생성한 입력 {all}개 중 {count}개는 조건에 어긋나거나 기준 코드에서 에러나 시간 초과가 나서 제외했습니다";
    inputs_too_large(ran, asked) =
        "only {ran} of {asked} inputs were generated, since they are so large; --random {asked} runs them all"
        => "입력이 너무 커서 {asked}개 중 {ran}개만 생성했습니다. 모두 돌리려면 --random {asked} 옵션을 쓰세요";
    search_timed_out(ran, asked) =
        "time ran out after {ran} of {asked} generated inputs, so the same seed may get further elsewhere; --random {asked} runs them all"
        => "시간이 다 되어 입력 {asked}개 중 {ran}개만 돌렸습니다. 같은 시드라도 결과가 달라질 수 있으며, 모두 돌리려면 --random {asked} 옵션을 쓰세요";
    shrinking_timed_out() =
        "time ran out while shrinking, so the same seed may give a smaller input elsewhere"
        => "반례를 줄이다 시간이 다 되었습니다. 같은 시드라도 더 작은 반례가 나올 수 있습니다";
    clues_timed_out() =
        "time ran out while looking for clues, so the same seed may give others elsewhere"
        => "단서를 찾다 시간이 다 되었습니다. 같은 시드라도 다른 단서가 나올 수 있습니다";
    not_kept(cause) = "a file of this report could not be kept: {cause}" => "결과 파일을 저장하지 못했습니다: {cause}";
    unknown_locale(name) = "warning: GRID_JUDGE_LANG is {name}, expected ko or en"
        => "경고: GRID_JUDGE_LANG 값({name})을 알 수 없습니다. ko나 en을 쓰세요";
    keeps_state(first, later) =
        "solution returns {first} on a first call, but {later} for the same arguments later in one process; reset its globals inside it"
        => "같은 인자인데 solution의 반환값이 첫 호출({first})과 나중 호출({later})에서 다릅니다. 전역 변수를 함수 안에서 초기화하세요";

    input_was_dropped(case, reason) = "one input was dropped ({case}): {reason}"
        => "다음 입력은 채점에서 제외했습니다 ({case}): {reason}";
    inputs_were_dropped(count, case, reason) = "{} were dropped, such as {case}: {reason}", count.of("input")
        => "입력 {count}개를 채점에서 제외했습니다. 예를 들어 {case}: {reason}";
    trusted_overflows(finding) = "the trusted solution overflows on it: {finding}"
        => "기준 코드에서 오버플로가 납니다: {finding}";
    trusted_crashes() = "the trusted solution crashes on it" => "기준 코드에서 에러가 납니다";
    lab_refuses_it() = "the problem's reader refuses it" => "문제의 입력 조건에 어긋납니다";
    second_was_not_asked(solution) = "{solution} could not be built, so it was not asked"
        => "빌드하지 못해 답을 확인하지 않았습니다: {solution}";
    size_stayed_short(name, value, limit) =
        "{name} reached only {value} of its limit of {limit}, so larger inputs are untested"
        => "{name} 값은 제한 {limit} 중 {value}까지만 넣어 보았습니다. 더 큰 입력은 확인하지 못했습니다";
    words_are_the_generators(names) =
        "{names} took only words that your generator prints, whatever the limits allow"
        => "{names}에는 제한과 상관없이 생성기가 출력한 단어만 넣었습니다";
    trusted_is_the_solution() = "a trusted solution that is the judged program itself has no vote, and was not used"
        => "채점하는 코드와 똑같은 기준 코드는 쓰지 않았습니다";
    gives_your_answer(solution) = "the trusted solution {solution} gives your program's answer, against the first"
        => "기준 코드 {solution}의 답은 첫 번째 기준 코드가 아니라 내 코드의 답과 같습니다";
    failures_set_aside(count, reason) = "your program failed {}, set aside because of this: {reason}", count.of("input")
        => "내 코드가 틀린 입력 {count}개를 다음 이유로 제외했습니다: {reason}";
    only_the_first_answered(file) = "{file} gave the answers, and the other trusted solutions are asked only about failures; name one first to be judged by it"
        => "정답은 {file} 코드로만 구했고, 나머지 기준 코드에는 틀린 입력만 물어봅니다. 다른 코드로 채점하려면 그것을 먼저 적으세요";
    needs_its_modules(file, module) = "a judge takes one file, so first copy into {file} what it uses of {module} and of any other module"
        => "채점 사이트에는 파일 하나만 내므로, {module} 등에서 가져다 쓰는 코드를 먼저 {file} 안에 옮기세요";
}
