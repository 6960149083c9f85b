//! The statement, word for word.

use grid_common::{Dir, Grid, Pos};
use itertools::Itertools;
use lab_kit::{counted, phrase, Colour, Film, Frame, Mark, Phrase, Sprite};

use super::EMPTY;

/// Puyos of one colour that are joined up, down, left or right.
#[derive(Clone, Debug)]
pub struct Group {
    pub colour: u8,
    pub cells: Vec<Pos>,
}

/// The groups that pop in each chain.
pub fn chains(field: &Grid<u8>, film: &mut Film) -> Vec<Vec<Group>> {
    let mut field = field.clone();
    let mut chains = Vec::new();
    film.shoot(|| {
        frame(&field, phrase!("the field at the start", "처음 보드"), 0, &[], Mark::Moved)
    });
    loop {
        let groups = popping(&field);
        if groups.is_empty() {
            let caption = phrase!("no group of four is left", "4개 이상 모인 뿌요가 더 없습니다");
            film.shoot(|| frame(&field, caption, chains.len(), &[], Mark::Moved));
            return chains;
        }
        let chain = chains.len() + 1;
        let cells = groups.iter().flat_map(|group| group.cells.clone()).collect_vec();
        film.shoot(|| {
            let groups = names(&groups);
            let caption =
                phrase!("chain {chain} pops {groups}", "{chain}연쇄: {groups}가 터집니다", groups);
            frame(&field, caption, chain, &cells, Mark::Going)
        });

        for &pos in &cells {
            field[pos] = EMPTY;
        }
        film.shoot(|| {
            frame(
                &field,
                phrase!("the puyos leave holes", "뿌요가 터져 빈칸이 생깁니다"),
                chain,
                &[],
                Mark::Moved,
            )
        });
        let landed = field.fall(EMPTY);
        if !landed.is_empty() {
            film.shoot(|| {
                let count = landed.len();
                let puyos = counted(count, "puyo");
                let caption = phrase!("{puyos} fell", "뿌요 {count}개가 떨어졌습니다");
                frame(&field, caption, chain, &landed, Mark::Moved)
            });
        }
        chains.push(groups);
    }
}

/// The groups of four or more.
pub(super) fn popping(field: &Grid<u8>) -> Vec<Group> {
    groups(field).into_iter().filter(|group| group.cells.len() >= 4).collect()
}

pub(super) fn groups(field: &Grid<u8>) -> Vec<Group> {
    let mut unseen = field.clone();
    let flood_from = |start| flood(&mut unseen, start, |pos| Dir::ALL.map(|dir| pos.step(dir)));
    field.positions().filter_map(flood_from).collect()
}

/// Takes the group of the puyo at `start` out of `unseen`.
pub(super) fn flood<N: IntoIterator<Item = Pos>>(
    unseen: &mut Grid<u8>,
    start: Pos,
    neighbours: impl Fn(Pos) -> N,
) -> Option<Group> {
    let colour = Some(unseen[start]).filter(|&cell| cell != EMPTY)?;
    unseen[start] = EMPTY;
    let mut cells = vec![start];
    let mut done = 0;
    while let Some(&pos) = cells.get(done) {
        for next in neighbours(pos) {
            if unseen.get(next) == Some(&colour) {
                unseen[next] = EMPTY;
                cells.push(next);
            }
        }
        done += 1;
    }
    Some(Group { colour, cells })
}

fn names(groups: &[Group]) -> Phrase {
    let names = groups.iter().map(|group| {
        let (colour, count) = (colour_name(group.colour), group.cells.len());
        phrase!("a {colour} group of {count}", "{colour} 뿌요 {count}개", colour)
    });
    names.reduce(|a, b| phrase!("{a} and {b}", "{a}, {b}", a, b)).unwrap_or_default()
}

pub(super) fn colour_name(colour: u8) -> Phrase {
    match colour {
        b'R' => phrase!("red", "빨간"),
        b'G' => phrase!("green", "초록"),
        b'B' => phrase!("blue", "파란"),
        b'P' => phrase!("purple", "보라"),
        _ => phrase!("yellow", "노란"),
    }
}

fn frame(field: &Grid<u8>, caption: Phrase, chains: usize, marked: &[Pos], mark: Mark) -> Frame {
    Frame::of_grid(field, caption, chains, |pos, cell| {
        let colour = match cell {
            b'R' => Colour::RED,
            b'G' => Colour::GREEN,
            b'B' => Colour::BLUE,
            b'P' => Colour::PURPLE,
            b'Y' => Colour::YELLOW,
            _ => return None,
        };
        Some(Sprite::ball(cell.into(), colour).marked(marked.contains(&pos).then_some(mark)))
    })
}
