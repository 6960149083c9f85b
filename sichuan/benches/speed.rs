lab_kit::bench_main!(sichuan::lab::SichuanLab);
