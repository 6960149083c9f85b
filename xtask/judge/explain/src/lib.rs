//! Why a program fails: the line, a known mistake, and clues. None of it changes the verdict.
//!
//! It runs the program, and edited copies of it, on more inputs. Whatever it returns is a count
//! of those runs. It changes no file of the user's, and prints nothing.

mod clues;
mod draft;
mod fixes;
mod hot_line;
mod knowledge;
mod mistakes;
mod note;
mod notes;
mod second_call;
mod stress;
mod trial;
mod unchecked;

use anyhow::Result;
use engine::{Failure, Grader, Origin, Search};
use lab_kit::diagnosis::{Diagnosis, Fit};
use support::progress::Task;
use support::{interrupt, parallel, say, Message};

pub use self::clues::{AnswerPattern, Clue, Count, FailureKind, Property, Separation};
pub use self::fixes::Fix;
pub use self::knowledge::Knowledge;
pub use self::note::Note;
pub use self::second_call::second_call;
use self::stress::StressTest;
pub use self::stress::{failing_guesses, SHORT_TIMEOUT};
use self::trial::Trial;
pub use self::unchecked::{run_under_checks, Suspicion};

/// With more input and answer than this, each further run takes as long as the judging did.
const MAX_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Explanation {
    pub fix: Option<Fix>,
    pub notes: Vec<Note>,
    pub diagnosis: Option<Diagnosis>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Message>,
}

/// A failure to explain.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub search: &'a Search<'a>,
    pub failure: &'a Failure,
    pub knowledge: Option<&'a dyn Knowledge>,
    pub wants_fixes: bool,
}

impl Explainer<'_> {
    /// Ctrl-C leaves what has been found so far.
    pub fn explain(&self) -> Result<Explanation> {
        let _task = Task::start(say::looking_for_clues());
        let mut explanation = Explanation::default();
        if self.failure.case.bytes() > MAX_BYTES {
            explanation.notes = notes::from_the_run(self.grader(), &self.failure.attempt);
            return Ok(explanation);
        }
        let (notes, tried) = parallel::both(
            || notes::all(self.grader(), &self.failure.attempt),
            || self.stress_test(&mut explanation),
        );
        explanation.notes.splice(..0, notes);
        if !interrupt::has_happened() {
            tried?;
        }
        explanation.drop_what_a_fix_outweighs();
        Ok(explanation)
    }

    fn grader(&self) -> Grader<'_> {
        self.search.grader.with_hash_seed(self.failure.attempt.hash_seed)
    }

    fn stress_test(&self, explanation: &mut Explanation) -> Result<()> {
        let Some(mut stress) = StressTest::new(self)? else { return self.fix(&[], explanation) };
        if let Some(clue) = stress.nondeterminism()? {
            // Counts would then say more about luck than about inputs.
            explanation.clues.push(clue);
            return Ok(());
        }
        explanation.diagnosis = mistakes::diagnose(self)?;
        stress.run()?;
        explanation.clues = clues::best(
            &stress.trials,
            &stress.harmless_changes()?,
            self.search.grader.rules.has_checker(),
        );
        if matches!(self.failure.first.origin, Origin::Extreme(_)) {
            // What sets it apart from random inputs is its size, which its name says.
            explanation.clues.retain(|clue| !matches!(clue, Clue::Inputs(_)));
        }
        if stress.has_timed_out() {
            explanation.warnings.push(say::clues_timed_out());
        }
        self.fix(&stress.trials, explanation)
    }

    fn fix(&self, trials: &[Trial], explanation: &mut Explanation) -> Result<()> {
        if self.wants_fixes {
            match fixes::search(self, trials)? {
                fixes::FixResult::Fixed(fix) => explanation.fix = Some(fix),
                fixes::FixResult::None(reason) => explanation.notes.extend(reason),
            }
        }
        Ok(())
    }
}

impl Explanation {
    /// A fix shows the cause. A name or a clue that only fits the answers may point elsewhere.
    fn drop_what_a_fix_outweighs(&mut self) {
        if self.fix.is_none() {
            return;
        }
        self.diagnosis.take_if(|diagnosis| {
            let is_partial =
                matches!(diagnosis.fit, Fit::Close { shared, wrong } if shared < wrong);
            diagnosis.has_many_causes || is_partial
        });
        self.notes.retain(|note| !note.is_suspicion);
        self.clues.retain(|clue| !clue.only_narrows_the_search());
    }
}
