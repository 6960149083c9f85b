//! Puyo and friends4 as students write them, with mistakes of the kinds that their labs list.

use fastrand::Rng;
use itertools::{iproduct, Itertools};

pub type Board = Vec<Vec<char>>;
type Cell = (usize, usize);

pub const EMPTY: char = '.';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    Puyo,
    Friends4,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    None,
    FallsOneCell,
    NeverFalls,
    /// One pass of swaps from the top.
    LeavesHanging,
    ReversesAColumn,
    StopsAfterOneRound,
    TakesOneGroup,
    SkipsTheLastColumn,
    /// Five puyos to a group, or three blocks of a square.
    WrongGroup,
    /// Three puyos make a group, or three blocks a square.
    ContentWithThree,
    SkipsTheLastRow,
}

pub const MISTAKES: [Mistake; 11] = [
    Mistake::None,
    Mistake::FallsOneCell,
    Mistake::NeverFalls,
    Mistake::LeavesHanging,
    Mistake::ReversesAColumn,
    Mistake::StopsAfterOneRound,
    Mistake::TakesOneGroup,
    Mistake::SkipsTheLastColumn,
    Mistake::WrongGroup,
    Mistake::ContentWithThree,
    Mistake::SkipsTheLastRow,
];

pub struct Round {
    pub removed: Vec<Cell>,
    pub with_holes: Board,
    /// After each column's fall.
    pub falling: Vec<Board>,
    pub settled: Board,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Self::Puyo => "puyo",
            Self::Friends4 => "friends4",
        }
    }

    pub fn random_board(self, rng: &mut Rng) -> Board {
        match self {
            Self::Puyo => {
                let mut board = vec![vec![EMPTY; 6]; 12];
                for col in 0..6 {
                    for row in &mut board[rng.usize(4..10)..] {
                        row[col] = rng.choice(['R', 'G', 'B']).unwrap();
                    }
                }
                board
            }
            Self::Friends4 => {
                let mut board = vec![vec![EMPTY; rng.usize(4..8)]; rng.usize(5..9)];
                for cell in board.iter_mut().flatten() {
                    *cell = rng.choice(['A', 'A', 'B', 'B', 'C']).unwrap();
                }
                board
            }
        }
    }

    pub fn input(self, board: &Board) -> String {
        let rows = board.iter().map(|row| String::from_iter(row) + "\n").join("");
        match self {
            Self::Puyo => rows,
            Self::Friends4 => format!("{} {}\n{rows}", board.len(), board[0].len()),
        }
    }

    pub fn answer(self, rounds: &[Round]) -> usize {
        match self {
            Self::Puyo => rounds.len(),
            Self::Friends4 => rounds.iter().map(|round| round.removed.len()).sum(),
        }
    }

    pub fn play(self, start: &Board, mistake: Mistake) -> Vec<Round> {
        let mut rounds: Vec<Round> = Vec::new();
        while rounds.is_empty() || mistake != Mistake::StopsAfterOneRound {
            let board = rounds.last().map_or(start, |round| &round.settled);
            let mut groups = match self {
                Self::Puyo => chains(board, mistake),
                Self::Friends4 => squares(board, mistake),
            };
            if mistake == Mistake::TakesOneGroup {
                groups.truncate(1);
            }
            if groups.is_empty() {
                break;
            }
            let removed = groups.into_iter().flatten().unique().collect();
            rounds.push(round(board.clone(), removed, mistake));
        }
        rounds
    }
}

fn height(board: &Board, mistake: Mistake) -> usize {
    board.len() - usize::from(mistake == Mistake::SkipsTheLastRow)
}

fn width(board: &Board, mistake: Mistake) -> usize {
    board[0].len() - usize::from(mistake == Mistake::SkipsTheLastColumn)
}

fn chains(board: &Board, mistake: Mistake) -> Vec<Vec<Cell>> {
    let cells = iproduct!(0..height(board, mistake), 0..width(board, mistake));
    let mut left = cells.filter(|&(row, col)| board[row][col] != EMPTY).collect_vec();
    let mut groups = Vec::new();
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        while let Some(next) = left.iter().position(|&cell| joins(board, &group, cell)) {
            group.push(left.remove(next));
        }
        groups.push(group);
    }
    let least = match mistake {
        Mistake::WrongGroup => 5,
        Mistake::ContentWithThree => 3,
        _ => 4,
    };
    groups.retain(|group| group.len() >= least);
    groups
}

fn joins(board: &Board, group: &[Cell], (row, col): Cell) -> bool {
    group
        .iter()
        .any(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1 && board[r][c] == board[row][col])
}

fn squares(board: &Board, mistake: Mistake) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    for (row, col) in iproduct!(1..height(board, mistake), 1..width(board, mistake)) {
        let mut square = iproduct!([row - 1, row], [col - 1, col]).collect_vec();
        let compared = &square[usize::from(mistake == Mistake::ContentWithThree)..];
        if board[row][col] != EMPTY && compared.iter().map(|&(r, c)| board[r][c]).all_equal() {
            square.retain(|&(r, c)| board[r][c] != EMPTY);
            square.truncate(if mistake == Mistake::WrongGroup { 3 } else { 4 });
            groups.push(square);
        }
    }
    groups
}

fn round(mut board: Board, removed: Vec<Cell>, mistake: Mistake) -> Round {
    for &(row, col) in &removed {
        board[row][col] = EMPTY;
    }
    let with_holes = board.clone();
    let upwards = (1..board.len()).rev().collect_vec();
    let swaps = match mistake {
        Mistake::NeverFalls => Vec::new(),
        Mistake::FallsOneCell => upwards,
        Mistake::LeavesHanging => (1..board.len()).collect(),
        _ => upwards.repeat(board.len()),
    };
    let mut falling = Vec::new();
    for col in 0..board[0].len() {
        for &row in &swaps {
            if board[row][col] == EMPTY && board[row - 1][col] != EMPTY {
                board[row][col] = board[row - 1][col];

                board[row - 1][col] = EMPTY;
            }
        }
        if mistake == Mistake::ReversesAColumn {
            let blocks = board.iter().map(|row| row[col]).filter(|&cell| cell != EMPTY);
            for (block, row) in blocks.collect_vec().into_iter().zip((0..board.len()).rev()) {
                board[row][col] = block;
            }
        }
        falling.push(board.clone());
    }
    Round { removed, with_holes, falling, settled: board }
}
