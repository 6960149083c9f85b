//! Reading back what `step!` printed: a caption, then a line for each row, then a blank line.

use itertools::Itertools;

use crate::trace::Entry;

/// Whatever else went to stderr before a step is the user's own debugging.
pub(super) fn without_debugging(stderr: &str) -> String {
    let mut steps = Vec::new();
    for block in stderr.split("\n\n") {
        let step = block.lines().skip_while(|line| !line.starts_with("step ")).join("\n");
        if !step.is_empty() {
            steps.push(step + "\n");
        }
    }
    steps.join("\n")
}

pub(super) fn entries(printed: &str) -> Vec<Entry<'_>> {
    printed.split("\n\n").filter_map(entry).collect()
}

fn entry(block: &str) -> Option<Entry<'_>> {
    let lines = block.lines().collect_vec();
    // The user's own lines may start with "step" too, but they come before the real one.
    let start = lines.iter().rposition(|line| is_caption(line))?;
    let mut board: Vec<Vec<&str>> =
        lines[start + 1..].iter().map(|line| line.split_whitespace().collect()).collect();
    let width = board.iter().map(Vec::len).max().unwrap_or(0);
    for row in &mut board {
        row.resize(width, " ");
    }
    Some(Entry { caption: lines[start].into(), board, ..Entry::default() })
}

fn is_caption(line: &str) -> bool {
    let number = line.strip_prefix("step ").and_then(|rest| rest.split_once(": "));
    number.is_some_and(|(number, _)| number.parse::<usize>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::{entries, without_debugging};

    #[test]
    fn any_word_is_a_cell_and_short_rows_are_filled() {
        let printed = without_debugging("x = 1\nstep one\nstep 0: \nWall Empty\n(1,2)\n\nbye\n");
        let [entry] = &entries(&printed)[..] else { panic!("{printed}") };
        assert_eq!(entry.board, [["Wall", "Empty"], ["(1,2)", " "]]);
    }
}
