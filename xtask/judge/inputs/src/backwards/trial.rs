//! One run of a validator under a plan.

use std::fs;
use std::time::Duration;

use anyhow::Result;
use engine::Script;
use itertools::Itertools;
use runner::{Language, Program, Settings, Source};
use support::pattern;
use tempfile::TempDir;

use super::plan::Plan;
use crate::MAX_CELLS;

/// Some validators solve the problem, to see that it has an answer.
const TIMEOUT: Duration = Duration::from_millis(1500);

/// A validator that has been compiled with `backwards.h`.
pub struct Reversed {
    program: Program,
    source: Source,
    /// Patterns for the words that it reads with none.
    forms: Vec<String>,
}

pub struct Trial {
    pub plan: Plan,
    pub ending: Ending,
    pub cells: usize,
    /// How many sites and checks it reached, how often it passed the check that it then failed,
    /// and how many checks it passed in all.
    pub progress: [usize; 3],
    /// It tells testlib where each case starts.
    pub marks_cases: bool,
    /// In the order in which they were reached.
    pub sites: Vec<Site>,
    pub input: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Legal,
    Rejected,
    /// Or too slow.
    TooLong,
}

/// A call that reads, or one choice within the pattern that it reads.
#[derive(Clone, Debug)]
pub struct Site {
    /// `line:name:part`.
    pub key: String,
    pub role: Role,
    pub visits: u64,
    pub highest: i64,
    /// The highest that its bounds ever allowed.
    pub bound: i64,
    /// It has no bounds of its own, and a check may hold it.
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Number,
    Length,
    /// How often a loop goes on until the line or the input ends.
    Rounds,
    Symbol,
    /// Which of the forms a word has.
    Form,
}

/// In the order of `Task` in `backwards.h`.
#[derive(Clone, Copy)]
enum Task<'a> {
    Try,
    Print,
    /// An input from elsewhere, to learn its sizes.
    Read(&'a str),
}

impl Reversed {
    /// `None` if it uses more of testlib than `backwards.h` has.
    pub fn build(script: &Script, settings: &Settings) -> Result<Option<Self>> {
        let source = Source::read(&script.path, Language::Cpp)?;
        let include = pattern(r#"#\s*include\s*["<]testlib\.h[">]"#);
        let folder = TempDir::new()?;
        let path = folder.path().join("validator.cpp");
        fs::write(&path, &*include.replace_all(&source.text, "#include \"backwards.h\""))?;
        fs::write(folder.path().join("backwards.h"), include_str!("backwards.h"))?;
        let settings = Settings {
            dialect: script.dialect.clone(),
            flags: vec!["-O1".into()],
            time: Some(TIMEOUT),
            ..settings.for_tools()
        };
        let program = Program::build(&path, &settings)?.ready();
        Ok(program.map(|program| Self { program, forms: forms(&source), source }))
    }

    /// Without the text of the input, and with at most so many cells.
    pub fn try_out(&self, plan: &Plan, max_cells: i64) -> Result<Trial> {
        self.run(plan, max_cells, Task::Try)
    }

    pub fn print(&self, plan: &Plan) -> Result<Trial> {
        self.run(plan, MAX_CELLS, Task::Print)
    }

    pub fn read(&self, input: &str) -> Result<Trial> {
        self.run(&Plan::default(), i64::MAX, Task::Read(input))
    }

    fn run(&self, plan: &Plan, max_cells: i64, task: Task) -> Result<Trial> {
        let (number, rest) = match task {
            Task::Try => (0, plan.to_string()),
            Task::Print => (1, plan.to_string()),
            Task::Read(input) => (2, input.into()),
        };
        let forms = self.forms.join(" ");
        let request = format!("{max_cells} {number} {} {forms}\n{rest}", self.forms.len());
        let run = self.program.run(self.program.request(&request))?;
        let ending = if run.exit_status().is_some() { Ending::Rejected } else { Ending::TooLong };
        let mut trial = Trial {
            plan: plan.clone(),
            ending,
            cells: 0,
            progress: [0; 3],
            marks_cases: false,
            sites: Vec::new(),
            input: text::with_lf(&run.stdout),
        };
        trial.read_report(&run.stderr);
        Ok(trial)
    }

    /// As the validator calls it, to testlib or else in its own code.
    pub fn name_of(&self, site: &Site) -> String {
        let (line, name, _) = site.key.split(':').collect_tuple().unwrap_or_default();
        let code = line.parse().ok().and_then(|line| self.source.line(line));
        let code = code.map(|line| line.code).unwrap_or_default();
        let assigned = pattern(r"(\w+)(\[.*\])?\s*=[^=]*\bread").captures(&code);
        let name = match assigned {
            Some(found) if name.is_empty() => found[1].to_owned(),
            None if name.is_empty() => "?".into(),
            _ => name.into(),
        };
        match site.role {
            Role::Length => format!("len({name})"),
            _ => name,
        }
    }
}

impl Trial {
    pub fn is_legal(&self) -> bool {
        self.ending == Ending::Legal
    }

    pub fn site(&self, key: &str) -> Option<&Site> {
        self.sites.iter().find(|site| site.key == key)
    }

    /// A crash leaves none.
    fn read_report(&mut self, report: &str) -> Option<()> {
        let mut lines = report.lines();
        let (ending, cells, reached, passes, all_passes, marks_cases) =
            lines.next()?.split(' ').collect_tuple()?;
        self.cells = cells.parse().ok()?;
        self.progress = [reached.parse().ok()?, passes.parse().ok()?, all_passes.parse().ok()?];
        self.marks_cases = marks_cases == "1";
        self.sites = lines.filter_map(Site::parse).collect();
        self.ending = match ending {
            "legal" => Ending::Legal,
            "long" => Ending::TooLong,
            _ => Ending::Rejected,
        };
        Some(())
    }
}

impl Site {
    fn parse(line: &str) -> Option<Self> {
        let (key, role, visits, highest, bound, is_open) = line.split(' ').collect_tuple()?;
        Some(Self {
            key: key.into(),
            role: match role {
                "number" => Role::Number,
                "length" => Role::Length,
                "symbol" => Role::Symbol,
                "rounds" => Role::Rounds,
                _ => Role::Form,
            },
            visits: visits.parse().ok()?,
            highest: highest.parse().ok()?,
            bound: bound.parse().ok()?,
            is_open: is_open == "1",
        })
    }
}

/// From the characters and the words that it compares with. The first is a set of letters and a `+`.
fn forms(source: &Source) -> Vec<String> {
    let letters = pattern(r"'([!-&(-\[\]-~])'");
    let letters = letters.captures_iter(&source.text).map(|found| format!("\\{}", &found[1]));
    let mut letters = letters.sorted().dedup().join("");
    for (first, last) in [('0', '9'), ('a', 'z'), ('A', 'Z')] {
        if letters.contains(first) && letters.contains(last) {
            letters += &format!("{first}-{last}");
        }
    }
    let words = pattern(r#"[=!]=\s*"([!#-\[\]-~]+)""#);
    let words =
        words.captures_iter(&source.text).map(|found| escaped(&found[1])).unique().join("|");

    let mut forms = vec![format!("[{letters}]+"), format!("({words})")];
    forms.extend(["[1-9]+", "[a-z]+", "[A-Z]+"].map(String::from));
    forms.retain(|form| !["[]+", "()"].contains(&form.as_str()));
    if letters.is_empty() && !words.is_empty() {
        forms.swap(0, 1);
    }
    forms
}

fn escaped(word: &str) -> String {
    word.chars().flat_map(|letter| ['\\', letter]).collect()
}
