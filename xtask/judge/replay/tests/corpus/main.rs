//! Comparing with the reference, on runs whose first wrong round is known: every mistake, crossed
//! with every way of printing a board.

mod game;
mod printing;

use engine::Problem;
use fastrand::Rng;
use grid_judge_replay::printout::{Evidence, Printout};
use grid_judge_replay::{likely_sizes, Answer, Show, Side, Steps, Tone, Track};
use itertools::{iproduct, Itertools};
use lab_kit::replay::Replay;
use support::say;

use self::game::{Board, Game, Mistake, Round, EMPTY, MISTAKES};
use self::printing::WAYS;

const INPUTS: usize = 12;

enum Claim {
    /// The program is said never to show that step of the reference.
    Misses(usize),
    GoesOn,
    AllRight,
}

fn claim(input: &str, reference: Replay, text: &str, answer: &Answer) -> Option<Claim> {
    let reference = Track::of_reference(reference);
    let sizes = likely_sizes(input, Some(reference.size()));
    let printout = Printout::read(text, Evidence { input, sizes: &sizes, is_rust: false });
    let steps = Steps::printed(printout, &say::nothing());
    let program = Side {
        name: say::verbatim("mine"),
        source: String::new(),
        steps,
        answer: String::new(),
        crash: None,
    };
    let mut show = Show::new(String::new(), String::new(), input.into());
    show.tracks = vec![program.into_track(), reference];
    show.compare(answer, "");
    let has_good_news = show.notices.iter().any(|notice| notice.tone == Tone::Good);
    assert_eq!(has_good_news, matches!(answer, Answer::Right));
    let says =
        |words: &str| show.notices.iter().any(|notice| notice.message.english().contains(words));
    if says("but the program goes on") {
        Some(Claim::GoesOn)
    } else if says("every board that it prints is right") {
        Some(Claim::AllRight)
    } else {
        show.partner(show.departure()?).map(Claim::Misses)
    }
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
                let claimed = claim(&input, lab.replay(&input, false).unwrap(), &text, &answer);

                let right_rounds =
                    right.iter().zip(&own).take_while(|(a, b)| boards(a) == boards(b)).count();
                let played_right = own[..right_rounds].iter().flat_map(boards).chain([&start]);
                let held = played_right.chain(own.iter().map(|round| &round.settled)).collect_vec();
                let is_true = match claimed {
                    None => true,
                    Some(_) if is_right => false,
                    Some(Claim::Misses(step)) => !held.contains(&&board_at(&reference, step)),
                    Some(Claim::GoesOn) => own.len() > right.len() || right_rounds < right.len(),
                    Some(Claim::AllRight) => right_rounds == own.len() && own.len() == right.len(),
                };
                if !is_true {
                    false_claims.push(format!("{mistake:?}, {way:?}:\n{input}"));
                }
                // No lab lists that one, and it cannot be told from printing before the fall.
                if !is_right && mistake != Mistake::NeverFalls {
                    let is_true_step = match (&claimed, right.get(right_rounds)) {
                        (Some(Claim::Misses(step)), Some(round)) => {
                            boards(round).contains(&&board_at(&reference, *step))
                        }
                        (Some(Claim::GoesOn | Claim::AllRight), None) => is_true,
                        _ => false,
                    };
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
