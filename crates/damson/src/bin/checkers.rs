//! Checkers.

fn main() -> std::process::ExitCode {
    damson::run(damson_draughts::Checkers)
}
