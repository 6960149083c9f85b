//! What holds of a board.

use crate::format::{Board, BoardRule, Expr, Format, Row, Table, Token};
use itertools::Itertools;

use super::evidence::Evidence;
use crate::guess::values::Values;

/// With no more different cells than this, they are symbols and not amounts.
const MAX_SYMBOLS: usize = 5;

/// The same board of every sample.
struct Boards<'a> {
    all: Vec<&'a Table>,
    symbols: Vec<Token>,
}

/// `None` if a sample's board has no cells.
pub fn infer(format: &mut Format, board: &mut Board, evidence: &Evidence) -> Option<()> {
    let all = evidence.tables().collect_vec();
    if all.iter().any(|table| table.first().is_none_or(Vec::is_empty)) {
        return None;
    }
    let seen = evidence.seen(|row| row);
    let symbols = seen.iter().map(|seen| seen.token).sorted().dedup().cloned().collect_vec();
    let are_symbols =
        board.is_packed || symbols.len() <= MAX_SYMBOLS && 2 * symbols.len() <= seen.len();
    let choice = Values::choice(&seen, evidence.is_text);
    let mut cells =
        if are_symbols { choice.clone() } else { Values::of(&seen, &[], evidence.is_text)? };

    let boards = Boards { all, symbols };
    let mut rules = boards.fixed_cells();
    if are_symbols {
        rules.extend(boards.of_symbols());
    } else if seen.len() >= 9 && boards.keep_to(&BoardRule::Distinct) {
        rules = vec![BoardRule::Distinct];
    } else if let marks @ [_, ..] = &boards.marks()[..] {
        cells = choice;
        rules.extend_from_slice(marks);
    }
    if rules.iter().any(moves_cells) {
        rules.retain(|rule| moves_cells(rule) || matches!(rule, BoardRule::Border(_)));
    }
    cells.apply(format, board.cell);
    board.rules = rules;
    Some(())
}

fn moves_cells(rule: &BoardRule) -> bool {
    matches!(rule, BoardRule::Settled(_) | BoardRule::Pairs(_))
}

impl Boards<'_> {
    fn keep_to(&self, rule: &BoardRule) -> bool {
        self.all.iter().all(|board| rule.holds(board, &[]))
    }

    fn those_kept_to(&self, rules: impl IntoIterator<Item = BoardRule>) -> Vec<BoardRule> {
        rules.into_iter().filter(|rule| self.keep_to(rule)).collect()
    }

    /// The border, the diagonal, or else the corners.
    fn fixed_cells(&self) -> Vec<BoardRule> {
        let cells = self.all[0].concat();
        let [first, last] = [&cells[0], &cells[cells.len() - 1]];
        let border = BoardRule::Border(first.clone());
        let diagonal = BoardRule::Diagonal(first.clone());
        let is_matrix = self.keep_to(&BoardRule::Symmetric) || first.number().is_some();
        let has_inside = self.all.iter().any(|board| board.len().min(board[0].len()) >= 3);
        if has_inside && self.symbols.len() > 1 && self.keep_to(&border) {
            vec![border]
        } else if has_inside && is_matrix && self.keep_to(&diagonal) {
            self.those_kept_to([diagonal, BoardRule::Symmetric])
        } else if self.symbols.len() <= MAX_SYMBOLS || self.all.len() > 1 {
            self.those_kept_to([
                BoardRule::TopLeft(first.clone()),
                BoardRule::BottomRight(last.clone()),
            ])
        } else {
            Vec::new()
        }
    }

    /// Among amounts, such as the 9 that marks where a shark starts.
    fn marks(&self) -> Vec<BoardRule> {
        if self.all.len() < 2 {
            return Vec::new();
        }
        let ends = self.symbols.first().into_iter().chain(self.symbols.last());
        ends.filter_map(|symbol| self.exact_count(symbol)).collect()
    }

    fn of_symbols(&self) -> Vec<BoardRule> {
        let letters =
            self.symbols.iter().filter(|symbol| is_capital(symbol)).cloned().collect_vec();
        let are_tiles = letters.len() > 2 && letters.len() < self.symbols.len();
        let pairs = BoardRule::Pairs(letters);
        if are_tiles && self.keep_to(&pairs) {
            return vec![pairs];
        }
        let empty = Token::of(".");
        let may_fall =
            self.all.iter().any(|board| board.len() >= 6) && count(self.all[0], &empty) > 0;
        let settled = BoardRule::Settled(empty);
        if may_fall && self.keep_to(&settled) {
            return vec![settled];
        }
        // Among many letters, some occur once by chance.
        if self.symbols.len() > MAX_SYMBOLS + 2 && self.all.len() <= 2 {
            return Vec::new();
        }
        self.symbols.iter().filter_map(|symbol| self.frequency(symbol)).collect()
    }

    fn frequency(&self, symbol: &Token) -> Option<BoardRule> {
        let is_filler =
            self.all.iter().all(|board| 2 * count(board, symbol) > board.len() * board[0].len());
        let may_be_counted = !is_filler && self.symbols.len() > 2 || self.all.len() > 2;
        let counted = self.exact_count(symbol);
        if may_be_counted && counted.is_some() {
            return counted;
        }
        let occurs = BoardRule::placed(symbol.clone(), Expr::Number(1), None);
        (self.symbols.len() <= MAX_SYMBOLS && self.keep_to(&occurs)).then_some(occurs)
    }

    /// Once or twice.
    fn exact_count(&self, symbol: &Token) -> Option<BoardRule> {
        let times = self.all.iter().map(|board| count(board, symbol)).all_equal_value().ok()?;
        let exactly = Expr::Number(times as i64);
        (1..=2)
            .contains(&times)
            .then(|| BoardRule::placed(symbol.clone(), exactly.clone(), Some(exactly)))
    }
}

fn is_capital(symbol: &Token) -> bool {
    symbol.to_string().chars().all(|letter| letter.is_ascii_uppercase())
}

fn count(board: &[Row], symbol: &Token) -> usize {
    board.iter().flatten().filter(|cell| *cell == symbol).count()
}
