//! The programs that stand in for a lab: a trusted solution, generators and a validator.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::{chain, Itertools};

use super::compare::Comparison;
use super::draws::{self, Plan};
use super::oracle::{Candidate, Candidates, Case, Draft, Insight, Oracle, Origin};
use super::{cut, Lab, Refused};
use crate::program::{self, Dialect, Limits, Mode, Program, Run, Settings};
use crate::{interrupt, parallel, text, ui};

#[derive(Clone, Default)]
pub struct Roles {
    pub trusted: Option<Script>,
    pub generators: Vec<Script>,
    pub validator: Option<Script>,
    pub checker: Option<Script>,
}

/// The source of a program that belongs to a problem.
#[derive(Clone, Debug)]
pub struct Script {
    pub path: PathBuf,
    pub dialect: Option<Dialect>,
}

/// Such a program, ready to run. Its faults are the problem's, and so they are errors.
pub struct Helper {
    /// Such as `the generator gen.py`.
    pub name: String,
    pub program: Program,
}

impl Roles {
    /// Whether any has a say in the inputs or their answers.
    pub fn shape_cases(&self) -> bool {
        self.trusted.is_some() || !self.generators.is_empty() || self.validator.is_some()
    }

    pub fn all(&self) -> impl Iterator<Item = &Script> {
        chain!(&self.trusted, &self.generators, &self.validator, &self.checker)
    }
}

impl Script {
    pub fn compile(&self, role: &str, settings: &Settings) -> Result<Helper> {
        let name = format!("the {role} {}", ui::path(&self.path));
        let settings = Settings {
            dialect: self.dialect.clone(),
            is_generator: role == GENERATOR,
            ..settings.clone()
        };
        let program = Program::of_file(&self.path, &settings).with_context(|| name.clone())?;
        let program = program
            .map_err(|said| anyhow!("{name} does not compile\n{}", ui::field("compiler", &said)))?;
        Ok(Helper { name, program })
    }

    /// What a `singlegen` prints.
    pub fn output(&self, settings: &Settings) -> Result<String> {
        let helper = self.compile("single generator", &settings.for_tools())?;
        Ok(as_input(helper.succeed(Mode::Fresh, &[], "")?.stdout))
    }
}

impl Helper {
    pub fn run(&self, mode: Mode, args: &[String], input: &str) -> Result<Run> {
        self.program.run(mode, args, input, self.program.limits)
    }

    /// Only a fresh run counts as a fault.
    fn succeed(&self, mode: Mode, args: &[String], input: &str) -> Result<Run> {
        let mut run = self.run(mode, args, input)?;
        if !run.succeeded() && mode == Mode::Warm && self.program.runs_warm() {
            self.program.stop_running_warm();
            run = self.run(Mode::Fresh, args, input)?;
        }
        ensure!(run.succeeded(), self.fault(&run));
        Ok(run)
    }

    pub fn fault(&self, run: &Run) -> String {
        let words = self.program.own_words(&run.stderr);
        let words = if words.is_empty() {
            words
        } else {
            format!("\n{}", ui::ending_field("stderr", &words))
        };
        format!("{} {}{words}", self.name, run.ending())
    }
}

const GENERATOR: &str = "generator";

pub struct Helpers {
    trusted: Option<Helper>,
    generators: Vec<Helper>,
    validator: Option<Validator>,
    comparison: Comparison,
    /// Does what none of the programs does.
    lab: Option<Lab>,
}

/// Compiled when it is first asked.
struct Validator {
    script: Script,
    settings: Settings,
    /// So that it sees every generated input, and not only those that fail.
    is_quick_to_compile: bool,
    helper: OnceLock<Result<Helper, String>>,
}

impl Helpers {
    pub fn new(
        roles: &Roles,
        settings: Settings,
        comparison: Comparison,
        lab: Option<Lab>,
    ) -> Result<Self> {
        // This machine may be slower than the judge's, and that is no fault of the problem.
        let Limits { time, memory_bytes, .. } = settings.limits;
        let tools = settings.for_tools();
        let limits = Limits {
            time: 2 * time + Duration::from_secs(1),
            memory_bytes: 4 * memory_bytes,
            ..tools.limits
        };
        let for_trusted = Settings { limits, ..settings };

        let trusted = roles.trusted.iter().map(|script| (script, "trusted solution", &for_trusted));
        let wanted = trusted
            .chain(roles.generators.iter().map(|script| (script, GENERATOR, &tools)))
            .collect_vec();
        let compile = |index: usize| wanted[index].0.compile(wanted[index].1, wanted[index].2);
        let mut generators: Vec<Helper> =
            parallel::until(wanted.len(), compile, Result::is_err).into_iter().try_collect()?;
        let trusted = roles.trusted.is_some().then(|| generators.remove(0));
        let validator = roles.validator.clone().map(|script| Validator {
            is_quick_to_compile: !program::is_slow_to_compile(&script.path),
            script,
            settings: tools,
            helper: OnceLock::new(),
        });
        Ok(Self { trusted, generators, validator, comparison, lab })
    }

    /// What the generator prints as the `index`th input of a series.
    fn turn_of(&self, seed: u64, index: usize) -> (&Helper, u32) {
        // Within an `int`, which is what many generators read their seed as.
        let first = fastrand::Rng::with_seed(seed).u32(..1 << 30);
        (&self.generators[index % self.generators.len()], first + index as u32 % (1 << 30))
    }

    /// `None` if the generator cannot go on with the draws of `plan`, or the lab refuses the result.
    fn replay(&self, generator: &Helper, plan: &Plan) -> Result<Option<Draft>> {
        let limits = Limits { time: Duration::from_secs(1), ..generator.program.limits };
        let run = generator.program.run(
            Mode::Warm,
            &[plan.seed.to_string()],
            &plan.to_string(),
            limits,
        )?;
        let Some((input, draws)) = draws::split(&run.stdout).filter(|_| run.succeeded()) else {
            return Ok(None);
        };
        let origin =
            Origin::Generator { name: generator.name.clone(), seed: plan.seed, draws: Some(draws) };
        self.legal_draft(as_input(input.into()), origin)
    }

    fn draft(&self, input: String, origin: Origin) -> Result<Draft> {
        Ok(match &self.lab {
            Some(lab) => Draft { origin, ..lab.case_of(&input)?.into() },
            None => Draft { weight: input.len(), input, answer: None, origin },
        })
    }

    fn legal_draft(&self, input: String, origin: Origin) -> Result<Option<Draft>> {
        match self.draft(input, origin) {
            Err(error) if error.is::<Refused>() => Ok(None),
            draft => draft.map(Some),
        }
    }

    fn answered(&self, draft: Draft, mode: Mode) -> Result<Option<Case>> {
        let Some(trusted) = &self.trusted else {
            return Ok(draft.answer.clone().map(|answer| draft.answered(answer)));
        };
        let input = self.comparison.input_for(&trusted.program, &draft.input)?;
        let run = trusted
            .succeed(mode, &[], &input)
            .map_err(|error| anyhow!("{error:#}\n{}", ui::field("input", &draft.input)))?;
        Ok(Some(draft.answered(self.comparison.answer_in(&trusted.program, run.stdout).answer)))
    }

    fn refuse_if_illegal(&self, input: &str, generator: &str) -> Result<()> {
        match self.objection(input)? {
            Some(objection) => bail!(
                "{generator} printed an illegal input: {objection}\n{}",
                ui::field("input", input)
            ),
            None => Ok(()),
        }
    }

    fn draw_candidates<'a>(&'a self, case: &Case) -> Result<Vec<Candidate<'a>>> {
        let Origin::Generator { name, seed, draws } = &case.origin else { return Ok(Vec::new()) };
        let Some(generator) = self.generators.iter().find(|g| g.name == *name && is_python(g))
        else {
            return Ok(Vec::new());
        };
        let recorded = match draws {
            Some(draws) => Some(draws.clone()),
            None => self.replay(generator, &Plan::recording(*seed))?.and_then(|draft| match draft
                .origin
            {
                Origin::Generator { draws, .. } => draws,
                _ => None,
            }),
        };
        let plans = draws::smaller(&recorded.unwrap_or_default(), *seed).into_iter();
        Ok(plans.map(|plan| Box::new(move || self.replay(generator, &plan)) as Candidate).collect())
    }
}

impl Oracle for Helpers {
    fn length(&self, count: usize) -> Result<usize> {
        match &self.lab {
            _ if !self.generators.is_empty() => Ok(count),
            Some(lab) => lab.length(count),
            None => Ok(0),
        }
    }

    fn generate(&self, seed: u64, count: usize, index: usize) -> Result<Case> {
        let (draft, author) = match &self.lab {
            Some(lab) if self.generators.is_empty() => {
                (lab.generate(seed, count, index)?.into(), "the lab".into())
            }
            _ => {
                let (generator, seed) = self.turn_of(seed, index);
                let author = format!("{}, with the argument {seed},", generator.name);
                let printed = generator
                    .succeed(Mode::Warm, &[seed.to_string()], "")
                    .with_context(|| format!("argument {seed}"))?
                    .stdout;
                let origin = Origin::Generator { name: generator.name.clone(), seed, draws: None };
                (
                    self.draft(as_input(printed), origin)
                        .with_context(|| format!("{author} printed an illegal input"))?,
                    author,
                )
            }
        };
        if self.validator.as_ref().is_some_and(|validator| validator.is_quick_to_compile) {
            self.refuse_if_illegal(&draft.input, &author)?;
        }
        let case = self.answered(draft.clone(), Mode::Warm).or_else(|error| {
            // The trusted solution is not to blame for what an illegal input does to it.
            self.refuse_if_illegal(&draft.input, &author)?;
            Err(error)
        })?;
        case.context("nothing answers it")
    }

    fn solve(&self, input: &str) -> Result<Option<Case>> {
        self.answered(self.draft(input.into(), Origin::File)?, Mode::Fresh)
    }

    fn objection(&self, input: &str) -> Result<Option<String>> {
        let Some(Validator { script, settings, helper, .. }) = &self.validator else {
            return Ok(None);
        };
        let compile =
            || script.compile("validator", settings).map_err(|error| format!("{error:#}"));
        let helper = helper.get_or_init(compile).as_ref().map_err(|error| anyhow!("{error}"))?;
        let run = helper.run(Mode::Warm, &[], input)?;
        let said = helper.program.own_words(&run.stderr);
        let reason = said
            .lines()
            .last()
            .or(run.stdout.lines().last())
            .map_or_else(|| run.ending(), String::from);
        Ok((!run.succeeded()).then(|| format!("{} rejects it ({reason})", helper.name)))
    }

    fn small(&self, seed: u64, index: usize) -> Result<Option<Draft>> {
        if self.generators.is_empty() {
            return self.lab.as_ref().map_or(Ok(None), |lab| lab.small(seed, index));
        }
        let (generator, seed) = self.turn_of(!seed, index);
        if is_python(generator) {
            return self.replay(generator, &Plan::small(seed));
        }
        let run = generator.run(Mode::Warm, &[seed.to_string()], "")?;
        let origin = Origin::Generator { name: generator.name.clone(), seed, draws: None };
        match run.succeeded() {
            true => self.legal_draft(as_input(run.stdout), origin),
            false => Ok(None),
        }
    }

    fn simpler<'a>(&'a self, case: &'a Case, skip: usize) -> Result<Candidates<'a>> {
        if let Some(lab) = &self.lab {
            return lab.simpler(case, skip);
        }
        let cuts = self
            .validator
            .iter()
            .filter(|_| case.input.len() <= cut::MAX_BYTES)
            .flat_map(|_| cut::candidates(&case.input));
        let cuts = cuts
            .map(move |cut| Box::new(move || self.legal_draft(cut(), Origin::Cut)) as Candidate);
        Ok(Box::new(
            self.draw_candidates(case)?.into_iter().chain(cuts).enumerate().skip(skip).map(Ok),
        ))
    }

    fn finish(&self, draft: Draft) -> Result<Option<Case>> {
        if self.objection(&draft.input)?.is_some() {
            return Ok(None);
        }
        // An input that the trusted solution fails on is passed over, as it proves nothing.
        self.answered(draft, Mode::Warm).or_else(|_| interrupt::check().map(|()| None))
    }

    fn trusted(&self) -> Option<&str> {
        self.trusted.as_ref().map(|trusted| trusted.name.as_str())
    }

    fn answers_by_function(&self) -> bool {
        self.trusted.as_ref().is_some_and(|trusted| trusted.program.is_function())
    }

    fn advice(&self, input: &str) -> Option<&'static str> {
        // Fewer draws do not help where a generator's sizes are constants.
        const STILL_LONG: usize = 200;
        let has_draws = self.generators.iter().any(is_python);
        match (&self.lab, &self.trusted, &self.validator) {
            (Some(_), ..) | (_, Some(_), Some(_)) => None,
            (None, None, _) => Some("a trusted solution (--trusted), with a generator in Python (--generator) or a validator (--validator), would find a smaller one"),
            _ if has_draws => (input.len() > STILL_LONG).then_some("a validator (--validator), or a generator that draws its sizes at random, may make it smaller"),
            _ => Some("a validator (--validator) or a generator in Python (--generator) would make it smaller"),
        }
    }

    fn insight(&self) -> Option<&dyn Insight> {
        self.lab.as_ref()?.insight()
    }
}

fn is_python(helper: &Helper) -> bool {
    helper.program.source().is_some_and(|source| source.language.is_python())
}

/// On Windows a generator prints CRLF, which a judge's input does not have.
fn as_input(printed: String) -> String {
    text::with_final_newline(if printed.contains('\r') {
        printed.replace("\r\n", "\n")
    } else {
        printed
    })
}
