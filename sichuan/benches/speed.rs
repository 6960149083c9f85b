criterion::criterion_group!(benches, lab_kit::bench::<sichuan::lab::Sichuan>);
criterion::criterion_main!(benches);
