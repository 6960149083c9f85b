use itertools::Itertools;
use lab_kit::{check, Film};
use puyo::lab::{chains, PuyoLab};

lab_kit::lab_tests!(PuyoLab);

#[test]
fn generator_reaches_the_hard_cases() {
    let games =
        check::generated::<PuyoLab>().map(|case| chains(&case.0, &mut Film::off())).collect_vec();

    for length in (0..=10).chain([18]) {
        assert!(games.iter().any(|game| game.len() == length), "no game of {length} chains");
    }
    assert!(
        games.iter().flatten().any(|groups| groups.len() >= 4),
        "four groups never pop at once"
    );

    let groups = games.iter().flatten().flatten().collect_vec();
    assert!(groups.iter().any(|group| group.cells.len() == 72));
    // Only in a group of exactly four does every puyo matter.
    let fours = groups.iter().filter(|group| group.cells.len() == 4).collect_vec();
    assert_eq!(fours.iter().map(|group| group.colour).unique().count(), 5);
    assert_eq!(fours.iter().flat_map(|group| &group.cells).unique().count(), 72);
    let shapes = fours.iter().map(|group| {
        let first = group.cells[0];
        group
            .cells
            .iter()
            .map(|pos| (pos.row - first.row, pos.col - first.col))
            .sorted()
            .collect_vec()
    });
    assert_eq!(shapes.unique().count(), 19, "there are 19 ways to lay a tetromino");
}
