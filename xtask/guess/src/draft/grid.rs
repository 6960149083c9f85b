//! The Python for a board.

use itertools::Itertools;

use super::{literal, Draft};
use crate::rules::GridRule;
use crate::values::Values;

impl Draft {
    pub(super) fn grid(
        &mut self,
        board: &str,
        sizes: &[String],
        cells: &Values,
        rules: &[GridRule],
    ) {
        let [height, width] = sizes else { return };
        if rules.contains(&GridRule::Distinct) {
            let cell = self.draw(board, cells);
            self.lines
                .push(format!("cells = iter(distinct(({height}) * ({width}), lambda: {cell}))"));
            return self.fill(board, sizes, "next(cells)");
        }
        let cell = match cells {
            Values::Choice(symbols) => self.weighted(board, symbols, rules),
            _ => self.draw(board, cells),
        };
        self.fill(board, sizes, &cell);
        if rules.iter().any(|rule| {
            matches!(
                rule,
                GridRule::Count { .. }
                    | GridRule::Pairs(_)
                    | GridRule::Occurs(_)
                    | GridRule::Corner { .. }
                    | GridRule::Border(_)
                    | GridRule::Diagonal(_)
            )
        }) {
            self.lines.push(format!("free = places({board})"));
        }
        for rule in rules {
            self.apply(board, rule, rules);
        }
    }

    fn fill(&mut self, board: &str, sizes: &[String], cell: &str) {
        self.lines.push(format!(
            "{board} = [[{cell} for _ in range({})] for _ in range({})]",
            sizes[1], sizes[0]
        ));
    }

    /// By the samples' own frequencies, without the symbols that are placed one by one.
    fn weighted(&mut self, board: &str, symbols: &[(String, usize)], rules: &[GridRule]) -> String {
        let is_placed = |symbol: &String| {
            rules.iter().any(|rule| match rule {
                GridRule::Count { cell, .. } => cell == symbol,
                GridRule::Pairs(cells) => cells.contains(symbol),
                _ => false,
            })
        };
        let mut common = symbols.iter().filter(|(symbol, _)| !is_placed(symbol)).collect_vec();
        if common.is_empty() {
            common = symbols.iter().collect();
        }
        let weights =
            common.iter().map(|(symbol, count)| format!("{}: {count}", literal(symbol))).join(", ");
        let constant = self.constant(board, "WEIGHTS", &format!("{{{weights}}}"));
        self.lines.push(format!("symbol = mixture({constant})"));
        "symbol()".into()
    }

    fn apply(&mut self, board: &str, rule: &GridRule, rules: &[GridRule]) {
        let line = match rule {
            GridRule::Border(cell) => {
                format!("paint({board}, free, {}, border({board}))", literal(cell))
            }
            GridRule::Corner { is_first: true, cell } => {
                format!("paint({board}, free, {}, [(0, 0)])", literal(cell))
            }
            GridRule::Corner { cell, .. } => {
                format!("paint({board}, free, {}, [max(places({board}))])", literal(cell))
            }
            GridRule::Diagonal(cell) => {
                format!("paint({board}, free, {}, diagonal({board}))", literal(cell))
            }
            GridRule::Symmetric => format!("mirror({board})"),
            GridRule::Count { cell, times } => {
                format!("scatter({board}, free, {}, {times})", literal(cell))
            }
            // It would undo the symmetry, and nearly always holds anyway.
            GridRule::Occurs(_) if rules.contains(&GridRule::Symmetric) => return,
            GridRule::Occurs(cell) => format!("scatter({board}, free, {}, 1)", literal(cell)),
            GridRule::Pairs(cells) => {
                let letters = self.constant(board, "PAIRS", &literal(&cells.concat()));
                let chosen = format!("random.sample({letters}, random.randint(1, min(len({letters}), len(free) // 2)))");
                format!("for letter in {chosen}:\n    scatter({board}, free, letter, 2)")
            }
            GridRule::Settled(empty) => format!("settle({board}, {})", literal(empty)),
            GridRule::Distinct => return,
        };
        self.lines.push(line);
    }
}
