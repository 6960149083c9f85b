//! One colour for each symbol, the same on every side and unlike that of any other symbol.

use std::collections::HashMap;

use itertools::Itertools;
use lab_kit::{Colour, Shape, Sprite};

use crate::track::TrackKind;
use crate::Track;

pub fn hand_out(tracks: &mut [Track]) {
    let (references, mut programs): (Vec<&mut Track>, Vec<&mut Track>) =
        tracks.iter_mut().partition(|track| matches!(track.kind, TrackKind::Reference));
    let mut colours: HashMap<String, Colour> = HashMap::new();
    let mut unassigned: Vec<String> = Vec::new();
    let sprites = references.iter().chain(&programs).flat_map(|track| &track.replay.sprites);
    for parts in sprites.filter(|sprite| is_coloured(sprite)).map(Sprite::parts) {
        let is_taken = colours.values().contains(&parts.colour);
        if parts.colour == Colour::GREY || is_taken && !has_glyph(&references, parts.glyph) {
            unassigned.push(parts.glyph.into());
        } else {
            colours.entry(parts.glyph.into()).or_insert(parts.colour);
        }
    }

    let taken = colours.values().copied().collect_vec();
    // Red is left to the mark of a cell that differs.
    let wheel = Colour::WHEEL
        .into_iter()
        .filter(|colour| *colour != Colour::RED && !taken.contains(colour));
    let mut free = wheel.chain((0..).map(further_colour));
    for symbol in unassigned.into_iter().unique() {
        colours.entry(symbol).or_insert_with(|| free.next().unwrap_or(Colour::GREY));
    }
    for sprite in programs.iter_mut().flat_map(|track| &mut track.replay.sprites) {
        if !is_coloured(sprite) {
            continue;
        }
        if let Some(&colour) = colours.get(sprite.parts().glyph) {
            *sprite = sprite.coloured(colour);
        }
    }
}

fn is_coloured(sprite: &Sprite) -> bool {
    matches!(sprite.parts().shape, Shape::Block | Shape::Ball)
}

fn has_glyph(tracks: &[&mut Track], glyph: &str) -> bool {
    tracks
        .iter()
        .flat_map(|track| &track.replay.sprites)
        .any(|sprite| sprite.parts().glyph == glyph)
}

/// Light colours that keep apart: each channel goes round in strides of its own, and green stays
/// high enough that none is red.
fn further_colour(index: usize) -> Colour {
    let channel =
        |lowest: usize, stride: usize, range: usize| (lowest + index * stride % range) as u8;
    Colour(channel(110, 89, 139), channel(150, 37, 101), channel(110, 53, 137))
}
