//! Comparing with the reference, on runs whose first wrong round is known: every mistake, crossed
//! with every way of looking at a board.

mod game;
mod printing;

use engine::Problem;
use fastrand::Rng;
use grid_judge_replay::printout::{Evidence, Printout};
use grid_judge_replay::watch::Log;
use grid_judge_replay::{likely_sizes, Answer, Show, Steps, Tone, Track};
use itertools::{iproduct, Itertools};
use lab_kit::replay::Replay;
use support::say;

use self::game::{Board, Game, Mistake, Round, EMPTY, MISTAKES};
use self::printing::{Way, WAYS};

const INPUTS: usize = 12;

/// The reference's step that the program is said never to show.
fn claim(input: &str, reference: Replay, way: Way, text: &str, answer: &Answer) -> Option<usize> {
    let reference = Track::of_reference(reference);
    let sizes = likely_sizes(input, Some(reference.size()));
    let steps = match way {
        Way::Watched => Steps::Watched(Log::parse(text)),
        _ => {
            Steps::Printed(Printout::read(text, Evidence { input, sizes: &sizes, is_rust: false }))
        }
    };
    let program = Track::of_program(say::verbatim("mine"), "", steps, String::new(), None);
    let mut show = Show::new(String::new(), String::new(), input.into(), vec![program, reference]);
    show.compare(answer, false);
    let has_good_news = show.notices.iter().any(|notice| notice.tone == Tone::Good);
    assert_eq!(has_good_news, matches!(answer, Answer::Right));
    show.partner(show.departure()?)
}

fn board_at(reference: &Replay, step: usize) -> Board {
    let mut cursor = lab_kit::replay::Cursor::new(reference);
    cursor.seek(step);
    let symbol = |&sprite: &u32| reference.sprites[sprite as usize].parts().glyph.chars().next();
    cursor
        .rows()
        .map(|row| row.iter().map(|cell| symbol(cell).unwrap_or(EMPTY)).collect())
        .collect()
}

fn boards(round: &Round) -> [&Board; 2] {
    [&round.with_holes, &round.settled]
}

#[test]
fn no_claim_is_false_and_most_wrong_runs_get_their_true_step() {
    let mut rng = Rng::with_seed(1);
    let mut false_claims = Vec::new();
    let mut wrong_runs = Vec::new();
    for game in [Game::Puyo, Game::Friends4] {
        let lab = Problem::find(game.name(), &[]).unwrap().lab().unwrap().unwrap();
        for _ in 0..INPUTS {
            let start = game.random_board(&mut rng);
            let input = game.input(&start);
            let right = game.play(&start, Mistake::None);
            let expected = game.answer(&right).to_string();
            let reference = lab.replay(&input, false).unwrap();
            assert_eq!(reference.answer, expected);

            for (mistake, way) in iproduct!(MISTAKES, WAYS) {
                let own = game.play(&start, mistake);
                let is_right = game.answer(&own) == game.answer(&right);
                let answer = match is_right {
                    true => Answer::Right,
                    false => Answer::Wrong { expected: expected.clone() },
                };
                let text = way.text(&start, &own);
                let claimed =
                    claim(&input, lab.replay(&input, false).unwrap(), way, &text, &answer)
                        .map(|step| board_at(&reference, step));

                let right_rounds =
                    right.iter().zip(&own).take_while(|(a, b)| boards(a) == boards(b)).count();
                let played_right = own[..right_rounds].iter().flat_map(boards).chain([&start]);
                let held = played_right.chain(own.iter().map(|round| &round.settled)).collect_vec();
                if claimed.as_ref().is_some_and(|board| is_right || held.contains(&board)) {
                    false_claims.push(format!("{mistake:?}, {way:?}:\n{input}"));
                }
                // No lab lists that one, and it cannot be told from printing before the fall.
                if !is_right && mistake != Mistake::NeverFalls {
                    let is_true_step = claimed
                        .zip(right.get(right_rounds))
                        .is_some_and(|(board, round)| boards(round).contains(&&board));
                    wrong_runs.push((format!("{way:?}"), is_true_step));
                }
            }
        }
    }

    let found = wrong_runs.iter().filter(|(_, is_true_step)| *is_true_step).count();
    let missed = wrong_runs.iter().filter(|run| !run.1).counts_by(|(way, _)| way);
    println!("the true step in {found} of {} wrong runs; missed: {missed:?}", wrong_runs.len());
    assert!(false_claims.is_empty(), "{} false:\n{}", false_claims.len(), false_claims.join("\n"));
    assert!(found * 10 >= wrong_runs.len() * 8);
}
