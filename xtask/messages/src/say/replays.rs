//! `show`, and the terminal's player.

catalog! {
    nothing_draws(name, tool) =
        "{name} has nothing to draw frames; name a program with --program, mark steps with step!, or add a lab with `{tool} new {name} --lab`";
    name_the_program_to_replay() =
        "name the program to replay with --program, such as --program mine.py";
    type_the_input() = "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).";
    has_no_samples(name) = "{name} has no samples; name a file";
    no_such_sample(name, known) =
        "there is no file or sample named {name}; the samples are: {known}";
    not_a_replay(file) = "{file} exists and is not a replay; choose another name";
    wrote_page(file, frames) = "wrote {file}: {}", frames.of("frame");
    cannot_take_terminal() = "cannot take over the terminal";
    watch_is_for_python(print) =
        "--watch traces Python only. Print each step yourself, a marker line and then the rows:\n    {print}";
    unknown_variable(names, found) =
        "no variable named {names} got a value; the two-dimensional lists that did: {found}";
    the_reference() = "the reference";
    no_answer_since(ending) = "none, as the program {ending}";
    answer_is(answer) = "answer: {answer}";
    answer_of(name, answer) = "answer of {name}: {answer}";
    step_heading(number, caption) = "step {number}: {caption}";
    watched_step(name, line, code, variables) = "{name}, line {line}: {code}{variables}";
    no_steps() = "the program showed no board";
    steps_left_out(count) = "{} {} left out", count.of("more step"), count.pick("is", "are");
    legend_changed() = "(A) has just changed";
    legend_differs(other) = "!A! differs from {other}";
    crashed(name, ending) = "{name} {ending}";
    crashed_at(name, ending, line) = "{name} {ending}, at {line}";
    with_cause(what, cause) = "{what}\n{cause}";
    watching(names) =
        "no board was printed, so these lists were watched: {names}; --watch NAME chooses";
    thinned(shown, all) = "the run is long, so it was thinned: {shown} of {all} changes are shown";
    watching_timed_out() = "watching is slow, and was stopped before the program's end";
    boards_were_guessed(print) =
        "the boards were guessed from what was printed; for exact steps: {print}";
    print_boards_so(print) = "no board was found; print each so: {print}";
    nothing_compared(other) =
        "nothing was compared, and the sides are not paired: the program does not start from a board of {other}, in the same symbols";
    other_notation(how) = "the program's board is {how}, and was compared as such";
    notation_transposed() = "transposed";
    notation_flipped() = "flipped";
    notation_padded() = "padded";
    never_reaches(other, step, partner, cells) =
        "{other} never reaches the board of step {step}: it differs from its step {partner} in {}", cells.of("cell");
    reaches_every_board(other) = "{other} reaches every board that the program printed";
    stops_early(other, step, next) =
        "the program's boards stop at step {step}, while {other} goes on: {next}";
    last_shared_board(other, step, partner) =
        "step {step} is the last on the way of {other}: it has the board of its step {partner}";
    reaches_the_end(other) = "the program reaches the last board of {other}";
    answer_is_right() = "the answer is right";
    answer_is_right_all_the_same() = "the answer is right all the same";
    answer_is_wrong(actual, expected) = "the answer is wrong: {actual}, expected {expected}";
    not_paired() = "not paired";
    step_of(number, last) = "step {number}/{last}";
    playing_at(speed) = "playing, speed {speed}/s";
    paused_at(speed) = "paused, speed {speed}/s";
    keys() = "space play/pause   left/right step   home/end first/last   +/- speed   q quit";
    keys_for_two() =
        "tab other side  space play  left/right step  ,/. both  +/- speed  q quit";
    keys_in_brief() = "space  left/right  home/end  +/-  q quit";
}
