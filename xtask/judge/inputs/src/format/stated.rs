//! What a statement says of a function's arguments, laid over what their examples suggest.

use itertools::Itertools;

use super::expr::Side;
use super::scope::Scope;
use super::{
    BoardRule, Comparison, Expr, Fact, FieldId, FieldKind, Format, Layout, Part, Reference,
    Relation, RowRule, RowStyle, Token,
};

#[derive(Clone)]
pub struct Stated<'a> {
    /// With a block for each parameter. Its comparisons and rules are the examples' own.
    guess: Format,
    examples: &'a [&'a str],
    comparisons: Vec<Comparison>,
    /// The fields whose kind the statement has given.
    kinds: Vec<FieldId>,
    /// Each with the index of its block.
    rules: Vec<(usize, RowRule)>,
    /// The blocks whose rows the statement has said to be of one length.
    even_blocks: Vec<usize>,
    /// For each item, the sizes of the lists that it bounds.
    bounded_together: Vec<Vec<FieldId>>,
}

impl<'a> Stated<'a> {
    pub fn new(mut guess: Format, examples: &'a [&'a str]) -> Self {
        for block in &mut guess.blocks {
            drop_rules_of_chance(&mut block.layout);
        }
        Self {
            guess,
            examples,
            comparisons: Vec::new(),
            kinds: Vec::new(),
            rules: Vec::new(),
            even_blocks: Vec::new(),
            bounded_together: Vec::new(),
        }
    }

    /// Returns the block that each fact is about. `None` if a format cannot say it, or if an example
    /// would break it, which shows that it was misread.
    pub fn add_all(&mut self, facts: &[Fact]) -> Vec<Option<usize>> {
        let known = self.comparisons.len();
        let blocks = facts.iter().map(|fact| self.add(fact)).collect_vec();
        let sizes =
            blocks.iter().flatten().flat_map(|&block| self.guess.blocks[block].unwritten.first());
        let said = &self.comparisons[known..];
        let sizes = sizes.copied().filter(|&size| said.iter().any(|own| own.mentions(size)));
        self.bounded_together.push(sizes.collect());
        // A lower bound may have no room until a later fact has replaced the guessed upper one.
        facts.iter().zip(blocks).map(|(fact, block)| block.or_else(|| self.add(fact))).collect()
    }

    fn add(&mut self, fact: &Fact) -> Option<usize> {
        let mut next = self.clone();
        let block = next.apply(fact)?;
        let format: Format = next.finish().0.to_string().parse().ok()?;
        if self.examples.iter().any(|example| format.flaw_in(example).is_some()) {
            return None;
        }
        *self = next;
        Some(block)
    }

    /// Whether some number that it stands for has no upper bound yet.
    pub fn is_open(&self, reference: Reference) -> bool {
        let mut copy = self.clone();
        let numbers = copy.numbers(reference).unwrap_or_default();
        let stated = Format { comparisons: copy.comparisons, ..copy.guess };
        let mut fields = numbers.iter().flat_map(Expr::fields);
        fields.any(|field| Scope::new(&stated).bound(field, Side::High).is_none())
    }

    /// The format, and all that it keeps from the examples alone, but for its bounds with a `?`.
    pub fn finish(&self) -> (Format, Vec<String>) {
        let stated = Format { comparisons: self.comparisons.clone(), ..self.guess.clone() };
        let scope = Scope::new(&stated);
        let mut format = stated.clone();
        let mut guessed = Vec::new();
        for field in format.fields_in_order() {
            let is_bounded = |side: Side| scope.bound(field, side).is_some();
            if !is_bounded(Side::High) {
                format.guessed_limits.push(format.fields[field].name.clone());
            }
            if self.kinds.contains(&field) {
                continue;
            }
            if format.takes_bounds(field) && is_bounded(Side::Low) && is_bounded(Side::High) {
                format.fields[field].kind = FieldKind::Integer;
            }
            guessed.extend(format.kind_text(field));
        }
        for own in self.guess.comparisons.iter().filter_map(|own| self.kept(own, &stated)) {
            if !own.is_guess() {
                guessed.push(format.comparison_text(&own));
            }
            format.comparisons.push(own);
        }

        format.drop_rules_without_room();
        for block in &mut format.blocks {
            let sizes = block.layout.sizes();
            let Layout::Board(board) = &mut block.layout else { continue };
            // These would make every board square.
            if sizes.iter().all(|size| self.varies_alone(size, &scope)) {
                board
                    .rules
                    .retain(|rule| !matches!(rule, BoardRule::Diagonal(_) | BoardRule::Symmetric));
            }
        }
        for (index, block) in format.blocks.iter().enumerate() {
            let layout = format.layout_text(&block.layout);
            if has_even_rows(&block.layout) && !self.even_blocks.contains(&index) {
                guessed.push(match &block.layout.sizes()[..] {
                    [_, width] => format!("{} is the same in every row", format.expr_text(width)),
                    _ => layout.clone(),
                });
            }
            let rules = format.rule_texts(&block.layout);
            guessed.extend(rules.iter().map(|rule| format!("{layout}: {rule}")));
        }
        for (block, rule) in &self.rules {
            if let Layout::Rows(rows) = &mut format.blocks[*block].layout {
                rows.rules.push(rule.clone());
            }
        }
        (format, guessed)
    }

    /// Whether the statement gives `size` a limit, and makes it equal to nothing.
    fn varies_alone(&self, size: &Expr, stated: &Scope) -> bool {
        let &Expr::Field(field) = size else { return false };
        let mut equal = self.comparisons.iter().filter(|said| said.relation == Relation::Equal);
        stated.bound(field, Side::High).is_some() && !equal.any(|said| said.mentions(field))
    }

    /// What stays of a comparison that the examples suggest.
    fn kept(&self, own: &Comparison, stated: &Format) -> Option<Comparison> {
        let scope = Scope::new(stated);
        let field = stated.subject(own)?;
        let columns = |comparison: &Comparison| {
            comparison.fields().into_iter().filter(|&field| !stated.is_single(field)).collect_vec()
        };
        let mut equal = self.comparisons.iter().filter(|said| said.relation == Relation::Equal);
        if equal.any(|said| said.fields().iter().sorted().eq(own.fields().iter().sorted())) {
            return None;
        }
        if let [left, right] = columns(own)[..] {
            // A statement that orders some columns of a record would have ordered these too.
            let block =
                stated.blocks.iter().find(|block| block.layout.fields().contains(&field))?;
            let mut ordered = self.comparisons.iter().map(columns).filter(|both| both.len() > 1);
            let is_overruled = ordered.any(|both| block.layout.fields().contains(&both[0]));
            let are_alike = scope.bound(left, Side::Low) == scope.bound(right, Side::Low)
                && scope.bound(left, Side::High) == scope.bound(right, Side::High);
            // Two numbers differ by chance, unless they are the ends of an edge.
            let is_a_graph = matches!(&block.layout, Layout::Rows(rows) if rows.rules.contains(&RowRule::DistinctEdges));
            let is_chance =
                own.relation == Relation::Differs && stated.takes_bounds(left) && !is_a_graph;
            return (are_alike && !is_overruled && !is_chance).then(|| own.clone());
        }
        // Lists that share one limit and are equal in every example most likely pair up.
        let is_tie = self
            .guess
            .comparisons
            .contains(&Comparison::at_most(own.right.clone(), own.left.clone()));
        let share_a_limit =
            |sizes: &Vec<FieldId>| own.fields().iter().all(|size| sizes.contains(size));
        if is_tie && !own.is_guess() && self.bounded_together.iter().any(share_a_limit) {
            return Some(own.clone());
        }
        let is_open = |side: Side| scope.bound(field, side).is_none();
        match own.bound(field, Side::Low) {
            // A size with a limit of its own is not tied to another.
            Some(Expr::Field(_)) if is_open(Side::Low) && !is_open(Side::High) => {
                Some(Comparison::at_most(Expr::Guess(1), Expr::Field(field)))
            }
            Some(_) => is_open(Side::Low).then(|| own.clone()),
            None => is_open(Side::High).then(|| own.clone()),
        }
    }

    fn apply(&mut self, fact: &Fact) -> Option<usize> {
        match *fact {
            Fact::Compare(ref comparison) => self.compare(comparison),
            Fact::Alphabet(subject, ref letters) => {
                self.set_kinds(subject, |stated, field| stated.made_of(field, letters))
            }
            Fact::OneOf(subject, ref words) => self.set_kinds(subject, |stated, field| {
                let are_text = stated.guess.is_text(field);
                Some(FieldKind::Choice { words: words.clone(), are_text })
            }),
            Fact::Between(subject, ref moments) => {
                self.set_kinds(subject, |_, _| Some(FieldKind::Moments(moments.clone())))
            }
            Fact::From(subject, source) => {
                let source = self.values(source)?.into_iter().exactly_one().ok()?;
                self.set_kinds(subject, |_, _| Some(FieldKind::Member(source)))
            }
            Fact::Distinct(subject) => {
                let fields = self.values(subject)?;
                let all = self.layout(subject).fields();
                let columns = all.iter().positions(|field| fields.contains(field));
                self.add_rule(subject, RowRule::Distinct(columns.collect()))
            }
            Fact::Sorted(subject) => self.add_rule(subject, RowRule::Sorted),
            Fact::Rectangle(subject) => {
                self.even_blocks.push(subject.parameter);
                has_even_rows(self.layout(subject)).then_some(subject.parameter)
            }
        }
    }

    fn layout(&self, reference: Reference) -> &Layout {
        &self.guess.blocks[reference.parameter].layout
    }

    fn add_rule(&mut self, subject: Reference, rule: RowRule) -> Option<usize> {
        self.rules.push((subject.parameter, rule));
        let is_a_list =
            matches!(self.layout(subject), Layout::Rows(rows) if rows.style != RowStyle::Places);
        is_a_list.then_some(subject.parameter)
    }

    fn set_kinds(
        &mut self,
        subject: Reference,
        kind_of: impl Fn(&mut Self, FieldId) -> Option<FieldKind>,
    ) -> Option<usize> {
        for field in self.values(subject)? {
            let kind = kind_of(self, field)?;
            // What the examples said of it as a number, or of its length, no longer applies.
            let outdated = match (&self.guess.fields[field].kind, &kind) {
                // That it is drawn from another list is still a guess.
                (FieldKind::Member(_), FieldKind::Word { .. }) => continue,
                (FieldKind::Word { .. }, FieldKind::Word { .. }) => None,
                (FieldKind::Word { length, .. }, _) => Some(*length),
                _ => Some(field),
            };
            let before = self.guess.clone();
            self.guess
                .comparisons
                .retain(|own| outdated.is_none() || before.subject(own) != outdated);
            self.guess.fields[field].kind = kind;
            self.kinds.push(field);
        }
        Some(subject.parameter)
    }

    fn made_of(&mut self, field: FieldId, letters: &[char]) -> Option<FieldKind> {
        let is_text = self.guess.is_text(field);
        if !is_text || self.is_packed(field) {
            let words = letters.iter().map(|&letter| Token::of_char(letter)).collect();
            return Some(FieldKind::Choice { words, are_text: is_text });
        }
        let length = match self.guess.fields[field].kind {
            FieldKind::Member(source) => self.length_of(source)?,
            _ => self.length_of(field)?,
        };
        Some(FieldKind::Word { alphabet: letters.into(), length })
    }

    fn is_packed(&self, field: FieldId) -> bool {
        self.guess
            .blocks
            .iter()
            .any(|block| block.layout.is_packed() && block.layout.fields() == [field])
    }

    /// Makes a word of a string that the examples have shown only a few values of.
    fn length_of(&mut self, field: FieldId) -> Option<FieldId> {
        let seen = match &self.guess.fields[field].kind {
            FieldKind::Word { length, .. } => return Some(*length),
            FieldKind::Choice { words, are_text: true } if !self.kinds.contains(&field) => {
                words.iter().map(Token::to_string).collect()
            }
            FieldKind::Pattern { low, high } => vec![low.clone(), high.clone()],
            _ => return None,
        };
        let (shortest, longest) =
            seen.iter().map(|word| word.chars().count() as i64).minmax().into_option()?;
        let length = self.guess.add_length_of(field);
        self.guess.fields[field].kind =
            FieldKind::Word { alphabet: seen.concat().chars().sorted().dedup().collect(), length };
        self.guess
            .comparisons
            .push(Comparison::at_most(Expr::Guess(shortest), Expr::Field(length)));
        self.guess.comparisons.push(Comparison::at_most(Expr::Field(length), Expr::Guess(longest)));
        Some(length)
    }

    fn compare(&mut self, stated: &Comparison<Reference>) -> Option<usize> {
        let references = stated.fields();
        let meanings: Vec<Vec<Expr>> =
            references.iter().map(|&own| self.numbers(own)).collect::<Option<_>>()?;
        let is_of_itself = stated.left == stated.right && stated.relation != Relation::Equal;
        if is_of_itself || meanings.iter().filter(|numbers| numbers.len() > 1).count() > 2 {
            return None;
        }
        // A bound on a record's items is one on each of its columns.
        for numbers in meanings.into_iter().multi_cartesian_product() {
            let meaning = |reference: Reference| {
                numbers[references.iter().take_while(|&&own| own != reference).count()].clone()
            };
            let [left, right] =
                [&stated.left, &stated.right].map(|side| side.substituted(&meaning));
            let comparison = Comparison::new(left, stated.relation, right);
            if comparison.is_broken(&[]) {
                return None;
            }
            let is_trivial = comparison.fields().is_empty() || comparison.left == comparison.right;
            if !is_trivial && !self.comparisons.contains(&comparison) {
                self.comparisons.push(comparison);
            }
        }
        if stated.relation == Relation::Equal {
            let widths = references.iter().filter(|own| own.is_length && self.is_a_row(**own));
            self.even_blocks.extend(widths.map(|own| own.parameter).collect_vec());
        }
        Some(references.first()?.parameter)
    }

    fn is_a_row(&self, reference: Reference) -> bool {
        reference.part == Part::Items
            || matches!(self.layout(reference), Layout::Rows(rows) if rows.style == RowStyle::Places)
    }

    /// The whole numbers that it stands for.
    fn numbers(&mut self, reference: Reference) -> Option<Vec<Expr>> {
        let fields = self.values(reference)?;
        let layout = self.layout(reference).clone();
        let is_a_list = reference.part == Part::Whole && !matches!(layout, Layout::Line(_));
        // `1 ≤ name ≤ 100` can only mean its length, but of a list it may mean the items too.
        let is_a_word = matches!(&self.guess.fields[*fields.first()?].kind, FieldKind::Word { alphabet, .. } if alphabet.iter().all(|letter| !letter.is_numeric()));
        if !reference.is_length && (is_a_list || !is_a_word) {
            let are_numbers = !is_a_list && fields.iter().all(|&own| self.guess.takes_bounds(own));
            return are_numbers.then(|| fields.into_iter().map(Expr::Field).collect());
        }
        let length = match (&layout, reference.part) {
            (Layout::Rows(rows), Part::Whole | Part::Items)
                if reference.is_length && !layout.is_list() && self.is_a_row(reference) =>
            {
                // The parts of a string do not tell its length.
                if rows.style == RowStyle::Strings {
                    return None;
                }
                Expr::Number(rows.columns.len() as i64)
            }
            _ if is_a_list => layout.sizes().first()?.clone(),
            (Layout::Board(_) | Layout::Ragged { .. }, Part::Items) if reference.is_length => {
                layout.sizes()[1].clone()
            }
            _ => return fields.iter().map(|&own| self.length_of(own).map(Expr::Field)).collect(),
        };
        Some(vec![length])
    }

    /// The fields of its values.
    fn values(&self, reference: Reference) -> Option<Vec<FieldId>> {
        match (self.layout(reference), reference.part) {
            (Layout::Rows(rows), Part::Column(index) | Part::Place(index)) => {
                let is_place = reference.part == Part::Place(index);
                let column = *rows.columns.get(index)?;
                (is_place == (rows.style == RowStyle::Places)).then(|| vec![column])
            }
            (_, Part::Column(_) | Part::Place(_)) => None,
            (Layout::Ragged { item, .. }, _) => Some(vec![*item]),
            (layout, _) => Some(layout.fields()),
        }
    }
}

fn has_even_rows(layout: &Layout) -> bool {
    !layout.is_list() && !matches!(layout, Layout::Line(_) | Layout::Ragged { .. })
}

/// A few short examples often rise, or have no value twice, though the statement allows either.
fn drop_rules_of_chance(layout: &mut Layout) {
    match layout {
        Layout::Rows(rows) => rows
            .rules
            .retain(|rule| matches!(rule, RowRule::Connecting(_) | RowRule::DistinctEdges)),
        Layout::Board(board) => board.rules.retain(|rule| match rule {
            BoardRule::TopLeft(_) | BoardRule::BottomRight(_) | BoardRule::Distinct => false,
            BoardRule::Placed(placement) => placement.at_most.is_some(),
            _ => true,
        }),
        Layout::Ragged { are_distinct, .. } => *are_distinct = false,
        Layout::Line(_) | Layout::Commands { .. } => {}
    }
}
