//! Fission with short stones: `cargo run --release --example short -- 8 8`.

mod short;

use damson_fission::{Setup, Setups};
use short::Short;

fn main() -> std::process::ExitCode {
    let setup = Setup::standard()
        .named("short", "The outermost stones slide at most two squares.")
        .with_kind(Short, |start| start.from_edge == 1);
    damson::run(Setups::starting_with(setup))
}
