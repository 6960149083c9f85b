//! Quick builds of a compiled program with switches in it.

use std::collections::HashSet;

use anyhow::Result;
use runner::{Build, Program};
use support::{escape, layout, pattern};
use syntax::{Cost, Edit, Switched, Syntax};

/// A compiler reports some kinds of error only once the others are gone.
const MAX_BUILDS: usize = 14;
/// After these, a line that is still rejected keeps only its most natural edits.
const PATIENT_BUILDS: usize = 7;

/// With as many of the edits as compile, each behind the switch that its number names.
/// `None` if it does not compile even so.
pub fn with_switches(
    program: &Program,
    syntax: &Syntax,
    edits: &mut Vec<(usize, &Edit)>,
) -> Result<Option<Program>> {
    for build in 1..=MAX_BUILDS {
        let switched = syntax.switched(edits);
        let log = match program.draft(&switched.text)? {
            Some(Build::Ready(draft)) => return Ok(Some(*draft)),
            Some(Build::CompileError(error)) => error.log,
            None => break,
        };
        let rejected = rejected(program, &switched, &log);
        let before = edits.len();
        let line_of = |edit: &Edit| syntax.hunks(edit)[0].line;
        let faulty = edits.extract_if(.., |(number, _)| rejected.contains(number));
        let faulty_lines: HashSet<usize> = faulty.map(|(_, edit)| line_of(edit)).collect();
        if build > PATIENT_BUILDS {
            edits.retain(|(_, edit)| {
                edit.cost == Cost::Slip || !faulty_lines.contains(&line_of(edit))
            });
        }
        if edits.len() == before {
            // A removed `return` or assignment is an error on another line.
            edits.retain(|(_, edit)| edit.cost <= Cost::MixUp && !syntax.changes_the_flow(edit));
        }
        if edits.len() == before {
            break;
        }
    }
    Ok(None)
}

fn rejected(program: &Program, switched: &Switched, log: &str) -> HashSet<usize> {
    let Some(source) = program.source() else { return HashSet::new() };
    let file = escape(&layout::path(&source.path));
    // The last two are g++'s, for an error that it finds inside a template or a macro.
    let error =
        pattern(&format!(r"(?m)^{file}:(\d+):.*(error|required from here|in expansion of macro)"));
    let lines = error.captures_iter(log).flat_map(|found| found[1].parse());
    lines.flat_map(|line| switched.suspects(line)).copied().collect()
}
