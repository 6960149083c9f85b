//! Giving each guessed board the text that belongs to it.

use std::mem;

use lab_kit::trace::Entry;

use super::guess::Piece;
use super::note;

/// A blank line ends an entry.
pub fn entries(pieces: Vec<Piece>) -> Vec<Entry> {
    let labels_follow = labels_follow(&pieces);
    let mut entries = Vec::new();
    let mut block = Vec::new();
    for piece in pieces.into_iter().chain([Piece::Text("")]) {
        if is_blank(&piece) {
            entries.extend(of_block(mem::take(&mut block), labels_follow));
        } else {
            block.push(piece);
        }
    }
    entries
}

fn is_blank(piece: &Piece) -> bool {
    matches!(piece, Piece::Text(line) if line.trim().is_empty())
}

/// Whether more boards have text only below them than only above them.
fn labels_follow(pieces: &[Piece]) -> bool {
    let is_label = |at: usize| {
        pieces.get(at).is_some_and(|piece| matches!(piece, Piece::Text(_)) && !is_blank(piece))
    };
    let mut votes = 0;
    for (at, piece) in pieces.iter().enumerate() {
        if matches!(piece, Piece::Board { label: "", .. }) {
            votes += i32::from(is_label(at + 1)) - i32::from(at > 0 && is_label(at - 1));
        }
    }
    votes > 0
}

fn of_block(pieces: Vec<Piece>, labels_follow: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut text: Vec<&str> = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(line) => text.push(line),
            Piece::Board { label, board } => {
                let mut caption = label;
                if labels_follow {
                    attach_below(&mut entries, &mem::take(&mut text), true);
                } else if label.is_empty() {
                    caption = text.pop().unwrap_or("");
                }
                let note = note(&mem::take(&mut text));
                entries.push(Entry { caption: caption.trim().into(), board, note });
            }
        }
    }
    attach_below(&mut entries, &text, labels_follow);
    entries
}

/// To the last entry, or else as an entry of its own.
fn attach_below(entries: &mut Vec<Entry>, text: &[&str], may_be_caption: bool) {
    let Some((first, rest)) = text.split_first() else { return };
    let Some(last) = entries.last_mut() else {
        entries.push(Entry { caption: first.trim().into(), note: note(rest), ..Entry::default() });
        return;
    };
    let mut below = text;
    if may_be_caption && last.caption.is_empty() {
        last.caption = first.trim().into();
        below = rest;
    }
    last.note = format!("{}\n{}", last.note, note(below)).trim_matches('\n').into();
}
