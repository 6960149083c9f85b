//! What holds of every report, tried on mistakes that are planted in one program.

use std::process::Command;

use crate::support::{run, Folder};

/// The fewest bags of 3 and 5 that hold n, or -1.
const RIGHT: &str = "n = int(input())
count = 0
while n >= 0:
    if n % 5 == 0:
        print(count + n // 5)
        break
    n -= 3
    count += 1
else:
    print(-1)
";
const MISTAKES: [(&str, &str); 8] = [
    ("else:\n    print", "print"),
    ("        break\n", ""),
    ("n >= 0", "n > 0"),
    ("count = 0", "count = 1"),
    ("n -= 3", "n -= 4"),
    ("n // 5", "n // 3"),
    ("count += 1", "count = 1"),
    ("    n -= 3", "    print('left', n)\n    n -= 3"),
];
const INPUTS: std::ops::RangeInclusive<i64> = 3..=60;

fn problem() -> Folder {
    let folder = Folder::problem("18\n", "4\n");
    let fewest = "min((a + (n - 5 * a) // 3 for a in range(n // 5 + 1) if (n - 5 * a) % 3 == 0), default=-1)";
    folder.write("correct.py", format!("n = int(input())\nprint({fewest})"));
    folder.write("generator.py", "import random\nprint(random.randint(3, 5000))");
    folder
}

/// Each mistake alone, and some pairs.
fn planted() -> Vec<String> {
    let plant = |source: String, (right, wrong): (&str, &str)| source.replacen(right, wrong, 1);
    let alone = MISTAKES.map(|mistake| plant(RIGHT.into(), mistake));
    let mut rng = lab_kit::Rng::with_seed(1);
    let pairs = alone.clone().map(|source| plant(source, MISTAKES[rng.usize(..MISTAKES.len())]));
    [alone, pairs].concat()
}

/// The inputs that a program is right on, by a count of our own.
fn passed(folder: &Folder, file: &str) -> Vec<i64> {
    let each = "import io, sys\nfor n in sys.argv[2:]:\n    sys.stdin = io.StringIO(n)\n    exec(open(sys.argv[1]).read(), {})\n    print('#')";
    let mut python = Command::new("python3");
    python
        .args(["-c", each, file])
        .args(INPUTS.map(|n| n.to_string()))
        .current_dir(folder.path(""));
    let printed = run(&mut python, "").exits(0).stdout;
    let fewest = |n: i64| {
        let fives = (0..=n / 5).rev().find(|fives| (n - 5 * fives) % 3 == 0);
        fives.map_or(-1, |fives| fives + (n - 5 * fives) / 3)
    };
    let answers = INPUTS.zip(printed.split("#\n"));
    answers.filter(|&(n, answer)| answer.trim() == fewest(n).to_string()).map(|(n, _)| n).collect()
}

#[test]
#[ignore = "needs Python"]
fn a_copy_that_is_offered_passes_all_that_the_program_passes() {
    let folder = problem();
    let mut offered = 0;
    for source in planted() {
        let report = folder.judge("a.py", &source, &["--json"]).exits(1).json();
        let names_a_print =
            report["notes"].to_string().contains("not part of the answer: print(-1)");
        assert!(!names_a_print, "{source}\n{report}");
        let Some(copy) = report["fixes"][0]["file"].as_str() else { continue };
        let kept = passed(&folder, copy);
        assert!(passed(&folder, "a.py").iter().all(|n| kept.contains(n)), "{source}\n{report}");
        offered += 1;
    }
    assert!(offered >= 4, "only {offered} fixes were offered");
}

#[test]
#[ignore = "needs Python"]
fn no_vote_excuses_a_wrong_answer_on_the_problems_own_inputs() {
    let folder = problem();
    std::fs::remove_file(folder.path("sample_1.out")).unwrap();
    for source in planted() {
        folder.write("shares_it.py", format!("# From a blog.\n{source}"));
        let trusted =
            ["a.py", "correct.py", "shares_it.py"].map(|file| ["--trusted", file]).concat();
        let options = [&trusted[..], &["--json", "--no-fix", "--random", "200"]].concat();
        let report = folder.judge("a.py", &source, &options).exits(1).json();
        assert_eq!(report["answers"][0]["answer"], report["actual"], "{source}\n{report}");
        assert_eq!(report["answers"].as_array().unwrap().len(), 1, "{report}");
        assert!(report["doubt"].is_null(), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_failure_on_an_invented_input_is_in_doubt_or_in_the_headline() {
    let folder = Folder::new();
    let statement = "### 제한사항\n\n- 3 ≤ n ≤ 5,000\n\n### 입출력 예\n\n| n | result |\n|---|---|\n| 5 | 1 |\n";
    folder.write("README.md", statement);
    let as_function = |source: &str| {
        let body = source.replace("n = int(input())\n", "").replace("print(", "return (");
        format!("def solution(n):\n    {}", body.replace('\n', "\n    "))
    };
    folder.write("right.py", as_function(RIGHT));
    // These pass the example.
    for (right, wrong) in [MISTAKES[2], MISTAKES[4], MISTAKES[6]] {
        let source = as_function(&RIGHT.replace(right, wrong));
        let options = ["--trusted", "right.py", "--no-fix", "--random", "30"];
        folder.judge("a.py", &source, &options).exits(1).says("disagree").says("beware: we made");

        folder.write("shares_it.py", format!("# From a blog.\n{source}"));
        let outvoted = [&options[..], &["--trusted", "shares_it.py"]].concat();
        let report = folder.judge("a.py", &source, &outvoted).exits(0).says("kept in:").stdout;
        assert!(report.lines().next().unwrap().contains("set aside"), "{report}");
    }
}
