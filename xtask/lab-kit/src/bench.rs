//! The benchmarks that every lab shares.

use std::hint::black_box;
use std::process::{Command, ExitCode};

use itertools::Itertools;

use crate::erased::Erased;
use crate::{answer, generate, Lab, Size};

/// Inputs of one size take turns, so that the branch predictor cannot learn one by heart.
const INPUTS: usize = 200;

/// The whole of a `benches/` file. It has criterion measure `parse`, `solve` and the reference on
/// small, typical and worst-case inputs.
///
/// Cargo builds every dev-dependency for any test, and criterion would be a fifth of a first
/// `verify`. So a problem does not depend on it: the benchmark has cargo build it once more, with
/// this crate's `bench` feature.
#[macro_export]
macro_rules! bench_main {
    ($lab:ty) => {
        fn main() -> std::process::ExitCode {
            $crate::run_benchmarks::<$lab>(env!("CARGO_PKG_NAME"), env!("CARGO_CRATE_NAME"))
        }
    };
}

/// What [`bench_main!`](crate::bench_main) measures, for a benchmark group of your own.
#[cfg(feature = "bench")]
pub fn bench<L: Lab>(criterion: &mut criterion::Criterion) {
    each_workload::<L>(|name, run| {
        criterion.bench_function(name, |bencher| bencher.iter(&mut *run));
    });
}

#[doc(hidden)]
pub fn run_benchmarks<L: Lab>(package: &str, target: &str) -> ExitCode {
    if !std::env::args().any(|arg| arg == "--bench") {
        // Under `cargo test`, as criterion does: each one runs once.
        if !std::env::args().any(|arg| arg == "--list") {
            each_workload::<L>(|_, run| run());
        }
        return ExitCode::SUCCESS;
    }
    #[cfg(feature = "bench")]
    {
        let mut criterion = criterion::Criterion::default().configure_from_args();
        bench::<L>(&mut criterion);
        criterion.final_summary();
    }
    if cfg!(feature = "bench") {
        ExitCode::SUCCESS
    } else {
        rerun_with_criterion(package, target)
    }
}

fn rerun_with_criterion(package: &str, target: &str) -> ExitCode {
    // `cargo bench --profile test` asks for a quick build, and the second should be one too.
    let profile = if cfg!(debug_assertions) { "test" } else { "bench" };
    let status = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["bench", "--package", package, "--bench", target, "--features", "lab-kit/bench"])
        .args(["--profile", profile, "--"])
        .args(std::env::args().skip(1).filter(|arg| arg != "--bench"))
        .status();
    match status {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("cannot start cargo: {error}");
            ExitCode::FAILURE
        }
    }
}

fn each_workload<L: Lab>(mut bench: impl FnMut(&str, &mut dyn FnMut())) {
    let sizes = [
        ("sample-sized", generated::<L>(Size::percent(35))),
        ("typical", generated::<L>(Size::percent(80))),
        ("worst-case", Vec::from_iter(L::extremes().pop())),
    ];
    // Criterion keeps results by name, and the problems share its folder.
    let problem = std::any::type_name::<L>().split("::").next().unwrap_or("lab");
    for (size, cases) in sizes.iter().filter(|(_, cases)| !cases.is_empty()) {
        let texts = cases.iter().map(ToString::to_string).collect_vec();
        let parsed = texts.iter().map(|text| L::parse(text).expect("a legal input")).collect_vec();
        let mut measure = |name: &str, run: &dyn Fn(usize)| {
            let mut turns = (0..cases.len()).cycle();
            bench(&format!("{problem}/{name}/{size}"), &mut || turns.next().map_or((), run));
        };
        measure("parse", &|i| _ = black_box(&L::parse(black_box(&texts[i]))));
        measure("solve", &|i| _ = black_box(&L::solve(black_box(&parsed[i]))));
        measure("reference", &|i| _ = black_box(answer::<L>(black_box(&cases[i]))));
    }
}

fn generated<L: Lab>(size: Size) -> Vec<L::Case> {
    let lab = Erased::<L>::new();
    let case = |index| Erased::<L>::restore(&*generate::one(&lab, 0, index, size)).clone();
    (0..INPUTS).map(case).collect()
}
