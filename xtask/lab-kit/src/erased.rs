//! A lab without its types.
//!
//! Everything else in this crate is written against these, and so is compiled once, here, and not
//! again in each test and binary of each problem.

use std::any::Any;
use std::rc::Rc;

use fastrand::Rng;
use grid_common::InputError;

use crate::{Film, Lab, Mistake, Phrase, Size};

pub(crate) type AnyCase = Rc<dyn Case>;

pub(crate) trait Case: Any {
    /// As a judge would write it.
    fn text(&self) -> String;
    fn reference(&self, film: &mut Film) -> String;
    fn weight(&self) -> usize;
    fn shrink(&self) -> Box<dyn Iterator<Item = AnyCase> + '_>;
    fn facts(&self) -> Vec<Phrase>;
    fn changes(&self) -> Vec<(Phrase, AnyCase)>;
    /// The answer of the lab's mistake with this number.
    fn mistaken_answer(&self, mistake: usize) -> String;
    /// The answer of two mistakes that are made together, if they can be.
    fn twice_mistaken_answer(&self, pair: [usize; 2]) -> Option<String>;

    fn answer(&self) -> String {
        self.reference(&mut Film::off())
    }
}

pub(crate) trait AnyLab {
    /// Reads any text, refusing it just as the solver does.
    fn read(&self, text: &str) -> Result<AnyCase, InputError>;
    fn is_legal(&self, text: &str) -> bool;
    fn solver_answer(&self, text: &str) -> String;
    fn generate(&self, rng: &mut Rng, size: Size) -> AnyCase;
    fn extremes(&self) -> Vec<AnyCase>;
    fn mistakes(&self) -> Vec<MistakeName>;
    fn counter(&self) -> Phrase;
    fn legend(&self) -> Phrase;
}

pub(crate) struct MistakeName {
    pub description: Phrase,
    pub has_many_causes: bool,
}

pub(crate) struct Erased<L: Lab> {
    mistakes: Rc<Vec<Mistake<L::Case>>>,
}

struct ErasedCase<L: Lab> {
    case: L::Case,
    lab: Erased<L>,
}

impl<L: Lab> Erased<L> {
    pub(crate) fn new() -> Self {
        Self { mistakes: Rc::new(L::mistakes()) }
    }

    /// # Panics
    /// If the case is of another lab.
    pub(crate) fn restore(case: &dyn Case) -> &L::Case {
        let case: &dyn Any = case;
        &case.downcast_ref::<ErasedCase<L>>().expect("the case is of this lab").case
    }

    pub(crate) fn erase(&self, case: L::Case) -> AnyCase {
        let lab = Self { mistakes: self.mistakes.clone() };
        Rc::new(ErasedCase { case, lab })
    }
}

impl<L: Lab> AnyLab for Erased<L> {
    fn read(&self, text: &str) -> Result<AnyCase, InputError> {
        L::parse(text)?;
        Ok(self.erase(L::read(text)?))
    }

    fn is_legal(&self, text: &str) -> bool {
        L::parse(text).is_ok()
    }

    fn solver_answer(&self, text: &str) -> String {
        match L::parse(text) {
            Ok(parsed) => L::solve(&parsed).to_string(),
            Err(error) => format!("refused, {error}"),
        }
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> AnyCase {
        self.erase(L::generate(rng, size))
    }

    fn extremes(&self) -> Vec<AnyCase> {
        let mut extremes = Vec::new();
        for case in L::extremes() {
            extremes.push(self.erase(case));
        }
        extremes
    }

    fn mistakes(&self) -> Vec<MistakeName> {
        let mut names = Vec::new();
        for Mistake { description, has_many_causes, .. } in self.mistakes.iter() {
            names.push(MistakeName {
                description: description.clone(),
                has_many_causes: *has_many_causes,
            });
        }
        names
    }

    fn counter(&self) -> Phrase {
        L::counter()
    }

    fn legend(&self) -> Phrase {
        L::legend()
    }
}

impl<L: Lab> Case for ErasedCase<L> {
    fn text(&self) -> String {
        self.case.to_string()
    }

    fn reference(&self, film: &mut Film) -> String {
        L::reference(&self.case, film)
    }

    fn weight(&self) -> usize {
        L::weight(&self.case)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = AnyCase> + '_> {
        Box::new(L::shrink(&self.case).map(|case| self.lab.erase(case)))
    }

    fn facts(&self) -> Vec<Phrase> {
        L::facts(&self.case).into_iter().map(Into::into).collect()
    }

    fn changes(&self) -> Vec<(Phrase, AnyCase)> {
        let mut changes = Vec::new();
        for (how, case) in L::changes(&self.case) {
            changes.push((how.into(), self.lab.erase(case)));
        }
        changes
    }

    fn mistaken_answer(&self, mistake: usize) -> String {
        (self.lab.mistakes[mistake].answer)(&self.case)
    }

    fn twice_mistaken_answer(&self, [first, second]: [usize; 2]) -> Option<String> {
        self.lab.mistakes[first].answer_with(&self.lab.mistakes[second], &self.case)
    }
}
