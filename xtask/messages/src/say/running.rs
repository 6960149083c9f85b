//! Compiling and running programs.

catalog! {
    building() = "building";
    compiling(file) = "compiling {file}";
    running() = "running";
    cannot_start(program) = "cannot start {program}";
    not_a_source(file, extensions) =
        "{file} is not a {extensions} or .exe file; to run a command, put it after --";
    tool_missing(names, advice, tool) =
        "this needs {names}, which is not on PATH; {advice}. `{tool} doctor` checks every language";
    tool_broken(program, advice, tool) =
        "{program} does not run; {advice}. `{tool} doctor` checks every language";
    tool_failed(program, ending, log) = "{program} {ending}\n{log}";
    install_from(what, site) = "install {what} from {site}";
    install_with(what, command) = "install {what}, as with `{command}`";
    testlib_missing(file) =
        "{file} needs testlib.h, which is not in its folder, in its git repository or on CPATH; get it from https://github.com/MikeMirzayanov/testlib";
    cpp_saved_as_c(file, line, header) =
        "{file}:{line}: {header} is C++, but the file is saved as .c; name it .cpp";
    does_not_compile(what) = "{what} does not compile";
    ended_with(status) = "ended with {status}";
    was_stopped(seconds) = "was stopped after {seconds} s";
    ran_out_of_memory() = "ran out of memory";
    printed_too_much() = "printed too much";

    nested_too_deep(depth) = "lists are nested over {depth} deep";
    list_not_closed() = "a list is not closed";
    string_not_closed() = "a string is not closed";
    bad_escape() = "a string has a bad escape";
    not_a_value(found) =
        "found {found}, expected a number, a string in quotes, true, false or a list";
    expected_a_board() = "expected the height, the width and the rows";
    not_arguments(file) =
        "{file} is a function, but the input is not its arguments, as in [1, 2], \"ab\"";
    no_solution_function(file) = "{file} defines no `solution` with parameters that can be called";
}
