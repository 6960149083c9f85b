//! What the verdict alone would not tell.

catalog! {
    unused_by_cases(files) = "--cases did not use {files}";
    unused_without_trusted(files) =
        "there is no trusted solution in a language that can be run, so these were not used: {files}";
    unused_answers(files) = "no input goes with these answers, so they were not used: {files}";
    unused_inputs(files) =
        "no answer goes with these inputs, so they were not used; --cases FILE runs one: {files}";
    unused_scratch(files) =
        "{files} was not used, since the output beside it may be your own; if that is the right answer, add --cases {files}";
    unused_language(files, extensions) =
        "only {extensions} can be run, so these were not used: {files}";
    unused_role(files, role) =
        "only the first file named {role}.* is a {role}, so these were not used; name one with --{role}: {files}";
    unknown_key(key) = "metadata.yaml has the unknown key {key}, which was not used";
    unknown_language(file, name) =
        "metadata.yaml gives {file} the unknown language {name}, so its extension decides";
    version_ignored(file, dialect) =
        "the version in {dialect} is not honoured: {file} ran with the one that is installed";
    huge_tolerance(tolerance) =
        "a tolerance of {tolerance} accepts nearly any number; did you mean 1e-9?";
    checker_accepts_nonsense(checker) = "{checker} also accepts an output that is nonsense";
    no_checker() = "this problem has several right answers but no checker, so yours may be right";
    proves_little(count) =
        "passing {} proves little; add --guess to try inputs like them, or add --generator gen.py",
        count.of("stored case");
    proves_little_untrusted(count) =
        "passing {} proves little; for generated inputs, add --trusted SOLUTION and --guess or --generator gen.py",
        count.of("stored case");
    same_input(generator, runs) =
        "{generator} printed the same input in all {runs} runs; does it use its seed?";
    few_inputs(generator, distinct, runs) =
        "{generator} printed only {distinct} different inputs in {runs} runs";
    one_answer(count, all, answer) =
        "{count} of {all} generated inputs have the same answer, {answer}, so they prove little";
    dropped(count, all) =
        "{count} of {all} guessed inputs were dropped, as illegal or because the trusted solution crashed or timed out";
    inputs_too_large(ran, asked) =
        "only {ran} of {asked} inputs were generated, since they are so large; --random {asked} runs them all";
    search_timed_out(ran, asked) =
        "time ran out after {ran} of {asked} generated inputs, so the same seed may get further elsewhere; --random {asked} runs them all";
    shrinking_timed_out() =
        "time ran out while shrinking, so the same seed may give a smaller input elsewhere";
    clues_timed_out() =
        "time ran out while looking for clues, so the same seed may give others elsewhere";
    keeps_state(first, later) =
        "solution returns {first} on a first call, but {later} for the same arguments later in one process; reset its globals inside it";
}
