fn main() -> std::process::ExitCode {
    xtask::main("grid-judge")
}
