//! The trusted solutions after the first, which are asked about an input that a program fails.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use support::{say, Message};

use super::oracle::Trusted;
use crate::checker::Check;
use crate::helper::Role;
use crate::{Attempt, Case, Grader, Origin, Problem};

pub struct SecondOpinion {
    problem: Problem,
    time_limit: Option<Duration>,
    /// Compiled when they are first asked. One that does not compile leaves only its name.
    solutions: OnceLock<Vec<Result<Trusted, Message>>>,
}

/// What one of them answers.
#[derive(Clone, Debug)]
pub struct Vote {
    pub solution: PathBuf,
    pub answer: Arc<str>,
    pub side: Side,
}

/// Whose answer that is too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Expected,
    Program,
    Neither,
}

impl SecondOpinion {
    pub fn new(problem: &Problem, time_limit: Option<Duration>) -> Self {
        Self { problem: problem.clone(), time_limit, solutions: OnceLock::new() }
    }

    /// One that crashes on the input has no vote.
    pub fn on(&self, case: &Case, attempt: &Attempt, grader: Grader) -> Result<Vec<Vote>> {
        let mut votes = Vec::new();
        if attempt.passed() || case.answer.is_none() || case.origin == Origin::AnswerFile {
            return Ok(votes);
        }
        let accepts = |case: &Case, answer: &str| {
            let check = grader.rules.check(case, answer, grader.program.is_function())?;
            anyhow::Ok(matches!(check, Check::Right))
        };
        for (script, solution) in self.problem.roles.other_trusted.iter().zip(self.solutions()) {
            let Ok(solution) = solution else { continue };
            let Some(theirs) = solution.try_answer(case.clone(), Duration::MAX)? else { continue };
            let side = if accepts(case, theirs.answer_text())? {
                Side::Expected
            } else if attempt.verdict.has_answer() && accepts(&theirs, &attempt.actual)? {
                Side::Program
            } else {
                Side::Neither
            };
            let answer = theirs.answer.unwrap_or_default();
            votes.push(Vote { solution: script.path.clone(), answer, side });
        }
        Ok(votes)
    }

    pub fn warnings(&self) -> Vec<Message> {
        let asked = self.solutions.get().into_iter().flatten();
        asked
            .filter_map(|solution| solution.as_ref().err())
            .map(say::second_was_not_asked)
            .collect()
    }

    fn solutions(&self) -> &[Result<Trusted, Message>] {
        self.solutions.get_or_init(|| {
            let scripts = self.problem.roles.other_trusted.iter();
            let built = scripts.map(|script| {
                Trusted::build(script, &self.problem, self.time_limit)
                    .map_err(|_| script.name(Role::Trusted))
            });
            built.collect()
        })
    }
}

impl Vote {
    /// Whether any is against the first trusted solution.
    pub fn are_split(votes: &[Self]) -> bool {
        votes.iter().any(|vote| vote.side != Side::Expected)
    }
}
