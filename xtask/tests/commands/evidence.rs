//! What a verdict rests on: which inputs count, which are in doubt, and which were dropped.

use crate::support::Folder;

const FEW: [&str; 3] = ["--random", "20", "--no-fix"];
const JSON: [&str; 4] = ["--random", "20", "--no-fix", "--json"];
const ECHO: &str = "print(int(input()))";

fn echoing(highest: &str) -> Folder {
    let folder = Folder::problem("2\n", "2\n");
    folder.write("format.txt", format!("N: 1 <= N <= {highest}"));
    folder
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_trusted_solution_has_overflowed_only_if_its_checks_say_so() {
    let folder = echoing("2,000,000,000");
    folder.write("correct.py", ECHO);
    let same_low_bits = "n = int(input())\nprint(n + 2 ** 40 if n == 2_000_000_000 else n)";
    folder
        .judge("a.py", same_low_bits, &FEW)
        .exits(1)
        .says("WA wrong answer")
        .never_says("overflow");

    let folder = echoing("2,000,000,000");
    folder.write("sample_1.out", "4\n");
    folder.write(
        "correct.c",
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n + n); }",
    );
    let report = folder.judge("a.py", "print(2 * int(input()))", &JSON).exits(0).json();
    assert!(report["dropped_cases"].as_u64() > Some(0), "{report}");
    assert!(report["warnings"].to_string().contains("the trusted solution overflows"), "{report}");
    assert!(report["set_aside_file"].is_string(), "{report}");
    folder.judge("a.py", "print(4)", &FEW).exits(1);

    // This one overflows on the sample too, where it is right.
    folder.write("sample_1.out", "2\n");
    folder.write(
        "correct.c",
        "#include <stdio.h>\nint main(void) { volatile int n, big = 2000000000; scanf(\"%d\", &n); big += big; printf(\"%d\", n); }",
    );
    folder.judge("a.py", "print(max(2, int(input())))", &FEW).exits(1).says("input: 1\n");
}

#[test]
#[ignore = "needs Python"]
fn shrinking_never_ends_where_the_trusted_solutions_disagree() {
    let folder = Folder::problem("1\n5\n", "5\n");
    folder.write("generator.py", "print(4)\nprint(3, 8, 8, 6)");
    folder.write(
        "validator.py",
        "n = int(input())\na = list(map(int, input().split()))\nassert len(a) == n > 0 <= min(a)",
    );
    folder.write("product.py", "import math\ninput()\nprint(math.prod(map(int, input().split())))");
    folder.write(
        "never_0.py",
        "import math\ninput()\nprint(math.prod(map(int, input().split())) or 1)",
    );
    let forgets_repeats = "import math\ninput()\nprint(math.prod(set(map(int, input().split()))))";
    let judge = |more: &[&str]| {
        folder.judge("a.py", forgets_repeats, &[&JSON, more].concat()).exits(1).json()
    };

    let alone = judge(&["--trusted", "never_0.py"]);
    assert_eq!(alone["actual"], "0", "{alone}");
    assert_eq!(
        std::fs::read_to_string(alone["first_file"].as_str().unwrap()).unwrap(),
        "4\n3 8 8 6\n"
    );

    let both = judge(&["--trusted", "never_0.py", "--trusted", "product.py"]);
    assert_eq!(both["input"], "2\n2 2\n", "{both}");
    assert!(both["doubt"].is_null(), "{both}");
}

#[test]
#[ignore = "needs Python and g++"]
fn a_failure_on_an_invented_input_alone_is_in_doubt_until_a_second_solution_confirms_it() {
    let folder = Folder::problem("2\n", "2\n");
    folder.write("testlib.h", include_str!("programs/testlib.h"));
    folder.write(
        "validator.cpp",
        "#include \"testlib.h\"\nint main(int argc, char** argv) { registerValidation(argc, argv);
            inf.readInt(1, 900, \"N\"); inf.readEoln(); inf.readEof(); }",
    );
    folder.write("correct_a.py", ECHO);
    let capped = "print(min(int(input()), 899))";
    folder
        .judge("a.py", capped, &FEW)
        .exits(1)
        .says("trusted solution disagree")
        .says("beware: we made this input from the validator");
    assert!(folder.judge("a.py", capped, &JSON).json()["doubt"].to_string().contains("validator"));

    folder.write("correct_b.py", "print(input().strip())");
    folder.judge("a.py", capped, &FEW).exits(1).says("WA wrong answer").never_says("beware");

    folder.write("correct_b.py", format!("{capped} # too"));
    folder
        .judge("a.py", capped, &FEW)
        .exits(0)
        .says("set aside")
        .says("N reached only 450 of its limit of 900");
}

#[test]
#[ignore = "needs Python"]
fn a_size_that_stays_below_its_limit_is_named_with_the_highest_that_any_input_had() {
    let folder = Folder::problem("3\n1 2 3\n", "3\n");
    folder.write("correct.py", "n = int(input())\nassert n < 50\nprint(n)");
    folder.write("generator.py", "print(7)\nprint(*[1] * 7)");
    folder.write("format.txt", "N: 1 <= N <= 50\nN numbers A: 1 <= A <= 9");
    folder
        .judge("a.py", ECHO, &FEW)
        .exits(0)
        .says("N reached only 7 of its limit of 50")
        .says("were dropped, such as N = 50");
}

#[test]
#[ignore = "needs Python"]
fn a_guess_keeps_the_shape_of_the_words_that_my_generator_prints() {
    let folder = Folder::problem("[\"x=4\", \"yy=15\"]\n", "19\n");
    let total = "def solution(pairs):\n    return sum(int(pair.split('=')[1]) for pair in pairs)";
    folder.write("correct.py", total.to_owned() + " + 0");
    folder.write(
        "generator.py",
        "import json, random\nprint(json.dumps([f'abc={random.randint(1, 99)}']))",
    );
    folder
        .judge("a.py", total, &[&FEW[..], &["--limits", "1 ≤ pairs의 길이 ≤ 300"]].concat())
        .exits(0)
        .says("len(pairs) = 300 (its limit)")
        .says("only words that your generator prints")
        .never_says("dropped");
}

#[test]
#[ignore = "needs Python"]
fn a_warm_run_keeps_no_package_and_loses_no_exit_status() {
    let folder = echoing("4");
    folder.write("correct.py", ECHO);
    folder.write("parts/memory.py", "seen = []");
    let leans_on_earlier_runs = "from parts import memory\nn = int(input())\nif n != 3:\n    memory.seen.append(0)\nprint(n + memory.seen[0])";
    let exits_in_a_thread = "import os, threading\ndef main():\n    n = int(input())\n    print(n, flush=True)\n    os._exit(n == 3)\nthreading.Thread(target=main).start()";
    let catches_its_exit = "import os\nn = int(input())\nprint(n, flush=True)\ntry:\n    os._exit(n == 3)\nexcept BaseException:\n    pass";
    for source in [leans_on_earlier_runs, exits_in_a_thread, catches_its_exit] {
        let report = folder
            .judge("a.py", source, &["--random", "200", "--no-fix", "--json"])
            .exits(1)
            .json();
        assert_eq!([&report["verdict"], &report["input"]], ["RE", "3\n"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_header_that_a_flag_reaches_is_read_anew() {
    let folder = Folder::doubling();
    let flags = format!("--flags=-I'{}'", folder.path("include").display());
    let source = "#include <stdio.h>\n#include <factor.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", FACTOR * n); }";
    for (factor, status) in [(2, 0), (3, 1)] {
        folder.write("include/factor.h", format!("#define FACTOR {factor}\n"));
        folder.judge("a.c", source, &[&flags, "--no-fix"]).exits(status);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_checker_that_gives_up_says_why() {
    let folder = Folder::doubling();
    let checker = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n    open(sys.argv[4], 'w').write('the jury is beaten')\n    sys.exit(3)";
    folder.write("checker.py", checker);
    folder.judge("a.py", "print(7)", &FEW).exits(2).says("reason: the jury is beaten");
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_the_trusted_solution_finds_elsewhere_is_never_remembered() {
    let folder = echoing("50");
    let elsewhere = folder.path("library");
    folder.write(
        "correct.py",
        format!("import sys\nsys.path.append({elsewhere:?})\nimport rules\nprint(rules.of(int(input())))"),
    );
    let capped = "print(min(int(input()), 30))";
    let options = ["--random", "200", "--no-fix", "--no-extremes"];
    folder.write("library/rules.py", "def of(n): return min(n, 30)");
    folder.judge("a.py", capped, &options).exits(0);
    folder.write("library/rules.py", "def of(n): return n");
    folder.judge("a.py", capped, &options).exits(1);
}

#[test]
#[ignore = "needs Python and Java"]
fn what_is_particular_to_a_function_and_its_site_is_said() {
    let folder = Folder::problem("3\n", "3000000000\n");
    let java = "class Solution { int solution(int n) { return n * 1000000000; } }";
    folder.judge("a.java", java, &FEW).exits(1).says("does not fit `int`");
    let newer = "import math\ndef solution(n): return math.lcm(n, 10 ** 9)";
    folder.judge("a.py", newer, &FEW).exits(0).says("to run Python 3.8, and a.py:2 needs 3.9");
    folder.judge("a.py", "def solution(n): return n * 10 ** 9", &FEW).exits(0).never_says("3.8");

    folder.write("sample_1.out", "[1, 3]\n");
    let falling = "def solution(n): return [n, 1]";
    folder.judge("a.py", falling, &FEW).exits(1).says("add --any-order");
    folder.judge("a.py", falling, &["--any-order"]).exits(0);
}

#[test]
#[ignore = "needs Python"]
fn a_format_of_no_use_is_named_with_its_unread_items_and_the_way_on() {
    let folder = Folder::new();
    let item = "word는 \"색 and 개수\" 꼴의 비밀스러운 문장입니다.";
    let table = "| word | result |\n|---|---|\n| \"red and 10\" | 10 |\n| \"blue big and 7\" | 7 |";
    folder.write("README.md", format!("### 제한사항\n\n- {item}\n\n### 입출력 예\n\n{table}\n"));
    folder.write("b.py", "def solution(word): return int(word.split(' and ')[1])");
    let options = ["--trusted", "b.py", "--random", "5", "--no-extremes"];
    let report = folder.judge("a.py", "def solution(word): return int(word.split()[-1])", &options);
    report.exits(2).says("-format-").says(item).says("--generator gen.py");
}

#[test]
#[ignore = "needs Python"]
fn an_ac_names_a_solution_that_was_not_asked_and_a_module_that_a_judge_lacks() {
    let folder = Folder::doubling_in_python();
    folder.write("other.py", "print(0)");
    folder.write("helper.py", "def twice(n):\n    return n + n");
    let source = "from helper import twice\nprint(twice(int(input())))";
    let options = ["--trusted", "correct.py", "--trusted", "other.py", "--random", "9"];

    let report = folder.judge("a.py", source, &options).exits(0);

    report.says("correct.py gave the answers").says("copy into a.py what it uses of helper.py");
}
