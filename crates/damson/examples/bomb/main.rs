//! Fission with bombs: `cargo run --release --example bomb -- 8 8`.

mod bomb;

use bomb::Bomb;
use damson_fission::{Setup, Setups};

fn main() -> std::process::ExitCode {
    let setup = Setup::standard()
        .named("bomb", "The outermost stones explode wherever they stop.")
        .with_kind(Bomb, |start| start.from_edge == 1);
    damson::run(Setups::starting_with(setup))
}
