//! Drawing a board: first any cells, and then what the rules put on them.

use std::collections::HashSet;

use itertools::{iproduct, Itertools};

use super::{Drawer, Manner, Place, LOCAL_TRIES};
use crate::format::scope::Range;
use crate::format::{Board, BoardRule, FieldKind, Placement, Table, Token};

type Position = (usize, usize);

/// A board whose rules are being applied.
struct Canvas {
    cells: Table,
    /// What a rule has put there stays.
    taken: HashSet<Position>,
}

impl Drawer<'_> {
    pub(super) fn board(&mut self, board: &Board) -> Option<Table> {
        let width =
            usize::try_from(self.scope.value(&board.width)?).ok().filter(|&width| width > 0)?;
        let height = self.count(&board.height, width)?;
        let cells = self.cells(board, height, width)?;
        let mut canvas = Canvas {
            cells: cells.chunks(width).map(<[Token]>::to_vec).collect(),
            taken: HashSet::new(),
        };
        for rule in board.rules.iter().sorted_by_key(|rule| turn_of(rule)) {
            self.apply(rule, &mut canvas)?;
        }
        let holds = board.rules.iter().all(|rule| rule.holds(&canvas.cells, &self.scope.values));
        holds.then_some(canvas.cells)
    }

    /// Row after row, without the symbols that the rules count.
    fn cells(&mut self, board: &Board, height: usize, width: usize) -> Option<Vec<Token>> {
        let count = height * width;
        if board.rules.contains(&BoardRule::Distinct) {
            return self.distinct(board.cell, count);
        }
        let counted = board.rules.iter().flat_map(BoardRule::counted_symbols).collect_vec();
        let manner = self.plan.items;
        let places = iproduct!(0..height, 0..width).map(|(row, col)| {
            let is_high = match manner {
                Manner::Alternating => (row + col) % 2 == 1,
                _ => is_wall(row, col, width),
            };
            Place { index: row * width + col, count, is_high }
        });
        let Some(symbols) = self.symbols(board, &counted) else {
            return places.map(|place| self.uncounted(board, &counted, place)).collect();
        };
        if manner == Manner::Mixed {
            return Some(self.mixture(&symbols, count));
        }
        Some(
            places.map(|place| symbols[self.index(symbols.len(), manner, place)].clone()).collect(),
        )
    }

    /// All that a cell may be by chance, if those are few.
    fn symbols(&mut self, board: &Board, counted: &[&Token]) -> Option<Vec<Token>> {
        const FEW: i128 = 6;
        let mut symbols = match &self.format.fields[board.cell].kind {
            FieldKind::Choice { words, .. } => words.clone(),
            FieldKind::Integer => {
                let Range { low, high } =
                    self.range(board.cell).filter(|range| range.len() <= FEW)?;
                (low..=high).filter_map(|number| self.accept(board.cell, number)).collect()
            }
            _ => return None,
        };
        symbols.retain(|symbol| !counted.contains(&symbol));
        (!symbols.is_empty()).then_some(symbols)
    }

    fn uncounted(&mut self, board: &Board, counted: &[&Token], place: Place) -> Option<Token> {
        let mut cell = self.value(board.cell, self.plan.items, place);
        for _ in 0..LOCAL_TRIES {
            match cell {
                Some(own) if !counted.contains(&&own) => return Some(own),
                // So that the lowest of -1 to 1,000 is 0, where -1 is counted.
                Some(Token::Number(number)) => {
                    cell = self.accept(board.cell, number.saturating_add(1))
                }
                _ => cell = self.value(board.cell, Manner::Random, place),
            }
        }
        None
    }

    /// In another mix for each board, with the first symbol the likeliest.
    fn mixture(&mut self, symbols: &[Token], count: usize) -> Vec<Token> {
        let mut total = 0.0;
        let mut thresholds = Vec::new();
        for index in 0..symbols.len() {
            let favour = if index == 0 { 1.5 } else { 1.0 };
            total += favour * self.rng.f64().powf(symbols.len() as f64 / 2.0);
            thresholds.push(total);
        }
        let draws = (0..count).map(|_| total * self.rng.f64());
        let indices = draws.map(|draw| thresholds.partition_point(|&threshold| threshold < draw));
        indices.map(|index| symbols[index.min(symbols.len() - 1)].clone()).collect()
    }

    fn apply(&mut self, rule: &BoardRule, canvas: &mut Canvas) -> Option<()> {
        let height = canvas.cells.len();
        let width = canvas.cells.first()?.len();
        match rule {
            BoardRule::Border(symbol)
            | BoardRule::TopLeft(symbol)
            | BoardRule::BottomRight(symbol)
            | BoardRule::Diagonal(symbol) => canvas.paint(rule.fixed_places(height, width), symbol),
            BoardRule::Placed(placement) => self.place(placement, canvas)?,
            BoardRule::Pairs(symbols) => {
                let mut free = self.free_places(canvas, [0..height, 0..width]);
                let mut symbols = symbols.clone();
                self.rng.shuffle(&mut symbols);
                symbols.truncate(self.rng.usize(1..=symbols.len().min(free.len() / 2).max(1)));
                for symbol in &symbols {
                    canvas.paint([free.pop()?, free.pop()?], symbol);
                }
            }
            BoardRule::Symmetric if height == width => {
                for [row, col] in (0..height).array_combinations() {
                    canvas.cells[col][row] = canvas.cells[row][col].clone();
                }
            }
            BoardRule::Settled(empty) => canvas.settle(empty),
            BoardRule::Symmetric | BoardRule::Distinct => {}
        }
        Some(())
    }

    fn place(&mut self, placement: &Placement, canvas: &mut Canvas) -> Option<()> {
        let least = self.scope.value(&placement.at_least)?.max(0);
        let most = placement.at_most.as_ref().map_or(Some(least), |most| self.scope.value(most))?;
        let mut free = self.free_places(canvas, placement.area(&canvas.cells, &self.scope.values));
        let range = Range { low: least, high: most.min(free.len() as i64).max(least) };
        let manner =
            if self.plan.items == Manner::Mixed { Manner::Random } else { Manner::Highest };
        let times = manner.pick(range, Place::ALONE, self.rng) as usize;
        let painted =
            canvas.taken.iter().filter(|&&(row, col)| canvas.cells[row][col] == placement.symbol);
        let missing = times.saturating_sub(painted.count());

        let Some((down, right)) = placement.arrangement.step() else {
            let places = free.split_off(free.len().checked_sub(missing)?);
            canvas.paint(places, &placement.symbol);
            return Some(());
        };
        let all: HashSet<Position> = free.iter().copied().collect();
        let mut runs = free.iter().map(|&(row, col)| {
            (0..missing).map(move |step| (row + step * down, col + step * right))
        });
        let run = runs.find(|run| run.clone().all(|place| all.contains(&place)))?;
        canvas.paint(run, &placement.symbol);
        Some(())
    }

    /// In a random order.
    fn free_places(
        &mut self,
        canvas: &Canvas,
        [rows, columns]: [std::ops::Range<usize>; 2],
    ) -> Vec<Position> {
        let mut free =
            iproduct!(rows, columns).filter(|place| !canvas.taken.contains(place)).collect_vec();
        self.rng.shuffle(&mut free);
        free
    }
}

impl Canvas {
    fn paint(&mut self, places: impl IntoIterator<Item = Position>, symbol: &Token) {
        for (row, col) in places {
            self.cells[row][col] = symbol.clone();
            self.taken.insert((row, col));
        }
    }

    fn settle(&mut self, empty: &Token) {
        for col in 0..self.cells[0].len() {
            let column = self.cells.iter().map(|row| row[col].clone());
            let column = column.sorted_by_key(|cell| cell != empty).collect_vec();
            for (row, cell) in self.cells.iter_mut().zip(column) {
                row[col] = cell;
            }
        }
    }
}

/// Fixed cells come first, then those that may go anywhere, and last what moves cells.
fn turn_of(rule: &BoardRule) -> u8 {
    match rule {
        BoardRule::Placed(_) | BoardRule::Pairs(_) => 1,
        BoardRule::Symmetric | BoardRule::Settled(_) => 2,
        _ => 0,
    }
}

/// Every other row is a wall, with a gap at the right and the left end in turn.
fn is_wall(row: usize, col: usize, width: usize) -> bool {
    let gap = if row % 4 == 1 { width - 1 } else { 0 };
    row % 2 == 1 && col != gap
}
