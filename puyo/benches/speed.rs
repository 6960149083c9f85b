criterion::criterion_group!(benches, lab_kit::bench::<puyo::lab::Puyo>);
criterion::criterion_main!(benches);
