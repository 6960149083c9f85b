criterion::criterion_group!(benches, lab_kit::bench::<snake::lab::SnakeLab>);
criterion::criterion_main!(benches);
