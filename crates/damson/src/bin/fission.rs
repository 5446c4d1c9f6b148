//! Fission.

fn main() -> std::process::ExitCode {
    damson::run(damson_fission::Setups::default())
}
