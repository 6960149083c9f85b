//! Clues, notes and fixes.

catalog! {
    lab_phrase(text) = "{text}";
    looking_for_clues() = "looking for clues";
    trying_edits() = "trying small edits";
    label_at() = "at";
    label_checked() = "checked";
    label_time() = "time";
    label_note() = "note";
    found_at(what, line) = "{what}\nat {line}";
    opens_file(place, file) = "{place} opens the file {file}, but a judge uses stdin and stdout";
    far_decimals(tolerance) =
        "only far decimals differ; if the statement allows that, add --tolerance {tolerance}";
    stray_print(place, code) = "{place} prints what is not part of the answer: {code}";
    hot_line(place, percent, code) = "{place} takes {percent}% of the time: {code}";
    stuck(place, bytes, code) =
        "stuck in the loop at {place}, which it was never seen to leave, on an input of only {bytes} bytes: {code}";
    too_slow(bytes) = "too slow on a large input: it has {bytes} bytes, or large numbers";
    too_few_inputs_to_fix(found, needed) =
        "no fix is offered, as there are too few inputs to test one on: {found} of the {needed} that it takes";
    unsafe_to_edit() =
        "no fix was looked for, since the program may write files or start processes";
    fixes_timed_out() = "time ran out while looking for a fix";

    unsteady(first, other) = "the answer changes between runs on this input: {first}, then {other}";
    depends_on_set_order(first, other) =
        "the answer changes with Python's hash seed, as the order of a set does: {first}, then {other}";
    nearly_always(outcome, count) = "{outcome} on {count} inputs that were tried";
    right_once(change, cured, tried) =
        "right on the same input once {change}; that cures {cured} of {tried} failing inputs";
    split(alike, property, others) = "{alike} inputs where {property}; {others} others";
    outcome_on(outcome, count) = "{outcome} on {count}";
    all_of(all) = "all {all}";
    some_of(some, all) = "{some} of {all}";
    is_right() = "right";
    is_wrong() = "wrong";
    fails() = "fails";
    runs_past(milliseconds) = "runs past {milliseconds} ms";
    fails_or_runs_past(milliseconds) = "fails or runs past {milliseconds} ms";
    both(first, second) = "{first} and {second}";
    the_right_answer_is(answer) = "the right answer is {answer}";
    is_at_least(size, least) = "{size} is {least} or more";
    the_first_number() = "the first number";
    the_second_number() = "the second number";
    the_largest_number() = "the largest number";
    the_length_in_bytes() = "the length in bytes";

    the_wrong_answer(relation) = "the wrong answer {relation}";
    all_wrong_answers(count, relation) = "all {count} wrong answers {relation}";
    differ_in_case(count) = "{} only in letter case", count.pick("differs", "differ");
    differ_in_spacing(count) = "{} only in spaces and line breaks", count.pick("differs", "differ");
    end_with_the_right_one(count) =
        "{} with the right one as the last line; print the rest to stderr",
        count.pick("ends", "end");
    hold_the_right_one(count) = "{} the right one among other lines", count.pick("has", "have");
    have_a_decimal_point(count, actual, expected) =
        "{} a decimal point in a whole number, as in {actual} for {expected}; a judge allows no such thing",
        count.pick("has", "have");
    have_a_sentinel(count, actual, expected) =
        "{} {actual} in place of {expected}, like a starting value that was never replaced",
        count.pick("has", "have");
    right_modulo(count) = "{} right modulo 2^32, as after an overflow", count.pick("is", "are");
    are_strings(count) = "{} a string where a number is expected", count.pick("is", "are");
    items_in_another_order(count) =
        "{} the right items in another order", count.pick("has", "have");
    stop_early(count) = "{} early", count.pick("is right but stops", "are right but stop");
    too_high_by(gap) = "are too high by exactly {gap}";
    too_low_by(gap) = "are too low by exactly {gap}";
    off_by_one() = "are off by one";
    times_the_right_one(times) = "are {times} times the right one";
    are_empty() = "are empty";
    are_constant(answer) = "are {answer}";
    characters_in_another_order() = "are the right characters in another order";
    too_high() = "are too high";
    too_low() = "are too low";
}
