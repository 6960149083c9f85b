use itertools::Itertools;

use super::*;

/// Each entry as `caption|cells|note`.
fn read(printed: &str) -> Vec<String> {
    let cells = |entry: &Entry| entry.board.iter().map(|row| row.join(",")).join("/");
    Printout::read(printed, false)
        .entries
        .iter()
        .map(|entry| format!("{}|{}|{}", entry.caption, cells(entry), entry.note))
        .collect()
}

#[test]
fn a_marked_board_may_be_characters_spaced_values_or_lists() {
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
    ] {
        assert_eq!(read(&format!("#step 1\n{printed}")), ["1|A,./#,B|"], "{printed:?}");
    }
}

#[test]
fn rows_may_be_an_array_of_numpy_or_have_spaces_for_cells() {
    assert_eq!(read("#step\n[[ 2 16]\n [-1  0]]"), ["|2,16/-1,0|"]);
    assert_eq!(read("#step\n    A\nA B C"), ["| , ,A/A,B,C|"]);
}

#[test]
fn with_no_marker_everything_is_text() {
    assert_eq!(
        read("step 1:\nAB\nCD\n\n[[1, 2], [3, 4]]\n"),
        ["||step 1:\nAB\nCD\n\n[[1, 2], [3, 4]]"]
    );
}

#[test]
fn a_board_ends_where_its_rows_do() {
    let printed =
        "reading\n#step 처음\nup up\nup down\nq = []\n\n1 2\n3 4\n#step\n------\nCHAIN1\n";
    assert_eq!(
        read(printed),
        ["처음|up,up/up,down|reading\nq = []\n\n1 2\n3 4", "|-,-,-,-,-,-/C,H,A,I,N,1|"]
    );
}
