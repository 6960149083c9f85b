// To submit, run `cargo xtask bundle puyo` and paste puyo/submit/main.rs, not this file.
//! Find the groups by breadth-first search, pop the large ones, let the rest fall, and repeat.
//!
//! The trap: groups that pop in the same step are one chain. So find them all before anything
//! falls, and count steps, not groups. A chain looks at each cell once.

use std::collections::VecDeque;

use grid_common::{step, Grid, Pos, Scanner};

const ROWS: i32 = 12;
const COLS: i32 = 6;
const EMPTY: char = '.';
/// A group pops when it has at least this many puyos.
const POP_SIZE: usize = 4;

fn main() {
    #[cfg(not(submission))]
    puyo::check_stdin();
    let field = Scanner::stdin().char_grid(ROWS, COLS);
    println!("{}", count_chains(field));
}

fn count_chains(mut field: Grid<char>) -> u32 {
    let mut chains = 0;
    step!(field, "the field at the start");
    loop {
        let popping = popping(&field);
        if popping.is_empty() {
            return chains;
        }
        chains += 1;
        for &pos in &popping {
            field[pos] = EMPTY;
        }
        step!(field, "chain {chains} pops {} puyos", popping.len());
        field.fall(EMPTY);
        step!(field, "the rest fall");
    }
}

/// Every puyo that is in a large enough group.
fn popping(field: &Grid<char>) -> Vec<Pos> {
    let mut seen = Grid::filled(ROWS, COLS, false);
    let mut popping = Vec::new();
    for start in field.positions() {
        if field[start] != EMPTY && !seen[start] {
            let group = group_of(field, start, &mut seen);
            if group.len() >= POP_SIZE {
                popping.extend(group);
            }
        }
    }
    popping
}

/// The puyos that are joined to `start` through its own colour.
fn group_of(field: &Grid<char>, start: Pos, seen: &mut Grid<bool>) -> Vec<Pos> {
    let mut group = Vec::new();
    let mut queue = VecDeque::from([start]);
    // Marked on joining the queue, not on leaving it, or a puyo could join twice.
    seen[start] = true;
    while let Some(pos) = queue.pop_front() {
        group.push(pos);
        for next in pos.neighbours() {
            if field.get(next) == Some(&field[start]) && !seen[next] {
                seen[next] = true;
                queue.push_back(next);
            }
        }
    }
    group
}
