//! The `tromino` command.

fn main() -> std::process::ExitCode {
    tromino::run_command_line()
}
