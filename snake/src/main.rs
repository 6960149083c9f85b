// To submit, run `cargo xtask bundle snake` and paste snake/submit/main.rs, not this file.
//! Play second by second. The body is a deque: the head is pushed on at the front, and the tail
//! popped off the back. The board marks the same cells, so a bite is one look-up.
//!
//! The trap is the order within a second: the head moves, then the tail, and only then comes a
//! turn. So the head can bite the tail on the very cell that it was about to leave.

use std::collections::{HashMap, VecDeque};

use grid_common::{step, Dir, Grid, Pos, Scanner};

const START: Pos = Pos::new(0, 0);
const FIRST_HEADING: Dir = Dir::Right;

const EMPTY: char = '.';
const APPLE: char = '@';
const BODY: char = 'o';

fn main() {
    #[cfg(not(submission))]
    snake::check_stdin();
    let mut input = Scanner::stdin();
    let size = input.read();
    let mut board = Grid::filled(size, size, EMPTY);
    for _ in 0..input.read::<usize>() {
        // The statement counts from 1.
        let (row, col): (i32, i32) = (input.read(), input.read());
        board[Pos::new(row - 1, col - 1)] = APPLE;
    }
    let turns = (0..input.read::<usize>()).map(|_| (input.read(), input.read())).collect();
    println!("{}", last_second(board, &turns));
}

/// `turns` tells which way to turn after a second: `L` is left, and `D` right.
fn last_second(mut board: Grid<char>, turns: &HashMap<u32, char>) -> u32 {
    let mut body = VecDeque::from([START]);
    let mut heading = FIRST_HEADING;
    let mut second = 0;
    board[START] = BODY;
    step!(board, "the board at the start");
    loop {
        second += 1;
        let head = body[0].step(heading);
        if !board.contains(head) || board[head] == BODY {
            step!(board, "the head crashes at ({}, {})", head.row + 1, head.col + 1);
            return second;
        }

        let has_eaten = board[head] == APPLE;
        body.push_front(head);
        board[head] = BODY;
        if !has_eaten {
            let tail = body.pop_back().expect("the head was just pushed");
            board[tail] = EMPTY;
        }
        step!(board, "the head moves to ({}, {})", head.row + 1, head.col + 1);

        heading = match turns.get(&second) {
            Some('L') => heading.turn_left(),
            Some('D') => heading.turn_right(),
            _ => heading,
        };
    }
}
