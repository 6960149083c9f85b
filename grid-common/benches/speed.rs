//! The scanner beside what a solution would otherwise write, on a million numbers.

use criterion::{criterion_group, criterion_main, BatchSize, Criterion};
use grid_common::Scanner;

const COUNT: i64 = 1_000_000;

fn numbers(criterion: &mut Criterion) {
    let text: String = (0..COUNT).map(|n| (n * n % 1_000_000_007).to_string() + " ").collect();
    criterion.bench_function("numbers/scanner", |bencher| {
        let sum = |input: &mut Scanner| (0..COUNT).map(|_| input.read::<i64>()).sum::<i64>();
        bencher.iter_batched_ref(|| Scanner::new(&text), sum, BatchSize::LargeInput);
    });
    criterion.bench_function("numbers/split_ascii_whitespace", |bencher| {
        let sum = |text: &mut String| {
            text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()
        };
        bencher.iter_batched_ref(|| text.clone(), sum, BatchSize::LargeInput);
    });
}

criterion_group!(benches, numbers);
criterion_main!(benches);
