//! A snake eats apples and turns on schedule. In which second does it hit a wall or itself?
//!
//! The game may last 10,000 seconds, but it has at most 101 straight *legs*, so move a leg at a
//! time and keep no body. A snake of length `n` is simply the cells that its head entered in the
//! last `n` seconds. It bites itself where the new leg meets an old one soon enough:
//!
//! ```text
//! 0 - 1 - 2 - 3      The head enters the cell of second 1 again in second 7.
//!     ^       |      That is 6 seconds later, so it is fatal for a snake of
//!     6 - 5 - 4      length 6 or more: the tail has not moved yet.
//! ```
//!
//! Apples are bit masks per row and column, so the ones on a leg are found with one AND.
//!
//! With K apples and L turns this takes O(K + L^2) at worst, however long the game lasts, and
//! O(K + L) when legs are long, since legs that the tail has left are never looked at.

use grid_common::{read, BitGrid, Dir, InputError, Pos};

#[cfg(feature = "lab")]
pub mod lab;
mod stdin;

pub use self::stdin::check_stdin;

const START: Pos = Pos::new(0, 0);

/// A legal game: apples lie on the board but not on the start, and turns are in order.
#[derive(Clone, Debug)]
pub struct Game {
    size: i32,
    apples: BitGrid,
    turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    after: i32,
    heading: Dir,
}

pub fn parse(text: &str) -> Result<Game, InputError> {
    read(text, |input| {
        let size = input.number("the board size", 2..=100)?;
        let mut apples = BitGrid::EMPTY;
        for _ in 0..input.number("the number of apples", 0..=100)? {
            let row = input.number("an apple's row", 1..=size)?;
            let col = input.number("an apple's column", 1..=size)?;
            let apple = Pos::new(row - 1, col - 1);
            if apple == START {
                return Err(input.error("found an apple on (1, 1), expected the start to be free"));
            }
            apples.insert(apple);
        }

        let count = input.number("the number of turns", 0..=100)?;
        let mut turns = Vec::with_capacity(count);
        let (mut latest, mut heading) = (0, Dir::Right);
        for _ in 0..count {
            let after = input.number("a turn's second", 1..=10_000)?;
            if after <= latest {
                let message = format!("found second {after}, expected one later than {latest}");
                return Err(input.error(message));
            }
            heading = match input.letter("a turn, L or D", b"LD")? {
                b'L' => heading.turn_left(),
                _ => heading.turn_right(),
            };
            turns.push(Turn { after, heading });
            latest = after;
        }
        Ok(Game { size, apples, turns })
    })
}

/// The second in which the game ends.
pub fn solve(game: &Game) -> i32 {
    let mut apples = game.apples.clone();
    let mut trail: Vec<Leg> = Vec::with_capacity(game.turns.len());
    let mut turns = game.turns.iter();
    let (mut head, mut heading, mut now, mut length) = (START, Dir::Right, 0, 1);
    loop {
        let room = match heading {
            Dir::Up => head.row,
            Dir::Left => head.col,
            Dir::Down => game.size - 1 - head.row,
            Dir::Right => game.size - 1 - head.col,
        };
        let turn = turns.next().filter(|turn| turn.after <= now + room);
        let end = turn.map_or(now + room, |turn| turn.after);
        let leg = Leg { from: head, to: head.go(heading, end - now), end };

        // The latest leg only touches this one at the corner.
        let older = trail.iter().rev().skip(1);
        // The body is the cells of the last `length` seconds, so the tail has left any leg that
        // ended before those. Eating holds the tail still but never moves it back, so neither
        // that leg nor an older one can be bitten again.
        let bites = older.take_while(|old| now - old.end < length).filter_map(|old| {
            let cell = leg.first_cell_on(old)?;
            let grown = length + apples.line(head, cell).count() as i32;
            let second = leg.second_at(cell);
            (second > now && second - old.second_at(cell) <= grown).then_some(second)
        });
        if let Some(second) = bites.min() {
            return second;
        }
        let Some(turn) = turn else {
            return end + 1;
        };

        for apple in apples.line(head, leg.to) {
            apples.remove(apple);
            length += 1;
        }
        trail.push(leg);
        (head, heading, now) = (leg.to, turn.heading, end);
    }
}

/// A straight stretch of the head's path, which reaches `to` in second `end`.
#[derive(Clone, Copy)]
struct Leg {
    from: Pos,
    to: Pos,
    end: i32,
}

impl Leg {
    fn second_at(&self, cell: Pos) -> i32 {
        self.end - cell.distance(self.to)
    }

    /// The cell of this leg that is nearest to `pos`.
    fn nearest(&self, pos: Pos) -> Pos {
        let clamp = |value: i32, a: i32, b: i32| value.max(a.min(b)).min(a.max(b));
        Pos::new(
            clamp(pos.row, self.from.row, self.to.row),
            clamp(pos.col, self.from.col, self.to.col),
        )
    }

    /// If the legs meet at all, they first do so at the cell of `old` nearest to our start.
    fn first_cell_on(&self, old: &Self) -> Option<Pos> {
        let cell = old.nearest(self.from);
        (self.nearest(cell) == cell).then_some(cell)
    }
}
