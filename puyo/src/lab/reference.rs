//! The statement, word for word.

use grid_common::{Dir, Grid, Pos};
use itertools::Itertools;
use lab_kit::{counted, Colour, Film, Frame, Mark, Sprite};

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
    film.shoot(|| frame(&field, "the field at the start".into(), 0, &[], Mark::Moved));
    loop {
        let groups = popping(&field);
        if groups.is_empty() {
            let caption = "no group of four is left";
            film.shoot(|| frame(&field, caption.into(), chains.len(), &[], Mark::Moved));
            return chains;
        }
        let chain = chains.len() + 1;
        let cells = groups.iter().flat_map(|group| group.cells.clone()).collect_vec();
        film.shoot(|| {
            let name = |group: &Group| {
                format!("a {} group of {}", colour_name(group.colour), group.cells.len())
            };
            let caption = format!("chain {chain} pops {}", groups.iter().map(name).join(" and "));
            frame(&field, caption, chain, &cells, Mark::Going)
        });

        for &pos in &cells {
            field[pos] = EMPTY;
        }
        film.shoot(|| frame(&field, "the puyos leave holes".into(), chain, &[], Mark::Moved));
        let landed = field.fall(EMPTY);
        if !landed.is_empty() {
            film.shoot(|| {
                let caption = format!("{} fell", counted(landed.len(), "puyo"));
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

pub(super) fn colour_name(colour: u8) -> &'static str {
    match colour {
        b'R' => "red",
        b'G' => "green",
        b'B' => "blue",
        b'P' => "purple",
        _ => "yellow",
    }
}

fn frame(field: &Grid<u8>, caption: String, chains: usize, marked: &[Pos], mark: Mark) -> Frame {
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
