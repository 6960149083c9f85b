criterion::criterion_group!(benches, lab_kit::bench::<snake::lab::Snake>);
criterion::criterion_main!(benches);
