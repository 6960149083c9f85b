//! A program beside its own fix. Both have the same variables, so the first difference is exact.

use support::say;

use super::Alignment;
use crate::watch::Change;
use crate::Track;

/// `None` unless both were watched, and every change was logged up to the first that differs.
pub fn with_fixed(program: &mut Track, fixed: &Track) -> Option<Alignment> {
    let own = program.changes()?;
    let theirs = fixed.changes()?;
    let shared = own.iter().zip(theirs).take_while(|(own, theirs)| own.is_like(theirs)).count();
    let mut alignment = Alignment { partners: (0..shared).collect(), ..Alignment::default() };
    let is_exact = |track: &Track, changes: &[Change]| {
        changes.get(shared).map_or(track.is_whole, |change| change.count == shared + 1)
    };
    if !is_exact(program, own) || !is_exact(fixed, theirs) {
        return None;
    }

    let mut cells = Vec::new();
    let claim = match (own.get(shared), theirs.get(shared)) {
        (None, None) => say::only_the_output_differs(),
        (Some(own), Some(theirs)) if own.name == theirs.name && own.line == theirs.line => {
            cells = own.differing_cells(theirs);
            let at = cells.first().copied();
            say::differs_from_fixed(
                own.line,
                own.name_at(at),
                own.value_at(at),
                theirs.value_at(at),
            )
        }
        _ => say::parts_from_fixed(describe(own, shared), describe(theirs, shared)),
    };
    let step = shared.min(program.last_step());
    program.mark(step, &cells, &fixed.name);
    alignment.depart(step, shared.min(fixed.last_step()), claim);
    Some(alignment)
}

/// What the change at `index` does, down to its first cell.
fn describe(changes: &[Change], index: usize) -> support::Message {
    let Some(change) = changes.get(index) else { return say::changes_nothing_more() };
    let before = changes[..index].iter().rfind(|earlier| earlier.name == change.name);
    let at = before.and_then(|before| change.differing_cells(before).first().copied());
    say::sets(change.line, change.name_at(at), change.value_at(at))
}
