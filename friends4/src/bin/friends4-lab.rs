fn main() -> std::io::Result<()> {
    lab_kit::serve::<friends4::lab::Friends4Lab>()
}
