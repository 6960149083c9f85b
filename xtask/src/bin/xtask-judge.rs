fn main() -> std::process::ExitCode {
    xtask::main("cargo xtask")
}
