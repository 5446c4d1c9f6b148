//! Fission with a third kind of stone: `cargo run --release --example shield -- 8 8`.

mod shield;

use damson_fission::{Setup, Setups};
use shield::Shield;

fn main() -> std::process::ExitCode {
    let setup = Setup::standard()
        .named(
            "shield",
            "The outermost stones are shields, which survive being hit.",
        )
        .with_kind(Shield, |start| start.from_edge == 1);
    damson::run(Setups::starting_with(setup))
}
