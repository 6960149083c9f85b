fn main() -> std::io::Result<()> {
    lab_kit::serve::<puyo::lab::PuyoLab>()
}
