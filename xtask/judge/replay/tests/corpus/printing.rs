//! The ways in which people look at their boards.

use itertools::Itertools;

use crate::game::{Board, Round, EMPTY};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Plain,
    Labels,
    Lists,
    Spaced,
    Margin,
    Setw,
    NumberedRows,
    CheckGridBetween,
    BeforeTheFall,
    BeforeAndAfterTheFall,
    InsideTheFall,
    NoFirstBoard,
}

pub const WAYS: [Way; 12] = [
    Way::Plain,
    Way::Labels,
    Way::Lists,
    Way::Spaced,
    Way::Margin,
    Way::Setw,
    Way::NumberedRows,
    Way::CheckGridBetween,
    Way::BeforeTheFall,
    Way::BeforeAndAfterTheFall,
    Way::InsideTheFall,
    Way::NoFirstBoard,
];

impl Way {
    /// What the program prints.
    pub fn text(self, start: &Board, rounds: &[Round]) -> String {
        let mut text = String::new();
        if self != Self::NoFirstBoard {
            text += &self.board(start, 0);
        }
        for (round, number) in rounds.iter().zip(1..) {
            let boards = match self {
                Self::CheckGridBetween => vec![checks(round), round.settled.clone()],
                Self::BeforeTheFall => vec![round.with_holes.clone()],
                Self::BeforeAndAfterTheFall => {
                    vec![round.with_holes.clone(), round.settled.clone()]
                }
                Self::InsideTheFall => round.falling.clone(),
                _ => vec![round.settled.clone()],
            };
            text.extend(boards.iter().map(|board| self.board(board, number)));
        }
        text
    }

    fn board(self, board: &Board, round: usize) -> String {
        let rows = board.iter().enumerate().map(|(number, row)| self.row(number, row)).join("\n");
        let margin = EMPTY.to_string().repeat(board[0].len() + 2);
        match self {
            Self::Labels | Self::Setw => format!("after round {round}\n{rows}\n"),
            Self::Lists => format!("{rows}\n--------\n"),
            Self::Margin => format!("{margin}\n{rows}\n{margin}\n\n"),
            _ => format!("{rows}\n\n"),
        }
    }

    fn row(self, number: usize, row: &[char]) -> String {
        match self {
            Self::Lists => format!("{row:?}"),
            Self::Spaced | Self::CheckGridBetween => row.iter().join(" "),
            Self::Margin => format!("{EMPTY}{}{EMPTY}", String::from_iter(row)),
            Self::Setw => row.iter().map(|cell| format!("{cell:>3}")).join("").replace(EMPTY, " "),
            Self::NumberedRows => format!("{number}: {}", String::from_iter(row)),
            _ => String::from_iter(row),
        }
    }
}

fn checks(round: &Round) -> Board {
    let mut checks = vec![vec!['0'; round.settled[0].len()]; round.settled.len()];
    for &(row, col) in &round.removed {
        checks[row][col] = '1';
    }
    checks
}
