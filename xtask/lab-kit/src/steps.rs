//! Reading steps back, from what `step!` printed or from a snapshot of it.
//!
//! A step is a line such as `step 3: the caption`, a line for each row, and a blank line.

use itertools::Itertools;

pub struct MarkedStep<'a> {
    pub number: usize,
    pub caption: &'a str,
    pub rows: Vec<&'a str>,
}

/// The number and the caption, if `line` starts a step.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let (number, caption) = line.strip_prefix("step ")?.split_once(':')?;
    // A snapshot keeps no space at the end of a line, and so none before an empty caption.
    let caption = if caption.is_empty() { caption } else { caption.strip_prefix(' ')? };
    Some((number.parse().ok()?, caption))
}

/// Whatever else is in `text` is passed over, such as the user's own debugging.
pub fn parse(text: &str) -> Vec<MarkedStep<'_>> {
    text.split("\n\n").filter_map(step_in).collect()
}

fn step_in(block: &str) -> Option<MarkedStep<'_>> {
    let lines = block.lines().collect_vec();
    // The user's own lines may look like a heading too, but they come before the real one.
    let start = lines.iter().rposition(|line| heading(line).is_some())?;
    let (number, caption) = heading(lines[start])?;
    Some(MarkedStep { number, caption, rows: lines[start + 1..].into() })
}

#[cfg(test)]
mod tests {
    #[test]
    fn debugging_around_a_step_is_passed_over() {
        let steps =
            super::parse("x = 1\nstep one\nstep 7: mine\nstep 0: \nWall Empty\n(1,2)\n\nbye\n");
        let [step] = &steps[..] else { panic!("{} steps", steps.len()) };
        assert_eq!((step.number, step.caption), (0, ""));
        assert_eq!(step.rows, ["Wall Empty", "(1,2)"]);
    }
}
