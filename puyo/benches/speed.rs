criterion::criterion_group!(benches, lab_kit::bench::<puyo::lab::PuyoLab>);
criterion::criterion_main!(benches);
