//! Fission with armoured stones: `cargo run --release --example armoured -- 8 8`.

mod armoured;

use armoured::Armoured;
use damson_fission::{Setup, Setups};

fn main() -> std::process::ExitCode {
    let setup = Setup::standard()
        .named("armoured", "The outermost stones survive their first hit.")
        .with_kind(Armoured, |start| start.from_edge == 1);
    damson::run(Setups::starting_with(setup))
}
