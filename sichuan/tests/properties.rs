use grid_common::{Dir, Grid, Pos};
use itertools::{iproduct, Itertools};
use lab_kit::{answer, check, Lab};
use sichuan::lab::SichuanLab;

lab_kit::lab_tests!(SichuanLab);
lab_kit::lab_tests!(SichuanLab: every_mistake_is_named, changes_keep_the_answer);

#[test]
fn generator_reaches_the_hard_cases() {
    let games = check::generated::<SichuanLab>()
        .map(|case| ((case.0.rows(), case.0.cols()), answer::<SichuanLab>(&case)))
        .collect_vec();

    for size in [(1, 2), (2, 1), (1, 100), (100, 1), (100, 100)] {
        assert!(games.iter().any(|game| game.0 == size), "no board of {size:?}");
    }
    let (stuck, solved): (Vec<_>, Vec<_>) =
        games.iter().map(|game| &game.1).partition(|order| *order == "IMPOSSIBLE");
    assert!(stuck.len() >= 100, "{} impossible boards", stuck.len());
    let unsorted = solved.into_iter().filter(|order| !order.bytes().is_sorted()).collect_vec();
    assert!(unsorted.len() >= 250, "{} boards whose order matters", unsorted.len());
    assert!(unsorted.iter().filter(|order| order.len() == 26).count() >= 20);
}

/// The reference is greedy too, so hold that idea to a search over all orders and all paths.
#[test]
fn greedy_order_is_the_first_of_all_orders() {
    let small =
        check::generated::<SichuanLab>().filter(|case| case.0.cells().len() <= 12).collect_vec();
    assert!(small.len() >= 200);
    for case in small {
        let letters = case
            .0
            .cells()
            .iter()
            .copied()
            .filter(u8::is_ascii_uppercase)
            .sorted()
            .dedup()
            .collect_vec();
        let first = letters.iter().copied().permutations(letters.len()).find(|order| {
            let mut board = case.0.clone();
            order.iter().all(|&letter| remove(&mut board, letter))
        });
        let expected = first.map_or("IMPOSSIBLE".into(), |order| String::from_utf8(order).unwrap());
        assert_eq!(answer::<SichuanLab>(&case), expected, "{case}");
    }
}

#[test]
fn facts_follow_the_game() {
    let facts = check::facts::<SichuanLab>(&SichuanLab::read("1 4\nABBA").unwrap());
    let has = |fact: &str| facts.iter().any(|own| own == fact);
    assert!(has("a letter is freed by a later one") && has("a pair is joined along a row"));
    assert!(!has("a pair is joined with a bend") && !has("the game gets stuck"));
}

fn remove(board: &mut Grid<u8>, letter: u8) -> bool {
    let (a, b) = board.positions().filter(|&pos| board[pos] == letter).collect_tuple().unwrap();
    (board[a], board[b]) = (b'.', b'.');
    let board = &*board;
    let ray = |from: Pos, dir| {
        (0..).map(move |n| from.go(dir, n)).take_while(|&pos| board.get(pos) == Some(&b'.'))
    };
    iproduct!(Dir::ALL, Dir::ALL)
        .any(|(first, second)| ray(a, first).any(|bend| ray(bend, second).contains(&b)))
}
