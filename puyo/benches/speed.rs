lab_kit::bench_main!(puyo::lab::PuyoLab);
