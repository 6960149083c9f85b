lab_kit::bench_main!(snake::lab::SnakeLab);
