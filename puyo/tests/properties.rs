use itertools::Itertools;
use lab_kit::{check, Film, Lab};
use puyo::lab::{chains, Case, PuyoLab};

lab_kit::lab_tests!(PuyoLab);
lab_kit::lab_tests!(PuyoLab: every_mistake_is_named, changes_keep_the_answer);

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

#[test]
fn shrinking_nears_the_eight_puyos_that_two_chains_need() {
    let lasts = |case: &Case| chains(&case.0, &mut Film::off()).len() >= 2;
    let full = check::generated::<PuyoLab>().filter(|case| PuyoLab::weight(case) >= 30);
    let shrunk = full.filter(lasts).take(10).map(|case| check::shrunk::<PuyoLab>(case, lasts));
    let puyos = shrunk.map(|case| PuyoLab::weight(&case)).collect_vec();
    assert!(puyos.contains(&8) && puyos.iter().all(|&count| count <= 14), "{puyos:?}");
}

#[test]
fn facts_follow_the_game() {
    let text = "......\n".repeat(10) + "G.....\nRRRR..\n";
    let facts = check::facts::<PuyoLab>(&PuyoLab::read(&text).unwrap());
    let has = |fact: &str| facts.iter().any(|own| own == fact);
    assert!(
        has("a red group pops") && has("a puyo pops in the left column") && has("a puyo falls")
    );
    assert!(!has("a second chain pops") && !has("a puyo pops in the right column"));
}
