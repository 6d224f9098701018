//! The command line.

/// Runs the `tromino` command.
pub fn run() -> std::process::ExitCode {
    todo!()
}
