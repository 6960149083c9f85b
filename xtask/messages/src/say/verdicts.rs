//! Verdicts, cases, and the search on its way.

catalog! {
    accepted() = "accepted";
    wrong_answer() = "wrong answer";
    time_limit_exceeded() = "time limit exceeded";
    memory_limit_exceeded() = "memory limit exceeded";
    output_limit_exceeded() = "output limit exceeded";
    runtime_error() = "runtime error";
    compile_error() = "compile error";
    over_the_time_limit() = "over the time limit";

    sample(name) = "sample {name}";
    the_empty_input() = "the empty input";
    generated_input(number) = "generated input {number}";
    guessed_input(number) = "guessed input {number}";

    judging() = "judging";
    looking_closer() = "looking closer";
    failed_on(what, case) = "{what} on {case}; looking closer";
    checking_the_input() = "checking the input";
    shrinking() = "shrinking";
    shrinking_progress(runs, bytes) = "{}, down to {bytes} bytes; Ctrl-C shows it", runs.of("run");
    reference_disagrees(answer) = "the reference answers {answer}, so check the answer file";

    label_input() = "input";
    label_expected() = "expected";
    label_actual() = "actual";
    label_checker() = "checker";
    label_differs() = "differs";
    label_ended() = "ended";
    label_printed() = "printed";
    label_compiler() = "compiler";
    label_in_file() = "in file";
    label_trusted() = "trusted";
    first_difference(line, column, found, expected) =
        "first on line {line}, column {column}: found {found}, expected {expected}";
    end_of_line() = "the end of the line";
}
