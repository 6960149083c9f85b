//! Every statement here is our own.

use engine::Extremes;
use fastrand::Rng;
use itertools::Itertools;
use support::layout::with_commas;

use super::*;
use crate::format::{Format, FormatInputs, Naming};
use crate::guess::{self, Passing, Sample};

fn samples(inputs: &[&str]) -> Vec<Sample> {
    inputs.iter().map(|input| Sample { input: format!("{input}\n"), answer: None }).collect()
}

fn translated(names: &str, inputs: &[&str], items: &str) -> Translation {
    let statement = Statement {
        parameters: names.split(' ').map(String::from).collect(),
        prose: "각 손님이 낸 요금이 담긴 배열 fees, 요금의 상한 cap이 주어집니다.".into(),
        items: items_in(items),
        ..Statement::default()
    };
    translate(&statement, &samples(inputs)).unwrap()
}

fn squeezed(format: &Format) -> String {
    format.to_string().split_whitespace().join(" ")
}

const NAMES: &str = "k fees tag rooms grid guests visits start";
const EXAMPLES: [&str; 2] = [
    r#"2, [1, 3, 4], "abca", [[1, 2], [2, 4]], [[0, 1, 1, 0], [1, 0, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]], ["ann", "bo", "cyd"], ["bo", "ann"], "09:30""#,
    r#"3, [2, 5, 7, 9], "bb", [[3, 5]], [[1, 0], [0, 0]], ["dee", "eve", "fay", "gus"], ["gus", "gus", "eve"], "17:05""#,
];

/// An item, and what it must put into the format.
const WORDINGS: &[(&str, &str)] = &[
    ("1 ≤ k ≤ 10^15", "1 <= k <= 1,000,000,000,000,000"),
    ("0 < k ≤ fees의 길이 ≤ 500, k는 자연수입니다.", "k <= len(fees) <= 500"),
    ("1 ≤ fees의 길이, guests의 길이 ≤ 70", "1 <= len(guests) <= 70"),
    ("1 ≤ fees의 길이 = n ≤ 40\n1 ≤ fees[i] ≤ 3 * n", "1 <= fees <= 3 * len(fees)"),
    ("1 ≤ rooms의 원소 ≤ 90", "1 <= rooms[i][0] <= 90, 1 <= rooms[i][1] <= 90"),
    (
        "rooms의 원소는 [low, high] 형태입니다.\n1 ≤ low < high ≤ 90",
        "rooms[i][0] < rooms[i][1] <= 90",
    ),
    ("rooms의 각 행은 [층, 호수]의 형태입니다.\n1 ≤ 층 ≤ 30", "1 <= rooms[i][0] <= 30"),
    ("0 ≤ fees의 원소 < tag의 길이 + 8", "0 <= fees < len(tag) + 8"),
    ("start는 \"08:00\" ~ \"18:00\" 사이입니다.", "start is between \"08:00\" and \"18:00\""),
    ("guests의 길이는 fees의 길이와 같습니다.", "len(guests) = len(fees)"),
    ("visits의 길이는 guests의 길이보다 1 작습니다.", "len(visits) = len(guests) - 1"),
    ("grid는 정사각형 배열입니다.", "len(grid[i]) = len(grid)"),
    ("grid는 직사각형 형태입니다.", "len(grid) rows of len(grid[i])"),
    ("grid는 h x w 크기의 배열이며, h와 w는 각각 2 이상 60 이하입니다.", "2 <= len(grid[i]) <= 60"),
    ("k는 1 ~ 50 사이의 정수입니다.", "1 <= k <= 50"),
    ("k는 2 이상 10억 이하의 자연수입니다.", "2 <= k <= 1,000,000,000"),
    ("k는 300 이하의 자연수입니다.", "1 <= k <= 300"),
    ("fees의 각 원소는 0보다 크고 100보다 작습니다.", "0 < fees < 100"),
    ("fees는 정수 배열이며, 길이는 2 이상 9,000 이하입니다.", "2 <= len(fees) <= 9,000"),
    ("tag는 길이 1 이상, 길이 80 이하인 문자열입니다.", "1 <= len(tag) <= 80"),
    ("1 ≤ tag ≤ 80", "1 <= len(tag) <= 80"),
    ("guests의 각 원소의 길이는 1 이상 12 미만입니다.", "1 <= len(guests[i]) < 12"),
    ("rooms의 각 원소는 길이가 2입니다.", "lines of rooms[i][0] rooms[i][1]"),
    ("tag는 \"abca\", \"bb\", \"c\" 중 하나입니다.", "tag is one of abca bb c"),
    ("grid[i][j]는 0 또는 1입니다.", "grid is one of 0 1"),
    ("visits의 원소는 guests의 원소입니다.", "visits is from guests"),
    (
        "tag는 알파벳 소문자와 숫자로만 이루어져 있습니다.",
        "\"abcdefghijklmnopqrstuvwxyz0123456789\"",
    ),
    ("tag는 알파벳 소문자 'a', 'b', 'c'로만 이루어져 있습니다.", "tag is made of \"abc\""),
    (
        "guests의 원소는 영어 소문자로 구성되어 있습니다.",
        "guests is made of \"abcdefghijklmnopqrstuvwxyz\"",
    ),
    ("fees에는 중복된 원소가 없습니다.", "distinct"),
    ("fees는 오름차순으로 정렬되어 있습니다.", "sorted"),
    ("fees의 원소는 모두 정수입니다.", "numbers fees"),
    ("tag는 소문자 알파벳으로 이루어져 있습니다.", "made of \"abcdefghijklmnopqrstuvwxyz\""),
    ("k는 0이 아닌 -10 이상 10 이하의 정수입니다.", "k != 0"),
    ("fees는 2권 이상 2,000권 이하입니다.", "2 <= len(fees) <= 2,000"),
    ("fees는 길이가 1보다 크고 길이가 50보다 작은 배열입니다.", "1 < len(fees) < 50"),
    ("1 ≤ fees[i] ≤ 70 (0 ≤ i < fees의 길이)", "1 <= fees <= 70"),
    ("k는 0 이상 fees의 길이 미만입니다.", "k < len(fees)"),
    ("tag는 'a' ~ 'e'로 이루어진 문자열입니다.", "tag is made of \"abcde\""),
    ("1 ≤ grid의 행의 길이 (= N) ≤ 30\nk는 N + 1 이하의 자연수입니다.", "k <= len(grid) + 1"),
];

#[test]
fn each_wording_gives_its_rule() {
    for (item, rule) in WORDINGS {
        let Translation { format, unread, .. } = translated(NAMES, &EXAMPLES, item);
        assert!(unread.is_empty(), "{unread:?}");
        assert!(squeezed(&format).contains(rule), "{item}\n{format}");
    }
}

#[test]
fn an_item_with_a_foreign_word_anywhere_is_never_read_whole() {
    const FOREIGN: [&str; 8] =
        ["홀수인", "합은", "대부분", "아닌", "절댓값이", "거의", "(짝수)", "prime"];
    let mut rng = Rng::with_seed(1);
    for (items, _) in WORDINGS {
        // Within square brackets, any word is a name.
        let gaps = items.match_indices(' ').map(|(at, _)| at);
        let gaps =
            gaps.filter(|&at| items[..at].matches('[').count() == items[..at].matches(']').count());
        for at in gaps.chain([0, items.len()]) {
            let word = FOREIGN[rng.usize(..FOREIGN.len())];
            let changed = format!("{} {word} {}", &items[..at], &items[at..]);
            let unread = translated(NAMES, &EXAMPLES, &changed).unread;
            assert!(unread.iter().any(|item| item.text.contains(word)), "{changed}");
        }
    }
}

/// Of `factor` times 10 to the `zeros`.
fn spellings(factor: i64, zeros: u32) -> Vec<String> {
    let number = factor * 10_i64.pow(zeros);
    let superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().collect_vec();
    let units = [(1_000_000_000_000, "조"), (100_000_000, "억"), (10_000, "만"), (1, "")];
    let groups = units.map(|(size, unit)| (number / size % 10_000, unit));
    let groups = groups.into_iter().filter(|&(group, _)| group > 0).collect_vec();
    let in_words = |group: i64| {
        let digits = [(1000, "천"), (100, "백"), (10, "십"), (1, "")].into_iter();
        let digits = digits.map(|(size, unit)| (group / size % 10, unit));
        digits
            .filter(|&(digit, _)| digit > 0)
            .map(|(digit, unit)| format!("{digit}{unit}"))
            .join("")
    };
    vec![
        number.to_string(),
        with_commas(number),
        format!("{factor}e{zeros}"),
        format!("{}.{}e{}", factor / 10, factor % 10, zeros + 1),
        format!("{factor} × 10^{zeros}"),
        format!("{factor}*10{}", superscripts[zeros as usize]),
        format!("{factor} × 10<sup>{zeros}</sup>"),
        format!("2^50 - {}", with_commas((1 << 50) - number)),
        groups.iter().map(|(group, unit)| format!("{group}{unit}")).join(" "),
        groups.iter().map(|&(group, unit)| in_words(group) + unit).join(" "),
    ]
}

#[test]
fn every_spelling_of_a_number_reads_back_in_a_statement_and_in_limits() {
    let mut rng = Rng::with_seed(1);
    let plain: Format = "k: 1 <= k <= 2".parse().unwrap();
    for _ in 0..40 {
        let (factor, zeros) = (rng.i64(2000..20_000), rng.u32(..10));
        let bound = format!("k <= {}", with_commas(factor * 10_i64.pow(zeros)));
        for spelling in spellings(factor, zeros) {
            let limited = plain.with_limits(&format!("1 ≤ k ≤ {spelling}"), Naming::ByName);
            assert!(squeezed(&limited.unwrap().format).ends_with(&bound), "{spelling}");
            for item in
                [format!("1 ≤ k ≤ {spelling}"), format!("k는 1 이상 {spelling} 이하입니다.")]
            {
                assert!(
                    squeezed(&translated("k", &["1"], &item).format).ends_with(&bound),
                    "{item}"
                );
            }
        }
    }
}

#[test]
fn an_item_that_is_read_in_part_still_helps_and_names_its_parameters() {
    let items =
        "cap은 2 이상 97 이하인 소수입니다.\n1 ≤ fees의 길이 = 손님 수 ≤ 40\n날씨가 좋습니다.";
    let Translation { format, unread, .. } = translated("fees cap", &["[4, 9], 7"], items);
    for rule in ["2 <= cap <= 97", "1 <= len(fees) <= 40"] {
        assert!(squeezed(&format).contains(rule), "{format}");
    }
    let named = unread.iter().map(|item| item.parameters.join(" ")).collect_vec();
    assert_eq!(named, ["cap", "fees", ""]);
}

#[test]
fn what_only_the_examples_have_is_dropped_or_listed() {
    let boards = [
        "[[1, 0, 1, 0], [0, 0, 1, 1], [1, 1, 0, 0], [0, 1, 1, 1]], [1, 2, 5, 6], [[1, 2], [2, 4]]",
    ];
    let items = "2 ≤ grid의 길이 ≤ 9\ngrid[i]의 길이는 9 이하입니다.\n1 ≤ fees의 길이 ≤ 9\n1 ≤ fees[i] ≤ 9\n날씨가 좋습니다.";
    let Translation { format, guessed, .. } = translated("grid fees rooms", &boards, items);
    assert!(format.flaw_in("[[0, 0, 0], [0, 0, 0]], [7, 7, 1], [[1, 2]]").is_none(), "{format}");
    for kept in ["grid is one of", "rooms[i][0] < rooms[i][1]", "len(grid[i]) is the same"] {
        assert!(guessed.iter().any(|rule| rule.contains(kept)), "{kept}: {guessed:?}");
    }
}

#[test]
fn what_may_restrict_an_input_and_gives_no_rule_is_listed() {
    for item in [
        "fees의 합은 1,000 이하입니다.",
        "방을 배정할 수 없는 경우는 주어지지 않습니다.",
        "층의 수는 1개 이상 100개 이하입니다.",
        "k는 한 방에 들어가는 사람 수를 의미합니다.",
        "tag에는 a가 2개 이상 포함되어 있습니다.",
        "tag는 알파벳 소문자와 특수문자로 이루어져 있습니다.",
        "k가 2이면 fees의 길이는 3 이하입니다.",
        "fees는 등차수열입니다.",
        "return 값이 2^31 미만인 입력만 주어집니다.",
        "정확성 테스트 케이스 제한사항\n1 ≤ k ≤ 5",
        // An example breaks it, so it was misread.
        "k ≤ 2",
        // No part of a bound is taken for the whole.
        "k ≤ 100 000",
        "k는 2 500 이하입니다.",
        "k ≤ 10(fees의 길이 - 1)",
        // A room has two parts.
        "rooms의 원소는 [a, b, c] 형태입니다.",
        "tag는 최대 9개의 모음을 가집니다.",
        // It was 10 to the 9th on the page.
        "1 ≤ k ≤ 109",
        "k는 1 이상 231 - 1 이하입니다.",
        "1 ≤ k ≤ 2 × 105",
        // Either its length or its items may be meant.
        "1 ≤ fees ≤ 50",
    ] {
        let translation = translated(NAMES, &EXAMPLES, item);
        assert_eq!(translation.unread.len(), 1, "{item}");
        assert!(!translation.format.has_limits(), "{item}\n{}", translation.format);
        assert!(translation.text.ends_with(&format!("// {}\n", translation.unread[0].text)));
    }
}

#[test]
fn only_what_the_statement_leaves_open_is_guessed() {
    let inputs = ["[1, 2, 3, 4], 9", "[5, 6, 8], 8"];
    let whole = translated(
        "fees cap",
        &inputs,
        "- 1 ≤ `fees`의 길이 ≤ 900\n  - 1 ≤ fees의 원소 ≤ cap\n- 5 ≤ cap ≤ 70",
    );
    assert!(whole.guessed.is_empty() && whole.unread.is_empty());
    let lines = whole.text.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
    let expected = [
        "arguments",
        "",
        "// 1 ≤ fees의 길이 ≤ 900",
        "// 1 ≤ fees의 원소 ≤ cap",
        "len(fees) numbers fees 1 <= len(fees) <= 900, 1 <= fees <= cap",
        "",
        "// 5 ≤ cap ≤ 70",
        "cap 5 <= cap <= 70",
    ];
    assert_eq!(lines, expected);
    assert!(whole.format.flaw_in("[7, 7, 1], 7\n").is_none());
    assert!(whole.format.flaw_in("[8], 7\n").is_some());

    let partial = translated(
        "fees cap",
        &inputs,
        "1 ≤ fees의 길이 ≤ 900\n1 ≤ fees의 원소 ≤ 50\ncap은 자연수입니다.",
    );
    assert_eq!(partial.format.guessed_bounds(), ["cap <= 9?"]);
}

#[test]
fn an_item_that_names_no_parameter_is_matched_by_the_prose_and_listed_as_a_guess() {
    let items = "손님의 수는 1명 이상 300명 이하입니다.\n손님이 낸 요금은 1 이상 70 이하입니다.\n1 ≤ cap ≤ 90\n상한은 50 이하입니다.";
    let Translation { format, guessed, unread, .. } =
        translated("fees cap", &["[4, 9, 4], 7"], items);
    assert!(
        squeezed(&format).contains("1 <= len(fees) <= 300, 1 <= fees <= 70 cap 1 <= cap <= 90"),
        "{format}"
    );
    assert_eq!(guessed, ["손님의 수 = len(fees)", "손님이 낸 요금 = fees[i]"]);
    assert_eq!(unread.iter().map(|item| &item.text).collect_vec(), ["상한은 50 이하입니다."]);
}

#[test]
fn samples_show_trees_fields_names_and_coordinates() {
    for (inputs, legal, illegal) in [
        (
            &["3, [[1, 2], [2, 3]]", "5, [[1, 2], [1, 3], [3, 4], [3, 5]]"][..],
            "4, [[1, 2], [1, 3], [1, 4]]",
            "3, [[1, 2], [2, 3], [1, 3]]",
        ),
        (
            &[r#"["08:10 17 IN", "09:45 23 IN", "11:00 17 OUT", "12:30 23 OUT"]"#],
            r#"["10:59 20 OUT"]"#,
            r#"["10:59 x OUT"]"#,
        ),
        (
            &[r#"["ann", "bo", "cyd"], ["ann bo", "cyd ann", "bo cyd", "ann cyd"]"#],
            r#"["bo", "ann"], ["bo ann"]"#,
            r#"["bo", "ann"], ["bo bo"]"#,
        ),
        (
            &[r#"["ann", "bo", "cyd"], ["ann bo", "cyd ann", "bo cyd", "ann cyd"]"#],
            r#"["bo", "ann"], ["ann bo"]"#,
            r#"["bo", "ann"], ["cyd ann"]"#,
        ),
        (&["5, 4, [[3, 3]]"], "6, 6, [[2, 5]]", "3, 6, [[5, 2]]"),
        (&["[[1], [2, 3], [4, 5, 6]]"], "[[2, 3, 4], [1]]", "[1, 2]"),
    ] {
        let format = guess::format(&samples(inputs), Passing::Arguments(&[])).unwrap();
        assert!(inputs.iter().all(|input| format.flaw_in(input).is_none()), "{format}");
        assert!(format.flaw_in(legal).is_none(), "{legal}\n{format}");
        assert!(format.flaw_in(illegal).is_some(), "{illegal}\n{format}");
    }
}

const PAGE: &str = "<p>요금을 더하세요.</p><script>document.write('<li>1 ≤ x</li>')</script>
<h5>제한사항</h5><ul><li>1 ≤ <code>fees</code>의
길이 &lt; 10<sup>5</sup><ul><li>합은 &lt;b&gt; 이하입니다.</li></ul></li></ul>
<h5><strong>[입출력 예]</strong></h5><table><thead><tr><th>fees</th>\n<th>이름(name)</th><th>total</th></tr></thead>
<tbody><tr><td><code>[1,&nbsp;2]</code></td><td>&quot;a|b&quot;</td><td>3,000</td></tr></tbody></table>
<h5>입출력 예 설명</h5><p>입출력 예 #1</p><table><tr><th>step</th><th>sum</th></tr><tr><td>1</td><td>1</td></tr></table>";

#[test]
fn a_readme_a_page_and_copied_text_give_the_same_statement() {
    let readme = format!("# [level 1] 요금 - 7 \n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/7) \n\n{PAGE}");
    let page = format!("<html><head><title>코딩테스트 연습 - 요금 | 프로그래머스</title></head><body>{PAGE}</body></html>");
    let limits = "요금을 더하세요.\r\n제한사항\r\n1 ≤ fees의 길이 < 10^5\r\n합은 <b> 이하입니다.\r\n입출력 예\r\n";
    let copied =
        format!("{limits}fees\tname\tresult\r\n[1, 2]\t\"a|b\"\t3000\r\n입출력 예 설명\r\n1\t1");
    let vertical = format!("{limits}변수명\t값\nfees\t[1, 2]\nname\t\"a|b\"\nanswer\t3000");
    for (text, title) in
        [(readme, Some("요금")), (page, Some("요금")), (copied, None), (vertical, None)]
    {
        let statement = parse(Path::new("a"), &text).unwrap();
        assert_eq!(statement.title.as_deref(), title);
        assert_eq!(statement.parameters, ["fees", "name"]);
        assert_eq!(statement.items, ["1 ≤ fees의 길이 < 10^5", "합은 <b> 이하입니다."]);
        let [example] = &statement.examples[..] else { panic!("{statement:?}") };
        assert_eq!(example.stored_input().unwrap(), "[1, 2], \"a|b\"\n");
        assert_eq!(example.answer.as_ref().unwrap().read().unwrap(), "3000");
    }
}

#[test]
fn what_is_no_statement_of_a_function_says_why() {
    let error = |text: &str| parse(Path::new("a"), text).unwrap_err().to_string();
    assert!(error("<p>요금을 조회하는 SQL문을 작성하세요.</p>").contains("an SQL problem"));
    assert!(error("제한사항\n1 ≤ n ≤ 5\n입출력 예\n입력 #1\n3").contains("no table of examples"));
    assert!(error("입출력 예\nn\tresult\n[1\t2").contains("example 1"));
}

#[test]
fn each_example_may_have_a_table_of_its_own() {
    let table = |n: u32| format!("매개변수\t값\nn\t{n}\nword\t\"a\"\n출력\t{}\n", 2 * n);
    let text = format!("제한사항\n1 ≤ n ≤ 9\n입출력 예\n{}{}", table(3), table(4));
    let statement = parse(Path::new("a"), &text).unwrap();
    assert_eq!(statement.parameters, ["n", "word"]);
    let inputs =
        Vec::from_iter(statement.examples.iter().map(|example| example.stored_input().unwrap()));
    assert_eq!(inputs, ["3, \"a\"\n", "4, \"a\"\n"]);
}

#[test]
fn a_board_too_large_for_an_input_also_comes_as_a_large_square() {
    let items = "1 ≤ n, m ≤ 5,000\ngrid는 n x m 크기입니다.\ngrid[i][j]는 0 또는 1입니다.";
    let format = translated("n m grid", &["2, 3, [[0, 1, 1], [1, 0, 0]]"], items).format;
    let inputs = FormatInputs::new(format, say::verbatim("format"), None, false);
    let mut each = (0..inputs.count().unwrap()).filter_map(|at| inputs.make(at, i64::MAX).unwrap());
    // No larger square has fewer than 3.2 million cells.
    assert!(each.any(|case| case.input.starts_with("1788, 1788,")));
}

#[test]
fn the_length_of_a_string_is_never_taken_for_the_number_of_its_parts() {
    let translation = translated("pairs", &[r#"["ann bo", "cy di"]"#], "1 ≤ pairs[i]의 길이 ≤ 20");
    assert_eq!(translation.unread.len(), 1);
}

#[test]
fn a_lower_bound_above_the_guessed_sizes_is_kept() {
    let examples = ["[1, 2, 3, 4, 5, 6, 7, 8, 9, 9]"];
    let Translation { format, unread, .. } = translated("fees", &examples, "10 ≤ fees의 길이 ≤ 90");
    assert!(unread.is_empty() && squeezed(&format).contains("10 <= len(fees) <= 90"), "{format}");
}

#[test]
fn the_strings_of_a_table_have_a_length_apart_from_its_rows() {
    let items = "table의 열의 길이는 1 이상 6 이하입니다.\ntable의 모든 문자열의 길이는 1 이상 8 이하입니다.";
    let format = translated("table", &[r#"[["ann", "bo"], ["cy", "di"]]"#], items).format;
    for rule in ["1 <= len(table[i]) <= 6", "1 <= len(table[i][j]) <= 8"] {
        assert!(squeezed(&format).contains(rule), "{format}");
    }
}

#[test]
fn lists_of_equal_examples_stay_equal_only_under_one_limit() {
    let read = |items: &str| translated("a b", &["[1, 2], [3, 4]", "[5], [6]"], items);
    let shared = read("a, b의 길이는 1 이상 9 이하입니다.");
    assert!(shared.format.flaw_in("[1], [3, 4]").is_some());
    assert!(shared.guessed.contains(&"len(b) <= len(a)".into()), "{:?}", shared.guessed);
    let apart = read("1 ≤ a의 길이 ≤ 9\n1 ≤ b의 길이 ≤ 9");
    assert!(apart.format.flaw_in("[1], [3, 4]").is_none());
}

#[test]
fn a_limit_under_a_heading_never_lowers_another() {
    let items = "1 ≤ fees의 길이 ≤ 5,000\n그룹 1\n1 ≤ fees의 길이 ≤ 10";
    let Translation { format, unread, .. } = translated("fees", &["[3, 1]"], items);
    assert!(squeezed(&format).contains("1 <= len(fees) <= 5,000"), "{format}");
    assert_eq!(
        unread.iter().map(|item| &item.text).collect_vec(),
        ["그룹 1", "1 ≤ fees의 길이 ≤ 10"]
    );
}

#[test]
fn a_diagonal_is_kept_only_where_boards_are_square() {
    let board = ["[[0, 1, 0], [0, 0, 0], [1, 1, 0]]"];
    let has_diagonal = |width: &str| {
        let items = format!("1 ≤ grid의 길이 ≤ 50\n{width}");
        squeezed(&translated("grid", &board, &items).format).contains("0 on the diagonal")
    };
    assert!(has_diagonal("grid는 정사각형 배열입니다."));
    assert!(!has_diagonal("1 ≤ grid[i]의 길이 ≤ 50"));
}
