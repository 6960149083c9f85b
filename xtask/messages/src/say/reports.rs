//! The report of a judging, and of `doctor`.

catalog! {
    compiling_the_problems_programs() = "compiling the problem's programs";
    verdict_on(verdict, case) = "{verdict} on {case}";
    shrunk_in(headline, runs) = "{headline}, shrunk in {}", runs.of("run");
    smallest_before_ctrl_c(headline) = "{headline}, the smallest found before Ctrl-C";
    case_alone(input, case, all) = "case {case} of the {all} in {input}, run alone";
    case_after(input, earlier, case, all) = "cases {earlier} and {case} of the {all} in {input}";
    state_is_carried(earlier, case) =
        "case {case} is right alone and fails after case {earlier}, so state is carried from one case to the next";
    earlier_counterexample() = "a counterexample of an earlier judging";
    earlier_ran_first(count) =
        "{} of earlier judgings ran first; --forget drops {}", count.of("counterexample"), count.pick("it", "them");
    answer_is_from(trusted) = "the expected answer is that of {trusted}";
    called_as_function(file) =
        "{file} was called as a function, solution(...); --entry stdin runs it as a program";
    input_is_guessed() =
        "this input is a guess from the samples, and may be illegal; check it against the statement";
    inputs_are_guessed() =
        "the generated inputs are a guess from the samples, and miss whatever those do not show";
    edit_the_draft(file) =
        "copy and edit {file}, then judge with --generator FILE in place of --guess";
    guess_needs_trusted() =
        "--guess needs a trusted solution to answer its inputs; name one with --trusted FILE";
    guess_needs_samples() =
        "--guess needs samples to guess from; add NAME.in files, or use --cases";
    samples_fit_no_shape() =
        "the samples fit no shape that --guess knows; write a generator, and name it with --generator";
    guess_needs_python() = "--guess writes its generator in Python";
    fix_is_right_on(edits, inputs) =
        "with {}, right on all {inputs} inputs tried", edits.pick("this edit", "these edits");
    edited_copy(file) = "the edited copy is {file}";
    behaves_like(mistake) = "behaves like a solution that {mistake}";
    close_to(mistake, shared, wrong) =
        "close to a solution that {mistake}, which gives {shared} of your {wrong} wrong answers";
    not_confirmed() = "not confirmed, since Ctrl-C cut the checks short";
    smaller_with_trusted() =
        "a trusted solution (--trusted), with a generator in Python (--generator) or a validator (--validator), would find a smaller one";
    smaller_with_validator_or_python() =
        "a validator (--validator) or a generator in Python (--generator) would make it smaller";
    smaller_with_validator_or_sizes() =
        "a validator (--validator), or a generator that draws its sizes at random, may make it smaller";
    once_it_passes(command) = "once it passes, {command}";
    figures(cases, seconds, sources, slowest, memory) =
        "{cases} in {seconds} s: {sources}; {slowest}; {memory}";
    files_and_generated(files, generated, seed) =
        "{files} from files, {generated} generated with --seed {seed}";
    files_only_in_crate(name) = "samples and files only, since {name} has no lab or generator";
    files_only() = "files only, since there is no generator";
    slowest(time, case, limit) = "at most {time} ms of CPU time, on {case} (limit {limit})";
    our_own_limit(limit) = "{limit}, ours and not the judge's";
    memory_at_the_peak(size, limit) = "{size} at the peak (limit {limit})";
    memory_at_most(size, limit) = "at most {size} (limit {limit})";
    memory_at_least(size, limit) = "at least {size} (limit {limit})";
    label_fix() = "fix";
    label_other_fix() = "or";
    label_likely() = "likely";
    label_clue() = "clue";
    label_beware() = "beware";
    label_smaller() = "smaller";
    label_guessed() = "guessed";
    label_assumed() = "assumed";
    label_draft() = "draft";
    label_entry() = "entry";
    label_earlier() = "earlier";
    label_saved() = "saved";
    label_kept_in() = "kept in";
    label_replay() = "replay";
    label_snapshot() = "snapshot";
    label_warning() = "warning";
    label_cases() = "cases";
    language_works() = "ok";
    language_missing() = "missing";
    language_broken() = "broken";
    trial_failed(ending) = "a one-line program {ending}";
    trial_does_not_compile() = "a one-line program does not compile";
    trial_printed(output) = "a one-line program printed {output}, expected 42";
    languages_ready(ready, all) = "{ready} of {all} languages can be judged";
}
