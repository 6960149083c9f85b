//! Searching and shrinking, with a shell script for a program.

use std::sync::Arc;

use runner::{Launch, Program};

use super::*;
use crate::{Cuts, Dimension, Extremes, Problem};

/// A count, and so many numbers. Only the input with index 5 has a 7.
struct Lists;

impl Generator for Lists {
    fn name(&self, _index: usize) -> Message {
        say::the_lab()
    }

    fn generate(&self, _seed: u64, _count: usize, index: usize) -> Result<Case> {
        let numbers = if index == 5 { "3 4 7 1 9 2" } else { "3 4 5 1 9 2" };
        let origin = Origin::Generator { index: 0, seed: index as u32, draws: None };
        Ok(Case::new(format!("6\n{numbers}\n"), origin).answered("ok"))
    }

    fn small(&self, _seed: u64, _index: usize) -> Result<Option<Case>> {
        Ok(None)
    }
}

/// One input with a count of 2, where the limit is 100.
struct FallsShort;

impl Extremes for FallsShort {
    fn count(&self) -> Result<usize> {
        Ok(1)
    }

    fn make(&self, index: usize, _cap: i64) -> Result<Option<Case>> {
        let input = "2\n8 8\n";
        let sizes = self.sizes_in(input)?;
        let extreme = Extreme {
            index,
            name: say::verbatim("N = 2"),
            sizes,
            basis: Some(Basis::Validator),
            trusted_time: None,
        };
        Ok(Some(Case::new(input, Origin::Extreme(extreme)).answered("ok")))
    }

    fn sizes_in(&self, input: &str) -> Result<Vec<Dimension>> {
        let value = input.lines().next().unwrap().parse()?;
        Ok(vec![Dimension { name: "N".into(), value, limit: Some(100) }])
    }
}

fn search(script: &str) -> SearchResult {
    let folder = tempfile::tempdir().unwrap();
    let problem = Problem::of_folder(folder.path(), None).unwrap();
    let mut sources = Sources::new(&problem, None, None).unwrap();
    sources.generate_with(Arc::new(Lists));
    sources.end_with(Arc::new(FallsShort));
    sources.shrink_with(Arc::new(Cuts(|_: &Case, cut: &str| {
        let words = cut.split_whitespace().collect_vec();
        cut.lines().count() == 2 && words[0].parse() == Ok(words.len() - 1)
    })));
    let program = Program::of_command(Launch::of("sh").args(["-c", script]), &problem.settings());
    let rules = problem.rules().unwrap();
    let search = Search {
        grader: Grader::new(&program, &rules),
        sources: &sources,
        files: &[],
        seed: 1,
        count: 10,
        has_budget: false,
        may_shrink: &|_| true,
        running: &Running::default(),
        on_failure: &|_, _| {},
    };
    search.run().unwrap()
}

#[test]
fn a_pass_counts_every_input_and_the_largest_size_that_any_had() {
    let SearchResult { tally, failure } = search("echo ok");
    assert!(failure.is_none());
    assert_eq!((tally.generated, tally.extremes), (10, 1));
    assert_eq!(tally.sizes, [Dimension { name: "N".into(), value: 6, limit: Some(100) }]);
}

#[test]
fn a_crash_stops_the_search_and_is_cut_down_to_what_causes_it() {
    let crashes_on_7_before_9 = "read n; read a; case $a in *7*9*) exit 3;; esac; echo ok";
    let SearchResult { tally, failure } = search(crashes_on_7_before_9);
    let failure = failure.unwrap();
    assert_eq!((tally.generated, tally.extremes), (6, 0));
    assert_eq!(&*failure.first.input, "6\n3 4 7 1 9 2\n");
    assert_eq!(&*failure.case.input, "2\n7 9\n");
    assert_eq!(failure.attempt.verdict, Verdict::RuntimeError);
    assert!(failure.stands() && failure.doubt.is_none());
}

#[test]
fn a_failure_on_a_validators_input_alone_is_in_doubt_and_once_cut_loses_its_sizes() {
    let failure = search("read n; read a; case $a in *8*) exit 3;; esac; echo ok").failure.unwrap();
    assert_eq!(&*failure.case.input, "1\n8\n");
    assert!(failure.doubt.is_some());
    assert!(!failure.name.english().contains("N = 2"));
}
