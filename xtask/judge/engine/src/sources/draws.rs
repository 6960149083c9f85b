//! Shrinking through a Python generator's random draws. Whatever it prints is legal, because it
//! is still the generator that prints it. `judge_draws.py` is the other half.

use std::fmt::{self, Display};

use itertools::{iproduct, Itertools};
use lab_kit::shrink::stretches;

const MARK: &str = "#drawn#";
/// The first draws tend to be the sizes.
const EARLY: usize = 5;
/// Beyond so many draws, only the early ones are lowered.
const MAX_TAPE: usize = 400;

/// The draws to give a generator. After them come fresh ones from the seed.
pub struct Tape {
    pub seed: u32,
    given: Vec<u64>,
    /// So many of the first fresh integers stay below `cap`.
    capped: u32,
    cap: u32,
}

impl Tape {
    pub fn recording(seed: u32) -> Self {
        Self { seed, given: Vec::new(), capped: 0, cap: 1 }
    }

    pub fn small(seed: u32) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        Self { capped: rng.u32(1..=EARLY as u32), cap: rng.u32(2..=7), ..Self::recording(seed) }
    }
}

impl Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.capped, self.cap, self.given.iter().format(" "))
    }
}

/// The input that a generator printed, and the draws that it took.
pub fn split(printed: &str) -> Option<(&str, Vec<u64>)> {
    let (input, rest) = printed.rsplit_once(MARK)?;
    // Anything after that line was still in a buffer of the generator's own.
    let draws = rest.lines().exactly_one().ok()?;
    Some((input, draws.split_whitespace().map(|draw| draw.parse().unwrap_or(u64::MAX)).collect()))
}

/// The boldest first.
pub fn smaller(tape: &[u64], seed: u32) -> Vec<Tape> {
    let mut plans = Vec::new();
    let mut add = |given: Vec<u64>| {
        let seed = seed.wrapping_add(plans.len() as u32 + 1) % (1 << 31);
        plans.push(Tape { given, ..Tape::recording(seed) });
    };
    let early = || 0..tape.len().min(EARLY);

    for (index, value) in
        early().flat_map(|index| lower(tape, index).map(move |value| (index, value)))
    {
        add(replaced(tape, index, value));
        // The rest may mean something else now, so try other rests too.
        for _ in 0..4 {
            add(replaced(tape, index, value)[..tape.len().min(EARLY).max(index + 1)].into());
        }
    }
    if tape.len() > MAX_TAPE {
        return plans;
    }
    // One item fewer: a count goes down by one, and the draws of any one item go.
    let counts = early().filter(|&index| (1..1000).contains(&tape[index])).take(3);
    for (index, len) in iproduct!(counts, 1..=6) {
        for start in (index + 1..(tape.len() + 1).saturating_sub(len)).take(24) {
            let mut shorter = replaced(tape, index, tape[index] - 1);
            shorter.drain(start..start + len);
            add(shorter);
        }
    }
    for stretch in stretches(tape.len()).filter(|stretch| stretch.len() > 1) {
        add([&tape[..stretch.start], &vec![0; stretch.len()], &tape[stretch.end..]].concat());
    }
    for (index, value) in (early().end..tape.len())
        .flat_map(|index| lower(tape, index).map(move |value| (index, value)))
    {
        add(replaced(tape, index, value));
    }
    plans
}

fn lower(tape: &[u64], index: usize) -> impl Iterator<Item = u64> {
    let value = tape[index];
    [0, value / 2, value.saturating_sub(1)].into_iter().dedup().filter(move |&low| low < value)
}

fn replaced(tape: &[u64], index: usize, value: u64) -> Vec<u64> {
    [&tape[..index], &[value], &tape[index + 1..]].concat()
}
