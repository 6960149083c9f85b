//! Finding and reading a problem, and its faults.

catalog! {
    needs_a_workspace() = "this command needs the workspace; run it in a clone of the repository";
    cannot_read_workspace() = "cannot read the workspace";
    cargo_missing() = "cannot start cargo; install Rust from https://rustup.rs";
    cargo_failed(log) = "cargo failed:\n{log}";
    bad_judge_table(file, cause) = "[package.metadata.judge] in {file}: {cause}";
    wrong_type(key, found, example) = "`{key}` is {found}, expected a value such as {example}";
    unknown_field(key, known) = "unknown field `{key}`, expected one of {known}";
    no_such_problem(name, known) =
        "there is no problem or folder named {name}; the problems are: {known}";
    no_such_folder(name) = "there is no folder named {name}";
    name_the_program() = "name the program to run, such as mine.py";
    expected_yaml_lines() = "expected lines such as `timeLimitMs: 2000`";
    not_a_limit(key) = "{key} is not a number from 0 to a billion";
    not_a_switch(key) = "{key} is not true or false";
    no_such_cases(path) = "--cases needs a folder or a file, and {path} is not one";
    no_inputs_in(folder) = "there is no NAME.in or input file in {folder}";
    wrong_cell_count(place, found, columns) =
        "{place}: the row has {}, expected {columns}, parted by tabs or |", found.of("cell");
    not_one_value(place, cell) = "{place}: {cell} is not one value";
    empty_table(file) = "the table in {file} has no rows";
    bad_sample_name(name) = "{name} cannot name a sample: use up to 100 letters, digits, - and _";

    the_trusted_solution(file) = "the trusted solution {file}";
    the_generator(file) = "the generator {file}";
    the_single_generator(file) = "the single generator {file}";
    the_validator(file) = "the validator {file}";
    the_checker(file) = "the checker {file}";
    the_lab() = "the lab";
    argument(seed) = "argument {seed}";
    with_argument(generator, seed) = "{generator}, with the argument {seed},";
    helper_ended(helper, ending) = "{helper} {ending}";
    rejects_it(validator, reason) = "{validator} rejects it ({reason})";
    printed_an_illegal_input(generator) = "{generator} printed an illegal input";
    printed_illegal_input(generator, rejection) =
        "{generator} printed an illegal input: {rejection}";
    stored_input_illegal(rejection) = "this input is illegal: {rejection}";
    contradicts(trusted) = "{trusted} contradicts the answer file";
    contradicts_in_decimals(trusted, tolerance) =
        "{trusted} contradicts the answer file in far decimals only; try --tolerance {tolerance}";
    checker_is_empty(checker) = "{checker} is empty, and would accept everything";
    even_on_the_answer(fault) = "even on the expected answer, {fault}";
    interactive(file) = "interactive problems are not supported, and {file} makes this one";
    no_answer() =
        "it has no .out or .ans file, there is no trusted solution, and it is no table whose header ends in result or return";
    nothing_answers_generator(extensions) =
        "nothing answers the generator's inputs; name a solution with --trusted, or add a correct.* file in {extensions}";
    nothing_to_judge_on() =
        "there is nothing to judge on; add NAME.in and NAME.out files, or use --trusted and --generator";
    lab_failed(lab, cause) = "the reference in {lab} failed: {cause}";
    no_answer_within(seconds) = "no answer within {seconds}s";
}
