//! The benchmarks that every lab shares.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use itertools::Itertools;

use crate::{answer, generate, Lab, Size};

/// Inputs of one size take turns, so that the branch predictor cannot learn one by heart.
const INPUTS: usize = 200;

/// Measures `parse`, `solve` and the reference on small, typical and worst-case inputs.
pub fn bench<L: Lab>(criterion: &mut Criterion) {
    let generated = |size: Size| (0..INPUTS).map(|i| generate::one::<L>(0, i, size)).collect_vec();
    let sizes = [
        ("sample-sized", generated(Size::percent(35))),
        ("typical", generated(Size::percent(80))),
        ("worst-case", Vec::from_iter(L::extremes().pop())),
    ];
    // Criterion keeps results by name, and the problems share its folder.
    let problem = std::any::type_name::<L>().split("::").next().unwrap_or("lab");
    let mut group = criterion.benchmark_group(problem);
    for (size, cases) in sizes.iter().filter(|(_, cases)| !cases.is_empty()) {
        let texts = cases.iter().map(ToString::to_string).collect_vec();
        let parsed = texts.iter().map(|text| L::parse(text).expect("a legal input")).collect_vec();
        let mut measure = |name: &str, run: &dyn Fn(usize)| {
            let mut turns = (0..cases.len()).cycle();
            group.bench_function(BenchmarkId::new(name, size), |bencher| {
                bencher.iter(|| turns.next().map(run));
            });
        };
        measure("parse", &|i| _ = black_box(&L::parse(black_box(&texts[i]))));
        measure("solve", &|i| _ = black_box(&L::solve(black_box(&parsed[i]))));
        measure("reference", &|i| _ = black_box(answer::<L>(black_box(&cases[i]))));
    }
    group.finish();
}
