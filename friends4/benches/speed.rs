lab_kit::bench_main!(friends4::lab::Friends4Lab);
