//! Inputs with the slips that people make in typing them.

use fastrand::Rng;
use itertools::Itertools;

use crate::pick;

/// `clean` with a few slips, or now and then nothing but noise.
pub(super) fn damaged(rng: &mut Rng, clean: &str) -> String {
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
