use itertools::Itertools;

use super::*;
use crate::likely_sizes;

const PUYO: &str = "......\n......\n......\n......\n......\n......\n......\n......\n.Y....\n.YG...\nRRYG..\nRRYGP.\n";
const FRIENDS: &str = "6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n";

fn entries<'a>(input: &str, printed: &'a str) -> Vec<Entry<'a>> {
    Printout::read(printed, Evidence { input, sizes: &likely_sizes(input, None), is_rust: false })
        .entries
}

/// Each entry as `caption|cells|note`, with no input to go by.
fn read(printed: &str) -> Vec<String> {
    let cells = |entry: &Entry| entry.board.iter().map(|row| row.join(",")).join("/");
    entries("", printed)
        .iter()
        .map(|entry| format!("{}|{}|{}", entry.caption, cells(entry), entry.note))
        .collect()
}

/// Each entry as `caption rows x columns`.
fn outline(input: &str, printed: &str) -> Vec<String> {
    let of = |entry: &Entry| {
        format!("{} {}x{}", entry.caption, entry.size().0, entry.size().1).trim().to_owned()
    };
    entries(input, printed).iter().map(of).collect()
}

fn friends(row: impl Fn(&str) -> String) -> String {
    FRIENDS.lines().skip(1).map(|line| row(line) + "\n").collect()
}

fn as_list(row: &str) -> String {
    format!("{:?}", row.chars().collect_vec())
}

#[test]
fn boards_are_found_however_they_were_printed() {
    for printed in [
        "A.\n#B",
        "A .\n# B",
        "A . \r\n# B \r\n",
        "['A', '.']\n['#', 'B']",
        "('A', '.')\n('#', 'B')",
        "[A, .]\n[#, B]",
        "[['A', '.'], ['#', 'B']]",
        "[['A', '.'],\n ['#', 'B']]",
        "[ [ 'A', '.' ], [ '#', 'B' ] ]",
        "['A.', '#B']",
        "['A.',\n '#B']",
    ] {
        assert_eq!(read(printed), ["|A,./#,B|"], "{printed:?}");
        assert_eq!(read(&format!("t = 1\n{printed}")), ["t = 1|A,./#,B|"], "{printed:?}");
        assert_eq!(read(&format!("#step 1\n{printed}")), ["1|A,./#,B|"], "{printed:?}");
    }
    assert_eq!(read("[[ 2 16]\n [-1  0]]"), ["|2,16/-1,0|"]);
    assert_eq!(read("   \nA  \nAB "), ["| , , /A, , /A,B, |"]);
    assert_eq!(read("[True, False]\n[False, False]"), ["|True,False/False,False|"]);
}

#[test]
fn a_caption_is_no_row_whatever_its_length() {
    assert_eq!(read("step 1\n1 2\n3 4"), ["step 1|1,2/3,4|"]);
    assert_eq!(read("chain1\n..RR..\n..RR.."), ["chain1|.,.,R,R,.,./.,.,R,R,.,.|"]);
    assert_eq!(read("3초\n1 2\n3 4"), ["3초|1,2/3,4|"]);
    assert_eq!(read("7\nAB\nCD\n---\nAB\nCC"), ["7|A,B/C,D|", "---|A,B/C,C|"]);
    assert_eq!(read("start\nABBA"), ["start|A,B,B,A|"]);
    for label in
        ["------", "======", "CHAIN1", "1연쇄 결과", "STEP 1", "[DEBUG]", "[1]", "[연쇄 1]", "1 2"]
    {
        let printed = format!("{label}\n{PUYO}").repeat(3);
        assert_eq!(outline(PUYO, &printed), vec![format!("{label} 12x6"); 3]);
        let as_lists = format!("{label}\n{}", friends(as_list)).repeat(2);
        assert_eq!(outline(FRIENDS, &as_lists), vec![format!("{label} 6x6"); 2]);
    }
    let spaced = format!("-----------\n{}", friends(|row| row.chars().join(" ")));
    assert_eq!(outline(FRIENDS, &spaced.repeat(2)), ["----------- 6x6"; 2]);
}

#[test]
fn boards_with_nothing_between_them_part_by_the_inputs_size() {
    let pretty = format!("[{}]\n", FRIENDS.lines().skip(1).map(as_list).join(",\n "));
    let emptied = friends(|row| if row.starts_with("TTT") { "------".into() } else { row.into() });
    for board in [
        friends(as_list),
        friends(|row| row.chars().join(" ")),
        friends(str::to_owned),
        pretty,
        emptied,
    ] {
        assert_eq!(outline(FRIENDS, &board.repeat(2)), ["6x6"; 2], "{board}");
    }
    let distances = "-1 -1 -1\n0 1 -1\n-1 2 3\n";
    assert_eq!(outline("3\n1\n1 2\n", &distances.repeat(3)), ["3x3"; 3]);
}

#[test]
fn spaces_may_be_the_empty_cells_of_a_spaced_row() {
    let board = friends(|row| row.replace(['T', 'R'], " ").replace("ANT", "   ").chars().join(" "));
    assert_eq!(outline(FRIENDS, &format!("{board}\n{board}")), ["6x6"; 2]);
}

#[test]
fn a_board_on_one_line_has_its_label_before_it() {
    assert_eq!(read("board: [[1, 2], [3, 4]]"), ["board|1,2/3,4|"]);
    assert_eq!(read("[DEBUG] board=[['A', 'B'], ['C', 'D']]"), ["[DEBUG] board|A,B/C,D|"]);
}

#[test]
fn a_label_below_each_board_is_that_boards() {
    assert_eq!(
        outline(PUYO, &format!("{PUYO}chain 1\n{PUYO}chain 2\n")),
        ["chain 1 12x6", "chain 2 12x6"]
    );
    assert_eq!(
        outline(PUYO, &format!("{PUYO}CHAIN1\n\n{PUYO}CHAIN2\n")),
        ["CHAIN1 12x6", "CHAIN2 12x6"]
    );
    assert_eq!(outline(PUYO, &format!("{PUYO}chain 1\n{PUYO}")), ["12x6", "chain 1 12x6"]);
}

#[test]
fn other_output_stays_text() {
    assert_eq!(
        read("queue is empty\nqueue is full!\n\nx=1\ny=2"),
        ["queue is empty||queue is full!", "x=1||y=2"]
    );
    for pattern in ["{x} {y}\n", "({x}, {y})\n", "[{x}, {y}]\n"] {
        let line = |n: usize| {
            pattern.replace("{x}", &(n % 12).to_string()).replace("{y}", &(n % 6).to_string())
        };
        let pairs: String = (0..300).map(line).collect();
        let found = entries(PUYO, &pairs);
        assert!(found.iter().all(|entry| entry.board.is_empty()), "{pattern}");
        assert!(found[0].note.ends_with(line(299).trim_end()));
        let between = format!("{PUYO}{}{}\n{PUYO}", line(1), line(2));
        assert_eq!(
            entries(PUYO, &between).iter().filter(|entry| !entry.board.is_empty()).count(),
            2
        );
    }
}

#[test]
fn a_marker_overrules_every_guess() {
    let printed =
        "reading\n#step 처음\nup up\nup down\nq = []\n\n1 2\n3 4\n#step\n------\nCHAIN1\n";
    assert_eq!(
        read(printed),
        ["처음|up,up/up,down|reading\nq = []\n\n1 2\n3 4", "|-,-,-,-,-,-/C,H,A,I,N,1|"]
    );
}
