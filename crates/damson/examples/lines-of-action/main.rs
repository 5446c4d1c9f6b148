//! A third game: `cargo run --release --example lines-of-action`.

mod game;
mod position;
mod text;

fn main() -> std::process::ExitCode {
    damson::run(game::LinesOfAction::default())
}
