//! The seeded property tests that every lab gets from [`lab_tests!`](crate::lab_tests).

use std::path::Path;

use fastrand::Rng;
use itertools::Itertools;

use crate::diagnosis::Diagnosis;
use crate::generate::{self, Series};
use crate::protocol::{Case, DEFAULT_COUNT};
use crate::{answer, pick, quiz, read_legal, samples, shrink, solver_answer, Lab, Size};

const SEED: u64 = 2026;

/// Declares a test for each check in [`check`](crate::check).
#[macro_export]
macro_rules! lab_tests {
    ($lab:ty) => {
        $crate::lab_tests!(
            $lab:
            solver_agrees_with_reference,
            damaged_text_is_refused_or_solved,
            samples_agree_with_reference,
            samples_catch_every_mistake,
            generator_catches_every_mistake
        );
    };
    ($lab:ty: $($check:ident),*) => {
        $(
            #[test]
            fn $check() {
                $crate::check::$check::<$lab>();
            }
        )*
    };
}

/// The inputs of one default run of `judge`, for a test of what the generator reaches.
pub fn generated<L: Lab>() -> impl Iterator<Item = L::Case> {
    Series::<L>::new(SEED, DEFAULT_COUNT).into_cases()
}

/// Runs on 2,000 inputs, or as many as the environment variable `LAB_CASES` says.
pub fn solver_agrees_with_reference<L: Lab>() {
    let count = std::env::var("LAB_CASES").map_or(Ok(2000), |count| count.parse());
    let differs = |case: &L::Case| solver_answer::<L>(&case.to_string()) != answer::<L>(case);
    let mut cases = Series::<L>::new(SEED, count.expect("LAB_CASES is a count")).into_cases();
    if let Some(case) = cases.find(differs) {
        let case = shrink::minimise::<L>(case, differs);
        let (solver, reference) = (solver_answer::<L>(&case.to_string()), answer::<L>(&case));
        panic!("on this input\n{case}solver:    {solver}\nreference: {reference}");
    }
}

/// `parse` never panics, its errors are one line, and whatever it accepts is solved correctly.
pub fn damaged_text_is_refused_or_solved<L: Lab>() {
    let mut rng = Rng::with_seed(SEED);
    for index in 0..300 {
        let clean = generate::one::<L>(SEED, index, Size::percent(20)).to_string();
        if let Err(error) = read_legal::<L>(&clean) {
            panic!("this undamaged input is refused, {error}\n{clean}");
        }
        for _ in 0..10 {
            let text = damaged(&mut rng, &clean);
            match read_legal::<L>(&text) {
                Ok(case) => assert_eq!(solver_answer::<L>(&text), answer::<L>(&case), "{text:?}"),
                Err(error) => assert!(!error.to_string().contains(['\n', '\r']), "{text:?}"),
            }
        }
    }
}

/// The reference gives each sample's answer, which was not computed by it.
pub fn samples_agree_with_reference<L: Lab>() {
    for (sample, case) in sample_cases::<L>() {
        if let Some(path) = &sample.answer {
            let expected = samples::read(path).expect("the answer should be readable");
            let reference = samples::trimmed(&answer::<L>(&case));
            assert_eq!(reference, samples::trimmed(&expected), "the reference on {}", sample.name);
        }
    }
}

pub fn samples_catch_every_mistake<L: Lab>() {
    let missed = uncaught::<L>(sample_cases::<L>().into_iter().map(|(_, case)| case));
    assert!(missed.is_empty(), "no sample catches a solution that {missed}");
}

/// Within one default run of `judge`, whichever of several seeds it has.
pub fn generator_catches_every_mistake<L: Lab>() {
    for seed in 0..5 {
        let missed = uncaught::<L>(Series::<L>::new(seed, DEFAULT_COUNT).into_cases());
        assert!(missed.is_empty(), "seed {seed} misses a solution that {missed}");
    }
}

/// From the first input that catches it, shrunk, through to the name that `judge` would give.
pub fn every_mistake_is_named<L: Lab>() {
    let mut quiz = quiz::starting_with::<L>(L::extremes().remove(0), SEED);
    let mistakes = L::mistakes();
    for (index, mistake) in mistakes.iter().enumerate() {
        let fails = |case: &L::Case| (mistake.answer)(case) != answer::<L>(case);
        let case = generated::<L>().find(fails).expect("the generator should catch it");
        let case = shrink::minimise::<L>(case, fails);
        quiz.cases[0] = Case::solved::<L>(&case);
        for (suspect, other) in quiz.suspects.iter_mut().zip(&mistakes) {
            suspect.answers[0] = (other.answer)(&case);
        }
        let answers = quiz.suspects[index].answers.iter().map(|a| Some(samples::trimmed(a)));
        let name = Diagnosis::Same(mistake.description.into());
        assert_eq!(quiz.diagnose(&answers.collect_vec()), Some(name));
    }
}

/// Each change that the lab lists is legal and leaves the answer as it is.
pub fn changes_keep_the_answer<L: Lab>() {
    let mut count = 0;
    for case in Series::<L>::new(SEED, 100).into_cases() {
        for (how, changed) in L::changes(&case) {
            assert_eq!(
                solver_answer::<L>(&changed.to_string()),
                answer::<L>(&case),
                "{how}\n{case}"
            );
            count += 1;
        }
    }
    assert!(count > 0, "the lab lists no changes");
}

/// What the lab's shrinker makes of an input that `fails`, for a test of the shrinker.
pub fn shrunk<L: Lab>(case: L::Case, fails: impl Fn(&L::Case) -> bool) -> L::Case {
    shrink::minimise::<L>(case, fails)
}

fn uncaught<L: Lab>(mut cases: impl Iterator<Item = L::Case>) -> String {
    let mut mistakes = L::mistakes();
    while !mistakes.is_empty() {
        let Some(case) = cases.next() else { break };
        let right = answer::<L>(&case);
        mistakes.retain(|mistake| (mistake.answer)(&case) == right);
    }
    mistakes.iter().map(|mistake| mistake.description).unique().join(", or that ")
}

fn sample_cases<L: Lab>() -> Vec<(samples::Sample, L::Case)> {
    let read = |sample: samples::Sample| {
        let text = samples::read(&sample.input).expect("the sample should be readable");
        let case = read_legal::<L>(&text).unwrap_or_else(|e| panic!("{}: {e}", sample.name));
        (sample, case)
    };
    let all = samples::list(Path::new("samples")).expect("samples/ should be readable");
    all.into_iter().map(read).collect()
}

/// `clean` with a few slips, or now and then nothing but noise.
fn damaged(rng: &mut Rng, clean: &str) -> String {
    const NOISE: [&str; 16] = [
        "\n",
        "\r",
        " ",
        ",",
        "\"",
        "-",
        ".",
        "*",
        "0",
        "7",
        "r",
        "D",
        "뱀",
        "\u{200B}",
        "예제 입력 1\n",
        "99999999999999999999",
    ];
    let mut pieces = clean.chars().map(String::from).collect_vec();
    let is_noise = rng.u8(..10) == 0;
    if is_noise {
        pieces.clear();
    }
    for _ in 0..rng.u8(1..if is_noise { 40 } else { 4 }) {
        let at = rng.usize(..=pieces.len());
        let end = pieces.len().min(at + pick(rng, &[0, 1, 1, 7]));
        let filler = match rng.u8(..4) {
            0 => String::new(),
            1 => rng.char(..).to_string(),
            2 => rng.choice(&pieces).cloned().unwrap_or_default(),
            _ => pick(rng, &NOISE).to_string(),
        };
        pieces.splice(at..end, [filler]);
    }
    pieces.concat()
}
