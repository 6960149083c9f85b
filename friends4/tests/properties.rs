use friends4::lab::{rounds, Friends4Lab};
use grid_common::Pos;
use itertools::{iproduct, Itertools};
use lab_kit::{check, Film};

lab_kit::lab_tests!(Friends4Lab);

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
