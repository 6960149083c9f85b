use grid_common::Dir;
use itertools::{iproduct, Itertools};
use lab_kit::{check, Film, Lab};
use snake::lab::{play, Ending, Obstacle, SnakeLab};

lab_kit::lab_tests!(SnakeLab);
lab_kit::lab_tests!(SnakeLab: every_mistake_is_named, changes_keep_the_answer);

#[test]
fn generator_keeps_to_the_statement_where_the_solver_is_lenient() {
    for case in check::generated::<SnakeLab>() {
        assert!(!case.turns.is_empty() && case.apples.iter().all_unique(), "{case}");
    }
}

#[test]
fn generator_reaches_the_hard_cases() {
    let cases = check::generated::<SnakeLab>().collect_vec();
    assert!(cases.iter().any(|case| case.size == 2));
    assert!(cases
        .iter()
        .any(|case| (case.size, case.apples.len(), case.turns.len()) == (100, 100, 100)));
    assert!(cases.iter().any(|case| case.turns.iter().any(|turn| turn.0 == 10_000)));

    let endings = cases.iter().map(|case| play(case, &mut Film::off())).collect_vec();
    let count =
        |is_wanted: &dyn Fn(&Ending) -> bool| endings.iter().filter(|end| is_wanted(end)).count();
    for (obstacle, heading) in iproduct!([Obstacle::Wall, Obstacle::Body, Obstacle::Tail], Dir::ALL)
    {
        let found = count(&|end| (end.obstacle, end.heading) == (obstacle, heading));
        assert!(found >= 5, "{found} games end on {obstacle:?} heading {heading:?}");
    }
    assert!(count(&|end| end.second == 10_000 && end.length == 101) >= 1);
    assert!(count(&|end| end.second >= 1000) >= 20);
    assert!(count(&|end| end.second >= 1000 && end.obstacle == Obstacle::Tail) >= 1);
    assert!(count(&|end| end.length >= 30 && end.obstacle == Obstacle::Tail) >= 1);
}

#[test]
fn inputs_that_bend_the_statement_keep_their_one_meaning() {
    let answer = |text| snake::solve(&snake::parse(text).unwrap());
    assert_eq!(answer("5\n0\n0\n"), 5, "with no turns, four steps and then the wall");
    let twice = "2\n3\n1 2\n2 2\n2 2\n3\n1 D\n2 D\n3 D\n";
    assert_eq!(answer(twice), 5, "a third apple would make it bite its tail in second 4");
}

#[test]
fn shrinking_pulls_in_a_turn_that_never_comes() {
    let case = SnakeLab::read("90\n0\n1\n7717 D").unwrap();
    let shrunk = check::shrunk::<SnakeLab>(case, |case| {
        case.size >= 32 && play(case, &mut Film::off()).heading == Dir::Right
    });
    assert_eq!(shrunk.to_string(), "32\n0\n1\n32 D\n");
}

#[test]
fn facts_follow_the_game() {
    let facts = check::facts::<SnakeLab>(&SnakeLab::read("2 3 1 2 2 1 2 2 3 1 D 2 D 3 D").unwrap());
    let has = |fact: &str| facts.iter().any(|own| own == fact);
    assert!(has("the head hits the tail") && has("the head comes back to the start cell"));
    assert!(!has("the snake turns left") && !has("the head hits a wall"));
}
