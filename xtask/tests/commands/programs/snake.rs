// A student's snake. The tests break it by replacing a piece of its text.
use std::collections::{HashSet, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().map(|word| word.parse().unwrap_or(if word == "L" { 3 } else { 1 })).unwrap();
    let size: i32 = number();
    let mut apples: HashSet<(i32, i32)> = (0..number()).map(|_| (number(), number())).collect();
    let turns: Vec<(i32, i32)> = (0..number()).map(|_| (number(), number())).collect();

    let (mut body, mut heading) = (VecDeque::from([(1, 1)]), 0);
    for second in 1.. {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading as usize];
        let head = (body[0].0 + down, body[0].1 + right);
        let solid = body.len();
        if head.0.min(head.1) < 1 || head.0.max(head.1) > size || body.iter().take(solid).any(|&part| part == head) {
            return println!("{second}");
        }
        body.push_front(head);
        if !apples.remove(&head) {
            body.pop_back();
        }
        heading = turns.iter().filter(|turn| turn.0 == second).fold(heading, |old, turn| (old + turn.1) % 4);
    }
}
