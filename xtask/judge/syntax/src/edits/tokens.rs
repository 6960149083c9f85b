//! One token for another: operators, keywords, constants, and a function for its opposite.

use itertools::Itertools;

use super::{Cost, Editor};
use crate::kinds::{ASSIGNMENT, BINARY, DECLARATION, INTEGER, SEQUENCE, STRING};
use crate::tree::{Family, Node};

/// Each operator, its neighbours, and the rest that are worth a try.
const OPERATORS: [(&str, &str, &str); 24] = [
    ("<", "<=", "> >= == !="),
    ("<=", "<", "> >= =="),
    (">", ">=", "< <= == !="),
    (">=", ">", "< <= =="),
    ("==", "!= >= <=", "< >"),
    ("!=", "==", "< >"),
    ("+", "-", "*"),
    ("-", "+", ""),
    ("*", "", "+ /"),
    ("/", "%", "*"),
    ("//", "%", "/ *"),
    ("%", "/", ""),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("&", "|", ""),
    ("|", "&", ""),
    ("=", "", "+="),
    ("+=", "-=", "="),
    ("-=", "+=", "="),
    ("*=", "", "= +="),
    ("++", "--", ""),
    ("--", "++", ""),
];

/// Those that Python has besides.
const PYTHON_WORDS: [(&str, &str, Cost); 10] = [
    ("/", "//", Cost::Slip),
    ("%", "//", Cost::Slip),
    ("*", "//", Cost::MixUp),
    ("*", "**", Cost::MixUp),
    ("in", "not in", Cost::Slip),
    ("not in", "in", Cost::Slip),
    ("while", "if", Cost::MixUp),
    ("elif", "if", Cost::MixUp),
    ("if", "elif", Cost::MixUp),
    ("if", "while", Cost::MixUp),
];

const OPPOSITES: &str = "min:max any:all pop:popleft append:appendleft append:extend ceil:floor \
    bisect_left:bisect_right lower_bound:upper_bound front:back first:second push_back:push_front \
    pop_back:pop_front pollFirst:pollLast addFirst:addLast offerFirst:offerLast peekFirst:peekLast \
    removeFirst:removeLast getFirst:getLast poll:peek MAX_VALUE:MIN_VALUE INT_MAX:INT_MIN";
const MAX_SYMBOLS: usize = 8;

impl Editor<'_> {
    pub(super) fn edit_tokens(&mut self) {
        let symbols = self.nodes.iter().filter(|node| is_symbol(**node)).map(|node| node.text());
        let symbols = symbols.unique().take(MAX_SYMBOLS).collect_vec();
        let numbers = self.nodes.iter().filter_map(|node| node.integer());
        let largest = numbers.sorted().dedup().tail(3).collect_vec();
        for node in self.nodes.clone() {
            if is_symbol(node) {
                symbols.iter().for_each(|&other| self.replace(node, other, Cost::MixUp));
            } else if node.role() == "field" && node.is(INTEGER) {
                // Of a Rust tuple, which is mostly a pair.
                ["0", "1"].into_iter().for_each(|other| self.replace(node, other, Cost::MixUp));
            } else if let (Some(value), None) = (node.integer(), node.parent().integer()) {
                self.edit_number(node, value, &largest);
            } else if !node.is_named() {
                self.edit_operator(node);
            }
            if node.is_leaf() {
                self.edit_word(node);
            }
        }
    }

    fn edit_operator(&mut self, token: Node) {
        let parent = token.parent();
        let is_an_operator = parent.is(BINARY)
            || parent.is(ASSIGNMENT)
            || parent.is(&["update_expression", "token_tree"]);
        if let Some((_, neighbours, rest)) =
            OPERATORS.iter().find(|(own, ..)| is_an_operator && *own == token.kind())
        {
            neighbours.split_whitespace().for_each(|new| self.replace(token, new, Cost::Slip));
            rest.split_whitespace().for_each(|new| self.replace(token, new, Cost::MixUp));
        }
        if token.kind() == "==" && self.syntax.has_no_effect(parent.parent()) {
            self.replace(token, "=", Cost::Slip);
        }
        let is_a_header = parent.is(&["if_statement", "elif_clause", "while_statement"]);
        for (old, new, cost) in PYTHON_WORDS {
            if self.syntax.is_python() && token.kind() == old && (is_an_operator || is_a_header) {
                self.replace(token, new, cost);
            }
        }
    }

    fn edit_word(&mut self, word: Node) {
        let others: &[(&str, Cost)] = match word.text() {
            "true" => &[("false", Cost::MixUp)],
            "false" => &[("true", Cost::MixUp)],
            "True" => &[("False", Cost::MixUp)],
            "False" => &[("True", Cost::MixUp)],
            "break" => &[("continue", Cost::Slip), ("return", Cost::Misplaced)],
            "continue" => &[("break", Cost::Slip)],
            "return" if word.parent().children().is_empty() => {
                &[("continue", Cost::Misplaced), ("break", Cost::Misplaced)]
            }
            _ => &[],
        };
        others.iter().for_each(|&(other, cost)| self.replace(word, other, cost));
        for (first, second) in OPPOSITES.split(' ').filter_map(|pair| pair.split_once(':')) {
            if (word.text() == first || word.text() == second) && !word.declares() {
                self.replace(word, if word.text() == first { second } else { first }, Cost::Slip);
            }
        }
    }

    fn edit_number(&mut self, node: Node, value: i64, largest: &[i64]) {
        let mut others =
            vec![(value.saturating_add(1), Cost::Slip), (value.saturating_sub(1), Cost::Slip)];
        let is_a_step = node.parent().is(SEQUENCE) && value.abs() <= 2;
        others.push((value.saturating_neg(), if is_a_step { Cost::Slip } else { Cost::MixUp }));
        // A start for a minimum or a maximum may not be far enough out.
        let size = value.unsigned_abs();
        if size >= 100 && self.syntax.is_python() {
            others.push((value.saturating_mul(1_000_000_000), Cost::MixUp));
        } else if (100..1_000_000_000).contains(&size) && node.is_within(DECLARATION) {
            others.push((value.signum() * 1_000_000_000, Cost::MixUp));
        }
        if !is_a_step {
            others.extend([0, 1, -1].iter().chain(largest).map(|&other| (other, Cost::LongShot)));
        }
        for (other, cost) in others {
            let follows_an_operator = node.parent().is(BINARY)
                && ["+", "-", "*", "/", "//", "%"].contains(&node.parent().operator());
            let is_unsigned = self.syntax.family == Family::Rust && node.is(INTEGER) && !is_a_step;
            // `n - 0` and `n + -1` only restate other edits.
            let restates = follows_an_operator
                && (other <= 0 || other == 1 && !["+", "-"].contains(&node.parent().operator()));
            let cannot_be_negative = is_unsigned && other < 0 && cost != Cost::Slip;
            if !restates && !cannot_be_negative {
                self.replace(node, other.to_string(), cost);
            }
        }
    }
}

/// One character in quotes.
fn is_symbol(node: Node) -> bool {
    let inner = node.text().trim_start_matches('b');
    node.is(STRING) && inner.chars().count() == 3 && !inner.contains(' ')
}
