criterion::criterion_group!(benches, lab_kit::bench::<friends4::lab::Friends4Lab>);
criterion::criterion_main!(benches);
