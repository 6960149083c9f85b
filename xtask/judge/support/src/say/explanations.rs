//! Clues, notes and fixes.

catalog! {
    looking_for_clues() = "looking for clues" => "단서 찾는 중";
    trying_edits() = "trying small edits" => "작은 수정 시도 중";
    label_at() = "at" => "위치";
    label_checked() = "checked" => "검사";
    label_time() = "time" => "시간";
    label_note() = "note" => "참고";
    found_at(what, line) = "{what}\nat {line}" => "{what}\n위치 {line}";
    opens_file(place, file) = "{place} opens the file {file}, but a judge uses stdin and stdout"
        => "{place}에서 {file} 파일을 엽니다. 채점기는 표준 입출력을 씁니다";
    far_decimals(tolerance) =
        "only far decimals differ; if the statement allows that, add --tolerance {tolerance}"
        => "소수점 뒷자리만 다릅니다. 문제에서 오차를 허용한다면 --tolerance {tolerance} 옵션을 붙이세요";
    stray_print(place, code) = "{place} prints what is not part of the answer: {code}"
        => "{place}에서 정답에 없는 줄을 출력합니다: {code}";
    hot_line(place, percent, code) = "{place} takes {percent}% of the time: {code}"
        => "{place}에서 시간의 {percent}%를 씁니다: {code}";
    stuck(place, bytes, code) =
        "it may be stuck in the loop at {place}, where all its time went on an input of only {bytes} bytes: {code}"
        => "입력이 {bytes}바이트뿐인데 {place}의 반복문에서 시간을 다 씁니다. 무한 루프일 수 있습니다: {code}";
    too_few_inputs_to_fix(found, needed) =
        "no fix is offered, as there are too few inputs to test one on: {found} of the {needed} that it takes"
        => "수정을 검증할 입력이 부족해 수정안은 찾지 않았습니다 (필요한 {needed}개 중 {found}개)";
    unsafe_to_edit(place, name) =
        "no fix was looked for, since the program may write files or start processes: {place} uses {name}"
        => "파일을 쓰거나 프로세스를 실행할 수도 있는 코드라서 수정안은 찾지 않았습니다 ({place}의 {name})";
    no_effect(place, code) = "{place} has no effect: {code}" => "{place}의 문장은 아무 일도 하지 않습니다: {code}";
    repeated_entry(place, code) = "the table at {place} has the same entry twice: {code}"
        => "{place}의 표에 같은 항목이 두 번 있습니다: {code}";
    strings_by_identity(place, code) = "{place} compares strings with == or !=, and not by content as equals does: {code}"
        => "{place}에서 문자열을 ==나 !=로 비교합니다. 내용을 비교하려면 equals를 쓰세요: {code}";
    fixes_timed_out() = "time ran out while looking for a fix; --random 1000 gives it longer"
        => "수정안을 찾다 시간이 다 되었습니다. --random 1000을 붙이면 더 오래 찾습니다";

    nondeterministic(first, other) = "the answer changes between runs on this input: {first}, then {other}"
        => "같은 입력인데 실행할 때마다 출력이 달라집니다: {first}, {other}";
    depends_on_set_order(first, other) =
        "the answer changes with Python's hash seed, as the order of a set does: {first}, then {other}"
        => "Python의 해시 시드에 따라 출력이 달라집니다({first}, {other}). set의 순서에 기대고 있지 않은지 보세요";
    right_once(change, cured, tried) =
        "right on the same input once {change}; that cures {cured} of {tried} failing inputs"
        => "같은 입력도 이렇게 바꾸면 맞습니다: {change} (틀린 입력 {tried}개 중 {cured}개 해결)";
    fails_exactly_where(failures, property, passes) = "fails on all {failures} inputs where {property}; right on all {passes} others"
        => "“{property}”인 입력 {failures}개는 모두 틀리고, 나머지 {passes}개는 모두 맞습니다";
    right_exactly_where(passes, property, failures) = "right on all {passes} inputs where {property}; fails on all {failures} others"
        => "“{property}”인 입력 {passes}개는 모두 맞고, 나머지 {failures}개는 모두 틀립니다";
    the_right_answer_is(answer) = "the right answer is {answer}" => "정답이 {answer}";

    the_wrong_answer(relation) = "the wrong answer {relation}" => "내 출력은 {relation}";
    all_wrong_answers(count, relation) = "all {count} wrong answers {relation}"
        => "틀린 출력 {count}개 모두 {relation}";
    differ_in_case(_count) = "{} only in letter case", _count.pick("differs", "differ")
        => "대소문자만 다릅니다";
    differ_in_spacing(_count) =
        "{} only in spaces and line breaks", _count.pick("differs", "differ")
        => "공백과 줄바꿈만 다릅니다";
    end_with_the_right_one(_count) =
        "{} with the right one as the last line; print the rest to stderr", _count.pick("ends", "end")
        => "마지막 줄이 정답입니다. 나머지는 stderr에 찍으세요";
    have_a_decimal_point(_count, actual, expected) =
        "{} a decimal point in a whole number, as in {actual} for {expected}; a judge allows no such thing", _count.pick("has", "have")
        => "정수에 소수점이 붙어 있습니다(정답 {expected}, 내 출력 {actual}). 실제 채점에서도 틀립니다";
    have_a_sentinel(_count, actual, expected) =
        "{} {actual} in place of {expected}, like a starting value that was never replaced", _count.pick("has", "have")
        => "{expected} 자리에 {actual} 값이 나옵니다. 초깃값이 그대로 남은 것 같습니다";
    right_modulo(_count) = "{} right modulo 2^32, as after an overflow", _count.pick("is", "are")
        => "2^32로 나눈 나머지는 맞습니다. 오버플로로 보입니다";
    are_strings(_count) = "{} a string where a number is expected", _count.pick("is", "are")
        => "수가 와야 하는데 문자열입니다";
    too_high_by(gap) = "are too high by exactly {gap}" => "정답보다 정확히 {gap}만큼 큽니다";
    too_low_by(gap) = "are too low by exactly {gap}" => "정답보다 정확히 {gap}만큼 작습니다";
    times_the_right_one(times) = "are {times} times the right one" => "정답의 {times}배입니다";
    characters_in_another_order() = "are the right characters in another order"
        => "글자는 맞고 순서만 다릅니다";
    deep_recursion(function, place) =
        "it was deep in the recursion of `{function}` at {place} when it was stopped; check that those calls end, and how deep they go"
        => "{place}의 `{function}` 재귀 호출이 아주 깊어진 채로 멈췄습니다. 재귀가 끝나는지, 얼마나 깊어지는지 확인하세요";
    is_unset(name, place, code) = "`{name}` is read before it has a value, at {place}: {code}"
        => "{place}에서 `{name}` 변수를 값을 넣기 전에 읽습니다: {code}";
    may_be_unset(name, place, code) = "`{name}` may be read before it has a value, at {place}: {code}"
        => "{place}에서 `{name}` 변수를 값을 넣기 전에 읽을 수 있습니다: {code}";
    judging_the_copy() = "judging a copy without it" => "그 줄을 뺀 사본 채점 중";
    label_then() = "then" => "그다음";
    still_fails(verdict) = "a copy without that still gets {verdict}, and the rest is about this failure"
        => "그 줄을 뺀 사본도 {verdict}입니다. 아래는 이 반례에 대한 설명입니다";
    right_without_it(inputs) = "a copy without that is right on every input tried ({inputs})"
        => "그 줄을 뺀 사본은 시험한 입력 {inputs}개에서 모두 맞습니다";
    slow_print(place, code) = "it is printing that goes over the limit, at {place}: {code}"
        => "{place}의 출력 때문에 제한을 넘깁니다: {code}";
    too_weak_to_fix(weakness) = "no fix is offered, as the inputs are too weak to test one on: {weakness}"
        => "입력이 수정을 검증하기에 부족해 수정안은 내지 않습니다: {weakness}";
    answer_does_not_fit(returned) = "the expected answer does not fit `{returned}`, which solution returns; if the site's signature has that type, the input is illegal"
        => "정답이 solution의 반환형 `{returned}`에 들어가지 않습니다. 사이트의 반환형도 같다면 조건에 어긋난 입력입니다";
    items_in_another_order(_count) =
        "{} the right items in another order; if the statement allows any order, add --any-order", _count.pick("has", "have")
        => "항목은 맞고 순서만 다릅니다. 문제에서 순서가 상관없다고 했다면 --any-order 옵션을 붙이세요";
    returns_nothing() = "solution returned nothing; only what it returns counts, and not what it prints"
        => "solution이 아무것도 반환하지 않았습니다. 출력이 아니라 return한 값으로 채점합니다";
}
