//! The benchmarks that every lab shares.

use std::hint::black_box;

use itertools::Itertools;

use crate::{answer, generate, Lab, Size};

/// Inputs of one size take turns, so that the branch predictor cannot learn one by heart.
const INPUTS: usize = 200;

/// The whole of a `benches/` file, in a crate that depends on criterion. It measures `parse`,
/// `solve` and the reference on small, typical and worst-case inputs.
#[macro_export]
macro_rules! bench_main {
    ($lab:ty) => {
        fn lab(criterion: &mut criterion::Criterion) {
            $crate::each_workload::<$lab>(|name, run| {
                criterion.bench_function(name, |bencher| bencher.iter(&mut *run));
            });
        }
        criterion::criterion_group!(benches, lab);
        criterion::criterion_main!(benches);
    };
}

/// What [`bench_main!`](crate::bench_main) measures, for a benchmark group of your own.
#[cfg(feature = "bench")]
pub fn bench<L: Lab>(criterion: &mut criterion::Criterion) {
    each_workload::<L>(|name, run| {
        criterion.bench_function(name, |bencher| bencher.iter(&mut *run));
    });
}

/// Knows nothing of criterion, so that one build of this crate serves xtask and the tests.
#[doc(hidden)]
pub fn each_workload<L: Lab>(mut bench: impl FnMut(&str, &mut dyn FnMut())) {
    let generated = |size: Size| (0..INPUTS).map(|i| generate::one::<L>(0, i, size)).collect_vec();
    let sizes = [
        ("sample-sized", generated(Size::percent(35))),
        ("typical", generated(Size::percent(80))),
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
