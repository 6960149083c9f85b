use friends4::lab::{rounds, Case, Friends4Lab};
use grid_common::Pos;
use itertools::{iproduct, Itertools};
use lab_kit::{check, Film, Lab};

lab_kit::lab_tests!(Friends4Lab);
lab_kit::lab_tests!(Friends4Lab: every_mistake_is_named, changes_keep_the_answer);

#[test]
fn generator_reaches_the_hard_cases() {
    let games = check::generated::<Friends4Lab>()
        .map(|case| ((case.0.rows(), case.0.cols()), rounds(&case.0, &mut Film::off())))
        .collect_vec();

    for size in [(2, 2), (2, 30), (30, 2), (30, 30)] {
        assert!(games.iter().any(|game| game.0 == size), "no board of {size:?}");
    }
    let lasting = |least| games.iter().filter(|(_, rounds)| rounds.len() >= least).count();
    assert!(lasting(1) < games.len(), "every board has a square");
    assert!(lasting(10) >= 30, "{} cascades of ten rounds", lasting(10));
    assert!(lasting(200) >= 1);

    let late = games.iter().flat_map(|(_, rounds)| rounds.iter().skip(1).flatten());
    assert_eq!(late.map(|&(_, letter)| letter).unique().count(), 26);

    let largest = games.iter().filter(|(size, _)| *size == (30, 30));
    let cleared = largest.flat_map(|(_, rounds)| rounds.concat()).map(|(pos, _)| pos).counts();
    for (row, col) in iproduct!([0, 29], [0, 29]) {
        assert!(cleared[&Pos::new(row, col)] >= 3, "corner ({row}, {col}) seldom clears");
    }
}

#[test]
fn shrinking_reaches_the_smallest_board_with_a_second_round() {
    let lasts = |case: &Case| rounds(&case.0, &mut Film::off()).len() >= 2;
    let large = check::generated::<Friends4Lab>().filter(|case| case.0.cells().len() >= 100);
    let sizes = large.filter(lasts).take(10).map(|case| {
        let board = check::shrunk::<Friends4Lab>(case, lasts).0;
        board.rows() * board.cols()
    });
    // Two squares take eight cells. One that steps aside takes a board of 4x3.
    let sizes = sizes.collect_vec();
    assert!(sizes.contains(&8) && sizes.iter().all(|&cells| cells <= 16), "{sizes:?}");
}

#[test]
fn facts_follow_the_game() {
    let facts = check::facts::<Friends4Lab>(&Friends4Lab::read("4 2\nBB\nAA\nAA\nBB").unwrap());
    let has = |fact: &str| facts.iter().any(|own| own == fact);
    assert!(has("a second round clears blocks") && has("a block falls two cells or more"));
    assert!(!has("two squares overlap") && !has("a square disappears from the top row"));
}
