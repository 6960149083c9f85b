//! Why a program fails: the line, a known mistake, and clues. None of it changes the verdict.
//!
//! It runs the program, and edited copies of it, on more inputs. Whatever it returns is a count
//! of those runs. It changes no file of the user's, and prints nothing.

mod clues;
mod copies;
mod draft;
mod fixes;
mod masks;
mod mistakes;
mod note;
mod notes;
mod numbers;
mod profile;
mod runaway;
mod second_call;
mod stress;
mod trial;
mod unchecked;

use anyhow::Result;
use engine::{Failure, Grader, Lab, Origin, Search};
use lab_kit::diagnosis::{Diagnosis, Fit};
use support::progress::Task;
use support::{interrupt, parallel, say, Message};

pub use self::clues::{AnswerPattern, Clue, Property, Separation};
use self::fixes::FixResult;
pub use self::fixes::{Fix, HeadStart};
use self::masks::{Mask, Outcome, Unmasked};
pub use self::note::Note;
use self::notes::Checks;
pub use self::runaway::{endless_loop, Stuck};
pub use self::second_call::second_call;
use self::stress::StressTest;
pub use self::unchecked::{run_under_checks, Suspicion};

/// With more input and answer than this, each further run takes as long as the judging did.
const MAX_BYTES: usize = 32 << 20;

/// A copy may have a mask of its own, such as a print that only larger inputs reach.
const MAX_MASKS: usize = 3;

#[derive(Default)]
pub struct Explanation {
    /// If there is one, all the rest explains that failure.
    pub hidden: Option<Hidden>,
    pub fix: Option<Fix>,
    pub notes: Vec<Note>,
    pub diagnosis: Option<Diagnosis>,
    pub clues: Vec<Clue>,
    pub warnings: Vec<Message>,
}

/// What is still wrong once the debug prints or the opened files are taken out.
pub struct Hidden {
    /// They name what was taken out.
    pub masks: Vec<Note>,
    pub failure: Failure,
    /// The copy's text, where the user's own file could not be run on that input.
    pub runnable_copy: Option<String>,
}

/// How much an explanation gives away. Each has all of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// What spoils nothing: a debug print, a crash's line, a loop that is never left.
    Symptoms,
    Mistake,
    Clues,
    Fix,
}

/// A failure to explain.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub search: &'a Search<'a>,
    pub failure: &'a Failure,
    pub lab: Option<&'a Lab>,
    pub depth: Depth,
    pub head_start: Option<&'a HeadStart>,
}

impl Explainer<'_> {
    /// Ctrl-C leaves what has been found so far.
    pub fn explain(&self) -> Result<Explanation> {
        let _task = Task::start(say::looking_for_clues());
        let mut explanation = Explanation::default();
        let result = self.fill(&mut explanation, 0);
        if !interrupt::has_happened() {
            result?;
        }
        explanation.drop_what_a_fix_outweighs();
        Ok(explanation)
    }

    fn grader(&self) -> Grader<'_> {
        self.search.grader.with_hash_seed(self.failure.attempt.hash_seed)
    }

    /// So many `masks` have been taken off the program already.
    fn fill(&self, explanation: &mut Explanation, masks: usize) -> Result<()> {
        if self.failure.case.bytes() > MAX_BYTES {
            explanation.notes = notes::from_the_run(self.grader(), &self.failure.attempt);
            return Ok(());
        }
        let unmasked = if masks < MAX_MASKS { masks::take_off(self)? } else { None };
        let edits_left = fixes::MAX_EDITS.saturating_sub(masks);
        let Some(Unmasked { mask, notes, version, program, outcome }) = unmasked else {
            return self.examine(explanation, edits_left);
        };
        let text = version.syntax.text().to_owned();
        match outcome {
            Outcome::Passes { inputs, are_weak } => {
                explanation.notes = notes;
                let is_proven = inputs >= fixes::MIN_INPUTS && !are_weak;
                if self.depth == Depth::Fix && edits_left > 0 && is_proven {
                    explanation.fix = Some(Fix { edits: version.edits, text, inputs });
                } else {
                    explanation.notes.push(Note::new(say::right_without_it(inputs)));
                }
            }
            Outcome::Unknown => explanation.notes = notes,
            Outcome::Fails(failure) => {
                let search = Search {
                    grader: Grader::new(&program, self.search.grader.rules),
                    ..*self.search
                };
                let behind =
                    Explainer { search: &search, failure: &failure, head_start: None, ..*self };
                behind.fill(explanation, masks + 1)?;
                let hidden = Hidden { masks: Vec::new(), failure: *failure, runnable_copy: None };
                let hidden = explanation.hidden.get_or_insert(hidden);
                hidden.masks.splice(..0, notes);
                if mask == Mask::OpenedFile {
                    hidden.runnable_copy.get_or_insert(text);
                }
                if let Some(fix) = &mut explanation.fix {
                    fix.edits.splice(..0, version.edits);
                }
            }
        }
        Ok(())
    }

    /// Reads the source, runs more inputs and tries edits, side by side.
    fn examine(&self, explanation: &mut Explanation, max_edits: usize) -> Result<()> {
        let attempt = &self.failure.attempt;
        let checks = Checks::new(self.grader(), attempt);
        let (notes, tried) = parallel::both(
            || notes::all(self.grader(), attempt, &checks, self.depth),
            || match self.depth {
                Depth::Symptoms => Ok(()),
                Depth::Mistake => self.diagnose(explanation),
                Depth::Clues | Depth::Fix => self.clues_and_fix(explanation, &checks, max_edits),
            },
        );
        explanation.notes.splice(..0, notes);
        tried
    }

    fn diagnose(&self, explanation: &mut Explanation) -> Result<()> {
        explanation.diagnosis = mistakes::diagnose(self)?;
        Ok(())
    }

    fn clues_and_fix(
        &self,
        explanation: &mut Explanation,
        checks: &Checks,
        max_edits: usize,
    ) -> Result<()> {
        let stress = StressTest::new(self)?;
        if let Some(clue) = stress.as_ref().map(StressTest::nondeterminism).transpose()?.flatten() {
            // Counts would then say more about luck than about inputs.
            explanation.clues.push(clue);
            return Ok(());
        }
        let (fix, counted) = parallel::both(
            || {
                (self.depth == Depth::Fix)
                    .then(|| fixes::search(self, checks, max_edits))
                    .transpose()
            },
            || stress.map_or(Ok(()), |stress| self.count(stress, explanation)),
        );
        match fix? {
            Some(FixResult::Fixed(fix)) => explanation.fix = Some(fix),
            Some(FixResult::None(reason)) => explanation.notes.extend(reason),
            None => {}
        }
        counted
    }

    fn count(&self, mut stress: StressTest, explanation: &mut Explanation) -> Result<()> {
        self.diagnose(explanation)?;
        stress.run()?;
        let has_checker = self.search.grader.rules.has_checker();
        explanation.clues = clues::best(&stress.trials, &stress.harmless_changes()?, has_checker);
        if matches!(self.failure.first.origin, Origin::Extreme(_)) {
            // What sets it apart from random inputs is its size, which its name says.
            explanation.clues.retain(|clue| !matches!(clue, Clue::Inputs(_)));
        }
        if stress.has_timed_out() {
            explanation.warnings.push(say::clues_timed_out());
        }
        Ok(())
    }
}

impl Explanation {
    /// A fix shows the cause. A name or a clue that only fits the answers may point elsewhere.
    fn drop_what_a_fix_outweighs(&mut self) {
        let Some(fix) = &self.fix else { return };
        self.diagnosis.take_if(|diagnosis| {
            let is_outweighed = match diagnosis.fit {
                Fit::Same => false,
                Fit::WithAnother => fix.edits.len() == 1,
                Fit::Close { shared, wrong } => shared < wrong,
            };
            diagnosis.has_many_causes || is_outweighed
        });
        self.notes.retain(|note| !note.is_suspicion);
        self.clues.retain(|clue| !clue.only_narrows_the_search());
    }
}
