//! The `baize` program.

fn main() -> std::process::ExitCode {
    baize::run()
}
