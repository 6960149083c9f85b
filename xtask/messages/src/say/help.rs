//! The help of the command line, and its errors.

catalog! {
    help_usage() = "Usage";
    help_commands() = "Commands";
    help_arguments() = "Arguments";
    help_options() = "Options";
    help_help() = "Print help";
    help_version() = "Print version";
    help_tool() = "Practise coding tests: find the input that your solution gets wrong";
    help_judge() = "Find a small input that a solution gets wrong, and say why";
    help_show() = "Watch an input play out, by the rules or in your own program";
    help_doctor() = "Check which languages can be judged on this machine";
    help_no_sandbox() = "Programs run with your own rights. There is no sandbox.";
    help_problem() = "A problem by its name, or a folder with the files of one";
    help_source() =
        "A .py, .java, .cpp, .c, .js, .kt, .go or .rs file [default: the problem's own binary]";
    help_command() = "A command to run instead of a source file";
    help_language() = "The source's language, such as pypy or cpp14 [default: by its extension]";
    help_flags() = "More flags for the compiler or interpreter, such as \"-DLOCAL -std=c++11\"";
    help_entry() = "Run the source on stdin, or call its `solution` [default: by what it does]";
    help_random() = "How many inputs to generate [default: 1000, or fewer if they are huge]";
    help_seed() = "Generate the inputs of an earlier run again [default: a new seed]";
    help_cases() = "Also run a folder of inputs, one input file, or a pasted table of examples";
    help_trusted() = "A solution whose answers are right";
    help_guess() = "Generate inputs of the shape that the samples have";
    help_generator() = "A program that prints a random input; its argument is a seed";
    help_validator() = "A program that ends with status 0 if the input on stdin is legal";
    help_checker() =
        "A program that is given the paths of input, output and answer, and ends with 0 if right";
    help_tolerance() = "Accept numbers within this absolute or relative error, such as 1e-6";
    help_time_limit() =
        "The time for one input [default: the problem's, with the language's allowance]";
    help_no_fix() = "Do not look for a small edit that cures the program";
    help_forget() = "Forget the counterexamples that earlier judgings of this problem found";
    help_save() = "Add the failing input to the problem's samples";
    help_json() = "Print the result as one JSON object";
    help_input() = "A file, the name of a sample, or - for stdin [default: the first sample]";
    help_program() = "Replay the boards that this program prints or, in Python, holds";
    help_watch() =
        "Take a step whenever this variable of a Python program changes; give several with commas";
    help_beside() = "Play this program beside yours";
    help_html() = "Write one self-contained web page instead";
    usage_unknown(name) = "unexpected argument {name}";
    usage_missing(name) = "{name} is required";
    usage_conflict(name, other) = "{name} cannot be used with {other}";
    usage_bad_value(name, value) = "invalid value '{value}' for {name}";
    usage_see_help() = "For more information, try '--help'.";
    expected_seconds() = "expected a number of seconds above 0";
    expected_tolerance() = "expected a number such as 1e-6";
    expected_whole_number() = "expected a whole number, 0 or more";
    quote_not_closed() = "a quote in --flags is not closed";
    built_in_has_no_folder(name) =
        "{name} is built in, so --save has no folder to add to; the failing input is kept without it";
}
