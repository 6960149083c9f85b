criterion::criterion_group!(benches, lab_kit::bench::<sichuan::lab::SichuanLab>);
criterion::criterion_main!(benches);
