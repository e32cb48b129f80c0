//! The `mazewright` program. It stays a console program on Windows, so that subcommands can print.

fn main() -> std::process::ExitCode {
    mazewright::run()
}
