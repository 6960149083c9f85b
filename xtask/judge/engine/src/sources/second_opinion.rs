//! The trusted solutions after the first, which are asked about an input that a program fails.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use support::{say, Message};

use super::oracle::Trusted;
use crate::checker::Check;
use crate::helper::Role;
use crate::{Attempt, Case, Grader, Origin, Problem, Verdict};

pub struct SecondOpinion {
    problem: Problem,
    time_limit: Option<Duration>,
    /// Compiled when they are first asked. One that does not compile leaves only its name.
    solutions: OnceLock<Vec<Result<Trusted, Message>>>,
}

/// What they make of the expected answer. Each name is that of a solution.
pub enum Opinion {
    /// None of them could answer.
    None,
    Confirms,
    GivesProgramsAnswer(Message),
    GivesThirdAnswer(Message),
}

impl SecondOpinion {
    pub fn new(problem: &Problem, time_limit: Option<Duration>) -> Self {
        Self { problem: problem.clone(), time_limit, solutions: OnceLock::new() }
    }

    pub fn on(&self, case: &Case, attempt: &Attempt, grader: Grader) -> Result<Opinion> {
        let mut opinion = Opinion::None;
        if attempt.verdict != Verdict::WrongAnswer || case.origin == Origin::AnswerFile {
            return Ok(opinion);
        }
        for solution in self.solutions().iter().flatten() {
            let Some(theirs) = solution.try_answer(case.clone(), Duration::MAX)? else { continue };
            let are_values = grader.program.is_function();
            if matches!(grader.rules.check(case, theirs.answer_text(), are_values)?, Check::Right) {
                opinion = Opinion::Confirms;
                continue;
            }
            let name = solution.helper.name.clone();
            return Ok(match grader.rules.check(&theirs, &attempt.actual, are_values)? {
                Check::Right => Opinion::GivesProgramsAnswer(name),
                Check::Wrong(_) => Opinion::GivesThirdAnswer(name),
            });
        }
        Ok(opinion)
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

impl Opinion {
    pub fn disagrees(&self) -> bool {
        matches!(self, Self::GivesProgramsAnswer(_) | Self::GivesThirdAnswer(_))
    }
}
