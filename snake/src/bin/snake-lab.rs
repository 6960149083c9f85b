fn main() -> std::io::Result<()> {
    lab_kit::serve::<snake::lab::SnakeLab>()
}
