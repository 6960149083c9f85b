//! The statement, word for word.

use std::collections::VecDeque;

use grid_common::{Dir, Grid, Pos};
use lab_kit::{Colour, Film, Frame, Mark, Sprite};

use super::{Case, Turn, START};

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub second: i32,
    pub obstacle: Obstacle,
    pub length: usize,
    pub heading: Dir,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Body,
    Tail,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Apple,
    Snake,
    Wall,
}

struct World<'a> {
    case: &'a Case,
    /// The board with a wall all round it.
    cells: Grid<Cell>,
    /// Head first.
    body: VecDeque<Pos>,
    heading: Dir,
    second: i32,
}

pub fn play(case: &Case, film: &mut Film) -> Ending {
    let mut world = World::new(case);
    let mut turns = case.turns.iter().peekable();
    film.shoot(|| {
        world.frame(format!("the snake starts at (1, 1), heading right{}", world.next_turn()))
    });
    loop {
        world.second += 1;
        let next = world.body[0].step(world.heading);
        let found = world.cells[next];
        if found == Cell::Wall || found == Cell::Snake {
            return world.crash(next, film);
        }

        world.body.push_front(next);
        world.cells[next] = Cell::Snake;
        if found != Cell::Apple {
            if let Some(tail) = world.body.pop_back() {
                world.cells[tail] = Cell::Empty;
            }
        }
        let turn = turns.next_if(|&&(after, _)| after == world.second).map(|&(_, turn)| turn);
        if let Some(turn) = turn {
            world.heading = turn.apply(world.heading);
        }

        film.shoot(|| {
            let mut caption = format!("moves to ({}, {})", next.row, next.col);
            if found == Cell::Apple {
                caption += &format!(", eats and grows to {}", world.body.len());
            }
            caption += match turn {
                Some(Turn::Left) => ", then turns left",
                Some(Turn::Right) => ", then turns right",
                None => "",
            };
            world.frame(caption + &world.next_turn())
        });
    }
}

impl<'a> World<'a> {
    fn new(case: &'a Case) -> Self {
        let ground = |pos| if case.contains(pos) { Cell::Empty } else { Cell::Wall };
        let mut cells = Grid::from_fn(case.size + 2, case.size + 2, ground);
        for &apple in &case.apples {
            cells[apple] = Cell::Apple;
        }
        cells[START] = Cell::Snake;
        Self { case, cells, body: VecDeque::from([START]), heading: Dir::Right, second: 0 }
    }

    fn crash(&self, at: Pos, film: &mut Film) -> Ending {
        let (obstacle, name) = match self.cells[at] {
            Cell::Wall => (Obstacle::Wall, "the wall"),
            _ if self.body.back() == Some(&at) => {
                (Obstacle::Tail, "its tail, which has not moved yet,")
            }
            _ => (Obstacle::Body, "its body"),
        };
        film.shoot(|| {
            let hit = match self.body.iter().position(|&part| part == at) {
                Some(index) => self.part(index),
                None => Sprite::wall('#'),
            };
            let Pos { row, col } = self.body[0];
            let caption =
                format!("from ({row}, {col}) the head hits {name} at ({}, {})", at.row, at.col);
            self.frame(caption).draw([(at, hit.marked(Mark::Hit))])
        });
        Ending { second: self.second, obstacle, length: self.body.len(), heading: self.heading }
    }

    fn next_turn(&self) -> String {
        match self.case.turns.iter().find(|&&(after, _)| after > self.second) {
            Some((after, Turn::Left)) => format!("; next turn: left after second {after}"),
            Some((after, Turn::Right)) => format!("; next turn: right after second {after}"),
            None => String::new(),
        }
    }

    fn frame(&self, caption: String) -> Frame {
        let (side, last) = (self.cells.rows(), self.cells.rows() - 1);
        let walls = (0..side).flat_map(|i| [(0, i), (last, i), (i, 0), (i, last)]);
        let apples = self.case.apples.iter().filter(|&&pos| self.cells[pos] == Cell::Apple);
        Frame::new(side, side, caption, self.second as usize)
            .draw(walls.map(|(row, col)| (Pos::new(row, col), Sprite::wall('#'))))
            .draw(apples.map(|&pos| (pos, Sprite::ball('@', Colour::RED))))
            .draw(self.body.iter().enumerate().map(|(index, &pos)| (pos, self.part(index))))
            .focus(self.body[0])
            .numbered_from(0)
    }

    fn part(&self, index: usize) -> Sprite {
        let sprite = match index {
            0 => Sprite::arrow(self.heading, Colour::YELLOW),
            _ if index + 1 == self.body.len() => Sprite::ball('t', Colour::TEAL),
            _ => Sprite::ball('o', Colour::GREEN),
        };
        let beside = [index.wrapping_sub(1), index + 1].map(|index| self.body.get(index));
        sprite.linked(beside.into_iter().filter_map(|part| self.body[index].towards(*part?)))
    }
}
