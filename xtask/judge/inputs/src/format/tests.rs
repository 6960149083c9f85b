use super::generate::Sizes;
use super::Limited;
use fastrand::Rng;
use itertools::Itertools;

use super::{Format, Naming};

const SUMS: &str = "\
N M                 1 <= N, M <= 100,000
N numbers A         1 <= A <= 1,000
M lines of i j      1 <= i <= j <= N";

const DUST: &str = "\
R C T                   6 <= R, C <= 50, 1 <= T <= 1,000
R rows of C numbers A   0 <= A <= 1,000
  -1 twice, in column 1, in rows 3 to R - 2, one above the other";

const REPORTS: &str = "\
arguments
len(id_list) words id_list:  2 <= len(id_list) <= 1,000, 1 <= len(id_list[i]) <= 10, distinct
len(report) strings of a b:  1 <= len(report) <= 200,000, a, b are from id_list, a != b
k:                           1 <= k <= 200";

const OTHERS: [&str; 10] = [
    "T cases: 1 <= T <= 50\nN: 2 <= N <= 1e3\nN - 1 lines of u v w: 1 <= u, v <= N, u != v, 1 <= w <= 10^9\n  connecting N vertices",
    "cases until 0 0\nw h: 1 <= w, h <= 50\nh rows of w numbers c: c is one of 0 1",
    "N: 1 <= N <= 500\nN numbers A: 1 <= A <= N, distinct",
    "N: 1 <= N <= 99\nN lines of \"push\" x or \"pop\" or \"add\" x: -5 <= x <= 5",
    "N: 1 <= N <= 20\nN lines of K and K numbers A: 0 <= K <= 5, 1 <= A <= 9, distinct",
    "S: S is made of a-c \"(,\", 1 <= |S| <= 2×10^3\nx t: x is between 0.5 and 2.25, t is between \"00:00\" and \"19:59\"",
    "N M: 3 <= N, M <= 1000, N * M <= 5000\nN rows of M characters c: c is one of . # S\n  # on the border, S once",
    "N M: 2 <= N <= 50, 1 <= M <= 13\nN rows of N numbers c: 0 <= c <= 2\n  2 M to 13 times\n  1 1 to 2N times",
    "N M: 2 <= N <= 40, N-1 <= M <= N(N-1)/2\nM lines of u v: 1 <= u < v <= N, distinct edges, connecting N vertices",
    "9 lines of h: 3? <= h <= 100?, rising",
];

fn format(text: &str) -> Format {
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn all() -> impl Iterator<Item = Format> {
    [SUMS, DUST, REPORTS].into_iter().chain(OTHERS).map(format)
}

fn extremes(format: &Format, cap: i64) -> Vec<(String, String)> {
    let plans = format.extreme_plans(false).into_iter().enumerate();
    let made = plans.filter_map(|(index, plan)| format.extreme(index, plan, cap));
    made.map(|(input, extreme)| (extreme.name.english().to_owned(), input)).collect()
}

fn flaw(text: &str, input: &str) -> String {
    let flaw = format(text).flaw_in(&input.replace('|', "\n"));
    flaw.map_or("none".into(), |flaw| flaw.english().into())
}

#[test]
fn what_is_printed_reads_back_the_same() {
    for format in all() {
        let text = format.to_string();
        assert_eq!(self::format(&text).to_string(), text);
    }
}

#[test]
fn every_input_that_is_drawn_is_legal() {
    let mut rng = Rng::with_seed(1);
    for format in all() {
        let small = (0..100).map(|_| format.small_input(7, false, &mut rng).expect("an input"));
        let large = extremes(&format, 300).into_iter().map(|(_, input)| input);
        for input in small.chain(large) {
            assert_eq!(format.flaw_in(&input), None, "{format}\n{input}");
        }
    }
}

#[test]
fn the_air_cleaner_stands_where_the_statement_puts_it() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..50 {
        let input = format(DUST).small_input(7, false, &mut rng).unwrap();
        let rows: Vec<&str> = input.lines().skip(1).collect();
        let top = rows.iter().position(|row| row.starts_with("-1 ")).unwrap();
        assert!(rows[top + 1].starts_with("-1 ") && top >= 2 && top + 4 <= rows.len(), "{input}");
        assert_eq!(input.matches("-1").count(), 2, "{input}");
    }
}

#[test]
fn extremes_reach_the_limits_in_every_order() {
    let list = format("N K: 1 <= N <= 4, 1 <= K <= 7\nN numbers A: 10 <= A <= 40");
    let made = extremes(&list, i64::MAX);
    for (name, input) in [
        ("N = 4, K = 1, highest values", "4 1\n40 40 40 40\n"),
        ("N = 4, K = 7, rising", "4 7\n10 20 30 40\n"),
        ("N = 4, K = 1, falling", "4 1\n40 30 20 10\n"),
        ("N = 4, K = 4, all equal", "4 4\n25 25 25 25\n"),
        ("N = 1, K = 1, lowest values", "1 1\n10\n"),
    ] {
        assert!(made.contains(&(name.into(), input.into())), "{name} in {made:?}");
    }
    let board = format("N: 1 <= N <= 4\nN rows of N characters c: c is one of . #");
    let made: Vec<String> = extremes(&board, i64::MAX).into_iter().map(|made| made.1).collect();
    for cells in ["....|....|....|....", "####|####|####|####", "....|###.|....|.###"] {
        assert!(made.contains(&format!("4\n{}\n", cells.replace('|', "\n"))), "{cells}");
    }
    assert!(extremes(&format(OTHERS[6]), i64::MAX)[0].1.starts_with("1000 5\n"));
    assert!(extremes(&format(OTHERS[9]), i64::MAX).is_empty());
}

#[test]
fn an_illegal_input_is_told_what_it_breaks() {
    assert_eq!(flaw(SUMS, "2 1|5 6|1 2"), "none");
    assert_eq!(flaw(SUMS, "2 1|5 6|2 1"), "j is 1, expected i <= j");
    assert_eq!(flaw(SUMS, "2 1|5 x|1 2"), "A is x, expected a whole number");
    assert_eq!(flaw(SUMS, "2 1|5 6 7|1 2"), "it does not fit `N numbers A`");
    assert_eq!(flaw(SUMS, "2 2|5 6|1 2"), "it ends too early");
    assert_eq!(flaw(OTHERS[2], "2|1 1"), "it breaks the rule `distinct`");
    assert_eq!(flaw(REPORTS, r#"["mu", "fr"], ["mu fr"], 2"#), "none");
    assert_eq!(
        flaw(REPORTS, r#"["mu", "fr"], ["mu ne"], 2"#),
        "b is ne, expected b is from id_list"
    );
}

#[test]
fn an_error_has_its_line_and_column() {
    for (text, error) in [
        ("N: 1 <= N <= 5\nM numbers A: 1 <= A <= 5", "line 2, column 1: M is not"),
        ("N M: 1 <= N <= 5", "line 1, column 3: M needs"),
        ("N 1 <= N <= 5", "line 1, column 3: expected a colon"),
        ("N: 1 ≤ N ≤ 10^30", "line 1, column 12: this number is too large"),
        ("N: 5 <= N <= 1", "line 1, column 1: no value"),
        ("3 characters c: 1 <= c <= 50", "line 1, column 14: c stands among"),
        ("// nothing", "line 1, column 1: the format has no"),
        ("3 numbers A: 1 <= A <= 5\nK: 1 <= K <= A", "line 2, column 4: A has many values"),
    ] {
        let found = text.parse::<Format>().unwrap_err().to_string();
        assert!(found.starts_with(error), "{text}: {found}");
    }
}

#[test]
fn no_damage_to_a_format_makes_it_panic() {
    let mut rng = Rng::with_seed(3);
    let pieces = ["", " ", ",", "N", "0", "-", "\"", "(", "≤", "\n", "9e18", " of ", ":", "?"];
    for text in [SUMS, DUST, REPORTS].into_iter().chain(OTHERS) {
        for _ in 0..150 {
            let mut letters: Vec<String> = text.chars().map(String::from).collect();
            let at = rng.usize(..letters.len());
            letters[at] = pieces[rng.usize(..pieces.len())].into();
            let Ok(format) = letters.concat().parse::<Format>() else { continue };
            let plan = format.extreme_plans(false).first().copied();
            if let Some((input, _)) = plan.and_then(|plan| format.extreme(0, plan, 6)) {
                assert_eq!(format.flaw_in(&input), None, "{format}\n{input}");
            }
        }
    }
}

#[test]
fn limits_are_read_as_statements_write_them() {
    let guess = format("n m: 3? <= n, m <= 8?\nn numbers a: 1? <= a <= n, distinct\nm lines of x y: 1? <= x < y <= n");
    let expected = format(&SUMS.replace('A', "Ai")).to_string();
    for limits in [
        "1 ≤ N, M ≤ 100,000, 1 ≤ Ai ≤ 10^3, 1 ≤ i ≤ j ≤ N",
        "(1 <= N <= 1e5, 1 <= M <= 10⁵) (1 <= Ai <= 1000); 1<=i<=j<=N",
    ] {
        let limited = guess.with_limits(limits, Naming::InOrder).unwrap().format;
        assert_eq!(limited.to_string(), expected);
        assert!(limited.unknown_limits().is_empty());
    }
    let partial = guess.with_limits("1 ≤ N ≤ 50", Naming::InOrder).unwrap().format;
    assert_eq!(partial.unknown_limits(), ["m"]);
    let error = guess.with_limits("1 ≤ A, B, C, D, E, F ≤ 9", Naming::InOrder).err().unwrap();
    assert!(error.to_string().contains("no field for F"), "{error}");

    let by_name = format(REPORTS).with_limits("1 ≤ k ≤ 5, 2 ≤ id_list의 길이 ≤ 9", Naming::ByName);
    let text = by_name.unwrap().format.to_string();
    assert!(text.contains("1 <= k <= 5") && text.contains("2 <= len(id_list) <= 9"), "{text}");
}

#[test]
fn a_cut_goes_below_a_guess_only_where_its_input_did() {
    let guess = format("n m: 3? <= n, m <= 8?");
    assert!(guess.allows("20 4", "9 3") && guess.allows("1 5", "1 3"));
    assert!(!guess.allows("4 4", "2 4") && !guess.allows("1 5", "1 2"));
}

fn limited(text: &str, limits: &str, naming: Naming) -> String {
    let limited = text.parse::<Format>().unwrap().with_limits(limits, naming);
    let said = match limited {
        Ok(Limited { format, taken_for }) => format!("{format}{}", taken_for.iter().join("")),
        Err(error) => format!("{error:#}"),
    };
    said.split_whitespace().join(" ")
}

#[test]
fn a_name_in_the_limits_bounds_the_field_that_it_means_or_is_an_error() {
    const LIST: &str = "N K: 1 <= N <= 9, 1 <= K <= 9\nN numbers A: 1 <= A <= 9";
    const WORDS: &str = "N: 1 <= N <= 9\nN words S: 1 <= len(S) <= 9";
    for (text, limits, expected) in [
        (LIST, "1 ≤ Ai ≤ 500", "1 <= N <= 9, 1 <= K <= 9 N numbers A 1 <= A <= 500"),
        (LIST, "1 ≤ A_i ≤ 500", "1 <= A <= 500"),
        (LIST, "1 ≤ A[i] ≤ 500", "1 <= A <= 500"),
        (LIST, "1 ≤ k ≤ 7, 1 ≤ a ≤ 500", "1 <= K <= 7 N numbers A 1 <= A <= 500"),
        (LIST, "|Ai| ≤ 10^9", "-1,000,000,000 <= A <= 1,000,000,000"),
        (LIST, "1 ≤ |A[i]| < 5", "-5 < A < 5, A != 0"),
        (LIST, "2 ≤ |Ai| ≤ 5", "|Ai| is an absolute value"),
        (LIST, "1 ≤ K ≤ 2^63-1", "1 <= K <= 9,223,372,036,854,775,807"),
        (LIST, "-2^63 ≤ K < 2^63", "-9,223,372,036,854,775,808 <= K < 2^63"),
        (LIST, "1 ≤ K ≤ 2^64", "too large"),
        (LIST, "1 ≤ B ≤ 500", "no field for B"),
        (WORDS, "1 ≤ |Si| ≤ 500", "1 <= len(S) <= 500"),
    ] {
        let said = limited(text, limits, Naming::ByName);
        assert!(said.contains(expected), "{limits}: {said}");
    }
    for (limits, expected) in [
        (
            "1 ≤ Q ≤ 5, 1 ≤ P ≤ 70",
            "Q is the length of the list `Q numbers A` P is value 2 of the line `Q P`",
        ),
        ("|Xi| ≤ 70", "N numbers Xi -70 <= Xi <= 70"),
    ] {
        let said = limited(LIST, limits, Naming::InOrder);
        assert!(said.contains(expected), "{limits}: {said}");
    }
}

#[test]
fn each_limit_is_reached_by_some_extreme_input() {
    for (text, starts) in [
        (
            "H W: 1 <= H, W <= 900, H*W <= 900\nH rows of W numbers c: 0 <= c <= 1",
            &["900 1\n", "1 900\n", "30 30\n"][..],
        ),
        ("L N: 1 <= L <= 10^12, 1 <= N <= 4\nN numbers X: 1 <= X <= L", &["1000000000000 4\n"]),
        (
            "M K: 1 <= M <= 30, 1 <= K <= M*M\nK lines of x y: 0 <= x, y < M, distinct",
            &["30 900\n"],
        ),
        ("K: 1 <= K <= 2^63-1", &["9223372036854775807\n"]),
        (
            "T cases: 1 <= T <= 50\nN: 1 <= N <= 20\nN numbers A: 1 <= A <= 9",
            &["1\n20\n", "50\n1\n", "50\n20\n"],
        ),
    ] {
        let format: Format = text.parse().unwrap();
        let plans = format.extreme_plans(true).into_iter().enumerate();
        let inputs =
            plans.filter_map(|(index, plan)| format.extreme(index, plan, i64::MAX)).collect_vec();
        for start in starts {
            assert!(
                inputs.iter().any(|(input, _)| input.starts_with(start)),
                "{start:?} of {text}"
            );
        }
    }
}

#[test]
fn there_is_one_long_word_where_many_long_ones_are_too_much() {
    let format: Format = "N: 1 <= N <= 5,000\nN words S: 1 <= len(S) <= 70,000".parse().unwrap();
    let lopsided = format
        .extreme_plans(false)
        .into_iter()
        .filter(|plan| matches!(plan.sizes, Sizes::Only(..)));
    let inputs = lopsided.map(|plan| format.extreme(0, plan, i64::MAX).unwrap().0).collect_vec();
    let shapes = inputs.iter().map(|input| {
        let words = input.split_whitespace().skip(1).collect_vec();
        (words.len(), words[0].len())
    });
    assert_eq!(shapes.collect_vec(), [(5000, 1), (1, 70_000)]);
}

#[test]
fn a_long_bound_is_read_and_a_minimum_that_is_too_large_is_named() {
    let text = format!("N K: 1 <= N <= 9, 1 <= K <= {}", ["N"; 60].join(" + "));
    let format: Format = text.parse().unwrap();
    assert_eq!(format.limit(format.field_named("K").unwrap()), Some(540));
    assert_eq!(format.to_string().parse::<Format>().unwrap(), format);

    let huge: Format = "N: 5,000,000 <= N <= 6,000,000\nN numbers A: 0 <= A <= 1".parse().unwrap();
    assert!(huge.refuse_if_too_large().unwrap_err().to_string().contains("even the smallest"));
    assert!(format.refuse_if_too_large().is_ok());
}
