//! The statement, word for word.

use std::collections::VecDeque;

use grid_common::{Dir, Grid, Pos};
use lab_kit::{phrase, Colour, Film, Frame, Mark, Phrase, Sprite};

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
        world.frame(world.with_next_turn(phrase!(
            "the snake starts at (1, 1), heading right",
            "뱀이 (1, 1)에서 오른쪽을 보고 출발합니다"
        )))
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
            let mut caption = phrase!("moves to {next}", "{next} 칸으로 이동");
            if found == Cell::Apple {
                let length = world.body.len();
                caption = phrase!(
                    "{caption}, eats and grows to {length}",
                    "{caption}, 사과를 먹고 길이 {length}",
                    caption
                );
            }
            if let Some(way) = turn.map(way_of) {
                caption = phrase!(
                    "{caption}, then turns {way}",
                    "{caption}, {way}으로 회전",
                    caption,
                    way
                );
            }
            world.frame(world.with_next_turn(caption))
        });
    }
}

fn way_of(turn: Turn) -> Phrase {
    match turn {
        Turn::Left => phrase!("left", "왼쪽"),
        Turn::Right => phrase!("right", "오른쪽"),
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
            Cell::Wall => (Obstacle::Wall, phrase!("the wall", "벽")),
            _ if self.body.back() == Some(&at) => (
                Obstacle::Tail,
                phrase!("its tail, which has not moved yet,", "아직 움직이지 않은 꼬리"),
            ),
            _ => (Obstacle::Body, phrase!("its body", "몸")),
        };
        film.shoot(|| {
            let hit = match self.body.iter().position(|&part| part == at) {
                Some(index) => self.part(index),
                None => Sprite::wall('#'),
            };
            let head = self.body[0];
            let caption = phrase!(
                "from {head} the head hits {name} at {at}",
                "{head}에서 나아간 머리가 {at}의 {name}에 부딪힙니다",
                name
            );
            self.frame(caption).draw([(at, hit.marked(Mark::Hit))])
        });
        Ending { second: self.second, obstacle, length: self.body.len(), heading: self.heading }
    }

    fn with_next_turn(&self, now: Phrase) -> Phrase {
        let next = self.case.turns.iter().find(|&&(after, _)| after > self.second);
        let Some(&(after, turn)) = next else { return now };
        let way = way_of(turn);
        phrase!(
            "{now}; next turn: {way} after second {after}",
            "{now}. 다음 회전은 {after}초가 끝난 뒤 {way}",
            now,
            way
        )
    }

    fn frame(&self, caption: Phrase) -> Frame {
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
