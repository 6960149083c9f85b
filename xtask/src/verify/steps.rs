//! Pairing the steps of two snapshots by their boards, since captions are each author's own.

use lab_kit::steps::{self, MarkedStep};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The first step whose board differs, or that only one side has.
    Board(usize),
    Captions,
    /// They mark other moments or draw other symbols, for all that can be told.
    Unpaired,
    /// Outside the steps, or one side has none.
    Other,
}

/// `is_marked_alike` says that both have drawn the same boards on another sample.
pub fn compare(old: &str, new: &str, is_marked_alike: bool) -> Difference {
    let (old, new) = (steps::parse(old), steps::parse(new));
    if old.is_empty() || new.is_empty() {
        return Difference::Other;
    }
    let alike = old.iter().zip(&new).take_while(|(old, new)| board(old) == board(new)).count();
    let has_same_captions =
        old.iter().zip(&new).take(alike.max(1)).all(|(old, new)| old.caption == new.caption);
    match new.get(alike).or(old.get(alike)) {
        None if has_same_captions => Difference::Other,
        None => Difference::Captions,
        // The first board is only the input, so it takes a second to show that the moments match.
        Some(step) if has_same_captions || is_marked_alike || alike > 1 => {
            Difference::Board(step.number)
        }
        Some(_) => Difference::Unpaired,
    }
}

/// Whether they agree through a game in which something happens.
pub fn have_same_boards(old: &str, new: &str) -> bool {
    let (old, new) = (steps::parse(old), steps::parse(new));
    old.len() > 1 && old.iter().map(board).eq(new.iter().map(board))
}

/// What is left of a snapshot once the steps before `number` are taken off.
pub fn from(mut snapshot: &str, number: usize) -> &str {
    let mut rest = snapshot;
    while let Some((block, after)) = rest.split_once("\n\n") {
        if steps::parse(block).iter().any(|step| step.number < number) {
            snapshot = after;
        }
        rest = after;
    }
    snapshot
}

/// The words of each line, without the spacing, marks and label that releases have drawn otherwise.
pub fn content(snapshot: &str) -> Vec<Vec<&str>> {
    let lines = snapshot.trim_end().lines();
    let words = |line| match str::strip_prefix(line, "answer: ") {
        Some(answer) => vec![answer],
        None if line.contains('|') => cells(line),
        None => vec![line],
    };
    lines.map(words).collect()
}

/// Without the margin, and without the brackets that mark a change.
fn board<'a>(step: &MarkedStep<'a>) -> Vec<Vec<&'a str>> {
    step.rows.iter().map(|row| cells(row)).collect()
}

fn cells(line: &str) -> Vec<&str> {
    let row = line.split_once('|').map_or(line, |(_margin, row)| row);
    row.split([' ', '(', ')']).filter(|cell| !cell.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::{compare, content, from, have_same_boards, Difference};

    fn snapshot(caption: &str, boards: &[&str]) -> String {
        let mut text = String::new();
        for (number, board) in boards.iter().enumerate() {
            text += &format!("step {number}: {caption}\n{number:>3} |{board}\n\n");
        }
        text + "answer: 1\n"
    }

    #[test]
    fn own_captions_do_not_hide_the_first_board_that_differs() {
        let stored = snapshot("moves", &[" o  . ", "(.)(o)", "(o)(.)"]);
        for (caption, boards, difference) in [
            ("mine", &[" o  . ", "(.)(o)", "(o) o "][..], Difference::Board(2)),
            ("mine", &[" o  . ", "(.)(o)"], Difference::Board(2)),
            ("mine", &["  o   . ", "( .)( o)", "( o)( .)"], Difference::Captions),
            ("mine", &[" #  . ", "(.)(#)", "(#)(.)"], Difference::Unpaired),
            ("mine", &[" o  . ", " o (o)"], Difference::Unpaired),
            ("moves", &[" o  . ", " o (o)"], Difference::Board(1)),
            ("moves", &[" o  . ", "(.)(o)", "(o)(.)"], Difference::Other),
            ("mine", &[], Difference::Other),
        ] {
            assert_eq!(
                compare(&stored, &snapshot(caption, boards), false),
                difference,
                "{boards:?}"
            );
        }
        let early = snapshot("mine", &[" o  . ", " o (o)"]);
        assert_eq!(compare(&stored, &early, true), Difference::Board(1));
    }

    #[test]
    fn spacing_marks_and_the_answers_label_are_only_drawing() {
        assert_eq!(content("0\n"), content("answer: 0\n"));
        assert_ne!(content("0\n"), content("answer: 1\n"));
        let stored = snapshot("a", &["Star  Sky"]);
        assert_eq!(content(&stored), content(&snapshot("a", &["(Star)( Sky)"])));
        assert_ne!(content(&stored), content(&snapshot("a", &["Star Star"])));
        assert_ne!(content(&stored), content(&snapshot("b", &["Star  Sky"])));
    }

    #[test]
    fn an_input_alone_does_not_show_that_two_solutions_mark_alike() {
        assert!(!have_same_boards(&snapshot("a", &["o"]), &snapshot("b", &["o"])));
        assert!(have_same_boards(&snapshot("a", &["o", "."]), &snapshot("b", &["o", "."])));
    }

    #[test]
    fn a_diff_starts_at_the_step_that_differs() {
        let text = snapshot("a", &["o", "."]);
        assert_eq!(from(&text, 1), "step 1: a\n  1 |.\n\nanswer: 1\n");
        assert_eq!(from(&text, 2), "answer: 1\n");
    }
}
