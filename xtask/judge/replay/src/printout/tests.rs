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
    ] {
        assert_eq!(read(&format!("#step 1\n{printed}")), ["1|A,./#,B|"], "{printed:?}");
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
