fn main() -> std::io::Result<()> {
    lab_kit::serve::<sichuan::lab::SichuanLab>()
}
